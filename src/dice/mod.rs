//! Where dice come from, and how people write them.

pub mod notation;
mod roller;

pub use roller::{Dice, Roller, Thrown};
#[cfg(test)]
pub use roller::{Script, Seeded};
