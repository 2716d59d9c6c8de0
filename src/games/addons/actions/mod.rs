//! Everything that Addons changes at a table.

pub mod gauge;
mod hero;
pub mod npc;
pub mod roll;
pub mod sheet;
pub mod spend;
pub mod steps;
pub mod table;
