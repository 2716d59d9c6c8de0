//! What every format is read into, and how much of it there may be.

use std::fmt;

use calamine::Dimensions;
use serde::{Deserialize, Serialize};

/// Of a workbook once it is unzipped, and of the text of its cells.
pub const UNZIPPED_BYTES: u64 = 32 << 20;
pub const MOST_TABS: usize = 150;
pub const MOST_CELLS: usize = 1_000_000;
/// Longer than any text that we keep, so a cell that is cut here is still refused.
pub const CELL_CHARACTERS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// Also a date, a percentage or a boolean, spelled out, so that none passes for the number that stores it.
    Text(String),
    Number(f64),
    /// A formula that failed, or that was saved without its result.
    Failed {
        formula: String,
    },
}

impl Value {
    pub fn number(number: f64) -> Self {
        // A formula's result is often off by a last binary digit.
        Self::Number((number * 1e6).round() / 1e6)
    }

    pub fn percentage(share: f64) -> Self {
        Self::Text(format!("{} %", Self::number(share * 100.0)))
    }

    /// Empty unless it is text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Failed { formula: text } => formatter.write_str(text),
            Self::Number(number) => write!(formatter, "{number}"),
        }
    }
}

/// Rows and columns count from 0.
#[derive(Clone)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
    /// Further right if it is merged.
    pub last_column: u32,
    /// It is merged with the cell above, whose value this is.
    pub is_copy: bool,
    pub value: Value,
}

/// Among sorted cells.
pub fn find(cells: &mut [Cell], place: (u32, u32)) -> Option<&mut Cell> {
    let index = cells.binary_search_by_key(&place, |cell| (cell.row, cell.column)).ok()?;
    cells.get_mut(index)
}

pub struct Tab {
    pub name: String,
    /// Its cells are then not read.
    pub is_hidden: bool,
    /// Those that are not blank, by row then by column.
    pub cells: Vec<Cell>,
}

impl Tab {
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|left, right| left.row == right.row)
    }

    /// A merged cell's value replaces whatever it hides.
    fn sort(&mut self) {
        self.cells.sort_unstable_by_key(|cell| (cell.row, cell.column, !cell.is_copy));
        self.cells.dedup_by_key(|cell| (cell.row, cell.column));
    }
}

#[derive(Default)]
pub struct Grid {
    pub tabs: Vec<Tab>,
    /// See [`crate::text::Decoded::guess`].
    pub guess: Option<&'static str>,
    cells: usize,
    bytes: u64,
}

#[derive(Debug, PartialEq)]
pub enum GridError {
    /// Not one of the formats, or damaged.
    Unreadable,
    TooLarge,
    /// On that row, from 0.
    OpenQuote(u32),
}

pub type Result<T = ()> = std::result::Result<T, GridError>;

pub fn unreadable<E>(_: E) -> GridError {
    GridError::Unreadable
}

pub fn require_room(fits: bool) -> Result {
    if fits { Ok(()) } else { Err(GridError::TooLarge) }
}

impl Grid {
    pub(super) fn open_tab(&mut self, name: &str, is_hidden: bool) -> Result {
        self.tabs.push(Tab { name: name.chars().take(CELL_CHARACTERS).collect(), is_hidden, cells: Vec::new() });
        require_room(self.tabs.len() <= MOST_TABS)
    }

    /// In the last tab.
    pub(super) fn set(&mut self, (row, column): (u32, u32), value: Value) -> Result {
        self.push(Cell { row, column, last_column: column, is_copy: false, value })
    }

    fn push(&mut self, mut cell: Cell) -> Result {
        if let Value::Text(text) | Value::Failed { formula: text } = &mut cell.value {
            self.bytes += text.len() as u64;
            require_room(self.bytes <= UNZIPPED_BYTES)?;
            let kept = text.trim_start();
            let end = if kept.len() > CELL_CHARACTERS { kept.char_indices().nth(CELL_CHARACTERS) } else { None };
            *text = end.map_or(kept, |(end, _)| &kept[..end]).trim_end().to_owned();
            if text.is_empty() {
                return Ok(());
            }
        }
        self.cells += 1;
        self.tabs.last_mut().ok_or(GridError::Unreadable)?.cells.push(cell);
        require_room(self.cells <= MOST_CELLS)
    }

    /// Ends the last tab. A merged cell counts for each of its rows that holds something else.
    pub(super) fn close_tab(&mut self, merges: &[Dimensions]) -> Result<&mut Tab> {
        let last = self.tabs.len().checked_sub(1).ok_or(GridError::Unreadable)?;
        self.tabs[last].sort();
        let rows: Vec<_> = self.tabs[last].rows().map(|row| row[0].row).collect();
        let own = self.tabs[last].cells.len();
        for Dimensions { start, end: (bottom, right) } in merges {
            let cells = &mut self.tabs[last].cells[..own];
            let Some(cell) = find(cells, *start) else { continue };
            cell.last_column = cell.column.max(*right);
            let cell = cell.clone();
            let below = &rows[rows.partition_point(|row| *row <= cell.row)..];
            for row in below.iter().take_while(|row| *row <= bottom) {
                self.push(Cell { row: *row, is_copy: true, ..cell.clone() })?;
            }
        }
        self.tabs[last].sort();
        Ok(&mut self.tabs[last])
    }
}
