//! A spreadsheet's cells as text, from CSV, XLSX or ODS.

use std::{
    collections::BTreeMap,
    io::{self, BufReader, Cursor, Read},
};

use calamine::{DataRef, Ods, Reader, SheetType, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Decoded, decode};

/// Of a workbook, once it is unzipped.
pub const UNZIPPED_BYTES: u64 = 32 << 20;
/// That hold something, and for ODS the blank ones between them too.
const CELLS: u64 = 1_000_000;
/// Longer than any text that we keep, so a cell that is cut here is still refused.
const CELL_CHARACTERS: usize = 1000;
/// A CSV's separator is the one that finds most headings in this many rows.
const HEADING_ROWS: usize = 50;

/// The cells that are not blank, by row then by column, from 0.
#[derive(Default)]
pub struct Tab {
    pub name: String,
    pub rows: BTreeMap<u32, BTreeMap<u32, String>>,
}

#[derive(Default)]
pub struct Grid {
    pub tabs: Vec<Tab>,
    /// See [`Decoded::guess`].
    pub guess: Option<&'static str>,
    rows: usize,
    cells: u64,
    most_rows: usize,
}

#[derive(Debug, PartialEq)]
pub enum GridError {
    /// Not one of the three formats, or damaged.
    Unreadable,
    TooLarge,
    TooManyRows,
    /// On that row, from 0.
    OpenQuote(u32),
}

type Result<T = ()> = std::result::Result<T, GridError>;

fn unreadable<E>(_: E) -> GridError {
    GridError::Unreadable
}

impl Grid {
    /// A CSV file is one tab, of that name.
    pub fn read(bytes: &[u8], name: &str, most_rows: usize, is_heading: impl Fn(&str) -> bool) -> Result<Self> {
        let mut grid = Self { most_rows, ..Self::default() };
        if !bytes.starts_with(b"PK\x03\x04") {
            grid.read_csv(bytes, name, is_heading)?;
            return Ok(grid);
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        // The sizes that it states may lie.
        let mut room = UNZIPPED_BYTES;
        for index in 0..zip.len() {
            let size = io::copy(&mut zip.by_index(index).map_err(unreadable)?.take(room + 1), &mut io::sink());
            room = room.checked_sub(size.map_err(unreadable)?).ok_or(GridError::TooLarge)?;
        }
        match zip.by_name("content.xml") {
            Ok(content) => measure_ods(content).and_then(|()| grid.read_ods(bytes))?,
            Err(_) => grid.read_xlsx(bytes)?,
        }
        Ok(grid)
    }

    fn read_csv(&mut self, bytes: &[u8], name: &str, is_heading: impl Fn(&str) -> bool) -> Result {
        let Decoded { text, guess } = decode(bytes);
        if text.contains('\0') {
            return Err(GridError::Unreadable);
        }
        let records = |separator: u8| {
            let reader = csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            reader.into_records().map_while(|record| record.ok())
        };
        let headings = |separator: &u8| {
            let count = |record: csv::StringRecord| record.iter().take(100).filter(|cell| is_heading(cell)).count();
            records(*separator).take(HEADING_ROWS).map(count).max()
        };
        self.guess = guess;
        self.tabs.push(Tab { name: name.to_owned(), ..Tab::default() });
        let (mut row, mut last) = (0, ("", false));
        for record in records([b'\t', b',', b';'].into_iter().max_by_key(headings).unwrap_or(b',')) {
            let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
            // The reader skips empty lines, which are rows all the same.
            row += rest.bytes().take_while(|byte| *byte == b'\n').count() as u32;
            (0..).zip(&record).try_for_each(|(column, cell)| self.set(row, column, cell))?;
            (row, last) = (row + 1, (rest, record.iter().next_back().is_some_and(|cell| cell.contains('\n'))));
        }
        // A quote that is never closed swallows every row below it.
        let (rest, has_several_lines) = last;
        if has_several_lines && rest.matches('"').count() % 2 == 1 {
            Err(GridError::OpenQuote(row - 1))
        } else {
            Ok(())
        }
    }

    /// Cell by cell, since one in a far corner would make a whole range huge.
    fn read_xlsx(&mut self, bytes: &[u8]) -> Result {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
            let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
            self.tabs.push(Tab { name: sheet.name, ..Tab::default() });
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                match cell.get_value() {
                    DataRef::SharedString(text) => self.set(row, column, text)?,
                    other => self.set(row, column, &calamine::Data::from(other.clone()).to_string())?,
                }
            }
        }
        Ok(())
    }

    fn read_ods(&mut self, bytes: &[u8]) -> Result {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
        for name in book.sheet_names() {
            let range = book.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            self.tabs.push(Tab { name, ..Tab::default() });
            for (row, column, cell) in range.used_cells() {
                self.set(top + row as u32, left + column as u32, &cell.to_string())?;
            }
        }
        Ok(())
    }

    /// In the last tab.
    fn set(&mut self, row: u32, column: u32, text: &str) -> Result {
        let text: String = text.trim_start().chars().take(CELL_CHARACTERS).collect();
        let Some(tab) = self.tabs.last_mut().filter(|_| !text.is_empty()) else { return Ok(()) };
        self.rows += usize::from(!tab.rows.contains_key(&row));
        self.cells += 1 + text.len() as u64 / 32;
        tab.rows.entry(row).or_default().insert(column, text.trim_end().to_owned());
        if self.rows > self.most_rows {
            return Err(GridError::TooManyRows);
        }
        if self.cells > CELLS { Err(GridError::TooLarge) } else { Ok(()) }
    }
}

/// ODS says "this cell, a million times" in a few bytes, and calamine would make every one of them.
fn measure_ods(content: impl Read) -> Result {
    let times = |tag: &BytesStart<'_>, attribute: &str| -> u64 {
        let found = tag.try_get_attribute(attribute).ok().flatten();
        found.and_then(|found| found.value.parse::<u64>().ok()).unwrap_or(1).min(1 << 20)
    };
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut row, mut column, mut width, mut rows, mut copies) = (0, 0, 0, 1, 0);
    let (mut earlier_cells, mut cells, mut bytes) = (0, 0, 0);
    while earlier_cells + cells <= CELLS && bytes <= UNZIPPED_BYTES {
        buffer.clear();
        let length = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    (earlier_cells, cells, row, width) = (earlier_cells + cells, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    rows = times(&tag, "table:number-rows-repeated");
                    (row, column, copies) = (row + rows, 0, 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = times(&tag, "table:number-columns-repeated");
                    let is_filled = tag.contains("office:") || tag.contains("table:formula");
                    (column, copies) = (column + columns, if is_filled { rows * columns } else { 0 });
                    if is_filled {
                        width = column.max(width);
                        cells = row.saturating_mul(width);
                    }
                    tag.len() as u64
                }
                "text:s" => times(&tag, "text:c"),
                _ => 1,
            },
            other => other.len() as u64,
        };
        bytes = length.saturating_mul(copies).saturating_add(bytes);
    }
    Err(GridError::TooLarge)
}
