//! `/item add`.

use super::{figures::Figures, items::suggest_items, new_item::NewItem, question};
use crate::{
    games::yaht6::character::{change, creation::RaceChoice},
    rules::yaht6::{
        attribute::Base,
        character::{GearKind, Item},
        health::Hp,
    },
    table::{Player, Result},
    text::Name,
    ui::{Answer, Choice, Context},
};

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"]
    #[max_length = 64]
    name: String,
    kind: Option<Choice<GearKind>>,
    #[min = 1]
    #[max = 9999]
    quantity: Option<u32>,
    #[min = 0]
    #[max = 999]
    power: Option<Base>,
    #[min = 0]
    #[max = 999]
    magic: Option<Base>,
    #[min = 0]
    #[max = 999]
    dexterity: Option<Base>,
    #[min = 0]
    #[max = 999]
    talent: Option<Base>,
    #[min = 1]
    #[max = 99]
    hearts: Option<u32>,
    #[min = 1]
    #[max = 999]
    hp: Option<Hp>,
    race: Option<RaceChoice>,
    equip: Option<bool>,
    player: Option<Player>,
) -> Result {
    let mut item = NewItem {
        name: Name::new(&name)?,
        figures: Figures::typed([power, magic, dexterity, talent], hearts, hp, race),
        quantity: quantity.unwrap_or(1),
        equip: equip == Some(true),
    };
    let kind = kind.map(|kind| kind.0);
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let mut sheet = change::sheet_for(&tx, player).await?;
            // More of what the sheet already has needs no figure and no question.
            let is_same = |spare: &Item| {
                let own = spare.kind.kind();
                kind.is_none_or(|kind| kind == own)
                    && (item.figures.is_empty() || item.figures.to_gear(own).is_ok_and(|gear| gear == spare.kind))
            };
            let gear = if let Some(spare) = sheet.items.spare(&item.name).filter(is_same) {
                item.name = spare.name;
                spare.kind
            } else if let Some(kind) = kind.or_else(|| question::evident_kind(&item.name, &item.figures)) {
                item.figures.to_gear(kind)?
            } else {
                return question::ask(&tx, &sheet, item).await;
            };
            let news = item.add_to(&mut sheet, gear)?;
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}
