//! `/item`.

use serenity::all::CreateAutocompleteResponse;

use super::{Bag, add, bag, counted, describe, edit, find, giver_and_taker, holder, stow, unknown, withdraw};
use crate::{
    games::yaht6::{
        character::{self, change},
        wording,
    },
    rules::yaht6::{
        character::{Character, Gear, GearKind, Inventory, Item},
        health::Unhealable,
    },
    table::{Phrase, Player, Result, Stored, View, phrase, refusal},
    ui::{self, Answer, Command, Context},
};

pub fn group() -> Command {
    ui::group("item", vec![add::add(), remove(), give(), equip(), unequip(), use_up(), edit::edit()])
}

async fn suggest(ctx: Context<'_>, typed: &str, fits: fn(&Item) -> bool) -> CreateAutocompleteResponse {
    let sheet = change::sheet_typed(ctx).await;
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

/// Those in the shared bag too.
async fn suggest_consumables(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Some(sheet) = change::sheet_typed(ctx).await else { return CreateAutocompleteResponse::new() };
    let bag = async { bag::shared_by(&ctx.data().read().await?, change::player_typed(ctx)).await }.await;
    let items = within_reach(&sheet, bag.as_ref().ok().and_then(|bag| bag.as_deref()));
    ui::suggest(typed, items.filter(|item| is_consumable(item)).map(|item| item.name.to_string()))
}

fn is_consumable(item: &Item) -> bool {
    matches!(item.kind.kind(), GearKind::Potion | GearKind::Fairy | GearKind::Other)
}

/// What the character carries, then what the shared bag adds to that.
fn within_reach<'a>(sheet: &'a Character, bag: Option<&'a Bag>) -> impl Iterator<Item = &'a Item> {
    let bagged = bag.into_iter().flat_map(|bag| bag.items.iter());
    sheet.items.iter().chain(bagged.filter(|item| sheet.items.named(&item.name).is_none()))
}

/// The item that is meant, and the shared bag if that is where it is.
async fn locate(view: &View, sheet: &Stored<Character>, typed: &str) -> Result<(Item, Option<Stored<Bag>>)> {
    let bag = bag::shared_by(view, sheet.owner().unwrap_or(view.me().id)).await?;
    let found = find(within_reach(sheet, bag.as_deref()), typed)?;
    let item = found.cloned().ok_or_else(|| unknown(typed, holder(&sheet.name)))?;
    let bag = bag.filter(|_| sheet.items.named(&item.name).is_none());
    Ok((item, bag))
}

async fn carried(view: &View, sheet: &Stored<Character>, typed: &str) -> Result<Item> {
    match locate(view, sheet, typed).await? {
        (item, None) => Ok(item),
        (item, Some(_)) => Err(refusal!("item-in-bag", item = &item.name)),
    }
}

/// The whole of a command that changes one item of a sheet.
pub async fn change_item(
    ctx: Context<'_>,
    player: Option<Player>,
    typed: String,
    change: impl FnOnce(&mut Character, Item) -> Result<Phrase> + Send,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let mut sheet = change::sheet_for(&tx, player).await?;
            let item = carried(&tx, &sheet, &typed).await?;
            let news = change(&mut sheet, item)?;
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}

fn left(items: &Inventory, item: &Item) -> u32 {
    items.named(&item.name).map_or(0, |stack| stack.quantity)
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
    change_item(ctx, player, item, |sheet, item| {
        let gone = withdraw(&mut sheet.items, &item.name, quantity, holder(&sheet.name))?;
        Ok(phrase!("item-removed", who = &sheet.name, item = counted(&gone), left = left(&sheet.items, &item)))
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
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (mut giver, mut taker) = giver_and_taker(&tx, player, &to).await?;
            let item = carried(&tx, &giver, &item).await?;
            let (from, to) = (holder(&giver.name), holder(&taker.name));
            let gift = withdraw(&mut giver.items, &item.name, quantity, from)?;
            let news = phrase!("item-given", who = &giver.name, to = &taker.name, item = describe(&gift));
            stow(&mut taker.items, gift, to)?;
            tx.save(&mut taker).await?;
            change::publish(&tx, &mut giver, news).await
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
    change_item(ctx, player, item, |sheet, item| equip_item(sheet, &item, true)).await
}

#[poise::command(slash_command)]
async fn unequip(
    ctx: Context<'_>,
    #[autocomplete = "suggest_equipped"]
    #[max_length = 100]
    item: String,
    player: Option<Player>,
) -> Result {
    change_item(ctx, player, item, |sheet, item| equip_item(sheet, &item, false)).await
}

pub fn equip_item(sheet: &mut Character, item: &Item, equipped: bool) -> Result<Phrase> {
    if item.equipped == equipped {
        return Err(refusal!("item-already", item = &item.name, equipped = equipped));
    }
    if equipped && item.kind.remedy().is_some() {
        return Err(refusal!("item-not-worn", item = &item.name));
    }
    sheet.items.equip(&item.name, equipped);
    let shown = describe(&Item { quantity: 1, equipped: false, ..item.clone() });
    Ok(match (equipped, &item.kind) {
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
            let mut sheet = change::sheet_for(&tx, player).await?;
            let (item, mut bag) = locate(&tx, &sheet, &item).await?;
            let used = spend(&mut sheet, &item, bag.as_deref_mut())?;
            if let Some(bag) = &mut bag {
                tx.save(bag).await?;
            }
            let news = match on.filter(|on| Some(on.id) != sheet.owner()) {
                Some(on) => {
                    let mut patient = character::of(&tx, &on).await?;
                    let news = heal(&mut patient, &item, used)?;
                    tx.save(&mut patient).await?;
                    news
                }
                None => heal(&mut sheet, &item, used)?,
            };
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}

/// Uses one of the character's own items, on themselves.
pub fn consume(sheet: &mut Character, item: &Item) -> Result<Phrase> {
    let used = spend(sheet, item, None)?;
    heal(sheet, item, used)
}

/// Takes one from the bag if one is given, or else from the sheet.
fn spend(sheet: &mut Character, item: &Item, bag: Option<&mut Bag>) -> Result<Phrase> {
    if !is_consumable(item) {
        return Err(refusal!("item-not-consumable", item = &item.name));
    }
    let (items, used) = match bag {
        Some(bag) => (&mut bag.items, phrase!("item-used-from-bag")),
        None => (&mut sheet.items, phrase!("item-used")),
    };
    withdraw(items, &item.name, None, holder(&sheet.name))?;
    Ok(used.with("who", &sheet.name).with("item", &item.name).with("left", left(items, item)))
}

/// Adds to `used` what a potion or a fairy does. Neither is ever wasted.
fn heal(patient: &mut Character, item: &Item, used: Phrase) -> Result<Phrase> {
    let Some(hp) = item.kind.remedy() else { return Ok(used) };
    let restored = match patient.heal(hp) {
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
