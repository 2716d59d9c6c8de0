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
    pub records: Vec<RecordItem<Json>>,
    /// Written apart, an entry to a line.
    #[serde(default, skip_serializing)]
    pub journal: Vec<Json>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerItem {
    pub id: UserId,
    pub name: Name,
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
