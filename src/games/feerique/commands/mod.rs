//! Féerique's slash commands and controls.
#![allow(clippy::too_many_arguments, reason = "a command has one for each of its options")]

pub mod request;
mod roll;
mod sheet;
mod task;

use crate::ui::Command;

pub fn all() -> Vec<Command> {
    let parts = [sheet::commands(), roll::commands(), task::commands(), vec![roll::fall(), roll::odds()]];
    parts.into_iter().flatten().collect()
}
