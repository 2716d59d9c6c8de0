//! The game's id, and its files in `config/`.

use crate::{
    rules::yaht6::{character::Catalogue, loot::LootTables, race::Races},
    store::config::GameData,
    table::Kind,
};

pub static RACES: GameData<Races> = GameData::new("races.toml");
pub static LOOT: GameData<LootTables> = GameData::new("loot.toml");
pub static TRAITS: GameData<Catalogue> = GameData::new("traits.toml");

pub const ID: &str = "yaht6";

pub const fn kind(name: &'static str) -> Kind {
    Kind { game: ID, name }
}
