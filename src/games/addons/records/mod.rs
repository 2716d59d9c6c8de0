//! What Addons keeps at a table, and the phrases that name it.

mod belongings;
mod draft;
#[cfg(test)]
pub mod longest;
mod npc;
mod play;
mod settings;
pub mod wording;

pub use belongings::{active_named, at_hand, gauge_named, is_shared};
pub use draft::Draft;
pub use npc::Npc;
pub use play::{Aim, Evening, LiveCard, Presence, Source, Tally, Turn, Wish};
pub use settings::{DATA, GAME, Settings};
