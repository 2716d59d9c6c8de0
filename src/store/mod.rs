//! SQLite and the game data files: rows in, rows out, no rule.

pub mod config;
mod database;
pub mod erasure;
pub mod history;
mod ids;
pub mod interactions;
pub mod journal;
pub mod records;
pub mod seats;
pub mod tables;
pub mod undo;
pub mod upkeep;

pub use database::{Database, OpenError, Transaction};
pub use ids::{ChannelId, GuildId, RecordId, TableId, UserId};
