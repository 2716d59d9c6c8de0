use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dice::Roller;

/// What a six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub const SIX: Self = Self(6);

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    pub fn throw(dice: &mut impl Roller) -> Self {
        Self::ALL[dice.roll(6) as usize - 1]
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn above(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }
}

impl TryFrom<u8> for Face {
    type Error = &'static str;

    fn try_from(pips: u8) -> Result<Self, Self::Error> {
        Self::new(pips).ok_or("expected one of `1`, `2`, `3`, `4`, `5`, `6`")
    }
}

impl fmt::Display for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
