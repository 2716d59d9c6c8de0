//! Where dice come from, and how people write them.

pub mod notation;
mod roller;
#[cfg(test)]
mod testing;

pub use roller::{Dice, Roller, Thrown};
#[cfg(test)]
pub use testing::{Script, Seeded};
