//! A folder per system, each with its records, actions, screens, pages and commands. None knows another.

mod addons;
pub mod dice;
mod feerique;
mod game;
mod rpg;
pub mod yaht6;

use std::sync::OnceLock;

pub use self::game::{Game, GmTools, Later, Prepared, Spreadsheets, Topic};
use crate::{
    campaign,
    table::{Arg, Portable, TableSettings, Visit},
};

pub static ALL: &[&dyn Game] = &[&yaht6::Yaht6, &dice::FreeDice, &feerique::Feerique, &rpg::Rpg, &addons::Addons];

static HOSTED: OnceLock<Vec<&str>> = OnceLock::new();

/// Leaves the others out. Their data is still read, exported and erased.
pub fn host_only(ids: Vec<&'static str>) {
    HOSTED.get_or_init(|| ids);
}

pub fn is_hosted(id: &str) -> bool {
    HOSTED.get().is_none_or(|hosted| hosted.contains(&id))
}

pub fn hosted() -> impl Iterator<Item = &'static dyn Game> {
    ALL.iter().copied().filter(|game| is_hosted(game.id()))
}

/// Those that a table may choose.
pub fn on_offer() -> impl Iterator<Item = &'static dyn Game> {
    hosted().filter(|game| game.is_a_tables_game())
}

/// The game that a table chose, or else the host's first, or else free dice.
pub fn chosen(id: Option<&str>) -> &'static dyn Game {
    on_offer().find(|game| Some(game.id()) == id).or(on_offer().next()).unwrap_or(&dice::FreeDice)
}

pub fn played(visit: &Visit) -> &'static dyn Game {
    chosen(visit.chosen_game())
}

pub fn by_id(id: &str) -> Option<&'static dyn Game> {
    ALL.iter().copied().find(|game| game.id() == id)
}

/// The title of the game with that id.
pub fn title(id: &str) -> Arg {
    by_id(id).map_or_else(|| id.into(), |game| game.title().into())
}

/// Every game's lasting records, and the table's own.
pub fn portable() -> Vec<Portable> {
    let own = campaign::portable().into_iter().chain([Portable::of_table::<TableSettings>()]);
    ALL.iter().flat_map(|game| game.portable()).chain(own).collect()
}
