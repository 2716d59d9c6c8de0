//! The controls of a check, which its rolls' cards carry too.

use serde::{Deserialize, Serialize};

use crate::{games::yaht6::records::Check, table::Id, ui::Button};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckButton {
    /// With a place among the player's tools, and a boost.
    Roll(Id<Check>, Option<usize>, u8),
    /// Rolls with the presser's equipped weapon.
    Armed(Id<Check>),
    Prepare(Id<Check>),
    Peek(Id<Check>),
    Refresh(Id<Check>),
    Correct(Id<Check>),
}

impl Button for CheckButton {
    const SCOPE: &'static str = "check";
}
