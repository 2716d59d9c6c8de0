//! RPG's cards, and the addresses of their controls.

pub mod addresses;
pub mod fight;
mod frame;
pub mod odds;
pub mod ordeal;
pub mod party;
pub mod sheet;
pub mod telling;
pub mod topics;

pub use self::frame::{card_of, frame};
