//! A fight: who acts when, and what each may do.

mod blow;
mod fight;
mod moves;
mod play;
mod report;
mod round;
#[cfg(test)]
mod tests;

pub use fight::{Book, Combat, Fighter, MAX_FIGHTERS, Options, Order, Tracker};
pub use moves::{Attack, Chore, FighterId, Guard, Illegal, Manner, Move, Phase};
pub use report::{Blow, Damage, Report};
