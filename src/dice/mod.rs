//! Where dice come from.

mod roller;

pub use roller::{Dice, Roller, Thrown};
#[cfg(test)]
pub use roller::{Script, Seeded};
