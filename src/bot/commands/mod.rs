//! The commands that span systems.

mod character;
mod confirm;
mod files;
mod help;
mod log;
mod play;
mod rules;
mod sheet;
mod stats;
mod table;
mod undo;

pub use self::play::Redraws;
use crate::ui::{Command, Control, Door, RequestButton, Route};

pub fn commands() -> Vec<Command> {
    vec![
        play::play(),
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
        Route::of::<Door>(),
        Route::of::<play::BoardButton>(),
        Route::of::<play::AppointButton>(),
        Route::of::<play::GameButton>(),
        Route::of::<Control<play::Asking>>(),
        Route::of::<RequestButton>(),
        Route::of::<confirm::Cancel>(),
        Route::of::<character::CharacterButton>(),
        Route::of::<table::EraseButton>(),
        Route::of::<table::SeatButton>(),
        Route::of::<table::TransferButton>(),
        Route::of::<undo::UndoButton>(),
        Route::of::<log::LogButton>(),
        Route::of::<stats::StatsButton>(),
        Route::of::<rules::RulesButton>(),
        Route::of::<help::HelpButton>(),
    ]
}
