//! Gauges. Of a secret one, players learn only its name, whether it has a delay, and when it is full.

use super::hero::{Hero, Ruled};
use crate::{
    games::addons::records::{LiveCard, gauge_named, wording},
    rules::addons::{Gauge, read_tiers},
    table::{Audience, Entry, Id, Phrase, Posted, Result, Stored, Tap, Tx, Undo, phrase, refusal},
    text::Name,
};

/// What is left out stays as it was.
#[derive(Default, PartialEq)]
pub struct Plan {
    pub objective: Option<u16>,
    pub tiers: Option<String>,
    /// In seconds; 0 for none.
    pub delay: Option<u32>,
    pub secret: Option<bool>,
    pub progress: Option<u16>,
}

impl Plan {
    /// Creates the gauge with exactly that name, or changes it.
    pub async fn write(self, tx: &Tx, name: Option<&str>) -> Result<Stored<Gauge>> {
        tx.require_gm()?;
        let name = read_name(name)?;
        let old = tx.find(None, &name).await?.map(Stored::into_value);
        tx.announce(None, Undo::Gm, phrase!("addons-gauge-set", name = &name, new = old.is_none()));
        tx.put(None, self.apply(name, old)?).await
    }

    fn apply(self, name: Name, old: Option<Gauge>) -> Result<Gauge> {
        let read = |tiers: &str| if tiers.trim() == "0" { Ok(Vec::new()) } else { read_tiers(tiers) };
        let tiers = self.tiers.as_deref().map(read).transpose()?;
        let top = tiers.as_ref().and_then(|tiers| Some(tiers.last()?.at));
        let objective = self.objective.or(top.max(old.as_ref().map(|old| old.objective)));
        let objective = objective.ok_or_else(|| refusal!("addons-gauge-what"))?;
        let mut gauge = old.unwrap_or_else(|| Gauge::new(name, objective));
        if let Some(mut tiers) = tiers {
            for tier in &mut tiers {
                tier.reached = gauge.tiers.iter().any(|old| old.reached && old.at == tier.at);
            }
            gauge.tiers = tiers;
        }
        gauge.objective = objective;
        gauge.progress = self.progress.unwrap_or(gauge.progress.min(objective));
        gauge.delay_seconds = self.delay.or(gauge.delay_seconds).filter(|delay| *delay > 0);
        gauge.secret = self.secret.unwrap_or(gauge.secret);
        gauge.check().map_err(|(_, why)| why)?;
        gauge.fill(0);
        Ok(gauge)
    }
}

pub async fn remove(tx: &Tx, name: Option<&str>) -> Result<Phrase> {
    tx.require_gm()?;
    let gauge = gauge_named(tx, &read_name(name)?).await?;
    let news = phrase!("addons-gauge-removed", name = &gauge.name);
    if let Some(live) = tx.find::<LiveCard>(None, &gauge.name).await? {
        tx.delete(live).await?;
    }
    tx.delete(gauge).await?;
    Ok(tx.announce(None, Undo::Gm, news))
}

fn read_name(typed: Option<&str>) -> Result<Name> {
    Ok(Name::new(typed.ok_or_else(|| refusal!("addons-gauge-what"))?)?)
}

/// Makes that card the gauge's live one. False for the second half of a double click.
pub async fn note_click(tx: &Tx, id: Id<Gauge>, card: Option<Posted>, tap: Tap) -> Result<bool> {
    let mut live = LiveCard::of(tx, &*tx.get(id).await?).await?;
    (live.card, live.presses) = (card.or(live.card), live.presses.wrapping_add(1));
    tx.put(None, live).await?;
    tx.is_new(tap).await
}

/// Puts one point of the actor's Pouvoir into the gauge, or against its delay.
pub async fn spend_pouvoir(tx: &Tx, id: Id<Gauge>, on_delay: bool) -> Result<Vec<Phrase>> {
    let mut gauge = tx.get(id).await?;
    let mut hero = Hero::about_to_spend(tx, None).await?;
    hero.pay(1)?;
    let news = if on_delay {
        vec![hasten(&mut gauge, &hero.sheet.name)?]
    } else {
        gauge.require_room()?;
        pour(tx, &mut gauge, &hero.sheet.name, 1, 0)
    };
    hero.save(tx).await?;
    tx.save(&mut gauge).await?;
    // Filling a secret gauge and taking it all back would measure it for free.
    let undo = if gauge.secret { Undo::Gm } else { Undo::Actor };
    Ok(news.into_iter().map(|each| tx.announce(tx.me().id, undo, each)).collect())
}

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
        let reached = phrase!("addons-tier-reached", name = &gauge.name, tier = wording::tier(&tier));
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

pub fn hasten(gauge: &mut Gauge, who: &str) -> Ruled<Phrase> {
    gauge.hasten()?;
    Ok(phrase!("addons-hastened", who = who, name = &gauge.name))
}
