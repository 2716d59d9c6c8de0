//! The commands that span systems.

mod help;
mod log;
mod sheet;
mod stats;
mod table;
mod undo;

use crate::{
    games,
    table::Portable,
    ui::{Command, Route},
};

/// The largest file that we send or read, within the 10 MiB that Discord lets anyone upload.
const FILE_BYTES: usize = 8 << 20;

pub fn commands() -> Vec<Command> {
    vec![sheet::sheet(), table::group(), undo::undo(), log::log(), stats::stats(), help::help()]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<undo::UndoButton>(), Route::of::<log::LogButton>(), Route::of::<stats::StatsButton>()]
}

/// Every game's lasting records.
fn portable() -> Vec<Portable> {
    games::ALL.iter().flat_map(|game| game.portable()).collect()
}
