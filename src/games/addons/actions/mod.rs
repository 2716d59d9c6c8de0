//! Everything that Addons changes at a table.

pub mod feat;
pub mod gauge;
mod hero;
mod means;
pub mod npc;
pub mod roll;
mod settling;
pub mod sheet;
pub mod spend;
pub mod steps;
pub mod table;
pub mod vitals;
