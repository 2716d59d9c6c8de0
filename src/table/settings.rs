//! What a GM chooses for the table, whatever its game.

use serde::{Deserialize, Serialize};

use super::{Kind, Record, Slot};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TableSettings {
    /// A player then reads no sheet but their own.
    pub closed_sheets: bool,
    /// The id of the game that the board leads to. None for the host's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

impl Record for TableSettings {
    const KIND: Kind = Kind { game: "table", name: "settings" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}
