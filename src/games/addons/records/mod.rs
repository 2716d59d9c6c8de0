//! What Addons keeps at a table, and the phrases that name it.

mod belongings;
#[cfg(test)]
pub mod longest;
mod play;
mod settings;
pub mod wording;

pub use belongings::{active_named, gauge_named, is_shared};
pub use play::{Aim, Click, Evening, LiveCard, Presence, Tally, Turn};
pub use settings::{DATA, GAME, Settings};
