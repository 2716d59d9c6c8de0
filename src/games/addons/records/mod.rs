//! What Addons keeps at a table, what each reader sees of it, and the phrases that name it.

mod draft;
mod gauges;
#[cfg(test)]
pub mod longest;
mod npc;
mod open_roll;
mod pot;
mod requests;
mod seen_roll;
mod settings;
mod sheets;
mod turn;
pub mod wording;

pub use draft::Draft;
pub use gauges::{GaugePresses, SeenGauge, gauge_named};
pub use npc::Npc;
pub use open_roll::{OpenRoll, Step};
pub use pot::{CommonPot, Presence};
pub use requests::{Attack, read_test, request_role};
pub use seen_roll::{RollFigures, SeenRoll};
pub use settings::{DATA, GAME, Settings, skill_at};
pub use sheets::{ErasedAddons, active_named, at_hand, is_shared, readable_named};
pub use turn::{ActionCount, Aim, Source, Turn, Wish};
