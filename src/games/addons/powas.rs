//! The two uses of powas: a temporary item, or an action that reaches further.

use super::{
    DATA,
    hero::{Hero, active_named},
    suggest, wording,
};
use crate::{
    rules::addons::{Character, Level, Nature, Reach, Trait, TraitName, split},
    table::{Phrase, Player, Result, Undo, phrase, refusal},
    ui::{Answer, Context},
};

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn craft(
    ctx: Context<'_>,
    #[max_length = 40] name: String,
    #[min = 1]
    #[max = 9]
    value: Option<u8>,
    #[min = 1]
    #[max = 999]
    uses: Option<u32>,
    #[rename = "for"]
    #[autocomplete = "suggest::characters"]
    #[max_length = 400]
    targets: Option<String>,
    #[min = 1]
    #[max = 1_000_000_000]
    zone: Option<u32>,
    #[min = 1]
    #[max = 1_000_000_000]
    range: Option<u32>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut hero = Hero::about_to_spend(&tx, player).await?;
            let mut names = Vec::new();
            for typed in split(targets.as_deref().unwrap_or_default()) {
                let name = active_named(&tx, typed).await?.name.to_string();
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            let effect = DATA.powas.effect(Reach { range, targets: Some(names.len() as u32), zone, uses })?;
            let nature = Nature::Item { uses: effect.uses, zone: zone.map(|_| effect.zone) };
            let item = Trait::grown(TraitName::new(&name)?, nature, value.unwrap_or(1), &DATA.costs)?;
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
                for name in &names {
                    hero.change(&tx, Some(name), give).await?;
                }
                what = phrase!("addons-for", what = what, whom = names);
            }
            let news = phrase!("addons-crafted", who = &hero.sheet.name, what = what, price = price);
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}

/// With `successes`, an action that Pouvoir alone pays for. Without, powas on the last roll.
#[poise::command(slash_command)]
pub async fn feat(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 99]
    successes: Option<u8>,
    #[min = 1]
    #[max = 1_000_000_000]
    range: Option<u32>,
    #[min = 1]
    #[max = 1_000_000_000]
    targets: Option<u32>,
    #[min = 1]
    #[max = 1_000_000_000]
    zone: Option<u32>,
    #[min = 1]
    #[max = 999]
    uses: Option<u32>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut hero = Hero::about_to_spend(&tx, player).await?;
            let effect = DATA.powas.effect(Reach { range, targets, zone, uses })?;
            let reach = phrase!(
                "addons-effect",
                range = effect.range,
                targets = effect.targets,
                zone = effect.zone,
                duration = wording::duration(effect.uses),
            );
            let (sheet, roll) = hero.with_roll();
            let (paid, news) = match successes {
                Some(n) => (
                    sheet.empower(n.into(), &effect, None)?,
                    phrase!("addons-feat", n = n, level = Level::of_successes(n)),
                ),
                None if effect.powas == 0 => return Err(refusal!("addons-feat-what", reach = reach)),
                None => (sheet.empower(0, &effect, roll)?, phrase!("addons-stretched")),
            };
            let news = news.with("who", &sheet.name).with("reach", reach).with("price", wording::price(paid));
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}
