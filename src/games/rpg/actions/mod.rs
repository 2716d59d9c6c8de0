//! All that can be done in RPG. Most actions write a [`story`], and return what it has to tell.

pub mod armoury;
mod battle;
pub mod care;
pub mod cast;
pub mod checks;
pub mod fear;
pub mod fight;
pub mod foes;
pub mod hazard;
pub mod phrases;
pub mod report;
mod rights;
pub mod sheet;
pub mod story;
