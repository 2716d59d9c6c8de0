//! The commands that span systems.

mod character;
mod confirm;
mod files;
mod help;
mod log;
mod rules;
mod sheet;
mod stats;
mod table;
mod undo;

pub use self::table::Upload;
use crate::ui::{Command, Route};

pub fn commands() -> Vec<Command> {
    vec![
        sheet::sheet(),
        character::group(),
        table::group(),
        undo::undo(),
        log::log(),
        stats::stats(),
        rules::rules(),
        help::help(),
    ]
}

pub fn routes() -> Vec<Route> {
    vec![
        Route::of::<confirm::Cancel>(),
        Route::of::<character::CharacterButton>(),
        Route::of::<table::EraseButton>(),
        Route::of::<table::TransferButton>(),
        Route::of::<undo::UndoButton>(),
        Route::of::<log::LogButton>(),
        Route::of::<stats::StatsButton>(),
        Route::of::<rules::RulesButton>(),
        Route::of::<help::HelpButton>(),
    ]
}
