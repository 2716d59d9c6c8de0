//! `/roll` and its card.

mod action;
mod buttons;
mod card;
mod command;
mod controls;
mod private;
mod record;
#[cfg(test)]
mod tests;

pub use action::{LAPSE_SECONDS, Order, Thrower, close_open, end_scene, is_stale, own, start, summary, with_refresh};
pub use buttons::RollButton;
pub use card::Card;
pub use command::suggest_items;
pub use private::{confided, tally};
pub use record::{Asked, PlayedRoll, Roller, Tool};

use crate::ui::{Command, Route};

pub fn commands() -> Vec<Command> {
    command::all()
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<RollButton>()]
}
