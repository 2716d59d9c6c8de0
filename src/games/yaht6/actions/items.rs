//! What a character does with the items and rupees that they have.

use super::{
    inventory::{
        counted, credit, debit, describe, find_item, giver_and_taker, holder, receive, unknown_item, withdraw,
    },
    purpose,
    secrets::{confide, told},
    tools::follow,
};
use crate::{
    games::yaht6::records::{self, Bag, Holder, Place},
    rules::yaht6::{
        character::{Character, Gear, GearKind, Inventory, Item},
        health::Unhealable,
    },
    table::{Arg, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::{Line, Name},
};

/// Of these, only a potion or a fairy is spent.
pub fn is_usable(item: &Item) -> bool {
    !item.effect.is_empty() || matches!(item.kind.kind(), GearKind::Potion | GearKind::Fairy | GearKind::Other)
}

/// What the character carries, then what the shared bag adds to that.
pub fn within_reach<'a>(sheet: &'a Character, bag: Option<&'a Inventory>) -> impl Iterator<Item = &'a Item> {
    let bagged = bag.into_iter().flat_map(Inventory::iter);
    sheet.items.iter().chain(bagged.filter(|item| sheet.items.named(&item.name).is_none()))
}

/// The item that is meant, and the shared bag if that is where it is. An action on a secret item is secret.
async fn locate(tx: &Tx, sheet: &Stored<Character>, typed: &str) -> Result<(Item, Option<Stored<Bag>>)> {
    let bag = records::shared_bag(tx, sheet.owner().unwrap_or(tx.me().id)).await?;
    let found = find_item(within_reach(sheet, bag.as_ref().map(|bag| &bag.items)), typed)?;
    let item = found.cloned().ok_or_else(|| unknown_item(typed, holder(&sheet.name)))?;
    let bag = bag.filter(|_| sheet.items.named(&item.name).is_none());
    match &bag {
        Some(bag) => tx.quote(bag, bag.hides(&item)),
        None => tx.quote(sheet, sheet.hides(&item)),
    }
    Ok((item, bag))
}

pub async fn carried(tx: &Tx, sheet: &Stored<Character>, typed: &str) -> Result<Item> {
    match locate(tx, sheet, typed).await? {
        (item, None) => Ok(item),
        (item, Some(_)) => Err(refusal!("item-in-bag", item = &item.name)),
    }
}

/// The whole of an action that changes one item of a sheet.
pub async fn change_item(
    tx: &Tx,
    player: Option<Player>,
    typed: &str,
    new_name: Option<Name>,
    change: impl FnOnce(&mut Character, Item) -> Result<Phrase>,
) -> Result<Phrase> {
    let mut sheet = tx.sheet_for(player).await?;
    let item = carried(tx, &sheet, typed).await?;
    let (holder, name) = (Holder::Sheet(sheet.id()), item.name.clone());
    let news = change(&mut sheet, item)?;
    if let Some(new_name) = new_name {
        follow(tx, &sheet.items, Place(holder, name), Place(holder, new_name)).await?;
    }
    tx.publish(&mut sheet, news).await
}

fn left(items: &Inventory, item: &Item) -> u32 {
    items.named(&item.name).map_or(0, |stack| stack.quantity)
}

/// Saves the sheet, and says how many of these those who hear of it count there.
async fn left_on(tx: &Tx, sheet: &mut Stored<Character>, item: &Item) -> Result<u32> {
    tx.save(sheet).await?;
    Ok(told(tx, sheet).await?.map_or(0, |told| left(&told.items, item)))
}

pub async fn remove(tx: &Tx, player: Option<Player>, typed: &str, quantity: Option<u32>) -> Result<Phrase> {
    let mut sheet = tx.sheet_for::<Character>(player).await?;
    let (item, holder) = (carried(tx, &sheet, typed).await?, holder(&sheet.name));
    let gone = withdraw(&mut sheet.items, &item.name, quantity, holder)?;
    let left = left_on(tx, &mut sheet, &item).await?;
    Ok(tx.announce(
        sheet.owner(),
        Undo::Actor,
        phrase!("item-removed", who = &sheet.name, item = counted(&gone), left = left),
    ))
}

pub async fn give(tx: &Tx, from: Option<Player>, to: &Player, typed: &str, quantity: Option<u32>) -> Result<Phrase> {
    let (mut giver, mut taker) = giver_and_taker(tx, from, to).await?;
    let item = carried(tx, &giver, typed).await?;
    let from = holder(&giver.name);
    let gift = withdraw(&mut giver.items, &item.name, quantity, from)?;
    let news = phrase!("item-given", who = &giver.name, to = &taker.name, item = describe(&gift));
    let name = receive(tx, &mut taker, gift).await?;
    let [from, to] = [&giver, &taker].map(|sheet| Holder::Sheet(sheet.id()));
    follow(tx, &giver.items, Place(from, item.name), Place(to, name)).await?;
    let news = tx.publish(&mut giver, news).await?;
    confide(tx, &taker, &news);
    tx.save(&mut taker).await.map(|()| news)
}

pub async fn equip(tx: &Tx, player: Option<Player>, typed: &str, equipped: bool) -> Result<Phrase> {
    change_item(tx, player, typed, None, |sheet, item| equip_item(sheet, &item, equipped)).await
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
        (true, Gear::Mask(Some(_))) => phrase!("item-transformed", who = &sheet.name, item = shown),
        (true, _) => phrase!("item-equipped", who = &sheet.name, item = shown),
        (false, _) => phrase!("item-unequipped", who = &sheet.name, item = &item.name),
    })
}

/// Uses one from the sheet or the shared bag, on that player's character or else on its holder.
pub async fn consume(tx: &Tx, player: Option<Player>, typed: &str, on: Option<Player>) -> Result<Phrase> {
    let mut sheet = tx.sheet_for::<Character>(player).await?;
    let (item, bag) = locate(tx, &sheet, typed).await?;
    if !is_usable(&item) {
        return Err(refusal!("item-not-consumable", item = &item.name));
    }
    if item.kind.remedy().is_none() {
        let news = phrase!("item-used-kept", who = &sheet.name, item = &item.name);
        return purpose::tell_use(tx, &sheet, news, &item.name, &item.effect).await;
    }
    let holder = holder(&sheet.name);
    let (used, left) = if let Some(mut bag) = bag {
        withdraw(&mut bag.items, &item.name, None, holder)?;
        tx.save(&mut bag).await?;
        let told = tx.hearers().get(bag.id()).await?.into_value().contents;
        (phrase!("item-used-from-bag"), told.map_or(0, |(_, items)| left(&items, &item)))
    } else {
        withdraw(&mut sheet.items, &item.name, None, holder)?;
        (phrase!("item-used"), left_on(tx, &mut sheet, &item).await?)
    };
    let used = used.with("who", &sheet.name).with("item", &item.name).with("left", left);
    let Some(on) = on.filter(|on| Some(on.id) != sheet.owner()) else {
        let news = heal(tx, &mut sheet, &item, used).await?;
        return Ok(tx.announce(sheet.owner(), Undo::Actor, news));
    };
    let mut patient = tx.sheet_of::<Character>(&on).await?;
    let news = tx.announce(sheet.owner(), Undo::Actor, heal(tx, &mut patient, &item, used).await?);
    // The news counts what its user has left, which is not the patient's to read.
    confide(tx, &patient, &phrase!("item-used-on", who = &sheet.name, item = &item.name, on = &patient.name));
    Ok(news)
}

/// Adds to `used` what a potion or a fairy does. Neither is ever wasted.
async fn heal(tx: &Tx, patient: &mut Stored<Character>, item: &Item, used: Phrase) -> Result<Phrase> {
    let used = purpose::explained(used, &item.name, &item.effect);
    let news = restore(tx, patient, item, used).await?;
    purpose::start(tx, patient, &item.name, &item.effect).await.map(|_| news)
}

async fn restore(tx: &Tx, patient: &mut Stored<Character>, item: &Item, used: Phrase) -> Result<Phrase> {
    let Some(hp) = item.kind.remedy().filter(|hp| *hp > 0) else { return Ok(used) };
    // A refusal would tell, for free, what a closed sheet hides.
    let may_know = tx.own_lens().reader().may_read_sheet(patient.owner());
    match patient.heal(hp) {
        Ok(0) if may_know && item.effect.is_empty() => Err(refusal!("item-full-bar", who = &patient.name)),
        Ok(_) => Ok(phrase!("item-then", used = used, outcome = super::secrets::save_healed(tx, patient).await?)),
        Err(why) => Err(refusal!("item-unhealable", who = &patient.name, dead = why == Unhealable::Dead)),
    }
}

fn sum(rupees: u32, reason: Option<&str>) -> Result<Phrase> {
    let sum = phrase!("loot-rupees", n = rupees);
    Ok(match reason {
        Some(reason) => phrase!("rupees-for", sum = sum, reason = &Line::<100>::new(reason)?),
        None => sum,
    })
}

/// Saves the sheet, and gives its purse as those who hear of it may know it.
pub async fn purse(tx: &Tx, sheet: &mut Stored<Character>) -> Result<Arg> {
    tx.save(sheet).await?;
    Ok(told(tx, sheet).await?.map_or_else(|| phrase!("figure-closed").into(), |told| told.rupees.into()))
}

pub async fn earn(tx: &Tx, player: Option<Player>, amount: u32, reason: Option<&str>) -> Result<Phrase> {
    settle(tx, player, amount, credit, phrase!("rupees-earned", sum = sum(amount, reason)?)).await
}

pub async fn pay(tx: &Tx, player: Option<Player>, amount: u32, reason: Option<&str>) -> Result<Phrase> {
    settle(tx, player, amount, debit, phrase!("rupees-spent", sum = sum(amount, reason)?)).await
}

async fn settle(
    tx: &Tx,
    player: Option<Player>,
    amount: u32,
    change: fn(&mut u32, u32, Arg) -> Result,
    news: Phrase,
) -> Result<Phrase> {
    let mut sheet = tx.sheet_for::<Character>(player).await?;
    let holder = holder(&sheet.name);
    change(&mut sheet.rupees, amount, holder)?;
    let news = news.with("purse", purse(tx, &mut sheet).await?).with("who", &sheet.name);
    Ok(tx.announce(sheet.owner(), Undo::Actor, news))
}

pub async fn pay_to(tx: &Tx, from: Option<Player>, to: &Player, amount: u32, reason: Option<&str>) -> Result<Phrase> {
    let (mut giver, mut taker) = giver_and_taker(tx, from, to).await?;
    let (from, to) = (holder(&giver.name), holder(&taker.name));
    debit(&mut giver.rupees, amount, from)?;
    credit(&mut taker.rupees, amount, to)?;
    let (own, theirs) = (purse(tx, &mut giver).await?, purse(tx, &mut taker).await?);
    // Each of the two reads a discreet gift, and neither may learn the other's purse from it.
    let news = if tx.hearers().is_private() {
        phrase!("rupees-slipped")
    } else {
        phrase!("rupees-given", purse = own, theirs = theirs)
    };
    let news = news.with("who", &giver.name).with("to", &taker.name).with("sum", sum(amount, reason)?);
    let news = tx.announce(giver.owner(), Undo::Actor, news);
    confide(tx, &taker, &news);
    Ok(news)
}
