//! CSV, with any usual separator.

use csv::{ReaderBuilder, StringRecord};

use super::cells::{Grid, GridError, MOST_CELLS, Result, Value, require_room};
use crate::text::{Decoded, decode};

const SEPARATORS: [u8; 4] = *b"|\t,;";
/// The separator is the one that finds most headings in a row of the first so many bytes.
const SAMPLE_BYTES: usize = 16 << 10;
/// So many separators at the end of a line are padding, and not the end of a quoted sentence.
const PADDING: usize = 4;

pub fn read(bytes: &[u8], name: &str, is_heading: impl Fn(&str) -> bool) -> Result<Grid> {
    let Decoded { text, guess } = decode(bytes);
    if text.contains('\0') {
        return Err(GridError::Unreadable);
    }
    let headings = |separator: &u8| {
        let count = |record: StringRecord| record.iter().filter(|cell| is_heading(cell)).count();
        records(&text[..text.floor_char_boundary(SAMPLE_BYTES)], *separator).map(count).max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(headings).unwrap_or(b',');
    let text = without_padding(&text, separator);
    // The reader holds a whole row at once, blank cells included.
    require_room(text.matches(char::from(separator)).nth(MOST_CELLS).is_none())?;

    let mut grid = Grid::default();
    grid.guess = guess;
    grid.open_tab(name, false)?;
    let (mut row, mut last) = (0, ("", false));
    for record in records(&text, separator) {
        let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
        // The reader skips empty lines, which are rows all the same.
        row += rest.bytes().take_while(|byte| *byte == b'\n').count() as u32;
        let mut filled = (0..).zip(&record).filter(|(_, cell)| !cell.is_empty());
        filled.try_for_each(|(column, cell)| grid.set((row, column), value(cell.trim())))?;
        (row, last) = (row + 1, (rest, record.iter().next_back().is_some_and(|cell| cell.contains('\n'))));
    }
    // A quote that is never closed swallows every row below it.
    let (rest, has_several_lines) = last;
    if has_several_lines && rest.matches('"').count() % 2 == 1 { Err(GridError::OpenQuote(row - 1)) } else { Ok(grid) }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(|record| record.ok())
}

/// A spreadsheet pads every row as far as its furthest coloured cell.
fn without_padding(text: &str, separator: u8) -> String {
    let (padding, mut kept) = (format!("{}\n", char::from(separator).to_string().repeat(PADDING)), String::new());
    for lines in text.split_inclusive(&padding) {
        match lines.strip_suffix(&padding) {
            Some(lines) => kept.extend([lines.trim_end_matches(char::from(separator)), "\n"]),
            None => kept.push_str(lines),
        }
    }
    kept
}

fn value(text: &str) -> Value {
    let is_failure = text == "#N/A" || text.starts_with("Err:5") || text.starts_with('#') && text.ends_with(['!', '?']);
    if is_failure && !text.contains(char::is_whitespace) {
        return Value::Failed { formula: text.to_owned() };
    }
    // `19,125` is how a spreadsheet saves a formula's result, whereas `1,250` would have lost its zero.
    let decimals = text.len().checked_sub(4).and_then(|mark| text.get(mark..));
    let is_decimal = decimals.is_some_and(|end| end.starts_with([',', '.']) && !end.ends_with('0'));
    let number = is_decimal.then(|| text.replace(',', ".").parse().ok()).flatten();
    number.map_or_else(|| Value::Text(text.to_owned()), Value::Number)
}
