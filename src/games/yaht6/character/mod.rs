//! Making a character, and changing it.

pub mod change;
pub mod creation;
mod edit;
pub mod inventory;
mod notes;
mod topics;
pub mod traits;
pub mod validate;

pub use self::{inventory::lend_fairy, topics::topics};
use super::{kind, sheet};
use crate::{
    rules::yaht6::character::{Character, Life},
    store::config::DataFile,
    table::{
        Arg, CHARACTER, FieldError, Kind, Phrase, Player, Portable, Record, Result, Slot, Stored, View, imposed_on,
        phrase, refusal,
    },
    ui::{self, Command, Route},
};

impl Record for Character {
    const KIND: Kind = kind(CHARACTER);
    const LIMIT: Option<usize> = Some(25);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        validate::character(self)
    }

    fn imposed(&self) -> Option<Phrase> {
        // Never what follows death, which is a secret.
        let health = match self.life {
            Life::Alive if self.hearts.hp() == self.hearts.max_hp() => None,
            Life::Alive => Some(phrase!("item-bar", bar = self.hearts.to_string())),
            Life::Dead | Life::Ghost => Some(phrase!("sheet-dead")),
        };
        let flaws = self.flaws.iter().map(|flaw| traits::TRAITS.name_of(&flaw.id).into());
        imposed_on(&self.name, health.map(Arg::from).into_iter().chain(flaws))
    }

    fn takes_a_gm(&self, namesake: Option<&Self>) -> bool {
        namesake.map_or(self.life == Life::Ghost, |old| self.life != old.life || self.lives > old.lives)
    }
}

/// The player's active character, or a refusal that says how to make one.
pub async fn of(view: &View, player: &Player) -> Result<Stored<Character>> {
    view.active(player.id)
        .await?
        .ok_or_else(|| refusal!("sheet-none", own = player.id == view.me().id, player = player))
}

pub fn commands() -> Vec<Command> {
    let own = ui::group("character", vec![creation::create(), creation::resume(), edit::edit()]);
    [own, traits::group()].into_iter().chain(inventory::commands()).chain(notes::commands()).collect()
}

pub fn routes() -> Vec<Route> {
    let own = vec![Route::of::<creation::Guide>(), Route::of::<traits::Confirm>(), Route::of::<sheet::SheetButton>()];
    [own, inventory::routes()].concat()
}

pub fn data() -> Vec<&'static dyn DataFile> {
    vec![&traits::TRAITS]
}

/// Besides the characters themselves.
pub fn portable() -> Vec<Portable> {
    vec![Portable::of_player::<inventory::Bag>(), Portable::of_table::<traits::HouseTrait>()]
}
