//! RPG, and Teen Horror RPG, which adds fear to the same d20 test.

pub mod arsenal;
pub mod care;
pub mod character;
pub mod check;
pub mod combat;
pub mod condition;
pub mod critical;
pub mod event;
pub mod fear;
pub mod formula;
pub mod growth;
pub mod hazard;
mod health;
pub mod house;
mod secrets;
pub mod skill;
pub mod time;

#[cfg(test)]
pub mod examples;
