//! `/item`.

use serenity::all::CreateAutocompleteResponse;

use super::{add, counted, describe, holder, stow, unknown, withdraw};
use crate::{
    games::yaht6::{
        character::{self, change},
        wording,
    },
    rules::yaht6::{
        character::{Character, Gear, GearKind, Item},
        health::{Hp, Unhealable},
    },
    table::{Phrase, Player, Result, Stored, phrase, refusal},
    ui::{self, Answer, Command, Context},
};

pub fn group() -> Command {
    ui::group("item", vec![add::add(), remove(), give(), equip(), unequip(), use_up()])
}

async fn suggest(ctx: Context<'_>, typed: &str, fits: fn(&Item) -> bool) -> CreateAutocompleteResponse {
    let sheet: Option<Character> = change::sheet_typed(ctx).await;
    let items = sheet.iter().flat_map(|sheet| sheet.items.iter()).filter(|item| fits(item));
    ui::suggest(typed, items.map(|item| item.name.to_string()))
}

pub async fn suggest_items(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |_| true).await
}

async fn suggest_stowed(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |item| !item.equipped && item.kind.remedy().is_none()).await
}

async fn suggest_equipped(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |item| item.equipped).await
}

async fn suggest_consumables(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, is_consumable).await
}

fn is_consumable(item: &Item) -> bool {
    matches!(item.kind.kind(), GearKind::Potion | GearKind::Fairy | GearKind::Other)
}

fn carried(sheet: &Character, typed: &str) -> Result<Item> {
    sheet.items.named(typed).cloned().ok_or_else(|| unknown(typed, holder(&sheet.name)))
}

fn left(sheet: &Character, typed: &str) -> u32 {
    sheet.items.named(typed).map_or(0, |stack| stack.quantity)
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"]
    #[max_length = 100]
    item: String,
    #[min = 1]
    #[max = 9999]
    quantity: Option<u32>,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| {
        let gone: Item = withdraw(&mut sheet.items, &item, quantity, holder(&sheet.name))?;
        Ok(phrase!("item-removed", who = &sheet.name, item = counted(&gone), left = left(sheet, &item)))
    })
    .await
}

#[poise::command(slash_command)]
async fn give(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"]
    #[max_length = 100]
    item: String,
    to: Player,
    #[min = 1]
    #[max = 9999]
    quantity: Option<u32>,
    player: Option<Player>,
) -> Result {
    super::hand_over(ctx, player, to, |giver, taker| {
        let gift: Item = withdraw(&mut giver.items, &item, quantity, holder(&giver.name))?;
        let news: Phrase = phrase!("item-given", who = &giver.name, to = &taker.name, item = describe(&gift));
        stow(&mut taker.items, gift, holder(&taker.name)).map(|()| news)
    })
    .await
}

#[poise::command(slash_command)]
async fn equip(
    ctx: Context<'_>,
    #[autocomplete = "suggest_stowed"]
    #[max_length = 100]
    item: String,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| equip_item(sheet, &item, true)).await
}

#[poise::command(slash_command)]
async fn unequip(
    ctx: Context<'_>,
    #[autocomplete = "suggest_equipped"]
    #[max_length = 100]
    item: String,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| equip_item(sheet, &item, false)).await
}

pub fn equip_item(sheet: &mut Character, typed: &str, equipped: bool) -> Result<Phrase> {
    let item: Item = carried(sheet, typed)?;
    if item.equipped == equipped {
        return Err(refusal!("item-already", item = &item.name, equipped = equipped));
    }
    if equipped && item.kind.remedy().is_some() {
        return Err(refusal!("item-not-worn", item = &item.name));
    }
    sheet.items.equip(typed, equipped);
    let shown: Phrase = describe(&Item { quantity: 1, equipped: false, ..item.clone() });
    Ok(match (equipped, item.kind) {
        (true, Gear::Mask(_)) => phrase!("item-transformed", who = &sheet.name, item = shown),
        (true, _) => phrase!("item-equipped", who = &sheet.name, item = shown),
        (false, _) => phrase!("item-unequipped", who = &sheet.name, item = &item.name),
    })
}

#[poise::command(slash_command, rename = "use")]
async fn use_up(
    ctx: Context<'_>,
    #[autocomplete = "suggest_consumables"]
    #[max_length = 100]
    item: String,
    on: Option<Player>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let mut sheet: Stored<Character> = change::sheet_for(&tx, player).await?;
            let news: Phrase = match on.filter(|on| Some(on.id) != sheet.owner()) {
                Some(on) => {
                    let mut patient: Stored<Character> = character::of(&tx, &on).await?;
                    let news: Phrase = consume(&mut sheet, &item, Some(&mut patient))?;
                    tx.save(&mut patient).await?;
                    news
                }
                None => consume(&mut sheet, &item, None)?,
            };
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}

/// Spends one. A potion or a fairy heals `patient`, or else its owner, and is never wasted.
pub fn consume(sheet: &mut Character, typed: &str, patient: Option<&mut Character>) -> Result<Phrase> {
    let item: Item = carried(sheet, typed)?;
    if !is_consumable(&item) {
        return Err(refusal!("item-not-consumable", item = &item.name));
    }
    withdraw(&mut sheet.items, typed, None, holder(&sheet.name))?;
    let used: Phrase = phrase!("item-used", who = &sheet.name, item = &item.name, left = left(sheet, typed));
    let Some(hp) = item.kind.remedy() else { return Ok(used) };
    let patient: &mut Character = patient.unwrap_or(sheet);
    let restored: Hp = match patient.heal(hp) {
        Ok(0) => return Err(refusal!("item-full-bar", who = &patient.name)),
        Ok(restored) => restored,
        Err(why) => return Err(refusal!("item-unhealable", who = &patient.name, dead = why == Unhealable::Dead)),
    };
    Ok(phrase!(
        "item-healed",
        used = used,
        who = &patient.name,
        hp = restored,
        hearts = wording::hearts(patient.hearts)
    ))
}
