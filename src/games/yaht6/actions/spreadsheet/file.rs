//! From a file to the rows that hold things, with a list of all that was passed over.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    headings::{Thing, heading, kind_of_title},
    rows::{Reader, Row, section},
    tables::{Layout, Table},
};
use crate::{
    games::yaht6::records::{Column, MOST_PREPARED, PendingPrep, SheetRow},
    table::{Error, Result, refusal},
    text::grid::{self, Cell, GridError, MOST_TABS, UNZIPPED_BYTES},
    ui::limits,
};

pub const FILE_BYTES: usize = 10 << 20;
/// A full library's things, and about as many further places in encounters and shops.
pub const MOST_ROWS: usize = 20_000;
const QUOTED: usize = 40;

pub fn read(bytes: &[u8], file_name: &str) -> Result<PendingPrep> {
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    // Discord writes a file's spaces as underscores.
    let grid = grid::read(bytes, &name.replace("_-_", " - "), |cell| heading(cell).is_some()).map_err(explain)?;
    let mut tabs = Vec::new();
    for tab in grid.tabs.iter().filter(|tab| tab.is_hidden || !tab.cells.is_empty()) {
        let mut layout = Layout::of(tab).map_err(explain)?;
        let kinds = kinds(&mut layout.tables, kind_of_title(&tab.name));
        tabs.push((limits::clip(&tab.name, QUOTED), layout, kinds));
    }
    let is_all_aside = tabs.iter().flat_map(|(.., kinds)| kinds).all(|(_, is_aside)| *is_aside);

    let mut found = PendingPrep { guess: grid.guess.map(str::to_owned), ..PendingPrep::default() };
    for (tab, layout, kinds) in tabs {
        if kinds.iter().all(|(_, is_aside)| *is_aside && !is_all_aside) {
            found.ignored_tabs.push(tab);
            continue;
        }
        layout.stray_rows.iter().for_each(|row| leave_out(&mut found, &tab, row));
        for (table, (kind, is_aside)) in layout.tables.iter().zip(kinds) {
            if is_aside && !is_all_aside {
                table.rows.iter().for_each(|row| leave_out(&mut found, &tab, row));
            } else {
                add(&mut found, &tab, table, kind)?;
            }
        }
        for column in layout.stray_columns {
            ignore_column(&mut found, &rust_xlsxwriter::column_number_to_name(column.min(16_383) as u16));
        }
    }
    if found.rows.is_empty() { Err(refusal!("prep-file-empty")) } else { Ok(found) }
}

fn explain(error: GridError) -> Error {
    match error {
        GridError::Unreadable => refusal!("prep-file-unreadable"),
        GridError::TooLarge => refusal!("prep-file-too-large", limit = UNZIPPED_BYTES >> 20, tabs = MOST_TABS),
        GridError::OpenQuote(row) => refusal!("prep-file-quote", row = row + 1),
    }
}

/// For each table, what its rows are unless they say, and whether it is about something else, as a list of players is.
fn kinds(tables: &mut [Table<'_>], of_tab: Option<Thing>) -> Vec<(Option<Thing>, bool)> {
    let figures = |table: &Table<'_>| -> BTreeSet<_> {
        let is_general = |column: &Column| matches!(column, Column::Type | Column::Name | Column::Note | Column::Race);
        table.columns().filter(|column| !is_general(column)).collect()
    };
    let first = tables.first().map(figures).unwrap_or_default();
    let kind = |(index, table): (usize, &mut Table<'_>)| {
        // The tab's name is that of its first table, and of those that look like it.
        let own = figures(table);
        let of_tab = of_tab.filter(|_| index == 0 || own == first || !own.is_disjoint(&first));
        let said = [table.noun, table.title, of_tab].into_iter().flatten();
        let kind = said.reduce(|near, far| near.with(far).unwrap_or(near));
        let has_types = table.rows.iter().any(|row| table.kind_in(row).is_some());
        let is_typed = kind.is_some() || table.rows.iter().any(|row| section(table, row).is_some());
        if is_typed && !has_types {
            // Its `Type` is then the GM's own, as "undead".
            table.headings.values_mut().for_each(|(_, column)| *column = column.filter(|it| *it != Column::Type));
        }
        (kind, !is_typed && !has_types && (own.is_empty() || table.rows.len() > MOST_PREPARED))
    };
    tables.iter_mut().enumerate().map(kind).collect()
}

fn add(found: &mut PendingPrep, tab: &str, table: &Table<'_>, kind: Option<Thing>) -> Result {
    let mut seen = BTreeSet::new();
    if let Some(twice) = table.columns().find(|column| !seen.insert(*column) && *column != Column::Note) {
        return Err(refusal!("prep-column-twice", tab = tab, column = twice));
    }
    for (heading, _) in table.headings.values().filter(|(_, column)| column.is_none()) {
        ignore_column(found, &heading.value.to_string());
    }
    let mut reader = Reader::new(table, kind);
    for (index, row) in table.rows.iter().enumerate() {
        let sheet_row = |cells, is_doubtful| SheetRow {
            tab: tab.to_owned(),
            number: row[0].row.saturating_add(1),
            cells,
            is_doubtful,
        };
        match reader.read(index) {
            Row::Thing(cells) => found.rows.push(sheet_row(cells, false)),
            Row::Doubtful(name) => found.rows.push(sheet_row(BTreeMap::from([(Column::Name, name)]), true)),
            Row::LeftOut => leave_out(found, tab, row),
            Row::Spent => {}
        }
        if found.rows.len() > MOST_ROWS {
            return Err(refusal!("prep-file-too-long", limit = MOST_ROWS));
        }
    }
    Ok(())
}

fn leave_out(found: &mut PendingPrep, tab: &str, row: &[Cell]) {
    let label = row.iter().find(|cell| !cell.is_copy).unwrap_or(&row[0]);
    found.leave_out(tab, label.row.saturating_add(1), &label.value);
}

fn ignore_column(found: &mut PendingPrep, heading: &str) {
    let heading = limits::clip(heading, QUOTED);
    if found.ignored_columns.len() < limits::CHOICES && !found.ignored_columns.contains(&heading) {
        found.ignored_columns.push(heading);
    }
}
