use super::{Kind, Powa, TraitName};
use crate::text::LineError;

/// Why the rules say no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // The sheet.
    UnknownTrait(String),
    NameTaken(TraitName),
    /// Commas and semicolons part the names of a list.
    Separator(TraitName),
    BadName(LineError),
    NoValue(String),
    ValueOutOfRange {
        kind: Kind,
        least: i8,
        most: i8,
    },
    OutOfRange {
        least: i64,
        most: i64,
    },
    TooManyAddons,
    SecondDesagrement,
    NoRoom {
        slots: usize,
    },
    NotCrowded,
    NotA {
        name: TraitName,
        kind: Kind,
    },
    AtLimit(TraitName),
    AlreadyThere(TraitName),

    // The roll.
    NotCombinable(TraitName),
    Illegal,
    PotTooLow {
        left: u16,
    },

    // Spending.
    Undecided,
    NotEnough {
        cost: u32,
        have: u32,
    },
    NotEnoughPouvoir {
        cost: u32,
        have: i32,
    },
    NotEnoughFailures {
        cost: u32,
        have: u8,
    },
    TooManyPowas {
        asked: u8,
        allowed: u8,
    },
    BeyondReach {
        powa: Powa,
        most: u32,
    },

    // Gauges.
    BadTier(String),
    TooManyTiers {
        limit: usize,
    },
    TierOutOfOrder {
        objective: u16,
    },
    GaugeFull,
    NoDelay,
}

impl From<LineError> for Refusal {
    fn from(error: LineError) -> Self {
        Self::BadName(error)
    }
}
