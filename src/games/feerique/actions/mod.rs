//! Everything that Féerique changes at a table, or writes in its journal.

pub mod fight;
pub mod harm;
pub mod movement;
pub mod roll;
pub mod sheet;
pub mod skill;
pub mod task;
pub mod vitals;
pub mod wording;
