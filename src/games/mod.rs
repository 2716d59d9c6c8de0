//! A folder per system, each with its records, actions, screens and commands. None knows another.

mod addons;
pub mod dice;
mod feerique;
mod game;
mod namesakes;
mod party;
mod rpg;
pub mod yaht6;

use std::sync::OnceLock;

pub use self::game::{Examiner, Game, Playable, Syllabus, Topic};
use crate::table::{Arg, Portable, Result, TableSettings, View};

pub static ALL: [&dyn Game; 5] = [&yaht6::Yaht6, &dice::FreeDice, &feerique::Feerique, &rpg::Rpg, &addons::Addons];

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

/// The game that a table chose, or else the host's first that has panels, or else free dice.
pub fn chosen(id: Option<&str>) -> &'static dyn Game {
    let playable = || hosted().filter(|game| game.playable().is_some());
    playable().find(|game| Some(game.id()) == id).or(playable().next()).unwrap_or(&dice::FreeDice)
}

pub async fn played(view: &View) -> Result<&'static dyn Game> {
    Ok(chosen(view.settings().await?.game.as_deref()))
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
    ALL.iter().flat_map(|game| game.portable()).chain([Portable::of_table::<TableSettings>()]).collect()
}
