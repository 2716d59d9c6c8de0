use serde::{Deserialize, Serialize};

use super::game::GAME;
use crate::{
    rules::feerique::Pace,
    table::{Kind, Record, Slot, shown_whole},
};

/// The pace at which a player's character has just moved. Its penalty falls on their next test.
#[derive(Serialize, Deserialize)]
pub struct Moving(pub Pace);

impl Record for Moving {
    const KIND: Kind = Kind { game: GAME, name: "moving" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_all: Moving);
