//! Féerique's slash commands and controls.
#![allow(clippy::too_many_arguments, reason = "a command has one for each of its options")]

mod deeds;
pub mod panel;
mod sheet;
mod task;

use crate::ui::Command;

pub fn all() -> Vec<Command> {
    let parts = [sheet::commands(), deeds::commands(), task::commands(), vec![deeds::fall(), deeds::odds()]];
    parts.into_iter().flatten().collect()
}
