//! Putting a new item on a sheet.

use serde::{Deserialize, Serialize};

use super::{describe, figures::Figures, holder, stow};
use crate::{
    rules::yaht6::character::{Character, Gear, Item},
    table::{Phrase, Result, phrase},
    text::Name,
};

/// What `/item add` was given, its kind aside.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewItem {
    pub name: Name,
    pub figures: Figures,
    pub quantity: u32,
    pub equip: bool,
}

impl NewItem {
    /// Gives the news.
    pub fn add_to(&self, sheet: &mut Character, kind: Gear) -> Result<Phrase> {
        let equipped = self.equip && kind.remedy().is_none();
        let item = Item { name: self.name.clone(), kind, quantity: self.quantity, equipped };
        stow(&mut sheet.items, item.clone(), holder(&sheet.name))?;
        if equipped {
            sheet.items.equip(&item.name, true);
        }
        let waits = matches!(item.kind, Gear::Armour { .. } | Gear::Mask(_))
            && sheet.items.named(&item.name).is_some_and(|stack| !stack.equipped);
        Ok(phrase!("item-added", who = &sheet.name, item = describe(&item), waits = waits))
    }
}
