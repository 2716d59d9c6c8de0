//! What a roll is measured against: a difficulty, or another roll.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{
    attribute::{AVERAGE, Attribute, Base},
    grade::{Critical, Grade},
};

/// The totals to reach on one attribute, rising. Most difficulties have one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiers(Vec<i32>);

pub type Difficulty = BTreeMap<Attribute, Tiers>;

impl Tiers {
    pub const MAX: usize = 6;
    /// The steps of the book's scale.
    pub const SCALE: [i32; 10] = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50];
    /// What the average character reaches with a fair roll.
    pub const NORMAL: i32 = 20;

    pub fn single(total: i32) -> Self {
        Self(vec![total])
    }

    /// None with no tier, or more than [`Self::MAX`].
    pub fn new(mut totals: Vec<i32>) -> Option<Self> {
        totals.sort_unstable();
        totals.dedup();
        (1..=Self::MAX).contains(&totals.len()).then_some(Self(totals))
    }

    pub fn totals(&self) -> &[i32] {
        &self.0
    }

    /// The tier from which the roll is a success.
    pub fn lowest(&self) -> i32 {
        self.0[0]
    }

    /// No grade means that the roll was abandoned.
    pub fn reached(&self, base: Base, grade: Option<Grade>) -> usize {
        self.0.iter().filter(|tier| grade.is_some_and(|grade| grade.meets(base, **tier))).count()
    }

    /// The situation's difficulty against the average character, moved for this opponent.
    pub fn against_npc(&self, attribute: Attribute, figure: Base, perks: i32) -> Self {
        Self(self.0.iter().map(|situation| situation + perks + figure - AVERAGE[attribute]).collect())
    }
}

/// As `22/26/30`.
impl fmt::Display for Tiers {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(i32::to_string).collect::<Vec<_>>().join("/"))
    }
}

/// One side of an opposed roll: its base and its grade, or none if it gave that attribute up.
pub type Effort = Option<(Base, Grade)>;

/// Criticals outrank totals. Then the challenger must reach the defender's total and edge.
pub fn challenger_wins(challenger: Effort, defender: Effort, edge: i32) -> bool {
    let standing = |effort: Effort, edge: i32| -> (u8, i32) {
        let Some((base, grade)) = effort else { return (1, 0) };
        let class = match grade.critical {
            Some(Critical::Failure) => 0,
            None => 2,
            Some(Critical::Success) => 3,
        };
        (class, grade.total(base) + edge)
    };
    // Giving up is a failure, even against someone who did worse.
    challenger.is_some() && standing(challenger, 0) >= standing(defender, edge)
}
