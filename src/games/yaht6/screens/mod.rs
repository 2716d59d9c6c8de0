//! An outcome or a view of the table, as a reply. Each control is declared with the card that draws it.

pub mod blow;
pub mod chart;
pub mod check;
mod check_button;
pub mod faces;
pub mod fight;
pub mod gm;
pub mod hint;
pub mod items;
pub mod odds;
pub mod pieces;
pub mod posting;
pub mod prospects;
pub mod roll;
#[cfg(test)]
mod roll_tests;
pub mod scales;
pub mod sheet;
pub mod shop;
pub mod situation;
pub mod spreadsheet;
pub mod topics;
