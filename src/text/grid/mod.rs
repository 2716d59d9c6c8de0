//! A spreadsheet's cells, from CSV, XLSX, ODS or XLS.

mod cells;
mod csv;
mod excel;
mod ods;
mod xls_weight;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

pub use self::cells::{Cell, Grid, GridError, MOST_TABS, Tab, UNZIPPED_BYTES, Value};
use self::cells::{Result, unreadable};

/// A CSV file is one tab, of that name.
pub fn read(bytes: &[u8], name: &str, is_heading: impl Fn(&str) -> bool) -> Result<Grid> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => match unzip(bytes)?.by_name("content.xml") {
            Ok(content) => ods::read(content),
            Err(_) => excel::read_xlsx(bytes),
        },
        [0xd0, 0xcf, 0x11, 0xe0, ..] => excel::read_xls(bytes),
        _ => csv::read(bytes, name, is_heading),
    }
}

/// Refuses more than [`UNZIPPED_BYTES`], whatever sizes the archive states.
pub fn unzip(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = UNZIPPED_BYTES;
    for index in 0..zip.len() {
        let size = io::copy(&mut zip.by_index(index).map_err(unreadable)?.take(room + 1), &mut io::sink());
        room = room.checked_sub(size.map_err(unreadable)?).ok_or(GridError::TooLarge)?;
    }
    Ok(zip)
}
