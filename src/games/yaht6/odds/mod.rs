//! The odds at the table: `/odds`, the GM's questions, and the hints of a roll card.

mod chart;
mod command;
mod gm;
mod hint;
mod solver;
mod subject;
#[cfg(test)]
mod tests;
pub mod wording;

pub(super) use gm::check_chances;
pub(super) use hint::roll_button;

use crate::ui::{self, Command, Route};

const COLOUR: u32 = 0x56_b4_e9;

pub fn commands() -> Vec<Command> {
    vec![command::odds(), ui::group("gm", gm::commands())]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<hint::HintButton>()]
}
