//! The shape of the two files. `Json` is a tree when one is written, so that it is indented. When one is
//! read it stays text until its own type reads it, which saves memory and catches a field written twice.

use serde::{Deserialize, Serialize};

use crate::{
    table::UserId,
    text::{Language, Name},
};

pub const CHARACTER_FORMAT: &str = "yaht6-character";
pub const TABLE_FORMAT: &str = "yaht6-table";
/// Of the shapes below. Each game numbers its own `data`.
pub const VERSION: u32 = 1;

/// The largest file that we send, within the 10 MiB that Discord lets anyone upload.
pub const FILE_BYTES: usize = 8 << 20;
/// The largest files that we read. A table's leaves an editor room beyond what we write.
pub const CHARACTER_BYTES: usize = 1 << 20;
pub const TABLE_BYTES: usize = 10 << 20;
/// The most text in a table's file that is zipped, as one is whose records alone are over [`FILE_BYTES`].
pub const UNZIPPED_BYTES: usize = 32 << 20;
/// The most records, players and journal entries in a table's file.
pub const RECORDS: usize = 50_000;
pub const PLAYERS: usize = 5000;
pub const ENTRIES: u32 = 50_000;
/// The most values in a file, since each takes far more memory than its text.
pub const VALUES: usize = 1_500_000;

/// At least as many as this JSON holds, without reading it.
pub fn count_values(json: &str) -> usize {
    json.matches([',', '[', '{']).count()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterFile<Json> {
    pub format: String,
    pub version: u32,
    pub game: String,
    pub data_version: Option<u32>,
    pub data: Json,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableFile<Json> {
    pub format: String,
    pub version: u32,
    pub language: Language,
    #[serde(default)]
    pub players: Vec<PlayerItem>,
    /// These two are written apart, an item at a time.
    #[serde(skip_serializing)]
    pub records: Vec<RecordItem<Json>>,
    #[serde(default, skip_serializing)]
    pub journal: Vec<Json>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerItem {
    pub id: UserId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordItem<Json> {
    pub game: String,
    pub kind: String,
    pub owner: Option<UserId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub active: bool,
    pub data_version: Option<u32>,
    pub data: Json,
}
