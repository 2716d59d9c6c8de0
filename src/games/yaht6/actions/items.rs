//! What a character does with the items and rupees that they have.

use super::{
    character::own_sheet,
    inventory::{counted, credit, debit, describe, find_item, giver_and_taker, holder, stow, unknown_item, withdraw},
    wording,
};
use crate::{
    games::yaht6::records::{self, Bag},
    rules::yaht6::{
        character::{Character, Gear, GearKind, Inventory, Item},
        health::Unhealable,
    },
    table::{Id, Phrase, Player, Result, Stored, Tx, View, phrase, refusal},
    text::Line,
};

pub fn is_consumable(item: &Item) -> bool {
    matches!(item.kind.kind(), GearKind::Potion | GearKind::Fairy | GearKind::Other)
}

/// What the character carries, then what the shared bag adds to that.
pub fn within_reach<'a>(sheet: &'a Character, bag: Option<&'a Bag>) -> impl Iterator<Item = &'a Item> {
    let bagged = bag.into_iter().flat_map(|bag| bag.items.iter());
    sheet.items.iter().chain(bagged.filter(|item| sheet.items.named(&item.name).is_none()))
}

/// The item that is meant, and the shared bag if that is where it is.
async fn locate(view: &View, sheet: &Stored<Character>, typed: &str) -> Result<(Item, Option<Stored<Bag>>)> {
    let bag = records::shared_bag(view, sheet.owner().unwrap_or(view.me().id)).await?;
    let found = find_item(within_reach(sheet, bag.as_deref()), typed)?;
    let item = found.cloned().ok_or_else(|| unknown_item(typed, holder(&sheet.name)))?;
    let bag = bag.filter(|_| sheet.items.named(&item.name).is_none());
    Ok((item, bag))
}

async fn carried(view: &View, sheet: &Stored<Character>, typed: &str) -> Result<Item> {
    match locate(view, sheet, typed).await? {
        (item, None) => Ok(item),
        (item, Some(_)) => Err(refusal!("item-in-bag", item = &item.name)),
    }
}

/// The whole of an action that changes one item of a sheet.
pub async fn change_item(
    tx: &Tx,
    player: Option<Player>,
    typed: &str,
    change: impl FnOnce(&mut Character, Item) -> Result<Phrase>,
) -> Result<Phrase> {
    let mut sheet = tx.sheet_for(player).await?;
    let item = carried(tx, &sheet, typed).await?;
    let news = change(&mut sheet, item)?;
    tx.publish(&mut sheet, news).await
}

fn left(items: &Inventory, item: &Item) -> u32 {
    items.named(&item.name).map_or(0, |stack| stack.quantity)
}

pub async fn remove(tx: &Tx, player: Option<Player>, typed: &str, quantity: Option<u32>) -> Result<Phrase> {
    change_item(tx, player, typed, |sheet, item| {
        let gone = withdraw(&mut sheet.items, &item.name, quantity, holder(&sheet.name))?;
        Ok(phrase!("item-removed", who = &sheet.name, item = counted(&gone), left = left(&sheet.items, &item)))
    })
    .await
}

pub async fn give(tx: &Tx, from: Option<Player>, to: &Player, typed: &str, quantity: Option<u32>) -> Result<Phrase> {
    let (mut giver, mut taker) = giver_and_taker(tx, from, to).await?;
    let item = carried(tx, &giver, typed).await?;
    let (from, to) = (holder(&giver.name), holder(&taker.name));
    let gift = withdraw(&mut giver.items, &item.name, quantity, from)?;
    let news = phrase!("item-given", who = &giver.name, to = &taker.name, item = describe(&gift));
    stow(&mut taker.items, gift, to)?;
    tx.save(&mut taker).await?;
    tx.publish(&mut giver, news).await
}

pub async fn equip(tx: &Tx, player: Option<Player>, typed: &str, equipped: bool) -> Result<Phrase> {
    change_item(tx, player, typed, |sheet, item| equip_item(sheet, &item, equipped)).await
}

fn equip_item(sheet: &mut Character, item: &Item, equipped: bool) -> Result<Phrase> {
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

/// Uses one from the sheet or the shared bag, on that player's character or else on its holder.
pub async fn consume(tx: &Tx, player: Option<Player>, typed: &str, on: Option<Player>) -> Result<Phrase> {
    let mut sheet = tx.sheet_for(player).await?;
    let (item, mut bag) = locate(tx, &sheet, typed).await?;
    let used = spend(&mut sheet, &item, bag.as_deref_mut())?;
    if let Some(bag) = &mut bag {
        tx.save(bag).await?;
    }
    let news = match on.filter(|on| Some(on.id) != sheet.owner()) {
        Some(on) => {
            let mut patient = tx.sheet_of::<Character>(&on).await?;
            let news = heal(&mut patient, &item, used)?;
            tx.save(&mut patient).await?;
            news
        }
        None => heal(&mut sheet, &item, used)?,
    };
    tx.publish(&mut sheet, news).await
}

/// Names the item as it was drawn, so that picking it twice acts once.
pub fn item_key(item: &Item) -> String {
    format!("{} {} {}", item.quantity, item.equipped, item.name)
}

/// Drinks, equips or puts away the item with that [`item_key`]. There is no news if it has changed since.
pub async fn handle(tx: &Tx, id: Id<Character>, key: &str) -> Result<Option<Phrase>> {
    let mut sheet = own_sheet(tx, id).await?;
    let Some(item) = sheet.items.iter().find(|item| item_key(item) == key).cloned() else { return Ok(None) };
    let news = if item.kind.remedy().is_some() {
        let used = spend(&mut sheet, &item, None)?;
        heal(&mut sheet, &item, used)?
    } else {
        equip_item(&mut sheet, &item, !item.equipped)?
    };
    tx.publish(&mut sheet, news).await.map(Some)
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
    let hearts = wording::hearts(patient.hearts);
    Ok(phrase!("item-healed", used = used, who = &patient.name, hp = restored, hearts = hearts))
}

fn sum(rupees: u32, reason: Option<&str>) -> Result<Phrase> {
    let sum = phrase!("loot-rupees", n = rupees);
    Ok(match reason {
        Some(reason) => phrase!("rupees-for", sum = sum, reason = &Line::<100>::new(reason)?),
        None => sum,
    })
}

pub fn earn(sheet: &mut Character, amount: u32, reason: Option<&str>) -> Result<Phrase> {
    credit(&mut sheet.rupees, amount, holder(&sheet.name))?;
    Ok(phrase!("rupees-earned", who = &sheet.name, sum = sum(amount, reason)?, purse = sheet.rupees))
}

pub fn pay(sheet: &mut Character, amount: u32, reason: Option<&str>) -> Result<Phrase> {
    debit(&mut sheet.rupees, amount, holder(&sheet.name))?;
    Ok(phrase!("rupees-spent", who = &sheet.name, sum = sum(amount, reason)?, purse = sheet.rupees))
}

pub async fn pay_to(tx: &Tx, from: Option<Player>, to: &Player, amount: u32, reason: Option<&str>) -> Result<Phrase> {
    let (mut giver, mut taker) = giver_and_taker(tx, from, to).await?;
    let (from, to) = (holder(&giver.name), holder(&taker.name));
    debit(&mut giver.rupees, amount, from)?;
    credit(&mut taker.rupees, amount, to)?;
    let news = phrase!(
        "rupees-given",
        who = &giver.name,
        to = &taker.name,
        sum = sum(amount, reason)?,
        purse = giver.rupees,
        theirs = taker.rupees
    );
    tx.save(&mut taker).await?;
    tx.publish(&mut giver, news).await
}
