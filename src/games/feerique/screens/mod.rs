//! Féerique's cards, and the text of its pages.

pub mod alert;
pub mod figures;
pub mod movement;
pub mod odds;
pub mod roll;
pub mod sheet;
pub mod task;
pub mod topics;
