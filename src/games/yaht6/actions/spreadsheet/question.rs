//! Rows that do not say what they are. The GM is asked, once for each tab.

use super::headings::Thing;
use crate::{
    games::yaht6::records::{Column, PendingPrep, SheetRow},
    text::grid::Value,
};

pub struct Question {
    /// How many rows have no type yet, which tells this question from the next.
    pub open: usize,
    pub rows: Vec<SheetRow>,
}

fn is_untyped(row: &SheetRow) -> bool {
    !row.cells.contains_key(&Column::Type)
}

/// Those that may be titles are asked about apart.
fn goes_with(first: &SheetRow, row: &SheetRow) -> bool {
    is_untyped(row) && (&row.tab, row.is_doubtful) == (&first.tab, first.is_doubtful)
}

impl Question {
    pub fn next(file: &PendingPrep) -> Option<Self> {
        let first = file.rows.iter().find(|row| is_untyped(row))?;
        let rows = file.rows.iter().filter(|row| goes_with(first, row)).cloned().collect();
        Some(Self { open: file.rows.iter().filter(|row| is_untyped(row)).count(), rows })
    }

    /// With no type, they are left out.
    pub fn answer(&self, file: &mut PendingPrep, thing: Option<Thing>) {
        let is_asked = |row: &SheetRow| goes_with(&self.rows[0], row);
        let Some(thing) = thing else {
            file.rows.retain(|row| !is_asked(row));
            return self.rows.iter().for_each(|row| file.leave_out(&row.tab, row.number, &row.label()));
        };
        for row in file.rows.iter_mut().filter(|row| is_asked(row)) {
            row.cells.insert(Column::Type, Value::Text(thing.word().to_owned()));
        }
    }
}
