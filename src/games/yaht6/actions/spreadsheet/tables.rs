//! Finding the tables of a tab: rows of headings, below or beside each other, and the cells under them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::headings::{Heading, Thing, heading, is_category, kind_of, kind_of_title};
use crate::{
    games::yaht6::records::Column,
    text::grid::{Cell, GridError, Tab, Value},
};

/// In a tab.
const MOST_TABLES: usize = 2000;
const MOST_SIDE_BY_SIDE: usize = 20;

pub struct Table<'a> {
    /// The last row of its headings.
    pub top: u32,
    span: RangeInclusive<u32>,
    /// By column, with what each means if we know it.
    pub headings: BTreeMap<u32, (&'a Cell, Option<Column>)>,
    /// What the heading of its names says that they are.
    pub noun: Option<Thing>,
    /// What the title above it says.
    pub title: Option<Thing>,
    /// That heading has the word "name", and is not a mere noun.
    says_name: bool,
    pub rows: Vec<&'a [Cell]>,
}

#[derive(Default)]
pub struct Layout<'a> {
    /// From the top, then from the left.
    pub tables: Vec<Table<'a>>,
    /// The rows of several cells that are under no heading at all.
    pub stray_rows: Vec<&'a [Cell]>,
    /// The columns that hold something beside a table.
    pub stray_columns: Vec<u32>,
}

impl<'a> Layout<'a> {
    pub fn of(tab: &'a Tab) -> Result<Self, GridError> {
        let (mut layout, mut open, mut above) = (Self::default(), Vec::<Table<'_>>::new(), &[][..]);
        let is_typed = kind_of_title(&tab.name).is_some();
        for row in tab.rows() {
            for mut new in headers(row).take(MOST_SIDE_BY_SIDE + 1) {
                if new.is_header(row, open.iter().find(|old| old.overlaps(&new)), is_typed) {
                    let mut ended: Vec<_> = open.extract_if(.., |old| old.overlaps(&new)).collect();
                    new.take_title(above, &mut ended);
                    layout.tables.extend(ended.into_iter().filter(|old| !old.rows.is_empty()));
                    open.push(new);
                }
            }
            if open.len() > MOST_SIDE_BY_SIDE || layout.tables.len() > MOST_TABLES {
                return Err(GridError::TooLarge);
            }
            open.iter_mut().filter(|table| table.top < row[0].row).for_each(|table| table.add(row));
            layout.note_strays(row, &open);
            above = row;
        }
        layout.tables.extend(open.into_iter().filter(|table| !table.rows.is_empty()));
        layout.tables.sort_by_key(|table| (table.top, *table.span.start()));
        Ok(layout)
    }

    fn note_strays(&mut self, row: &'a [Cell], open: &[Table<'_>]) {
        if open.is_empty() {
            self.stray_rows.extend((row.len() > 1).then_some(row));
            return;
        }
        let is_headed = |cell: &&Cell| open.iter().any(|table| table.heading_over(cell).is_some());
        for cell in row.iter().filter(|cell| row.len() > 1 && !is_headed(cell)) {
            if self.stray_columns.len() < MOST_SIDE_BY_SIDE && !self.stray_columns.contains(&cell.column) {
                self.stray_columns.push(cell.column);
            }
        }
    }
}

fn runs(row: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    row.chunk_by(|left, right| right.column - 1 <= left.last_column)
}

fn has_figure(cells: &[Cell]) -> bool {
    let is_figure = |text: &str| text.starts_with(char::is_numeric) || text.matches(['♥', '❤']).nth(1).is_some();
    cells.iter().any(|cell| matches!(cell.value, Value::Number(_)) || is_figure(cell.value.text()))
}

/// The tables that this row might head. After a blank column, a second heading of names starts another.
fn headers(row: &[Cell]) -> impl Iterator<Item = Table<'_>> {
    let is_name = |meaning: &Heading| !matches!(meaning, Heading::Column(column) if *column != Column::Name);
    let mut groups: Vec<(bool, Vec<_>)> = Vec::new();
    for run in runs(row) {
        let headings: Vec<_> = run.iter().map(|cell| (cell, heading(cell.value.text()))).collect();
        let has_name = headings.iter().any(|(_, meaning)| meaning.as_ref().is_some_and(is_name));
        if !has_name && (headings.iter().all(|(_, meaning)| meaning.is_none()) || has_figure(run)) {
            continue;
        }
        match groups.last_mut().filter(|(is_named, _)| !(*is_named && has_name)) {
            Some((is_named, group)) => {
                *is_named |= has_name;
                group.extend(headings);
            }
            None => groups.push((has_name, headings)),
        }
    }
    groups.into_iter().filter_map(|(_, group)| Table::under(&group))
}

impl<'a> Table<'a> {
    fn under(headings: &[(&'a Cell, Option<Heading>)]) -> Option<Self> {
        let as_name = |(cell, meaning): &(&Cell, Option<Heading>)| match (*meaning)? {
            Heading::Column(Column::Name) => Some((0, cell.column, None)),
            Heading::NameOf(thing) => Some((1, cell.column, Some(thing))),
            Heading::Noun(thing) => Some((2, cell.column, Some(thing))),
            Heading::Column(_) => None,
        };
        let (rank, names, noun) = headings.iter().filter_map(as_name).min_by_key(|(rank, ..)| *rank)?;
        let entry = |(cell, meaning): &(&'a Cell, Option<Heading>)| match meaning {
            Some(Heading::Column(column)) => (cell.column, (*cell, Some(*column))),
            _ => (cell.column, (*cell, (cell.column == names).then_some(Column::Name))),
        };
        let (first, last) = (headings.first()?.0, headings.last()?.0);
        Some(Self {
            top: first.row,
            span: first.column..=last.last_column,
            headings: headings.iter().map(entry).collect(),
            noun,
            title: None,
            says_name: rank < 2,
            rows: Vec::new(),
        })
    }

    /// Or else it is a title, or a row of the table above: a potion may be called `Potion`, and an item `Cœur`.
    fn is_header(&self, row: &'a [Cell], above: Option<&Self>, is_tab_typed: bool) -> bool {
        let has_columns = self.columns().nth(1).is_some();
        let Some(above) = above else {
            let is_plausible = has_columns || is_tab_typed && self.headings.len() > 1;
            return self.says_name || is_plausible && !has_figure(self.part_of(row));
        };
        let (row, is_apart) = (above.part_of(row), above.bottom() + 1 < self.top);
        if !is_apart && above.kind_in(row).is_some() {
            return false;
        }
        let is_named_alike = || above.cell(row, Column::Name).is_some_and(|cell| self.is(cell, Column::Name));
        match self.says_name {
            true => has_columns || !has_figure(row) && (is_apart || is_named_alike()),
            false => has_columns && !has_figure(row),
        }
    }

    /// A lone cell above the headings is this table's title, and not the last thing of the one before.
    fn take_title(&mut self, above: &'a [Cell], ended: &mut [Self]) {
        let [title] = self.part_of(above) else { return };
        let is_last = |old: &&mut Self| matches!(old.rows.last(), Some([last]) if std::ptr::eq(last, title));
        if let Some(old) = ended.iter_mut().find(is_last) {
            let row = old.rows.pop();
            if old.bottom() + 1 == title.row && !is_category(title.value.text()) {
                return old.rows.extend(row);
            }
        }
        self.title = kind_of_title(title.value.text());
    }

    fn add(&mut self, row: &'a [Cell]) {
        let own = self.part_of(row);
        let column = |cell: &Cell| match heading(cell.value.text()) {
            Some(Heading::Column(column)) => Some(column),
            _ => None,
        };
        let is_under_headings = self.rows.is_empty() && row[0].row == self.top + 1;
        let span = self.span.clone();
        let reaching = || runs(row).filter(|run| span.contains(&run[0].column)).flatten();
        if is_under_headings && self.cell(own, Column::Name).is_none() && reaching().filter_map(column).count() > 1 {
            // A second row of headings, as PUI and MAG under "Attributes".
            for cell in reaching() {
                self.headings.insert(cell.column, (cell, column(cell)));
                self.span = *span.start()..=cell.last_column.max(*self.span.end());
            }
            self.top += 1;
        } else if !own.is_empty() {
            self.rows.push(own);
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.span.start() <= other.span.end() && other.span.start() <= self.span.end()
    }

    fn bottom(&self) -> u32 {
        self.rows.last().map_or(self.top, |row| row[0].row)
    }

    fn part_of(&self, row: &'a [Cell]) -> &'a [Cell] {
        let row = &row[..row.partition_point(|cell| cell.column <= *self.span.end())];
        let start = row.partition_point(|cell| cell.column < *self.span.start());
        // A title may be merged from further left.
        let reaches = start.checked_sub(1).filter(|before| row[*before].last_column >= *self.span.start());
        &row[reaches.unwrap_or(start)..]
    }

    fn heading_over(&self, cell: &Cell) -> Option<&Cell> {
        self.headings.get(&cell.column).map(|(heading, _)| *heading)
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.headings.values().filter_map(|(_, column)| *column)
    }

    /// Several, if it is merged across them.
    pub fn columns_of(&self, cell: &Cell) -> impl Iterator<Item = Option<Column>> {
        self.headings.range(cell.column..=cell.last_column).map(|(_, (_, column))| *column)
    }

    pub fn is(&self, cell: &Cell, column: Column) -> bool {
        self.columns_of(cell).next() == Some(Some(column))
    }

    pub fn cell(&self, row: &'a [Cell], column: Column) -> Option<&'a Cell> {
        row.iter().find(|cell| self.is(cell, column))
    }

    /// What its own cell says that the row is.
    pub fn kind_in(&self, row: &'a [Cell]) -> Option<Thing> {
        kind_of(self.cell(row, Column::Type).filter(|cell| !cell.is_copy)?.value.text())
    }
}
