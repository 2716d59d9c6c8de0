//! What a character carries.

use serde::{Deserialize, Serialize};

use crate::{
    rules::yaht6::{
        attribute::{Attribute, Base, Bases},
        damage::Vulnerabilities,
        health::{Bar, Hp},
    },
    text::Name,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Gear {
    #[default]
    Other,
    /// Anything that a roll is made with, and the bases that it replaces.
    Weapon(Bases),
    Armour {
        power: Base,
    },
    Shield {
        power: Base,
        hearts: Bar,
    },
    Mask(Mask),
    Potion {
        hp: Hp,
    },
    Fairy {
        hp: Hp,
    },
}

/// The body that a transformation mask lends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mask {
    pub power: Base,
    pub magic: Base,
    pub dexterity: Base,
    #[serde(default)]
    pub vulnerabilities: Vulnerabilities,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Name,
    #[serde(default)]
    pub kind: Gear,
    #[serde(default = "one")]
    pub quantity: u32,
    #[serde(default)]
    pub equipped: bool,
}

fn one() -> u32 {
    1
}

impl Item {
    pub fn new(name: Name, kind: Gear) -> Self {
        Self { name, kind, quantity: 1, equipped: false }
    }

    /// The bases that it replaces in a roll, if a roll can be made with it.
    pub fn bases(&self) -> Option<Bases> {
        match &self.kind {
            Gear::Weapon(bases) => Some(bases.clone()),
            Gear::Shield { power, .. } => Some([(Attribute::Power, *power)].into()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Inventory(Vec<Item>);

/// Why an item cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    Full,
    StackFull,
    /// A different item has that name.
    NameTaken,
}

impl Inventory {
    pub const MAX_ITEMS: usize = 200;
    pub const MAX_QUANTITY: u32 = 9999;

    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        self.0.iter()
    }

    pub fn named(&self, typed: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.name.is(typed))
    }

    /// Like items stack.
    pub fn add(&mut self, item: Item) -> Result<(), NoRoom> {
        let is_full: bool = self.0.len() >= Self::MAX_ITEMS;
        match self.0.iter_mut().find(|known| known.name.is(&item.name)) {
            Some(known) if known.kind != item.kind => return Err(NoRoom::NameTaken),
            Some(known) if known.quantity + item.quantity > Self::MAX_QUANTITY => return Err(NoRoom::StackFull),
            Some(known) => known.quantity += item.quantity,
            None if is_full => return Err(NoRoom::Full),
            None => self.0.push(item),
        }
        Ok(())
    }

    pub fn worn_mask(&self) -> Option<&Mask> {
        self.equipped().find_map(|kind| if let Gear::Mask(mask) = kind { Some(mask) } else { None })
    }

    /// The Power of the best armour worn.
    pub fn armour(&self) -> Option<Base> {
        self.equipped().filter_map(|kind| if let Gear::Armour { power } = kind { Some(*power) } else { None }).max()
    }

    /// Spends a fairy, if there is one, and gives what it restores.
    pub fn release_fairy(&mut self) -> Option<Hp> {
        let fairy =
            |(place, item): (usize, &Item)| if let Gear::Fairy { hp } = item.kind { Some((place, hp)) } else { None };
        let (place, hp) = self.0.iter().enumerate().find_map(fairy)?;
        self.spend_one(place);
        Some(hp)
    }

    /// Damages a shield, and gives its bar. An empty one is destroyed, and a spare is whole.
    pub fn batter(&mut self, shield: &str, damage: Hp) -> Option<Bar> {
        let place: usize = self.0.iter().position(|item| item.name.is(shield))?;
        let Gear::Shield { hearts, .. } = &mut self.0[place].kind else { return None };
        hearts.lose(damage);
        let left: Bar = *hearts;
        if left.is_empty() {
            hearts.restore(Hp::MAX);
            self.spend_one(place);
        }
        Some(left)
    }

    fn equipped(&self) -> impl Iterator<Item = &Gear> {
        self.0.iter().filter(|item| item.equipped).map(|item| &item.kind)
    }

    fn spend_one(&mut self, place: usize) {
        if self.0[place].quantity > 1 {
            self.0[place].quantity -= 1;
        } else {
            self.0.remove(place);
        }
    }
}
