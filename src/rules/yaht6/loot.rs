use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{
    character::{Character, Effect},
    face::Face,
};
use crate::dice::Roller;

/// Four times the starting purse, the largest loot in the book.
pub const MAX_LOOT_DICE: u32 = 200;

/// What one face gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prize {
    pub rupees: u16,
    pub hearts: u8,
    pub fairies: u8,
}

/// A perk's table changes only the faces that it gives something for, so the two combine.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootTables {
    /// What a looted fairy restores.
    pub fairy_hp: NonZeroU8,
    standard: [Prize; 6],
    #[serde(rename = "tingle-tingle-kololin-pah")]
    rich: [Prize; 6],
    #[serde(rename = "le-coeur-sur-la-main")]
    generous: [Prize; 6],
}

impl LootTables {
    /// The prize of each face, for this looter.
    pub fn table(&self, looter: Option<&Character>) -> [Prize; 6] {
        self.table_with(|effect| looter.is_some_and(|looter| looter.has(effect)))
    }

    pub fn table_with(&self, has: impl Fn(Effect) -> bool) -> [Prize; 6] {
        std::array::from_fn(|face| {
            let perks = [(Effect::Rich, self.rich[face]), (Effect::Generous, self.generous[face])];
            let better = perks.into_iter().find(|(perk, prize)| has(*perk) && *prize != Prize::default());
            better.map_or(self.standard[face], |(_, prize)| prize)
        })
    }
}

/// Loot dice as they fell, and the table that reads them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    counts: [u32; 6],
    table: [Prize; 6],
}

impl Loot {
    pub fn throw(count: u32, table: [Prize; 6], dice: &mut impl Roller) -> Self {
        let mut counts: [u32; 6] = [0; 6];
        (0..count).for_each(|_| counts[Face::throw(dice).index()] += 1);
        Self { counts, table }
    }

    /// Each face that came up, how often, and what one of them gives.
    pub fn faces(&self) -> impl Iterator<Item = (Face, u32, Prize)> {
        let all = Face::ALL.into_iter().map(|face| (face, self.counts[face.index()], self.table[face.index()]));
        all.filter(|(_, count, _)| *count > 0)
    }

    pub fn dice(&self) -> u32 {
        self.counts.iter().sum()
    }

    pub fn rupees(&self) -> u32 {
        self.sum(|prize| prize.rupees.into())
    }

    pub fn hearts(&self) -> u32 {
        self.sum(|prize| prize.hearts.into())
    }

    pub fn fairies(&self) -> u32 {
        self.sum(|prize| prize.fairies.into())
    }

    fn sum(&self, amount: fn(Prize) -> u32) -> u32 {
        self.faces().map(|(_, count, prize)| count * amount(prize)).sum()
    }
}
