//! What is paid for, at the book's prices: changes to a sheet, failures, and items.

use std::collections::HashSet;

use super::hero::{self, Hero};
use crate::{
    games::addons::records::{CommonPot, DATA, Settings, wording},
    rules::addons::{Character, Direction, Nature, Part, Reach, Refusal, Shift, Skill, Trait, TraitName},
    table::{Phrase, Player, Result, Stored, Story, Tx, Undo, phrase, refusal},
};

/// So many points on the trait with that name.
pub struct Points<'a> {
    pub name: &'a str,
    pub count: u8,
    /// Where the trait goes if it is new.
    pub skill: Option<Skill>,
}

/// With `extend`, the points go to that part of an item. `ally` is the sheet that has the trait, if not the payer's.
pub async fn improve(
    tx: &Tx,
    points: Points<'_>,
    extend: Option<Part>,
    ally: Option<Stored<Character>>,
    player: Option<Player>,
) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let new = points.skill.map(Nature::Addon);
    let mut cost = 0;
    let change = |sheet: &mut Character| {
        let Some(part) = extend else {
            let shift = points.shift(sheet, Direction::Better, new)?;
            cost = shift.cost;
            return Ok(wording::shift(&shift));
        };
        for _ in 0..points.count {
            let shift = sheet.find(points.name)?.extended(part, &DATA)?;
            sheet.apply(&shift)?;
            cost += shift.cost;
        }
        Ok(wording::describe(sheet.find(points.name)?))
    };
    let ally = ally.filter(|ally| ally.id() != hero.sheet.id());
    let what = hero.change(tx, ally.clone().unwrap_or_else(|| hero.sheet.clone()), change).await?;
    let news = phrase!("addons-improved", price = wording::price(hero.pay(cost)?), who = &hero.sheet.name);
    let Some(ally) = ally else { return hero.announce(tx, Undo::Actor, news.with("what", what)).await };
    hero.save(tx).await?;
    let (mut story, news) =
        (Story::default(), news.with("what", phrase!("addons-for", what = what, whom = &ally.name)));
    let helped = phrase!("addons-helped", who = &hero.sheet.name, whom = &ally.name);
    story.say(ally.owner(), news).on_sheet(helped.clone());
    Ok(tx.note_story(story, Undo::Actor)[0].seen_by(tx.table_lens().reader()).unwrap_or(helped))
}

/// The last roll's failures pay for it, or else `with_pouvoir` buys some. With None, it does if they are too few.
pub async fn worsen(
    tx: &Tx,
    points: Points<'_>,
    is_calamity: bool,
    with_pouvoir: Option<bool>,
    player: Option<Player>,
) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let new = if is_calamity { Some(Nature::Calamity) } else { points.skill.map(Nature::Desagrement) };
    let shift = points.shift(&mut hero.sheet, Direction::Worse, new)?;
    let failures = hero.turn.as_ref().map_or(0, |turn| turn.roll.spare_failures());
    let price = if with_pouvoir.unwrap_or(shift.cost > failures.into()) {
        buy_failures(tx, &mut hero, shift.cost).await?
    } else {
        let no_roll = Refusal::NotEnoughFailures { cost: shift.cost, have: 0 };
        hero.with_roll().1.ok_or(no_roll)?.take_failures(shift.cost)?;
        phrase!("addons-failures", n = shift.cost)
    };
    let news = phrase!("addons-worsened", who = &hero.sheet.name, what = wording::shift(&shift), price = price);
    hero.announce(tx, Undo::Gm, news).await
}

impl Points<'_> {
    /// If the sheet has no such trait, `new` says what to create.
    fn shift(&self, sheet: &mut Character, direction: Direction, new: Option<Nature>) -> Result<Shift> {
        let Self { name, count, .. } = *self;
        if let Ok(old) = sheet.find(name) {
            if new.is_some_and(|new| new != old.nature) {
                return Err(Refusal::NameTaken(old.name.clone()).into());
            }
            return Ok(hero::shift(sheet, name, direction, count)?);
        }
        let is_better = direction == Direction::Better;
        let nature = new.ok_or_else(|| refusal!("addons-new-what", name = name, better = is_better))?;
        let shift = Trait::grown(TraitName::new(name)?, nature, count, &DATA.costs)?;
        sheet.receive(shift.after.clone(), DATA.item_slots())?;
        Ok(shift)
    }
}

pub async fn move_addon(tx: &Tx, addon: &str, skill: Skill, player: Option<Player>) -> Result<Phrase> {
    let (mut hero, settings) = (Hero::about_to_spend(tx, player).await?, Settings::of(tx).await?);
    let paid = hero.sheet.move_addon(addon, skill)?;
    let what = settings.placed(hero.sheet.find(addon)?);
    let news = phrase!("addons-moved", who = &hero.sheet.name, what = what, n = paid.pouvoir);
    hero.announce(tx, Undo::Actor, news).await
}

pub async fn fail(tx: &Tx, failures: u32, player: Option<Player>) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let price = buy_failures(tx, &mut hero, failures).await?;
    let news = phrase!("addons-failed", who = &hero.sheet.name, price = price);
    hero.announce(tx, Undo::Actor, news).await
}

async fn buy_failures(tx: &Tx, hero: &mut Hero, failures: u32) -> Result<Phrase> {
    let mut common = CommonPot::of(tx).await?;
    hero.sheet.buy_failures(failures, &mut common.pot)?;
    tx.put(None, common).await?;
    Ok(phrase!("addons-bought-failures", n = failures))
}

/// A temporary item, or one for each of the `targets`, whose number replaces `reach.targets`.
pub async fn craft(
    tx: &Tx,
    name: &str,
    value: u8,
    reach: Reach,
    mut targets: Vec<Stored<Character>>,
    player: Option<Player>,
) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let mut named = HashSet::new();
    targets.retain(|sheet| named.insert(sheet.id().raw()));
    let names: Vec<_> = targets.iter().map(|sheet| sheet.name.to_string()).collect();
    let effect = DATA.powas.effect(Reach { targets: Some(names.len() as u32), ..reach })?;
    let nature = Nature::Item { uses: effect.uses, zone: reach.zone.map(|_| effect.zone) };
    let item = Trait::grown(TraitName::new(name)?, nature, value, &DATA.costs)?;
    let (sheet, roll) = hero.with_roll();
    let price = wording::price(sheet.empower(item.cost, &effect, roll)?);

    let mut what = wording::describe(&item.after);
    let give = |sheet: &mut Character| {
        (sheet.add(item.after.clone(), DATA.item_slots()))
            .map_err(|why| refusal!("addons-about", who = &sheet.name, why = Phrase::from(why)))
    };
    if names.is_empty() {
        give(&mut hero.sheet)?;
    } else {
        for target in targets {
            hero.change(tx, target, give).await?;
        }
        what = phrase!("addons-for", what = what, whom = names);
    }
    let news = phrase!("addons-crafted", who = &hero.sheet.name, what = what, price = price);
    hero.announce(tx, Undo::Actor, news).await
}
