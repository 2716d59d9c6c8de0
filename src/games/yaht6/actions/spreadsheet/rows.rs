//! Telling a table's things from its titles, totals and footnotes.

use std::collections::BTreeMap;

use super::{
    headings::{Thing, is_category, is_total, kind_of_title},
    places::is_empty_place,
    tables::Table,
};
use crate::{
    games::yaht6::records::Column,
    text::grid::{Cell, Value},
};

/// A longer text is no name.
const NAME_CHARACTERS: usize = 64;

pub enum Row {
    /// With no type, the GM is asked.
    Thing(BTreeMap<Column, Value>),
    /// A name and nothing else, where a title might stand.
    Doubtful(Value),
    LeftOut,
    /// It has been understood, or says nothing.
    Spent,
}

/// Reads a table's rows, in order.
pub struct Reader<'a> {
    table: &'a Table<'a>,
    /// What the table says that its rows are.
    kind: Option<Thing>,
    /// What the last title said.
    section: Option<Thing>,
    /// An encounter or a shop that was named once, above its rows.
    place: Option<(Column, &'a Value)>,
    has_titles: bool,
    has_figures: bool,
}

/// The type that this row gives to those below it.
pub fn section(table: &Table<'_>, row: &[Cell]) -> Option<Thing> {
    let [cell] = row else { return None };
    let text = cell.value.text();
    kind_of_title(text).filter(|_| is_category(text) || !table.is(cell, Column::Name) || is_banner(table, cell))
}

fn is_banner(table: &Table<'_>, cell: &Cell) -> bool {
    table.columns_of(cell).nth(1).is_some()
}

/// As `* à revoir` or `Boss :`.
fn is_remark(text: &str) -> bool {
    text.starts_with(['*', '(', '#', '=', '—', '–', '→', '†'])
        || ["--", "//", "NB ", "N.B"].iter().any(|mark| text.starts_with(mark))
        || text.ends_with(':')
        || text.chars().count() > NAME_CHARACTERS
}

impl<'a> Reader<'a> {
    pub fn new(table: &'a Table<'a>, kind: Option<Thing>) -> Self {
        let has_figures = table.rows.iter().any(|row| row.len() > 1);
        Self { table, kind, section: None, place: None, has_titles: false, has_figures }
    }

    pub fn read(&mut self, index: usize) -> Row {
        let (table, row) = (self.table, self.table.rows[index]);
        if let Some(kind) = section(table, row) {
            (self.section, self.place, self.has_titles) = (Some(kind), None, true);
            return Row::Spent;
        }
        if self.is_total(row) && !is_empty_place(&self.cells(row)) {
            return Row::LeftOut;
        }
        if let [cell] = row
            && let Some(title) = self.title(cell, index)
        {
            // `Divers` ends the weapons, whereas `Marais` is one of the monsters' places.
            (self.section, self.has_titles) = (self.section.filter(|kind| *kind == Thing::Npc), true);
            return title;
        }
        // Merged cells have already counted once, on the first of their rows.
        let mut cells = self.cells(row);
        if cells.is_empty() || row.iter().all(|cell| cell.is_copy || table.columns_of(cell).all(|it| it.is_none())) {
            return Row::Spent;
        }
        self.place = self.place.filter(|(column, _)| !cells.contains_key(column));
        cells.extend(self.place.map(|(column, place)| (column, place.clone())));
        let blank = self.has_type_column().then_some("");
        if let Some(kind) = self.section.or(self.kind).map(Thing::word).or(blank) {
            cells.entry(Column::Type).or_insert_with(|| Value::Text(kind.to_owned()));
        }
        Row::Thing(cells)
    }

    fn has_type_column(&self) -> bool {
        self.table.columns().any(|column| column == Column::Type)
    }

    /// A row that states its own type is a thing, whatever its name.
    fn is_total(&self, row: &'a [Cell]) -> bool {
        let label = self.table.cell(row, Column::Name).filter(|name| !name.is_copy && !name.value.text().is_empty());
        let labels = label.map_or(row, std::slice::from_ref);
        let is_label = |cell: &Cell| !self.table.is(cell, Column::Note) && is_total(cell.value.text());
        labels.iter().any(is_label) && (label.is_none() || self.table.kind_in(row).is_none())
    }

    /// None if this cell, which is alone on its row, is no title.
    fn title(&mut self, cell: &'a Cell, index: usize) -> Option<Row> {
        let (table, text, kind) = (self.table, cell.value.text(), self.section.or(self.kind));
        if !text.contains(char::is_alphabetic) {
            return None;
        }
        if let Some(column) = [Column::Encounter, Column::Shop].into_iter().find(|column| table.is(cell, *column)) {
            self.place = Some((column, &cell.value));
        }
        let is_untyped = self.has_type_column() && kind.is_none();
        if !table.is(cell, Column::Name) || is_banner(table, cell) || is_remark(text) || is_untyped {
            return Some(Row::LeftOut);
        }
        let above = index.checked_sub(1).map(|above| table.rows[above][0].row);
        let stands_out = above.unwrap_or(table.top) + 1 < cell.row || !text.contains(char::is_lowercase);
        let heads_a_thing = table.rows.get(index + 1).is_some_and(|below| below.len() > 1);
        // An item often has only a name, and a foe seldom.
        let is_expected = index == 0 || self.has_titles || !matches!(kind, Some(Thing::Item(_)));
        (self.has_figures && (stands_out || heads_a_thing && is_expected)).then(|| Row::Doubtful(cell.value.clone()))
    }

    fn cells(&self, row: &[Cell]) -> BTreeMap<Column, Value> {
        let mut cells = BTreeMap::new();
        for cell in row {
            // A figure that is merged across columns counts for each, and a name does not.
            let reach = if self.table.is(cell, Column::Name) { 1 } else { usize::MAX };
            for column in self.table.columns_of(cell).take(reach).flatten() {
                match (column, cells.get_mut(&column)) {
                    (Column::Note, Some(Value::Text(note))) if !is_dash(&cell.value) => {
                        *note = format!("{note} — {}", cell.value);
                    }
                    (Column::Name | Column::Note, None) => drop(cells.insert(column, cell.value.clone())),
                    (_, None) if !is_dash(&cell.value) => drop(cells.insert(column, cell.value.clone())),
                    _ => {}
                }
            }
        }
        cells
    }
}

/// It stands for a blank.
pub fn is_dash(value: &Value) -> bool {
    matches!(value.text(), "-" | "–" | "—")
}
