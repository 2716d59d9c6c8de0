//! Weapons and armour, as `config/rpg.toml` lists them.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, de::Error};

use super::formula::Formula;
use crate::{
    dice::Roller,
    text::{Localized, Name, fold, words},
};

/// The skills that the rules call for by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Craft {
    Melee,
    Unarmed,
    Archery,
    Throwing,
    Firearms,
    Shield,
    Acrobatics,
    FirstAid,
    Surgery,
}

words! {
    pub enum Location as "rpg-location" {
        Head = "head",
        Torso = "torso",
        RightArm = "right-arm",
        LeftArm = "left-arm",
        RightLeg = "right-leg",
        LeftLeg = "left-leg",
    }
}

/// What a piece of armour covers, and what each table of critical hits is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Head,
    Torso,
    Arms,
    Legs,
}

impl Location {
    pub fn roll(dice: &mut impl Roller) -> Self {
        match dice.roll(10) {
            1 | 2 => Self::RightLeg,
            3 | 4 => Self::LeftLeg,
            5 => Self::RightArm,
            6 => Self::LeftArm,
            7..=9 => Self::Torso,
            _ => Self::Head,
        }
    }

    pub fn part(self) -> Part {
        match self {
            Self::Head => Part::Head,
            Self::Torso => Part::Torso,
            Self::RightArm | Self::LeftArm => Part::Arms,
            Self::RightLeg | Self::LeftLeg => Part::Legs,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Unarmed,
    Edged,
    Blunt,
    Torch,
    Bow,
    Crossbow,
    /// Thrown or slung, and never to be reloaded.
    Missile,
    Net,
    Bola,
    /// Not in the books: a missile with a skill of its own, which no weapon parries.
    Firearm,
}

impl Class {
    pub fn is_melee(self) -> bool {
        matches!(self, Self::Unarmed | Self::Edged | Self::Blunt | Self::Torch)
    }

    /// Whether it takes a round to use it again.
    pub fn is_spent_by_use(self) -> bool {
        matches!(self, Self::Bow | Self::Crossbow | Self::Net | Self::Bola)
    }

    pub fn can_knock_out(self) -> bool {
        self.is_melee() && self != Self::Edged
    }

    /// Whether a critical success finds the gap in any armour.
    pub fn can_pierce(self) -> bool {
        self == Self::Edged || !self.is_melee()
    }

    pub fn craft(self) -> Craft {
        match self {
            Self::Unarmed => Craft::Unarmed,
            Self::Edged | Self::Blunt | Self::Torch => Craft::Melee,
            Self::Bow | Self::Crossbow => Craft::Archery,
            Self::Firearm => Craft::Firearms,
            Self::Missile | Self::Net | Self::Bola => Craft::Throwing,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Range {
    Light,
    Heavy,
    VeryHeavy,
    #[serde(untagged)]
    Metres(u16),
}

impl Range {
    /// What is thrown goes as far as the thrower's Corps allows.
    pub fn metres(self, body: i32) -> i32 {
        match self {
            Self::Light => body * 2,
            Self::Heavy => body,
            Self::VeryHeavy => body / 2,
            Self::Metres(metres) => metres.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    #[serde(deserialize_with = "label")]
    pub name: Localized,
    pub class: Class,
    /// None for what only entangles.
    pub damage: Option<Formula>,
    pub range: Option<Range>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    #[serde(deserialize_with = "label")]
    pub name: Localized,
    pub protection: Formula,
    pub covers: Vec<Part>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arsenal {
    pub skills: BTreeMap<Craft, Localized>,
    #[serde(deserialize_with = "label")]
    pub shield: Localized,
    pub unarmed: Weapon,
    pub weapons: IndexMap<String, Weapon>,
    pub armour: IndexMap<String, Armour>,
}

/// One thing to carry, by its key in the arsenal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gear {
    Weapon(String),
    Armour(String),
    Shield,
}

impl Arsenal {
    pub fn catalogue(&self) -> impl Iterator<Item = (Gear, &Localized)> {
        let weapons = self.weapons.iter().map(|(key, weapon)| (Gear::Weapon(key.clone()), &weapon.name));
        let armour = self.armour.iter().map(|(key, piece)| (Gear::Armour(key.clone()), &piece.name));
        weapons.chain([(Gear::Shield, &self.shield)]).chain(armour)
    }

    /// By its key, or by its name in either language.
    pub fn find(&self, typed: &str) -> Option<(Gear, &Localized)> {
        self.catalogue().find(|(gear, name)| {
            name.is(typed) || matches!(gear, Gear::Weapon(key) | Gear::Armour(key) if fold(key) == fold(typed))
        })
    }
}

/// A host's names are held to the length of a player's, so that they fit wherever those do.
pub(super) fn label<'de, D: Deserializer<'de>>(from: D) -> Result<Localized, D::Error> {
    let label = Localized::deserialize(from)?;
    Name::new(&label.en).and(Name::new(&label.fr)).map_err(D::Error::custom)?;
    Ok(label)
}
