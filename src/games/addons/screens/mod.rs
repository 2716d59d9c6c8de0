//! Addons' cards.

pub mod gauge;
mod parts;
pub mod reference;
pub mod sheet;
pub mod turn;
