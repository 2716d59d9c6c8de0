//! Moving a gauge, and what the whole table may be told of it.

use super::card;
use crate::{
    rules::addons::{Gauge, Refusal},
    table::{Audience, Entry, Phrase, Tx, phrase},
};

/// A critical also gives `tiers`. Those that a secret gauge reaches go to the GMs' log instead.
pub fn pour(tx: &Tx, gauge: &mut Gauge, who: &str, successes: u8, tiers: u8) -> Vec<Phrase> {
    if successes == 0 {
        return Vec::new();
    }
    let mut news = vec![phrase!("addons-poured", who = who, n = successes, name = &gauge.name)];
    let leap = gauge.after_tiers(tiers) - gauge.progress;
    if leap > successes.into() && !gauge.secret {
        news.push(phrase!("addons-leapt", name = &gauge.name, to = gauge.after_tiers(tiers)));
    }
    for tier in gauge.fill(leap.max(successes.into())) {
        let reached = phrase!("addons-tier-reached", name = &gauge.name, tier = card::tier(&tier));
        if gauge.secret { tx.note(Entry::new(Audience::Gms, reached).about(None)) } else { news.push(reached) }
    }
    news.extend((gauge.room() == 0).then(|| phrase!("addons-gauge-full", name = &gauge.name)));
    news
}

/// Tells the failures rather than the points lost, which would betray a secret gauge near zero.
pub fn drain(gauge: &mut Gauge, who: &str, failures: u8) -> Option<Phrase> {
    gauge.drain(failures.into());
    (failures > 0 && gauge.room() > 0).then(|| phrase!("addons-drained", who = who, n = failures, name = &gauge.name))
}

pub fn hasten(gauge: &mut Gauge, who: &str) -> Result<Phrase, Refusal> {
    gauge.hasten()?;
    Ok(phrase!("addons-hastened", who = who, name = &gauge.name))
}
