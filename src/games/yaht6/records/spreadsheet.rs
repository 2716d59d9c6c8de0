//! A GM's spreadsheet, between its preview and its confirmation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::data::kind;
use crate::{
    table::{Kind, Record, Slot, UPLOAD},
    text::{grid::Value, words},
    ui::limits,
};

words! {
    /// Of a GM's spreadsheet, in the order of an export.
    pub enum Column as "column" {
        Type = "type",
        Name = "name",
        Power = "power",
        Magic = "magic",
        Dexterity = "dexterity",
        Talent = "talent",
        Hearts = "hearts",
        Fire = "fire",
        Lightning = "lightning",
        Frost = "frost",
        Attack = "attack",
        Parts = "parts",
        Loot = "loot",
        Drops = "drops",
        Encounter = "encounter",
        Hp = "hp",
        Race = "race",
        Price = "price",
        Shop = "shop",
        Count = "count",
        Note = "note",
        Effect = "effect",
        Duration = "duration",
        Tick = "tick",
        Buyback = "buyback",
    }
}

/// A row of a spreadsheet, under the headings that we know.
#[derive(Clone, Serialize, Deserialize)]
pub struct SheetRow {
    pub tab: String,
    /// From 1.
    pub number: u32,
    /// It has no type until its GM says what it is.
    pub cells: BTreeMap<Column, Value>,
    /// It has only a name, and may be a title.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_doubtful: bool,
}

impl SheetRow {
    /// Its name, if it has one.
    pub fn label(&self) -> Value {
        self.cells.get(&Column::Name).cloned().unwrap_or(Value::Text("…".to_owned()))
    }
}

/// A spreadsheet that waits for its GM's confirmation, with what was passed over in it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingPrep {
    pub rows: Vec<SheetRow>,
    /// The headings that mean nothing to us.
    pub ignored_columns: Vec<String>,
    /// Those that are hidden, or about something else.
    pub ignored_tabs: Vec<String>,
    /// The first titles, totals and footnotes: each one's tab, row and text.
    pub ignored_rows: Vec<(String, u32, String)>,
    pub ignored_row_count: usize,
    /// The encoding of a CSV file that is not Unicode.
    pub guess: Option<String>,
}

impl PendingPrep {
    pub fn leave_out(&mut self, tab: &str, row: u32, label: &Value) {
        const QUOTED: usize = 30;
        self.ignored_row_count += 1;
        if self.ignored_rows.len() < limits::CHOICES {
            self.ignored_rows.push((tab.to_owned(), row, limits::clip(&label.to_string(), QUOTED)));
        }
    }
}

impl Record for PendingPrep {
    const KIND: Kind = kind(UPLOAD);
    const VERSION: u32 = 2;
    const UNDOABLE: bool = false;

    fn upgrade(_: u32, document: &mut serde_json::Value) {
        *document = serde_json::json!({"rows": document.take()});
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}
