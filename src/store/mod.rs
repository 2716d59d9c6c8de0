//! SQLite and the game data files: rows in, rows out, no rule.
//!
//! Frequent queries compare with `+?`. A bare `?` can make SQLite plan the query again for each value,
//! which costs more than running it.

pub mod boards;
pub mod config;
mod database;
pub mod erasure;
pub mod history;
mod ids;
pub mod interactions;
pub mod journal;
pub mod offstage;
pub mod pages;
pub mod pictures;
pub mod private;
pub mod records;
pub mod seats;
pub mod tables;
pub mod undo;
pub mod upkeep;

pub use database::{Copies, Database, OpenError, Transaction, trouble};
pub use ids::{ChannelId, EntryId, GuildId, MessageId, RecordId, TableId, UserId};
