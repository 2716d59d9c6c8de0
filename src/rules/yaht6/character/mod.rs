//! A player's character.

mod catalogue;
pub mod creation;
mod gear;
mod life;
mod purpose;
mod secrets;
mod sheet;
mod traits;
mod wizard;

pub use catalogue::{Catalogue, Definition, Effect, MAX_ORDER, Side};
pub use gear::{Gear, GearKind, Inventory, Item, Lacking, MAX_REMEDY, Mask, NoRoom};
pub use purpose::{EffectText, Purpose, Song, Timing};
pub use secrets::{Secret, follow_purse};
pub use sheet::{Character, Life, MAX_LIVES, MAX_NOTES, MAX_RUPEES, MAX_SONGS, Note, Trait};
pub use traits::{MAX_TRAITS, Ungainable};
