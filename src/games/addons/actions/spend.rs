//! What is paid for, at the book's prices: changes to a sheet, failures, and powas.

use indexmap::IndexMap;

use super::hero::{self, Hero};
use crate::{
    games::addons::records::{DATA, Evening, Settings, active_named, wording},
    rules::addons::{Character, Direction, Level, Nature, Part, Reach, Refusal, Shift, Trait, TraitName, split},
    table::{Phrase, Player, Result, Tx, Undo, phrase, refusal},
};

/// So many points on the trait with that name.
pub struct Points<'a> {
    pub name: &'a str,
    pub count: u8,
    /// Where the trait goes if it is new.
    pub skill: Option<&'a str>,
}

/// With `extend`, the points go to that part of an item. `target` names another character.
pub async fn improve(
    tx: &Tx,
    points: Points<'_>,
    extend: Option<Part>,
    target: Option<&str>,
    player: Option<Player>,
) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let new = Settings::of(tx).await?.find_optional_skill(points.skill)?.map(Nature::Addon);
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
    let (whose, mut what) = hero.change(tx, target, change).await?;
    if target.is_some() {
        what = phrase!("addons-for", what = what, whom = whose);
    }
    let price = wording::price(hero.pay(cost)?);
    let news = phrase!("addons-improved", who = &hero.sheet.name, what = what, price = price);
    hero.announce(tx, Undo::Actor, news).await
}

/// The last roll's failures pay for it, or else `with_pouvoir` buys some.
pub async fn worsen(
    tx: &Tx,
    points: Points<'_>,
    is_calamity: bool,
    with_pouvoir: bool,
    player: Option<Player>,
) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let skill = Settings::of(tx).await?.find_optional_skill(points.skill)?;
    let new = if is_calamity { Some(Nature::Calamity) } else { skill.map(Nature::Desagrement) };
    let shift = points.shift(&mut hero.sheet, Direction::Worse, new)?;
    let price = if with_pouvoir {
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

pub async fn move_addon(tx: &Tx, addon: &str, skill: &str, player: Option<Player>) -> Result<Phrase> {
    let (mut hero, settings) = (Hero::about_to_spend(tx, player).await?, Settings::of(tx).await?);
    let paid = hero.sheet.move_addon(addon, settings.find_skill(skill)?)?;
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
    let mut evening = Evening::of(tx).await?;
    hero.sheet.buy_failures(failures, &mut evening.pot)?;
    tx.put(None, evening).await?;
    Ok(phrase!("addons-bought-failures", n = failures))
}

/// A temporary item, or one for each character in the list of `targets`, whose number replaces `reach.targets`.
pub async fn craft(
    tx: &Tx,
    name: &str,
    value: u8,
    reach: Reach,
    targets: Option<&str>,
    player: Option<Player>,
) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let mut targets_found = IndexMap::new();
    for typed in split(targets.unwrap_or_default()) {
        let sheet = active_named(tx, typed).await?;
        targets_found.insert(sheet.id().raw(), (typed, sheet.name.to_string()));
    }
    let (typed, names): (Vec<_>, Vec<_>) = targets_found.into_values().unzip();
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
        for name in typed {
            hero.change(tx, Some(name), give).await?;
        }
        what = phrase!("addons-for", what = what, whom = names);
    }
    let news = phrase!("addons-crafted", who = &hero.sheet.name, what = what, price = price);
    hero.announce(tx, Undo::Actor, news).await
}

/// With `successes`, an action that Pouvoir alone pays for. Without, powas on the last roll.
pub async fn feat(tx: &Tx, successes: Option<u8>, reach: Reach, player: Option<Player>) -> Result<Phrase> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let effect = DATA.powas.effect(reach)?;
    let (range, targets, zone, duration) = (effect.range, effect.targets, effect.zone, wording::duration(effect.uses));
    let reach = phrase!("addons-effect", range = range, targets = targets, zone = zone, duration = duration);
    let (sheet, roll) = hero.with_roll();
    let (paid, news) = match successes {
        Some(n) => {
            (sheet.empower(n.into(), &effect, None)?, phrase!("addons-feat", n = n, level = Level::of_successes(n)))
        }
        None if effect.powas == 0 => return Err(refusal!("addons-feat-what", reach = reach)),
        None => (sheet.empower(0, &effect, roll)?, phrase!("addons-stretched")),
    };
    let news = news.with("who", &sheet.name).with("reach", reach).with("price", wording::price(paid));
    hero.announce(tx, Undo::Actor, news).await
}
