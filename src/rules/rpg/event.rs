//! What befalls one character, in the order in which it is told.

pub use super::condition::Cause;
use super::{
    check::{Outcome, Under},
    condition::{Condition, State},
    formula::Rolled,
};
use crate::text::{Localized, words};

words! {
    /// A test that the rules call for by themselves.
    pub enum Trial as "rpg-trial" {
        Body = "body",
        Dexterity = "dexterity",
        Acrobatics = "acrobatics",
        KnockOut = "knock-out",
        Nock = "nock",
        Breath = "breath",
        Courage = "courage",
        Phobia = "phobia",
        Lesson = "lesson",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Tested(Trial, Outcome),
    RolledUnder(Trial, Under),
    /// `spared` is the die that a good landing takes off.
    Hurt {
        cause: Cause,
        rolled: Rolled,
        spared: Option<u32>,
        damage: i32,
        left: i32,
    },
    /// No PV are left.
    Down,
    Healed {
        rolled: Option<Rolled>,
        gain: i32,
        left: i32,
    },
    Gained(Condition),
    Ended(State),
    Critical {
        die: u32,
        name: Localized,
    },
    /// The weapon in hand, or the shield.
    Shattered {
        is_shield: bool,
    },
    Ignition {
        die: u32,
        has_caught: bool,
    },
    CharismaLost(i32),
    Frozen {
        turns: u16,
    },
    /// `left` is unknown without a sheet.
    SanityLost {
        loss: i32,
        left: Option<i32>,
    },
    Mad,
    /// The test is due, but there is no Esprit to roll it on.
    PhobiaRisked,
    Phobia,
    /// It comes of a condition that the table does not know of.
    Untold(Box<Self>),
}
