//! Finding the headings of each tab, and the rows under them.

use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

use super::cells::kind_of;
use crate::{
    games::yaht6::records::{Column, MOST_PREPARED, SheetRow},
    table::{Error, Result, phrase_for, refusal},
    text::{
        Language, Word, fold,
        grid::{Grid, GridError, Tab, UNZIPPED_BYTES},
    },
    ui::limits,
};

pub const FILE_BYTES: usize = 10 << 20;
/// For titles, headings, and tabs that are about something else.
const OTHER_ROWS: usize = 1000;
const QUOTED: usize = 40;

#[derive(Default)]
pub struct Found {
    pub rows: Vec<SheetRow>,
    /// The headings that mean nothing to us.
    pub ignored_columns: Vec<String>,
    /// Those that have no column of names.
    pub ignored_tabs: Vec<String>,
    /// The encoding of a CSV file that is not Unicode.
    pub guess: Option<&'static str>,
}

pub fn read(bytes: &[u8], file_name: &str) -> Result<Found> {
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let grid = Grid::read(bytes, name, MOST_PREPARED + OTHER_ROWS, |cell| column(cell).is_some()).map_err(explain)?;
    let mut found = Found { guess: grid.guess, ..Found::default() };
    grid.tabs.into_iter().filter(|tab| !tab.rows.is_empty()).try_for_each(|tab| found.add(tab))?;
    match found.rows.len() {
        0 => Err(refusal!("prep-file-empty")),
        count if count > MOST_PREPARED => Err(explain(GridError::TooManyRows)),
        _ => Ok(found),
    }
}

fn explain(error: GridError) -> Error {
    match error {
        GridError::Unreadable => refusal!("prep-file-unreadable"),
        GridError::TooLarge => refusal!("prep-file-too-large", limit = UNZIPPED_BYTES >> 20),
        GridError::TooManyRows => refusal!("prep-file-too-long", limit = MOST_PREPARED),
        GridError::OpenQuote(row) => refusal!("prep-file-quote", row = row + 1),
    }
}

impl Found {
    fn add(&mut self, Tab { name, mut rows }: Tab) -> Result {
        let tab = limits::clip(&name, QUOTED);
        let Some((&top, headings)) =
            rows.iter().find(|(_, row)| row.values().any(|cell| column(cell) == Some(Column::Name)))
        else {
            self.ignored_tabs.push(tab);
            return Ok(());
        };
        let mut columns = BTreeMap::new();
        for (place, heading) in headings {
            match column(heading) {
                Some(known) if columns.values().any(|other| *other == known) => {
                    return Err(refusal!("prep-column-twice", tab = tab, column = known));
                }
                Some(known) => drop(columns.insert(*place, known)),
                None => self.ignore(limits::clip(heading, QUOTED)),
            }
        }
        let headings = headings.clone();
        let is_typed = kind_of(&name).is_some();
        for (row, cells) in rows.split_off(&top).into_iter().skip(1).filter(|(_, cells)| *cells != headings) {
            if let Some(place) = cells.keys().find(|place| !headings.contains_key(place)) {
                self.ignore(rust_xlsxwriter::column_number_to_name((*place).min(16_383) as u16));
            }
            let is_blank = |cell: &String| matches!(cell.as_str(), "-" | "–" | "—");
            let known = |(place, cell): (u32, String)| Some((*columns.get(&place)?, cell));
            let mut cells: BTreeMap<_, _> = cells.into_iter().filter_map(known).collect();
            cells.retain(|column, cell| matches!(column, Column::Name | Column::Note) || !is_blank(cell));
            if cells.is_empty() {
                continue;
            }
            if is_typed {
                cells.entry(Column::Type).or_insert_with(|| name.clone());
            }
            self.rows.push(SheetRow { tab: tab.clone(), number: row + 1, cells });
        }
        Ok(())
    }

    fn ignore(&mut self, column: String) {
        if self.ignored_columns.len() < limits::CHOICES && !self.ignored_columns.contains(&column) {
            self.ignored_columns.push(column);
        }
    }
}

/// In either language, whatever its case, accents, plural, or the unit that follows it.
fn column(heading: &str) -> Option<Column> {
    static COLUMNS: LazyLock<HashMap<String, Column>> = LazyLock::new(|| {
        let spellings = |column: Column| {
            let both = Language::ALL.iter().map(|language| {
                format!("{} {} ", language.plain(column), language.plain(phrase_for!("column-aliases", column)))
            });
            fold(&both.collect::<String>())
                .split(' ')
                .map(|word| (word.trim_end_matches('s').to_owned(), column))
                .collect::<Vec<_>>()
        };
        Column::ALL.iter().copied().flat_map(spellings).collect()
    });
    let heading = fold(heading.split('(').next().unwrap_or_default());
    COLUMNS.get(heading.trim_matches(|letter: char| !letter.is_alphanumeric()).trim_end_matches('s')).copied()
}
