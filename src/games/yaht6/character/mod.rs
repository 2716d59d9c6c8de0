//! Making a character, and changing it.

mod change;
mod create;
pub mod inventory;

pub use self::inventory::lend_fairy;
use super::kind;
use crate::{
    games::Topic,
    rules::yaht6::character::Character,
    store::config::DataFile,
    table::{CHARACTER, Kind, Player, Portable, Record, Result, Stored, Tx, refusal},
    text::Language,
    ui::{self, Command, Route},
};

impl Record for Character {
    const KIND: Kind = kind(CHARACTER);
    const LIMIT: Option<usize> = Some(25);

    fn slot(&self) -> Option<&str> {
        Some(&self.name)
    }
}

/// The player's active character, or a refusal that says how to make one.
pub async fn of(tx: &Tx, player: &Player) -> Result<Stored<Character>> {
    tx.active(player.id).await?.ok_or_else(|| refusal!("sheet-none", own = player.id == tx.me().id, player = player))
}

pub fn commands() -> Vec<Command> {
    std::iter::once(ui::group("character", vec![create::create()])).chain(inventory::commands()).collect()
}

pub fn routes() -> Vec<Route> {
    inventory::routes()
}

pub fn data() -> Vec<&'static dyn DataFile> {
    Vec::new()
}

/// Besides the characters themselves.
pub fn portable() -> Vec<Portable> {
    vec![Portable::of::<inventory::Bag>()]
}

pub fn topics(_language: Language) -> Vec<Topic> {
    Vec::new()
}
