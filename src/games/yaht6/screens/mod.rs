//! An outcome or a view of the table, as a reply. Each control is declared with the card that draws it.

pub mod blow;
pub mod board;
pub mod chart;
pub mod check;
pub mod composer;
pub mod creation;
pub mod faces;
pub mod foes;
pub mod give;
pub mod gm;
pub mod gm_check;
pub mod gm_controls;
pub mod gm_curse;
pub mod gm_oppose;
pub mod gm_panel;
pub mod harm;
pub mod health;
pub mod hint;
pub mod items;
pub mod memory;
pub mod newcomer;
pub mod odds;
pub mod pieces;
pub mod prep;
pub mod prospects;
pub mod roll;
#[cfg(test)]
mod roll_tests;
pub mod scales;
pub mod scene;
pub mod sheet;
pub mod shop;
pub mod topics;
