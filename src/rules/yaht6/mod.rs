//! Yaht-6, the system of *Carnival of Time*. `docs/rulings.md` settles what its book leaves open.

pub mod aid;
pub mod attribute;
pub mod face;
pub mod grade;
pub mod odds;
pub mod roll;
pub mod setup;
pub mod vice;

#[cfg(test)]
mod book;
