//! The item that a roll is made with.

use serde::{Deserialize, Serialize};

use super::belongings::Bag;
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes, Bases},
        character::{Character, Gear, Item},
    },
    table::Id,
    text::Name,
    ui::limits,
};

/// An item that a roll can be made with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tool {
    pub name: Name,
    pub bases: Bases,
    /// It is an equipped weapon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_hand: bool,
    /// None in a roll that did not record it, which goes by the sheet.
    #[serde(default)]
    pub is_shield: Option<bool>,
    /// Where it has gone since the first throw, the latest first. An undo may have sent it back along this trail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<Place>,
}

/// Who holds an item, and under what name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place(pub Holder, pub Name);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Sheet(Id<Character>),
    Bag(Id<Bag>),
}

impl From<&Item> for Tool {
    fn from(item: &Item) -> Self {
        let in_hand = item.equipped && matches!(item.kind, Gear::Weapon(_));
        let is_shield = Some(matches!(item.kind, Gear::Shield { .. }));
        Self { name: item.name.clone(), bases: item.bases().unwrap_or_default(), in_hand, is_shield, trail: Vec::new() }
    }
}

impl Tool {
    /// Where it may be, the likeliest first.
    pub fn places(&self, roller: Id<Character>) -> Vec<Place> {
        self.trail.iter().cloned().chain([Place(Holder::Sheet(roller), self.name.clone())]).collect()
    }

    /// The place of the equipped weapon that does most for these attributes, if any serves them.
    pub fn weapon_among(tools: &[Self], aim: Attributes) -> Option<usize> {
        let worth = |tool: &Self| aim.iter().filter_map(|attribute| tool.bases.get(&attribute)).max().copied();
        let places = (0..tools.len()).filter(|place| tools[*place].in_hand && worth(&tools[*place]).is_some());
        places.max_by_key(|place| worth(&tools[*place]))
    }

    /// That weapon, on a sheet.
    pub fn weapon_of(character: &Character, aim: Attributes) -> Option<Self> {
        let mut tools = Self::of(character);
        Self::weapon_among(&tools, aim).map(|place| tools.swap_remove(place))
    }

    /// A wand: a weapon that replaces Magic, or no base at all.
    pub fn casts(&self) -> bool {
        self.bases.is_empty() || self.bases.contains_key(&Attribute::Magic)
    }

    /// The names of the equipped weapons.
    pub fn in_hand(character: &Character) -> Vec<Name> {
        Self::all_of(character).into_iter().filter(|tool| tool.in_hand).map(|tool| tool.name).collect()
    }

    /// Equipped ones first.
    pub fn all_of(character: &Character) -> Vec<Self> {
        let mut items: Vec<_> = character.items.iter().collect();
        items.sort_by_key(|item| !item.equipped);
        // A public card would name a secret weapon in its offer.
        let tool = |item: &Item| Self { in_hand: Self::from(item).in_hand && !character.hides(item), ..item.into() };
        items.into_iter().filter(|item| item.bases().is_some()).map(tool).collect()
    }

    /// The one of exactly that name, if it is still on the sheet.
    pub fn named(character: &Character, name: &str) -> Option<Self> {
        character.items.named(name).map(Self::from)
    }

    /// As many as a menu holds beside "no item".
    pub fn of(character: &Character) -> Vec<Self> {
        Self::all_of(character).into_iter().take(limits::CHOICES - 1).collect()
    }
}
