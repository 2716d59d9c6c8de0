//! Checking a file whole, before anything changes.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use super::format::{
    CHARACTER_FORMAT, CharacterFile, ENTRIES, PLAYERS, RECORDS, RecordItem, TABLE_FORMAT, TableFile, VALUES, VERSION,
    count_values,
};
use crate::{
    dice::Thrown,
    table::{
        Archive, Arg, CHARACTER, Census, Document, FieldError, Imported, Past, Phrase, Player, Portable, Result,
        phrase, refusal,
    },
    text::{Language, Word, fold},
    ui::limits,
};

/// The longest that an entry may be once it is worded.
const ENTRY_BYTES: usize = 32_000;
/// The longest that its JSON may be. Reading phrases within phrases takes many times that much memory.
const ENTRY_JSON_BYTES: usize = 200_000;
/// Keeps the sum of a whole journal within SQLite's integers.
const LARGEST_COUNT: i64 = 1_000_000_000_000;

type Json = Box<RawValue>;
type Checked<T = ()> = std::result::Result<T, FieldError>;

/// The character has no owner yet.
pub fn read_character(text: &str, kinds: &[Portable]) -> Result<(Portable, Document)> {
    let CharacterFile::<Json> { game, data_version, data, .. } = parse(text, CHARACTER_FORMAT)?;
    let kinds: Vec<Portable> = kinds.iter().copied().filter(|portable| portable.kind.name == CHARACTER).collect();
    let item = RecordItem { game, kind: CHARACTER.to_owned(), owner: None, active: true, data_version, data };
    let (portable, record) = read_record(&item, &kinds)?;
    Ok((portable, document(portable, &item, record, 0)))
}

/// Each entry of the journal is checked as it is taken, since all of them at once would fill the memory.
pub fn read_table(
    text: &str,
    kinds: &[Portable],
) -> Result<(Archive, impl ExactSizeIterator<Item = Result<Past>> + use<>)> {
    let TableFile::<Json> { language, players, records, journal, .. } = parse(text, TABLE_FORMAT)?;
    for (field, length, limit) in [
        ("players", players.len(), PLAYERS),
        ("records", records.len(), RECORDS),
        ("journal", journal.len(), ENTRIES as usize),
    ] {
        if length > limit {
            return Err(FieldError::at(field, phrase!("field-too-many", limit = limit)).into());
        }
    }
    let mut census = Census::default();
    let mut documents = Vec::new();
    for (at, item) in records.iter().enumerate() {
        let within = |error: FieldError| error.within(&format!("records[{at}]"));
        let (portable, record) = read_record(item, kinds).map_err(within)?;
        census.add(&portable, item.owner, &record).map_err(within)?;
        documents.push(document(portable, item, record, 1 + at + if item.active { RECORDS } else { 0 }));
    }
    let entry = |(at, json): (usize, Json)| -> Result<Past> {
        Ok(read_entry(json.get()).map_err(|error| error.within(&format!("journal[{at}]")))?)
    };
    let players = players.into_iter().map(|each| (Player { id: each.id, name: each.name.to_string() }, each.away));
    Ok((Archive { language, players: players.collect(), documents }, journal.into_iter().enumerate().map(entry)))
}

/// The format and the version come first, since they explain any other error.
fn parse<T: DeserializeOwned>(text: &str, expected: &str) -> Result<T> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Header {
        format: Value,
        version: Value,
    }
    if !text.trim_start().starts_with('{') && !text.contains(expected) {
        return Err(refusal!("file-foreign"));
    }
    if count_values(text) > VALUES {
        return Err(refusal!("file-too-many-values", limit = VALUES));
    }
    let header: Header = match serde_json::from_str(text) {
        Ok(header) => header,
        Err(error) => {
            let why = if error.is_eof() {
                phrase!("file-cut-short")
            } else {
                phrase!("file-not-json", cause = FieldError::cause(&error))
            };
            return Err(refusal!("file-syntax", line = error.line(), why = why));
        }
    };
    match (fold(header.format.as_str().unwrap_or_default()).as_str(), header.version.as_u64()) {
        (CHARACTER_FORMAT, _) if expected == TABLE_FORMAT => Err(refusal!("file-is-character")),
        (TABLE_FORMAT, _) if expected == CHARACTER_FORMAT => Err(refusal!("file-is-table")),
        (format, _) if format != expected => {
            Err(FieldError::at("format", phrase!("field-format", format = expected)).into())
        }
        (_, Some(version)) if version != u64::from(VERSION) => {
            Err(FieldError::at("version", phrase!("field-version", found = version, known = VERSION)).into())
        }
        _ => Ok(FieldError::read(text)?),
    }
}

/// Has the record's game read it and check it.
fn read_record(item: &RecordItem<Json>, kinds: &[Portable]) -> Checked<(Portable, Imported)> {
    let unknown = |field: &str, typed: &str, mut known: Vec<&str>| {
        known.dedup();
        FieldError::at(field, phrase!("field-unknown-word", typed = limits::clip(typed, limits::LABEL), known = known))
    };
    let of_game: Vec<&Portable> = kinds.iter().filter(|portable| portable.kind.game == fold(&item.game)).collect();
    if of_game.is_empty() {
        return Err(unknown("game", &item.game, kinds.iter().map(|portable| portable.kind.game).collect()));
    }
    let Some(&&portable) = of_game.iter().find(|portable| portable.kind.name == fold(&item.kind)) else {
        return Err(unknown("kind", &item.kind, of_game.iter().map(|portable| portable.kind.name).collect()));
    };
    if let Some(found) = item.data_version.filter(|version| !portable.knows(*version)) {
        return Err(FieldError::at("data_version", phrase!("field-version", found = found, known = portable.version)));
    }
    let record = (portable.import)(item.owner, item.data_version.unwrap_or(portable.version), item.data.get());
    Ok((portable, record.map_err(|error| error.within("data"))?))
}

/// Of a player's characters, that of the highest `rank` is the active one.
fn document(
    Portable { kind, version, .. }: Portable,
    item: &RecordItem<Json>,
    record: Imported,
    rank: usize,
) -> Document {
    let chosen = if kind.name == CHARACTER { rank as i64 } else { 0 };
    let Imported { slot, state, .. } = record;
    Document { game: kind.game.to_owned(), kind: kind.name.to_owned(), owner: item.owner, slot, chosen, version, state }
}

pub(super) fn read_entry(json: &str) -> Checked<Past> {
    if json.len() > ENTRY_JSON_BYTES {
        return Err(FieldError::at("", phrase!("text-too-long", limit = ENTRY_JSON_BYTES)));
    }
    let entry: Past = FieldError::read(json)?;
    worded_length(&entry.phrase).map_err(|why| FieldError::at("phrase", why))?;
    if let Some(at) = entry.dice.iter().position(|Thrown(sides, face)| !(1..=*sides).contains(face)) {
        return Err(FieldError::at(format!("dice[{at}]"), phrase!("field-die")));
    }
    for (key, amount) in &entry.counts {
        let invalid = |why: Phrase| FieldError::at(format!("counts.{key}"), why);
        worded_length(&Phrase::new(key.clone()).with("n", *amount)).map_err(invalid)?;
        if !(-LARGEST_COUNT..=LARGEST_COUNT).contains(amount) {
            return Err(invalid(phrase!("field-out-of-range")));
        }
    }
    Ok(entry)
}

/// Words the innermost phrases first, so that nothing unknown or huge is ever worded within another.
fn worded_length(phrase: &Phrase) -> std::result::Result<usize, Phrase> {
    total_length(phrase.args.values())?;
    let mut longest = 0;
    for language in Language::ALL {
        let unknown = || phrase!("field-phrase", key = limits::clip(&phrase.key, limits::LABEL));
        longest = longest.max(language.try_say(phrase).ok_or_else(unknown)?.len());
    }
    within_limit(longest)
}

fn total_length<'a>(args: impl IntoIterator<Item = &'a Arg>) -> std::result::Result<usize, Phrase> {
    args.into_iter().try_fold(0, |total: usize, arg| {
        let length = match arg {
            Arg::Number(_) => 0,
            Arg::Text(text) => text.len(),
            Arg::Localized(text) => text.en.len().max(text.fr.len()),
            Arg::List(list) => total_length(list)?,
            Arg::Phrase(phrase) => worded_length(phrase)?,
        };
        within_limit(total + length + 1)
    })
}

fn within_limit(length: usize) -> std::result::Result<usize, Phrase> {
    if length <= ENTRY_BYTES { Ok(length) } else { Err(phrase!("text-too-long", limit = ENTRY_BYTES)) }
}
