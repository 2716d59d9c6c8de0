//! What every change of items or rupees shares: finding, moving and naming them.

use super::tools::follow;
use crate::{
    games::yaht6::records::{Holder, Place},
    rules::yaht6::{
        attribute::{Attribute, Base},
        character::{Character, Gear, Inventory, Item, Lacking, MAX_RUPEES, NoRoom},
    },
    table::{Arg, Error, Phrase, Player, Result, Secrecy, Stored, Tx, phrase, phrase_for, refusal},
    text::{Name, find_named},
};

/// `Arrow ×20`.
pub fn counted(item: &Item) -> Phrase {
    phrase!("item-counted", name = &item.name, n = item.quantity)
}

/// The item on one line, with its figures.
pub fn describe(item: &Item) -> Phrase {
    let base = |(attribute, base): (&Attribute, &Base)| phrase!("item-base", attribute = *attribute, base = *base);
    let power = |power: &Base| base((&Attribute::Power, power));
    let figures: Vec<_> = match &item.kind {
        Gear::Other | Gear::Mask(None) | Gear::Potion { hp: 0 } => Vec::new(),
        Gear::Weapon(bases) => bases.iter().map(base).collect(),
        Gear::Armour { power: figure } => vec![power(figure)],
        Gear::Shield { power: figure, hearts } => vec![power(figure), phrase!("item-bar", bar = hearts.to_string())],
        Gear::Mask(Some(mask)) => {
            vec![
                power(&mask.power),
                base((&Attribute::Magic, &mask.magic)),
                base((&Attribute::Dexterity, &mask.dexterity)),
            ]
        }
        Gear::Potion { hp } | Gear::Fairy { hp } => vec![phrase!("item-restores", hp = *hp)],
    };
    let worn = item.equipped.then(|| phrase_for!("item-worn", item.kind.kind()));
    let details: Vec<_> = figures.into_iter().chain(worn).collect();
    phrase!("item-line", icon = icon(item), item = counted(item), count = details.len(), details = details)
}

fn icon(item: &Item) -> &'static str {
    match item.kind {
        Gear::Other => "📦",
        Gear::Weapon(_) => "🗡️",
        Gear::Armour { .. } => "🦺",
        Gear::Shield { .. } => "🛡️",
        Gear::Mask(_) => "🎭",
        Gear::Potion { .. } => "🧪",
        Gear::Fairy { .. } => "🧚",
    }
}

/// Who or what holds items and rupees, as a refusal names it.
pub fn holder(name: &Name) -> Arg {
    phrase!("item-holder", name = name).into()
}

pub fn stow(items: &mut Inventory, item: Item, holder: Arg) -> Result {
    let name = item.name.clone();
    items.add(item).map_err(|why| match why {
        NoRoom::Full => refusal!("item-full", holder = holder, limit = Inventory::MAX_ITEMS),
        NoRoom::StackFull => refusal!("item-stack-full", item = &name, limit = Inventory::MAX_QUANTITY),
        NoRoom::NameTaken => refusal!("item-name-taken", holder = holder, item = &name),
    })
}

/// Stows what comes from someone else, and gives its name there. A refusal would betray a different item of that name,
/// so one of the two is numbered: the secret one, where the table would see the other's number.
pub async fn receive(tx: &Tx, taker: &mut Stored<Character>, mut item: Item) -> Result<Name> {
    let (items, who) = (taker.items.clone(), holder(&taker.name));
    match items.namesake_of(&item) {
        Some(held) if taker.hides(held) => {
            let name = Inventory::numbered(&held.name, |name| items.named(name).is_none()).unwrap_or(held.name.clone());
            let renamed = Item { name: name.clone(), ..held.clone() };
            taker.items.replace(&held.name, renamed).map_err(|_| refusal!("record-gone"))?;
            tx.apart(Secrecy::Secret, tx.save(taker)).await?;
            let sheet = Holder::Sheet(taker.id());
            follow(tx, &taker.items, Place(sheet, held.name.clone()), Place(sheet, name)).await?;
        }
        Some(_) => {
            let is_free = |name: &Name| items.namesake_of(&Item { name: name.clone(), ..item.clone() }).is_none();
            item.name = Inventory::numbered(&item.name, is_free).unwrap_or(item.name.clone());
        }
        None => {}
    }
    let name = item.name.clone();
    stow(&mut taker.items, item, who).map(|()| name)
}

pub fn unknown_item(typed: &str, holder: Arg) -> Error {
    refusal!("item-unknown", holder = holder, item = typed)
}

/// The item of that name, or the only one that it abbreviates.
pub fn find_item<'a>(items: impl Iterator<Item = &'a Item>, typed: &str) -> Result<Option<&'a Item>> {
    Ok(find_named(typed, items.map(|item| (&*item.name, item)))?)
}

/// The item that a roll is to be made with.
pub fn wielded<'a>(sheet: Option<&'a Character>, typed: &str) -> Result<&'a Item> {
    let items = sheet.into_iter().flat_map(|sheet| sheet.items.iter());
    find_item(items, typed)?.ok_or_else(|| refusal!("roll-no-such-item", item = typed))
}

/// One, unless a quantity was given.
pub fn withdraw(items: &mut Inventory, typed: &str, quantity: Option<u32>, holder: Arg) -> Result<Item> {
    let name = find_item(items.iter(), typed)?.ok_or_else(|| unknown_item(typed, holder.clone()))?.name.clone();
    items.take(&name, quantity.unwrap_or(1)).map_err(|why| match why {
        Lacking::Unknown => unknown_item(typed, holder),
        Lacking::Only(left) => refusal!("item-only", holder = holder, item = &name, n = left),
    })
}

pub fn credit(purse: &mut u32, rupees: u32, holder: Arg) -> Result {
    let sum = purse.checked_add(rupees).filter(|sum| *sum <= MAX_RUPEES);
    *purse = sum.ok_or_else(|| refusal!("rupees-full", holder = holder, limit = MAX_RUPEES))?;
    Ok(())
}

pub fn debit(purse: &mut u32, rupees: u32, holder: Arg) -> Result {
    let left = purse.checked_sub(rupees);
    *purse = left.ok_or_else(|| refusal!("rupees-short", holder = holder, n = *purse, missing = rupees - *purse))?;
    Ok(())
}

/// The sheet of whoever gives something, and that of whoever gets it.
pub async fn giver_and_taker(
    tx: &Tx,
    from: Option<Player>,
    to: &Player,
) -> Result<(Stored<Character>, Stored<Character>)> {
    let giver = tx.sheet_for::<Character>(from).await?;
    if giver.owner() == Some(to.id) {
        return Err(refusal!("item-same-player"));
    }
    Ok((giver, tx.sheet_of(to).await?))
}
