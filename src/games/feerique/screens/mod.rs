//! Féerique's cards.

pub mod deed;
mod figures;
pub mod odds;
pub mod sheet;
pub mod task;
pub mod topics;
