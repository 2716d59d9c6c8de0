//! The shape of the two files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    table::{Past, UserId},
    text::{Language, Name},
};

pub const CHARACTER_FORMAT: &str = "yaht6-character";
pub const TABLE_FORMAT: &str = "yaht6-table";
/// Of the shapes below. Each game numbers its own `data`.
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterFile {
    pub format: String,
    pub version: u32,
    pub game: String,
    pub data_version: Option<u32>,
    pub data: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableFile {
    pub format: String,
    pub version: u32,
    pub language: Language,
    #[serde(default)]
    pub players: Vec<PlayerItem>,
    pub records: Vec<RecordItem>,
    /// Written apart, an entry to a line.
    #[serde(default, skip_serializing)]
    pub journal: Vec<Past>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerItem {
    pub id: UserId,
    pub name: Name,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordItem {
    pub game: String,
    pub kind: String,
    pub owner: Option<UserId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub active: bool,
    pub data_version: Option<u32>,
    pub data: Value,
}
