//! A table's own weapons and armour. A sheet keeps a copy of those that it carries, so that it travels whole.

use serde::{Deserialize, Serialize};

use super::{
    arsenal::{Armour, Class, Gear, Part, Range, Weapon},
    formula::Formula,
};
use crate::text::{Localized, Name, words};

words! {
    pub enum Make as "rpg-make" {
        Edged = "edged",
        Blunt = "blunt",
        Firearm = "firearm",
        Bow = "bow",
        Thrown = "thrown",
        Helmet = "helmet",
        Vest = "vest",
        Suit = "suit",
    }
}

/// Its name is its key on a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseGear {
    pub name: Name,
    pub make: Make,
    /// Of damage, or of protection.
    pub dice: Formula,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub metres: Option<u16>,
}

impl HouseGear {
    pub fn label(&self) -> Localized {
        Localized { en: self.name.to_string(), fr: self.name.to_string() }
    }

    pub fn gear(&self) -> Gear {
        if self.weapon().is_some() { Gear::Weapon(self.name.to_string()) } else { Gear::Armour(self.name.to_string()) }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        let class = match self.make {
            Make::Edged => Class::Edged,
            Make::Blunt => Class::Blunt,
            Make::Firearm => Class::Firearm,
            Make::Bow => Class::Bow,
            Make::Thrown => Class::Missile,
            Make::Helmet | Make::Vest | Make::Suit => return None,
        };
        let range = self.metres.filter(|_| !class.is_melee()).map(Range::Metres);
        Some(Weapon { name: self.label(), class, damage: Some(self.dice), range })
    }

    pub fn armour(&self) -> Option<Armour> {
        let covers = match self.make {
            Make::Helmet => vec![Part::Head],
            Make::Vest => vec![Part::Torso],
            Make::Suit => vec![Part::Torso, Part::Arms, Part::Legs],
            _ => return None,
        };
        Some(Armour { name: self.label(), protection: self.dice, covers })
    }
}
