//! Keeping track of the item that a roll is made with, while it is renamed or changes hands.

use crate::{
    games::yaht6::records::{Bag, Holder, Place, PlayedRoll, RolledBy},
    rules::yaht6::character::{Character, Gear, Inventory},
    table::{Id, Result, Stored, Tx, View},
    text::Name,
};

/// How many moves of one item a roll remembers.
const TRAIL: usize = 8;

/// Tells the rolls in play that an item has gone elsewhere, unless some of it is `left` where it was.
pub async fn follow(tx: &Tx, left: &Inventory, from: Place, to: Place) -> Result {
    if left.named(&from.1).is_some() {
        return Ok(());
    }
    for mut played in tx.list_all::<PlayedRoll>().await? {
        let RolledBy::Character(roller, _) = played.rolled_by else { continue };
        for tool in played.tools.iter_mut().filter(|tool| tool.places(roller).contains(&from)) {
            tool.trail.insert(0, to.clone());
            tool.trail.truncate(TRAIL);
        }
        tx.save(&mut played).await?;
    }
    Ok(())
}

/// What holds a shield.
pub enum Keeper {
    Sheet(Box<Stored<Character>>),
    Bag(Box<Stored<Bag>>),
}

impl Keeper {
    pub fn items(&mut self) -> &mut Inventory {
        match self {
            Self::Sheet(sheet) => &mut sheet.items,
            Self::Bag(bag) => &mut bag.items,
        }
    }

    pub async fn save(&mut self, tx: &Tx) -> Result {
        match self {
            Self::Sheet(sheet) => tx.save(&mut **sheet).await,
            Self::Bag(bag) => tx.save(&mut **bag).await,
        }
    }
}

/// The shield that this character parried with under that name: where it is now, and what it is called.
pub async fn shield(view: &View, bearer: Id<Character>, name: &Name) -> Result<Option<(Keeper, Name)>> {
    let mut rolls = view.list_all::<PlayedRoll>().await?;
    rolls.retain(|played| {
        !played.roll.is_open() && matches!(played.rolled_by, RolledBy::Character(id, _) if id == bearer)
    });
    let tool = rolls.iter().find_map(|played| played.tool().filter(|tool| tool.name == *name));
    let places = tool.map_or_else(|| vec![Place(Holder::Sheet(bearer), name.clone())], |tool| tool.places(bearer));
    for Place(holder, name) in places {
        let keeper = match holder {
            Holder::Sheet(id) => view.try_get(id).await?.map(|sheet| Keeper::Sheet(sheet.into())),
            Holder::Bag(id) => view.try_get(id).await?.map(|bag| Keeper::Bag(bag.into())),
        };
        if let Some(mut keeper) = keeper
            && keeper.items().named(&name).is_some_and(|item| matches!(item.kind, Gear::Shield { .. }))
        {
            return Ok(Some((keeper, name)));
        }
    }
    Ok(None)
}
