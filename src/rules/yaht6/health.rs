//! The bar of hearts of a character, a foe or a shield.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A quarter of a heart.
pub type Hp = u32;
pub const HEART: Hp = 4;
pub const STARTING_HEARTS: u32 = 3;
/// Where a character's bar stops growing.
pub const MAX_HEARTS: u32 = 20;
/// A GM may take a foe or a shield past the book's 20.
pub const MAX_BAR_HEARTS: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "TypedBar")]
pub struct Bar {
    hp: Hp,
    max_hp: Hp,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedBar {
    hp: Hp,
    max_hp: Hp,
}

impl TryFrom<TypedBar> for Bar {
    type Error = &'static str;

    fn try_from(TypedBar { hp, max_hp }: TypedBar) -> Result<Self, Self::Error> {
        let is_sound = (1..=MAX_BAR_HEARTS * HEART).contains(&max_hp) && hp <= max_hp;
        is_sound.then_some(Self { hp, max_hp }).ok_or("0 ≤ hp ≤ max_hp, 1 ≤ max_hp ≤ 396")
    }
}

impl Bar {
    pub fn full(hearts: u32) -> Self {
        let max_hp = hearts.clamp(1, MAX_BAR_HEARTS) * HEART;
        Self { hp: max_hp, max_hp }
    }

    /// Either figure is brought within bounds. A foe's or a shield's last heart may be a part of one.
    pub fn new(hp: Hp, max_hp: Hp) -> Self {
        let max_hp = max_hp.clamp(1, MAX_BAR_HEARTS * HEART);
        Self { hp: hp.min(max_hp), max_hp }
    }

    pub fn refilled(self) -> Self {
        Self { hp: self.max_hp, ..self }
    }

    pub fn is_full(self) -> bool {
        self.hp == self.max_hp
    }

    pub fn hp(self) -> Hp {
        self.hp
    }

    pub fn max_hp(self) -> Hp {
        self.max_hp
    }

    /// The size of the bar.
    pub fn hearts(self) -> u32 {
        self.max_hp.div_ceil(HEART)
    }

    pub fn is_empty(self) -> bool {
        self.hp == 0
    }

    pub fn lose(&mut self, hp: Hp) {
        self.hp = self.hp.saturating_sub(hp);
    }

    /// Returns what was really restored.
    pub fn restore(&mut self, hp: Hp) -> Hp {
        let restored = hp.min(self.max_hp - self.hp);
        self.hp += restored;
        restored
    }

    /// New hearts come empty.
    pub fn resize(&mut self, hearts: u32) {
        self.max_hp = Self::full(hearts).max_hp;
        self.hp = self.hp.min(self.max_hp);
    }
}

/// As `9/12`.
impl fmt::Display for Bar {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.hp, self.max_hp)
    }
}

/// What became of a character who was hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stands,
    SavedByFairy,
    SpentLife,
    Died,
}

/// Why nothing can heal a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unhealable {
    Dead,
    Outcast,
}
