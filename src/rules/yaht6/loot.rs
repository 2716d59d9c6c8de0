//! The dice that a beaten foe leaves, and what each face gives.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::face::Face;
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
    pub(super) standard: [Prize; 6],
    #[serde(rename = "tingle-tingle-kololin-pah")]
    pub(super) rich: [Prize; 6],
    #[serde(rename = "le-coeur-sur-la-main")]
    pub(super) generous: [Prize; 6],
}

/// Loot dice as they fell, and the table that reads them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    counts: [u32; 6],
    table: [Prize; 6],
}

impl Loot {
    pub fn throw(count: u32, table: [Prize; 6], dice: &mut impl Roller) -> Self {
        let mut counts = [0; 6];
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
