//! Writing files that can be read back.

use serde_json::Value;

use super::{
    format::{
        CHARACTER_FORMAT, CharacterFile, FILE_BYTES, PLAYERS, PlayerItem, RECORDS, RecordItem, TABLE_BYTES,
        TABLE_FORMAT, TableFile, UNZIPPED_BYTES, VALUES, VERSION, count_values,
    },
    read::read_entry,
    zipped,
};
use crate::{
    table::{Archive, Document, Past, Player, Result, refusal},
    text::Name,
};

const TAIL: &str = "\n  ]\n}\n";
/// No shorter entry comes near the limits of one that is read.
const LONG_ENTRY_BYTES: usize = 2000;

pub fn write_character(sheet: Document) -> Result<Vec<u8>> {
    let file: CharacterFile<Value> = CharacterFile {
        format: CHARACTER_FORMAT.to_owned(),
        version: VERSION,
        game: sheet.game,
        data_version: Some(sheet.version),
        data: serde_json::from_str(&sheet.state)?,
    };
    Ok((serde_json::to_string_pretty(&file)? + "\n").into_bytes())
}

/// A table's file in the making: all its records, then as many entries as there is room for.
pub struct TableWriter {
    head: String,
    /// Newest first.
    lines: Vec<String>,
    bytes_left: usize,
    values_left: usize,
}

impl TableWriter {
    pub fn new(archive: Archive) -> Result<Self> {
        let Archive { language, players, documents } = archive;
        let player = |(player, away): (Player, bool)| {
            Some(PlayerItem { id: player.id, name: Name::new(&player.name).ok()?, away })
        };
        let file: TableFile<Value> = TableFile {
            format: TABLE_FORMAT.to_owned(),
            version: VERSION,
            language,
            players: players.into_iter().filter_map(player).take(PLAYERS).collect(),
            records: Vec::new(),
            journal: Vec::new(),
        };
        let is_too_many = documents.len() > RECORDS;
        let mut head = serde_json::to_string_pretty(&file)?.trim_end_matches(['\n', '}']).to_owned();
        head += ",\n  \"records\": [";
        write_records(&mut head, documents)?;
        head += "\n  ],\n  \"journal\": [";

        let (bytes, values) = (head.len() + TAIL.len(), count_values(&head));
        if is_too_many || bytes > UNZIPPED_BYTES || values > VALUES {
            return Err(refusal!("table-too-large"));
        }
        let bytes_left = FILE_BYTES.checked_sub(bytes).unwrap_or(FILE_BYTES.min(UNZIPPED_BYTES - bytes));
        Ok(Self { head, lines: Vec::new(), bytes_left, values_left: VALUES - values })
    }

    /// Takes the entries newest first. False once the file is full.
    pub fn add(&mut self, entry: Past) -> Result<bool> {
        let line = format!("\n    {}", serde_json::to_string(&entry)?);
        // One entry too long to be read must not cost the whole file.
        if line.len() > LONG_ENTRY_BYTES && read_entry(&line).is_err() {
            return Ok(true);
        }
        // Each also has its comma.
        let left =
            self.bytes_left.checked_sub(line.len() + 1).zip(self.values_left.checked_sub(count_values(&line) + 1));
        let Some(left) = left else { return Ok(false) };
        (self.bytes_left, self.values_left) = left;
        self.lines.push(line);
        Ok(true)
    }

    pub fn entries(&self) -> usize {
        self.lines.len()
    }

    /// The file's name, which is `name` unless it had to be zipped, and its bytes.
    pub fn finish(mut self, name: String) -> Result<(String, Vec<u8>)> {
        self.lines.reverse();
        let json = (self.head + &self.lines.join(",") + TAIL).into_bytes();
        if json.len() <= FILE_BYTES {
            return Ok((name, json));
        }
        let zip = Some(zipped::write(&name, &json)?).filter(|zip| zip.len() <= TABLE_BYTES);
        Ok((format!("{name}.zip"), zip.ok_or_else(|| refusal!("table-too-large"))?))
    }
}

/// By owner, with their characters last and in the order in which they were played.
fn write_records(file: &mut String, mut documents: Vec<Document>) -> Result {
    documents.sort_by_key(|document| (document.owner, document.is_character(), document.chosen));
    let mut documents = documents.into_iter().peekable();
    while let Some(document) = documents.next() {
        let item: RecordItem<Value> = RecordItem {
            active: document.is_character() && documents.peek().is_none_or(|next| next.owner != document.owner),
            data: serde_json::from_str(&document.state)?,
            data_version: Some(document.version),
            game: document.game,
            kind: document.kind,
            owner: document.owner,
        };
        file.extend(serde_json::to_string_pretty(&item)?.lines().flat_map(|line| ["\n    ", line]));
        file.extend(documents.peek().map(|_| ','));
    }
    Ok(())
}
