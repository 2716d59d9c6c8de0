//! A folder per system, each with its records, actions, screens and commands. None knows another.

mod addons;
pub mod dice;
mod feerique;
mod game;
mod rpg;
pub mod yaht6;

pub use self::game::{Game, Playable, Topic};
use crate::table::{Arg, Portable, TableSettings};

pub static ALL: [&dyn Game; 5] = [&yaht6::Yaht6, &dice::FreeDice, &feerique::Feerique, &rpg::Rpg, &addons::Addons];

/// The game that the board leads to.
pub static PLAYED: &dyn Playable = &yaht6::Yaht6;

pub fn by_id(id: &str) -> Option<&'static dyn Game> {
    ALL.iter().copied().find(|game| game.id() == id)
}

/// The title of the game with that id.
pub fn title(id: &str) -> Arg {
    by_id(id).map_or_else(|| id.into(), |game| game.title().into())
}

/// Every game's lasting records, and the table's own.
pub fn portable() -> Vec<Portable> {
    ALL.iter().flat_map(|game| game.portable()).chain([Portable::of_table::<TableSettings>()]).collect()
}
