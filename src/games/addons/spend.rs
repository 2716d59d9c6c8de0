//! Changes to a sheet that are paid for, at the book's prices.

use super::{
    DATA,
    hero::Hero,
    records::{Evening, Settings},
    suggest, wording,
};
use crate::{
    rules::addons::{Character, Direction, Nature, Part, Refusal, Shift, Trait, TraitName},
    table::{Phrase, Player, Result, Tx, Undo, phrase, refusal},
    ui::{Answer, Choice, Context},
};

#[poise::command(slash_command)]
pub async fn improve(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    #[max_length = 40]
    name: String,
    #[min = 1]
    #[max = 9]
    points: Option<u8>,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: Option<String>,
    extend: Option<Choice<Part>>,
    #[rename = "for"]
    #[autocomplete = "suggest::character"]
    #[max_length = 64]
    target: Option<String>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut hero = Hero::about_to_spend(&tx, player).await?;
            let new = Settings::of(&tx).await?.find_optional_skill(skill.as_deref())?.map(Nature::Addon);
            let (points, mut cost) = (points.unwrap_or(1), 0);
            let change = |sheet: &mut Character| {
                let Some(Choice(part)) = extend else {
                    let shift = shift(sheet, &name, Direction::Better, points, new)?;
                    cost = shift.cost;
                    return Ok(wording::shift(&shift));
                };
                for _ in 0..points {
                    let shift = sheet.find(&name)?.extended(part, &DATA)?;
                    sheet.apply(&shift)?;
                    cost += shift.cost;
                }
                Ok(wording::describe(sheet.find(&name)?))
            };
            let (whose, mut what) = hero.change(&tx, target.as_deref(), change).await?;
            if target.is_some() {
                what = phrase!("addons-for", what = what, whom = whose);
            }
            let price = wording::price(hero.pay(cost)?);
            let news = phrase!("addons-improved", who = &hero.sheet.name, what = what, price = price);
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}

#[poise::command(slash_command)]
pub async fn worsen(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    #[max_length = 40]
    name: String,
    #[min = 1]
    #[max = 9]
    points: Option<u8>,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: Option<String>,
    calamity: Option<bool>,
    pouvoir: Option<bool>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut hero = Hero::about_to_spend(&tx, player).await?;
            let skill = Settings::of(&tx).await?.find_optional_skill(skill.as_deref())?;
            let new = if calamity == Some(true) { Some(Nature::Calamity) } else { skill.map(Nature::Desagrement) };
            let shift = shift(&mut hero.sheet, &name, Direction::Worse, points.unwrap_or(1), new)?;
            let price = if pouvoir == Some(true) {
                buy_failures(&tx, &mut hero, shift.cost).await?
            } else {
                let no_roll = Refusal::NotEnoughFailures { cost: shift.cost, have: 0 };
                hero.with_roll().1.ok_or(no_roll)?.take_failures(shift.cost)?;
                phrase!("addons-failures", n = shift.cost)
            };
            let news = phrase!("addons-worsened", who = &hero.sheet.name, what = wording::shift(&shift), price = price);
            hero.announce(&tx, language, news, Undo::Gm).await
        })
        .await
}

#[poise::command(slash_command, rename = "move")]
pub async fn move_addon(
    ctx: Context<'_>,
    #[autocomplete = "suggest::addon"]
    #[max_length = 40]
    addon: String,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: String,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let (mut hero, settings) = (Hero::about_to_spend(&tx, player).await?, Settings::of(&tx).await?);
            let paid = hero.sheet.move_addon(&addon, settings.find_skill(&skill)?)?;
            let what = settings.placed(hero.sheet.find(&addon)?);
            let news = phrase!("addons-moved", who = &hero.sheet.name, what = what, n = paid.pouvoir);
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}

#[poise::command(slash_command)]
pub async fn fail(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 99]
    failures: u32,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut hero = Hero::about_to_spend(&tx, player).await?;
            let price = buy_failures(&tx, &mut hero, failures).await?;
            let news = phrase!("addons-failed", who = &hero.sheet.name, price = price);
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}

async fn buy_failures(tx: &Tx, hero: &mut Hero, failures: u32) -> Result<Phrase> {
    let mut evening = Evening::of(tx).await?;
    hero.sheet.buy_failures(failures, &mut evening.pot)?;
    tx.put(None, evening).await?;
    Ok(phrase!("addons-bought-failures", n = failures))
}

/// Moves the trait with that name. If there is none, `new` says what to create.
fn shift(sheet: &mut Character, name: &str, direction: Direction, points: u8, new: Option<Nature>) -> Result<Shift> {
    if let Ok(old) = sheet.find(name) {
        if new.is_some_and(|new| new != old.nature) {
            return Err(Refusal::NameTaken(old.name.clone()).into());
        }
        let shift = old.shifted(direction, points, &DATA.costs)?;
        sheet.apply(&shift)?;
        return Ok(shift);
    }
    let is_better = direction == Direction::Better;
    let nature = new.ok_or_else(|| refusal!("addons-new-what", name = name, better = is_better))?;
    let shift = Trait::grown(TraitName::new(name)?, nature, points, &DATA.costs)?;
    sheet.receive(shift.after.clone(), DATA.item_slots())?;
    Ok(shift)
}
