//! All that can be done in RPG. Most actions write a story, and return its [`Telling`].

pub mod armoury;
mod battle;
pub mod care;
pub mod cast;
pub mod checks;
pub mod fear;
pub mod fight;
pub mod foes;
pub mod hazard;
mod narration;
pub mod needs;
pub mod ordeal;
mod report;
mod rights;
pub mod sheet;
pub mod surgery;
mod telling;
pub mod vitals;

pub use self::{
    battle::after_any_change,
    telling::{Account, Earlier, FightNews, Placing, Prompt, Telling},
};
