//! The doors: `/rpg`, `/rpg-combat`, `/rpg-hazard`, and the controls of their cards.
#![allow(clippy::too_many_arguments, reason = "one for each of a command's options")]

mod answer;
pub mod combat;
pub mod hazard;
mod options;
pub mod rpg;

pub use self::answer::answer_request;
