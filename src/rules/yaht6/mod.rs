//! Yaht-6, the system of *Carnival of Time*. `docs/rulings.md` settles what its book leaves open.

pub mod aid;
pub mod attribute;
pub mod character;
pub mod damage;
pub mod difficulty;
pub mod face;
pub mod fight;
pub mod grade;
pub mod health;
pub mod loot;
pub mod npc;
pub mod odds;
pub mod race;
pub mod roll;
pub mod setup;
pub mod vice;

#[cfg(test)]
mod book;
