//! The books' weapons, armour and critical hits.

use crate::{
    rules::rpg::{
        arsenal::{Arsenal, Gear},
        combat::Book,
        critical::Criticals,
        house::HouseGear,
    },
    store::config::GameData,
    table::Kind,
    text::Localized,
};

pub const ID: &str = "rpg";

pub static ARSENAL: GameData<Arsenal> = GameData::new("rpg.toml");
pub static CRITICALS: GameData<Criticals> = GameData::new("rpg-criticals.toml");

pub fn book() -> Book<'static> {
    Book { arsenal: &ARSENAL, criticals: &CRITICALS }
}

pub(super) const fn kind(name: &'static str) -> Kind {
    Kind { game: ID, name }
}

/// All that can be carried: the table's own first, then the books'.
pub fn catalogue(house: &[HouseGear]) -> Vec<(Gear, Localized)> {
    let books = ARSENAL.catalogue().map(|(gear, name)| (gear, name.clone()));
    house.iter().map(|piece| (piece.gear(), piece.label())).chain(books).collect()
}
