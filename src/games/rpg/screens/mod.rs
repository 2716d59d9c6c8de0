//! RPG's cards, and the addresses of their controls.

mod frame;
pub mod gm;
pub mod odds;
pub mod pages;
pub mod player;
pub mod sheet;
pub mod telling;
pub mod topics;
pub mod tracker;
