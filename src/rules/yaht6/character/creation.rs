//! The book's steps 3 to 8, which follow the choice of a Virtue and a race, then the starting purse.

use serde::{Deserialize, Serialize};

use super::Side;
use crate::text::{Name, words};

/// The points to spend on perks, and again on excluding flaws. Each perk or flaw costs its order.
pub const BUDGET: u8 = 4;
pub const PURSE_DICE: u32 = 50;

words! {
    #[derive(Default)]
    pub enum Step as "step" {
        #[default]
        Perks = "perks",
        Exclusions = "exclusions",
        ExtraPerk = "extra-perk",
        GmFlaw = "gm-flaw",
        ExtraFlaw = "extra-flaw",
        GmPerk = "gm-perk",
        /// Hybride's second racial perk, which waits until no step can bring Hybride any more.
        Heritage = "heritage",
    }
}

impl Step {
    pub fn is_the_gms(self) -> bool {
        matches!(self, Self::GmFlaw | Self::GmPerk)
    }

    /// What is chosen at this step.
    pub fn side(self) -> Side {
        match self {
            Self::Perks | Self::ExtraPerk | Self::GmPerk | Self::Heritage => Side::Perk,
            Self::Exclusions | Self::GmFlaw | Self::ExtraFlaw => Side::Flaw,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Creation {
    pub step: Step,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<Name>,
    /// The player's half of a pair. It joins the sheet only with the GM's half.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes perks or flaws by id: several at once only at a step that has a budget.
    Choose(Vec<Name>),
    /// The dice choose for the GM.
    Draw,
    /// Leaves the rest of a budget, or declines a pair.
    Pass,
    /// Withdraws a half that awaits the GM. Before any pair, starts over.
    Back,
    /// Declines all that is left.
    Finish,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub chosen: Vec<Name>,
    /// The starting purse, if creation has just ended.
    pub purse: Option<u32>,
}
