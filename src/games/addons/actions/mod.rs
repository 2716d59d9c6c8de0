//! Everything that Addons changes at a table.

pub mod gauge;
mod hero;
pub mod npc;
pub mod roll;
pub mod scene;
pub mod sheet;
pub mod spend;
pub mod table;
