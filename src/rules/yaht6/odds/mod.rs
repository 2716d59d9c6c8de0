//! Yaht-6 solved exactly, by dynamic programming over the throws. `docs/odds.md` has the method.

mod advice;
mod board;
mod curve;
mod goal;
mod pool;
mod solve;
mod spread;
mod strategy;
#[cfg(test)]
mod tests;

pub use advice::{Closing, Decision, Moment, Rated};
pub use board::{Plan, Position, Spot};
pub use curve::{Curve, Forecast};
pub use goal::{Goal, Needs, Prospect};
pub use pool::Pool;
pub use solve::Solution;
pub use spread::Spread;
pub use strategy::Strategy;
