//! Writing files that can be read back.

use serde_json::Value;

use super::format::{
    CHARACTER_FORMAT, CharacterFile, ENTRIES, FILE_BYTES, PLAYERS, PlayerItem, RECORDS, RecordItem, TABLE_FORMAT,
    TableFile, VALUES, VERSION, count_values,
};
use crate::{
    table::{Archive, Document, Player, Result, refusal},
    text::Name,
};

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

/// The file, and how many of the journal's latest entries it had room for.
pub fn write_table(archive: Archive) -> Result<(Vec<u8>, usize)> {
    let Archive { language, players, documents, journal } = archive;
    let player = |player: &Player| Some(PlayerItem { id: player.id, name: Name::new(&player.name).ok()? });
    let file = TableFile {
        format: TABLE_FORMAT.to_owned(),
        version: VERSION,
        language,
        players: players.iter().filter_map(player).take(PLAYERS).collect(),
        records: items(documents)?,
        journal: Vec::new(),
    };
    let head = serde_json::to_string_pretty(&file)?;
    let (head, tail) = (format!("{},\n  \"journal\": [", head.trim_end_matches(['\n', '}'])), "\n  ]\n}\n");
    let room = FILE_BYTES.checked_sub(weight(&head) + tail.len());
    let mut room = room.filter(|_| file.records.len() <= RECORDS).ok_or_else(|| refusal!("table-too-large"))?;
    let mut lines = Vec::new();
    for entry in journal.iter().rev() {
        let line = format!("\n    {}", serde_json::to_string(entry)?);
        let Some(left) = room.checked_sub(weight(&line) + 1) else { break };
        room = left;
        lines.push(line);
    }
    lines.reverse();
    Ok(([&head, &lines.join(","), tail].concat().into_bytes(), lines.len()))
}

/// The room that this JSON takes: its bytes, or more if that keeps a full file within [`VALUES`].
fn weight(json: &str) -> usize {
    const VALUE_WEIGHT: usize = 6;
    const { assert!(FILE_BYTES / VALUE_WEIGHT + ENTRIES as usize <= VALUES) };
    json.len().max(VALUE_WEIGHT * count_values(json))
}

/// By owner, with their characters last and in the order in which they were played.
fn items(mut documents: Vec<Document>) -> Result<Vec<RecordItem<Value>>> {
    documents.sort_by_key(|document| (document.owner, document.is_character(), document.chosen));
    let mut items = Vec::new();
    let mut documents = documents.into_iter().peekable();
    while let Some(document) = documents.next() {
        items.push(RecordItem {
            active: document.is_character() && documents.peek().is_none_or(|next| next.owner != document.owner),
            data: serde_json::from_str(&document.state)?,
            data_version: Some(document.version),
            game: document.game,
            kind: document.kind,
            owner: document.owner,
        });
    }
    Ok(items)
}
