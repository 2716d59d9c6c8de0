//! The journal as a spreadsheet opens it.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::names::Names;
use crate::{bot::commands::files::FILE_BYTES, dice::Thrown, table::Past, text::Language, ui::plain};

/// Without it, Excel reads UTF-8 as the system's own encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The file in the making.
pub struct Csv {
    language: Language,
    names: Names,
    head: Vec<u8>,
    /// Newest first.
    rows: Vec<Vec<u8>>,
    size: usize,
}

impl Csv {
    pub fn new(language: Language, names: Names) -> Self {
        let titles = plain!(language, "log-columns");
        let head = [BYTE_ORDER_MARK, &row(language, titles.split(", ").map(str::to_owned))].concat();
        Self { language, names, size: head.len(), head, rows: Vec::new() }
    }

    /// Takes the entries newest first. False once the file is full.
    pub fn add(&mut self, entry: &Past) -> bool {
        let row = row(self.language, cells(self.language, &self.names, entry));
        self.size += row.len();
        self.rows.extend((self.size <= FILE_BYTES).then_some(row));
        self.size <= FILE_BYTES
    }

    /// The file, oldest entry first, and how many it holds.
    pub fn finish(mut self) -> (Vec<u8>, usize) {
        self.rows.iter().rev().for_each(|row| self.head.extend_from_slice(row));
        (self.head, self.rows.len())
    }
}

fn cells(language: Language, names: &Names, entry: &Past) -> [String; 7] {
    let throw = |dice: &[Thrown]| {
        let faces: Vec<String> = dice.iter().map(|Thrown(_, face)| face.to_string()).collect();
        format!("d{}: {}", dice[0].0, faces.join(" "))
    };
    [
        entry.moment().replace('T', " ").replace('Z', ""),
        names.of(language, entry.actor),
        entry.subject.map(|subject| names.of(language, subject)).unwrap_or_default(),
        language.plain(entry.audience),
        language.plain(entry.phrase.clone()),
        entry.dice.chunk_by(|left, right| left.0 == right.0).map(throw).collect::<Vec<String>>().join(" / "),
        if entry.undone { plain!(language, "log-undone") } else { String::new() },
    ]
}

fn row(language: Language, cells: impl IntoIterator<Item = String>) -> Vec<u8> {
    // Where the comma is the decimal mark, spreadsheets split on semicolons.
    let delimiter = if language == Language::French { b';' } else { b',' };
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer.write_record(cells.into_iter().map(|cell| defuse(&cell))).expect("memory can be written");
    writer.into_inner().expect("memory can be flushed")
}

/// Puts an apostrophe before what could start a formula: at the start of the cell, and after any
/// separator that a spreadsheet set to another language would split it on.
fn defuse(cell: &str) -> String {
    let mut safe = String::with_capacity(cell.len());
    let mut could_start = true;
    for letter in cell.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        if could_start && "=+-@＝＋－＠".contains(letter) {
            safe.push('\'');
        }
        safe.push(letter);
        // Ordinary prose, such as "Power 3, -2", has a space there, which makes a cell text.
        could_start = matches!(letter, ',' | ';') || (could_start && (letter == '"' || safe.trim().is_empty()));
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::{super::tests::entry, *};
    use crate::table::{UserId, phrase};

    #[test]
    fn no_text_becomes_a_formula() {
        for (typed, safe) in
            [("=1+1", "'=1+1"), ("\t@A1", " '@A1"), ("a;=B2,\"-1", "a;'=B2,\"'-1"), ("4, -2 = 2", "4, -2 = 2")]
        {
            assert_eq!(defuse(typed), safe);
        }
    }

    #[test]
    fn a_file_keeps_the_latest_entries_that_fit() {
        let long = |letter: &str| entry(phrase!("field-invalid", cause = letter.repeat(FILE_BYTES / 64)));
        let mut entries = vec![long("a"); 70];
        entries[0] = long("z");
        let mut csv = Csv::new(Language::English, Names([(UserId(1), "Ana".into())].into()));
        assert!(!entries.iter().all(|entry| csv.add(entry)));
        let (file, kept) = csv.finish();
        assert!(kept == 63 && file.len() <= FILE_BYTES);
        assert!(String::from_utf8(file).unwrap().lines().last().unwrap().contains("zzz"));
    }
}
