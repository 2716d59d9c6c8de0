//! What RPG keeps at a table, and what each reader may see of it.

pub mod abilities;
mod battle;
mod book;
mod cast;
mod choices;
mod ordeal;
pub mod phrases;
pub mod seen;
mod seen_fight;
mod sheets;

#[cfg(test)]
pub use self::ordeal::SeenOrdeal;
pub use self::{
    abilities::TypedTest,
    battle::{Battle, Cue, Fight},
    book::{ARSENAL, CRITICALS, ID, book, catalogue},
    cast::CastMember,
    choices::{Draft, Merit, Retry, TestVisibility},
    ordeal::{Need, Ordeal, Plight},
    seen::{SeenCharacter, Whom},
    seen_fight::{Awaited, SeenFight, SeenFighter, Turn},
    sheets::{FoeSheet, SecretAilments},
};
