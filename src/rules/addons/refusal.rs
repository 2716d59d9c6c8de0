use super::{Kind, TraitName};
use crate::text::{LineError, words};

words! {
    /// The way in which an action is stretched.
    pub enum Powa as "addons-powa" {
        Range = "range",
        Targets = "targets",
        Zone = "zone",
        Duration = "duration",
    }
}

/// Why the rules say no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // The sheet.
    UnknownTrait(String),
    NameTaken(TraitName),
    Separator(TraitName), // The name holds a comma or a semicolon, which would split it in a list.
    BadName(LineError),
    NoValue(String),
    ValueOutOfRange { kind: Kind, least: i8, most: i8 },
    OutOfRange { least: i64, most: i64 },
    TooManyAddons,
    SecondDesagrement,
    NoRoom { slots: usize },
    NotCrowded,
    NotA { name: TraitName, kind: Kind },
    AtLimit(TraitName),
    AlreadyThere(TraitName),

    // The roll.
    NotCombinable(TraitName),
    Illegal,
    PotTooLow { left: u16 },

    // Spending.
    Undecided,
    NotEnough { cost: u32, have: u32 },
    NotEnoughPouvoir { cost: u32, have: i32 },
    NotEnoughFailures { cost: u32, have: u8 },
    TooManyPowas { asked: u8, allowed: u8 },
    BeyondReach { powa: Powa, most: u32 },

    // Gauges.
    BadTier(String),
    TooManyTiers { limit: usize },
    TierOutOfOrder { objective: u16 },
    GaugeFull,
    NoDelay,
}

impl From<LineError> for Refusal {
    fn from(error: LineError) -> Self {
        Self::BadName(error)
    }
}
