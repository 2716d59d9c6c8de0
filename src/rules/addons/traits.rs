//! What is written on a sheet, and where.

use std::{num::NonZeroU32, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::text::{Line, Word, words};

pub type TraitName = Line<40>;

/// What parts the entries of a typed list, and so what no name may hold.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\n'];

/// One of the eight categories of skills, numbered from 1. Each table chooses their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Category(u8);

impl Category {
    pub const COUNT: usize = 8;
    pub const FIRST: Self = Self(1);
    /// Under the default names.
    pub const DEFENCE: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn skills(self) -> impl Iterator<Item = Skill> {
        Dimension::ALL.iter().map(move |&dimension| Skill { category: self, dimension })
    }
}

impl TryFrom<u8> for Category {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().find(|category| category.0 == number).ok_or("a category is a number from 1 to 8")
    }
}

words! {
    pub enum Dimension as "addons-dimension" {
        Emotional = "emotional",
        Physical = "physical",
        Spiritual = "spiritual",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub category: Category,
    pub dimension: Dimension,
}

impl Skill {
    /// What an attack calls for, unless the GM says otherwise.
    pub const PARRY: Self = Self { category: Category::DEFENCE, dimension: Dimension::Physical };

    pub fn all() -> impl Iterator<Item = Self> {
        Category::all().flat_map(Category::skills)
    }
}

words! {
    pub enum Kind as "addons-kind" {
        Addon = "addon",
        Desagrement = "desagrement",
        Item = "item",
        Calamity = "calamity",
    }
}

impl Kind {
    /// An addon or a désagrément stays on the sheet at 0. An item or a calamity leaves it.
    pub fn values(self) -> RangeInclusive<i8> {
        match self {
            Self::Addon => 0..=9,
            Self::Desagrement => -9..=0,
            Self::Item | Self::Calamity => 1..=9,
        }
    }

    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Desagrement | Self::Calamity)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Uses {
    Left(NonZeroU32),
    /// Never runs out, but loses a point of value every ten uses.
    Permanent {
        used: u8,
    },
}

impl Uses {
    pub const PER_POINT: u8 = 10;
    pub const PERMANENT: Self = Self::Permanent { used: 0 };
    pub const ONCE: Self = Self::Left(NonZeroU32::MIN);
}

/// A [`Kind`], with what only that kind has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Nature {
    Addon(Skill),
    Desagrement(Skill),
    Item {
        uses: Uses,
        /// Within this many metres, other characters may use it too.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        zone: Option<u32>,
    },
    Calamity,
}

impl Nature {
    pub fn kind(self) -> Kind {
        match self {
            Self::Addon(_) => Kind::Addon,
            Self::Desagrement(_) => Kind::Desagrement,
            Self::Item { .. } => Kind::Item,
            Self::Calamity => Kind::Calamity,
        }
    }

    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Addon(skill) | Self::Desagrement(skill) => Some(skill),
            Self::Item { .. } | Self::Calamity => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    pub name: TraitName,
    pub value: i8,
    #[serde(rename = "kind")]
    pub nature: Nature,
}

impl Trait {
    pub fn kind(&self) -> Kind {
        self.nature.kind()
    }
}

/// It belongs to a player, whichever character they play, and serves as an item that never wears.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artefact {
    pub name: TraitName,
    pub value: i8,
}
