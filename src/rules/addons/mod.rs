//! Addons: a score less a d20, a common pot of d6, and characters made of what describes them.

#[cfg(test)]
mod book;
mod change;
mod data;
mod gauge;
mod level;
mod notation;
mod odds;
mod pot;
mod powa;
mod refusal;
mod roll;
mod sheet;
mod traits;

pub use change::{Direction, Paid, Part, Shift};
pub use data::{CategoryName, Data};
pub use gauge::{Gauge, Tier};
pub use level::Level;
pub use notation::{read_tiers, read_traits, split, write_tiers, write_traits};
pub use odds::Odds;
pub use pot::{Mode, Pot};
pub use powa::Reach;
pub use refusal::{Powa, Refusal};
pub use roll::{Move, Roll, Test, Verdict};
pub use sheet::Character;
pub use traits::{Artefact, Category, Dimension, Kind, Nature, Skill, Trait, TraitName, Uses};
