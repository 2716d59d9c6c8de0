//! The odds at the table.

use serenity::all::CreateButton;

use super::{check::Check, roll::PlayedRoll};
use crate::{
    table::{Result, Stored},
    text::Language,
    ui::{Call, Command, Route},
};

pub fn commands() -> Vec<Command> {
    Vec::new()
}

pub fn routes() -> Vec<Route> {
    Vec::new()
}

/// The Hint of an open roll, or the review of a closed one.
pub(super) fn roll_button(_played: &Stored<PlayedRoll>, _language: Language) -> Option<CreateButton> {
    None
}

/// Each player's chance at a check that the GM has just posted, as lines of markdown in the GM's
/// language. It runs after the commit, and its lines go to that GM alone.
pub(super) async fn check_chances(_call: &Call, _check: &Check) -> Result<Vec<String>> {
    Ok(Vec::new())
}
