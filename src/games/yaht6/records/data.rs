//! The game's id, and its files in `config/`.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::{
    rules::yaht6::{
        character::{Catalogue, Gear},
        loot::LootTables,
        race::Races,
    },
    store::config::GameData,
    table::Kind,
    text::{LineError, Localized, Name},
};

pub static RACES: GameData<Races> = GameData::new("races.toml");
pub static LOOT: GameData<LootTables> = GameData::new("loot.toml");
pub static TRAITS: GameData<Catalogue> = GameData::new("traits.toml");
pub static STARTER: GameData<IndexMap<String, StarterItem>> = GameData::new("items.toml");

/// An item that every catalogue starts with.
#[derive(Deserialize)]
#[serde(try_from = "TypedStarterItem")]
pub struct StarterItem {
    pub names: [Name; 2],
    pub kind: Gear,
    /// A mask's, in place of its `kind`.
    pub race: Option<Name>,
    pub price: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedStarterItem {
    name: Localized,
    #[serde(default)]
    kind: Gear,
    race: Option<Name>,
    price: Option<u32>,
}

impl TryFrom<TypedStarterItem> for StarterItem {
    type Error = LineError;

    fn try_from(TypedStarterItem { name, kind, race, price }: TypedStarterItem) -> Result<Self, LineError> {
        Ok(Self { names: [Name::new(&name.en)?, Name::new(&name.fr)?], kind, race, price })
    }
}

pub const ID: &str = "yaht6";

pub const fn kind(name: &'static str) -> Kind {
    Kind { game: ID, name }
}
