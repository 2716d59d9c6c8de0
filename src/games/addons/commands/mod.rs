//! Addons' slash commands and the controls of its cards.
#![allow(clippy::too_many_arguments, reason = "a command has one for each of its options")]

mod cards;
mod slash;
mod suggest;

pub use cards::answer;
pub use slash::all;
