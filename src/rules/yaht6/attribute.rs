use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::text::{Word, words};

words! {
    pub enum Attribute as "attribute" {
        Power = "power",
        Magic = "magic",
        Dexterity = "dexterity",
        Talent = "talent",
    }
}

/// One value for each attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerAttribute<T> {
    pub power: T,
    pub magic: T,
    pub dexterity: T,
    pub talent: T,
}

impl<T> PerAttribute<T> {
    pub fn from_fn(mut value: impl FnMut(Attribute) -> T) -> Self {
        Self {
            power: value(Attribute::Power),
            magic: value(Attribute::Magic),
            dexterity: value(Attribute::Dexterity),
            talent: value(Attribute::Talent),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Attribute, &T)> {
        Attribute::ALL.iter().map(|attribute| (*attribute, &self[*attribute]))
    }
}

impl<T> Index<Attribute> for PerAttribute<T> {
    type Output = T;

    fn index(&self, attribute: Attribute) -> &T {
        match attribute {
            Attribute::Power => &self.power,
            Attribute::Magic => &self.magic,
            Attribute::Dexterity => &self.dexterity,
            Attribute::Talent => &self.talent,
        }
    }
}

impl<T> IndexMut<Attribute> for PerAttribute<T> {
    fn index_mut(&mut self, attribute: Attribute) -> &mut T {
        match attribute {
            Attribute::Power => &mut self.power,
            Attribute::Magic => &mut self.magic,
            Attribute::Dexterity => &mut self.dexterity,
            Attribute::Talent => &mut self.talent,
        }
    }
}

/// The figure that a character or an item brings to a roll, before the dice.
pub type Base = i32;
/// Far above the book's scale, which ends at 50.
pub const MAX_BASE: Base = 999;

/// The book's average character, which its difficulties are measured against.
pub const AVERAGE: PerAttribute<Base> = PerAttribute { power: 18, magic: 14, dexterity: 18, talent: 18 };

/// The bases that something brings: all four for a character, Power for a dagger, none for a wand.
pub type Bases = std::collections::BTreeMap<Attribute, Base>;

impl PerAttribute<Base> {
    pub fn to_bases(self) -> Bases {
        self.iter().map(|(attribute, base)| (attribute, *base)).collect()
    }

    /// The first attribute whose figure is not from 0 to [`MAX_BASE`].
    pub fn out_of_range(&self) -> Option<Attribute> {
        self.iter().find(|(_, base)| !(0..=MAX_BASE).contains(*base)).map(|(attribute, _)| attribute)
    }
}

/// The attributes that a roll is for. There is always at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Attribute>", into = "Vec<Attribute>")]
pub struct Attributes(u8);

impl Attributes {
    pub const ALL: Self = Self(0b1111);

    pub fn new(attributes: impl IntoIterator<Item = Attribute>) -> Option<Self> {
        let bits = attributes.into_iter().fold(0, |bits, attribute| bits | 1 << attribute as u8);
        (bits != 0).then_some(Self(bits))
    }

    /// All fifteen sets.
    pub fn every() -> impl Iterator<Item = Self> {
        (1..=Self::ALL.0).map(Self)
    }

    pub fn contains(self, attribute: Attribute) -> bool {
        self.0 & 1 << attribute as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Attribute> {
        Attribute::ALL.iter().copied().filter(move |attribute| self.contains(*attribute))
    }
}

impl TryFrom<Vec<Attribute>> for Attributes {
    type Error = &'static str;

    fn try_from(attributes: Vec<Attribute>) -> Result<Self, Self::Error> {
        Self::new(attributes).ok_or("at least one attribute is needed")
    }
}

impl From<Attributes> for Vec<Attribute> {
    fn from(attributes: Attributes) -> Self {
        attributes.iter().collect()
    }
}
