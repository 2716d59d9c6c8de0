//! Addons' slash commands and controls.
#![allow(clippy::too_many_arguments, reason = "a command has one for each of its options")]

mod controls;
pub mod panel;
mod panel_gm;
mod slash;
mod suggest;

pub use slash::all;
