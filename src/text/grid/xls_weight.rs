//! calamine reads an XLS file whole, and copies a shared text or formula into each cell that uses it. A small file can
//! so stand for gigabytes, and is weighed first. The records are those of Microsoft's [MS-XLS].

use std::{
    collections::HashSet,
    io::{Cursor, Read},
    iter,
};

use super::cells::{GridError, Result, UNZIPPED_BYTES, require_room, unreadable};

const FORMULA: u16 = 0x06;
const END_OF_TAB: u16 = 0x0a;
const CONTINUE: u16 = 0x3c;
const TAB: u16 = 0x85;
const SHARED_TEXTS: u16 = 0xfc;
const SHARED_TEXT_CELL: u16 = 0xfd;
const ARRAY_FORMULA: u16 = 0x221;
const SHARED_FORMULA: u16 = 0x4bc;

pub fn check(bytes: &[u8]) -> Result {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let (name, mut stream) = (if file.is_stream("Workbook") { "Workbook" } else { "Book" }, Vec::new());
    file.open_stream(name).and_then(|mut book| book.read_to_end(&mut stream)).map_err(unreadable)?;

    let (mut lengths, mut tabs, mut weight, mut longest_formula, mut formulas) = (Vec::new(), Vec::new(), 0, 0, 0);
    let mut tab_starts = HashSet::new();
    for (kind, data, after) in records(&stream) {
        match kind {
            TAB => tabs.push(integer(data, 0, 4)),
            END_OF_TAB => drop(tab_starts.insert(stream.len() - after.len())),
            SHARED_TEXTS if tab_starts.is_empty() => lengths = text_lengths(data, after),
            SHARED_TEXT_CELL => weight += integer(data, 6, 4).and_then(|index| lengths.get(index)).unwrap_or(&0),
            FORMULA => formulas += 1,
            SHARED_FORMULA | ARRAY_FORMULA => longest_formula = data.len().max(longest_formula),
            _ => {}
        }
    }
    // A tab that started anywhere else, or where another does, would be read without having been weighed.
    if !tabs.into_iter().all(|start| start.is_some_and(|start| tab_starts.remove(&start))) {
        return Err(GridError::Unreadable);
    }
    require_room((weight + formulas * longest_formula) as u64 <= UNZIPPED_BYTES)
}

fn integer(data: &[u8], start: usize, size: usize) -> Option<usize> {
    Some(data.get(start..start + size)?.iter().rfold(0, |high, byte| high << 8 | usize::from(*byte)))
}

/// Each record's kind and data, and what follows it.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8], &[u8])> {
    iter::from_fn(move || {
        let kind = integer(stream, 0, 2)? as u16;
        let (record, after) = stream.split_at_checked(4 + integer(stream, 2, 2)?)?;
        stream = after;
        Some((kind, &record[4..], after))
    })
}

/// In characters. A text that runs on into the next record says again there how wide its characters are.
fn text_lengths(first: &[u8], after: &[u8]) -> Vec<usize> {
    let mut next = records(after).map_while(|(kind, data, _)| (kind == CONTINUE).then_some(data));
    let mut data = first.get(8..).unwrap_or_default();
    let length = || {
        while data.is_empty() {
            data = next.next()?;
        }
        let (length, flags) = (integer(data, 0, 2)?, integer(data, 2, 1)?);
        let (runs, phonetic) = (if flags & 8 == 0 { 0 } else { 2 }, if flags & 4 == 0 { 0 } else { 4 });
        let mut trailer = 4 * integer(data, 3, runs)? + integer(data, 3 + runs, phonetic)?;
        let (mut left, mut width) = (length, 1 + (flags & 1));
        data = &data[3 + runs + phonetic..];
        while left * width > data.len() {
            left -= data.len() / width;
            let (flags, rest) = next.next()?.split_first()?;
            (width, data) = (1 + usize::from(flags & 1), rest);
        }
        data = &data[left * width..];
        while trailer > data.len() {
            (trailer, data) = (trailer - data.len(), next.next()?);
        }
        data = &data[trailer..];
        Some(length)
    };
    iter::from_fn(length).collect()
}
