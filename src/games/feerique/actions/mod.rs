//! Everything that Féerique changes at a table, or writes in its journal.

pub mod deed;
pub mod fall;
pub mod sheet;
pub mod skill;
pub mod task;
pub mod wording;
