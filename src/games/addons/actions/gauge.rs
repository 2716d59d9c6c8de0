//! Setting gauges up, and moving them.

use super::hero::{Hero, Ruled};
use crate::{
    games::addons::records::{GaugePresses, wording},
    rules::addons::{Gauge, read_tiers},
    table::{Id, Phrase, Result, Stored, Story, Tx, Undo, UserId, phrase, refusal},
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
    pub async fn write(self, tx: &Tx, name: Name) -> Result<Id<Gauge>> {
        tx.require_gm()?;
        let old = tx.find(None, &name).await?.map(Stored::into_value);
        tx.announce(None, Undo::Gm, phrase!("addons-gauge-set", name = &name, new = old.is_none()));
        Ok(tx.put(None, self.apply(name, old)?).await?.id())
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

pub async fn remove(tx: &Tx, id: Id<Gauge>) -> Result<Phrase> {
    tx.require_gm()?;
    let gauge = tx.get(id).await?;
    let news = phrase!("addons-gauge-removed", name = &gauge.name);
    if let Some(presses) = tx.find::<GaugePresses>(None, &gauge.name).await? {
        tx.delete(presses).await?;
    }
    tx.delete(gauge).await?;
    Ok(tx.announce(None, Undo::Gm, news))
}

pub async fn count_press(tx: &Tx, id: Id<Gauge>) -> Result {
    let mut count = GaugePresses::of(tx, &*tx.get(id).await?).await?;
    count.presses = count.presses.wrapping_add(1);
    tx.put(None, count).await.map(drop)
}

/// Puts one point of the actor's Pouvoir into the gauge, or against its delay.
pub async fn spend_pouvoir(tx: &Tx, id: Id<Gauge>, on_delay: bool) -> Result<Phrase> {
    let mut gauge = tx.get(id).await?;
    let mut hero = Hero::about_to_spend(tx, None).await?;
    hero.pay(1)?;
    let (mut story, me) = (Story::default(), Some(tx.me().id));
    if on_delay {
        story.say(me, hasten(&mut gauge, &hero.sheet.name)?);
    } else {
        gauge.require_room()?;
        story = pour(&mut gauge, me, &hero.sheet.name, 1, 0);
    }
    hero.save(tx).await?;
    tx.save(&mut gauge).await?;
    // Filling a secret gauge and taking it all back would measure it for free.
    let undo = if gauge.secret { Undo::Gm } else { Undo::Actor };
    let table = tx.table_lens().reader();
    Ok(wording::one_under_another(tx.note_story(story, undo).iter().filter_map(|line| line.seen_by(table))))
}

/// A critical also gives `tiers`.
pub fn pour(gauge: &mut Gauge, player: Option<UserId>, who: &str, successes: u8, tiers: u8) -> Story {
    let mut story = Story::default();
    if successes == 0 {
        return story;
    }
    story.say(player, phrase!("addons-poured", who = who, n = successes, name = &gauge.name));
    let leap = gauge.after_tiers(tiers) - gauge.progress;
    if leap > successes.into() {
        let leapt = phrase!("addons-leapt", name = &gauge.name, to = gauge.after_tiers(tiers));
        story.say(player, leapt).masked(gauge.secret, None);
    }
    for tier in gauge.fill(leap.max(successes.into())) {
        let reached = phrase!("addons-tier-reached", name = &gauge.name, tier = wording::tier(&tier));
        story.say(player, reached).masked(gauge.secret, None);
    }
    if gauge.room() == 0 {
        story.say(player, phrase!("addons-gauge-full", name = &gauge.name));
    }
    story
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
