//! Féerique's cards.

pub mod composer;
pub mod deed;
mod figures;
pub mod gm;
pub mod odds;
pub mod pages;
pub mod sheet;
pub mod task;
pub mod topics;
