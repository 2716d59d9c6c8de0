//! Addons' cards.

pub mod gauge;
pub mod gm;
pub mod pages;
mod parts;
pub mod player;
pub mod reference;
pub mod sheet;
pub mod turn;
