//! The commands that span systems.

mod character;
pub mod evening;
mod files;
mod help;
mod log;
mod note;
mod play;
mod rules;
mod sheet;
mod stats;
mod story;
mod table;
mod undo;

pub use self::{
    files::with_guess,
    help::Help,
    log::{Log, one_line},
    play::{Redraws, post_board, retire_board},
    rules::Rules,
    stats::StatsButton,
    table::{seat_label, set_gm},
};
use crate::{
    bot::pages,
    campaign,
    ui::{Command, Route},
};

pub fn commands() -> Vec<Command> {
    vec![
        play::play(),
        sheet::sheet(),
        character::group(),
        evening::group(),
        note::group(),
        story::show(),
        story::group(),
        campaign::chronicle(),
        campaign::whisper(),
        pages::aside(),
        pages::clock(),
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
        Route::card::<play::BoardButton>(),
        Route::card::<StatsButton>(),
        Route::page::<table::Erasing>(),
        Route::page::<table::Replacing>(),
        Route::page::<Log>(),
        Route::page::<Rules>(),
        Route::page::<Help>(),
    ]
}
