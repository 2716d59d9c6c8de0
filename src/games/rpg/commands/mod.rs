//! The doors: `/rpg`, `/rpg-combat`, `/rpg-hazard`, and the controls of their cards.
#![allow(clippy::too_many_arguments, reason = "one for each of a command's options")]

pub mod combat;
pub mod hazard;
mod options;
pub mod panel;
mod panel_gm;
pub mod rpg;
mod story;
