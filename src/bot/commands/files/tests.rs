use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{format::*, *};
use crate::{
    dice::Thrown,
    table::{Archive, CHARACTER, Error, Kind, Past, Portable, Record, Slot},
    text::{Language, Name},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hero<const GAME: usize> {
    name: Name,
    #[serde(default)]
    luck: u8,
}

impl<const GAME: usize> Record for Hero<GAME> {
    const KIND: Kind = Kind { game: ["red", "blue"][GAME], name: CHARACTER };
    const VERSION: u32 = 2;
    const LIMIT: Option<usize> = Some(2);

    fn upgrade(_: u32, document: &mut Value) {
        if let Some(chance) = document.as_object_mut().and_then(|fields| fields.remove("chance")) {
            document["luck"] = chance;
        }
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }
}

fn read(text: &str) -> Result<(Archive, Vec<Past>)> {
    let (archive, journal) = read_table(text, &[Portable::of_player::<Hero<0>>(), Portable::of_player::<Hero<1>>()])?;
    Ok((archive, journal.collect::<Result<_>>()?))
}

/// The file, and how many entries it holds.
fn write_table((archive, journal): (Archive, Vec<Past>)) -> Result<(Vec<u8>, usize)> {
    let mut file = TableWriter::new(archive)?;
    let _first_left_out = journal.into_iter().rev().position(|entry| !file.add(entry).unwrap());
    let kept = file.entries();
    Ok((file.finish(name("table"))?.1, kept))
}

fn hero(game: &str, name: &str) -> Value {
    json!({"game": game, "kind": "character", "owner": "7", "data": {"name": name}})
}

fn table() -> Value {
    json!({
        "format": "yaht6-table", "version": 1, "language": "fr", "players": [{"id": "7", "name": "Zoé"}],
        "records": [hero("red", "Élise"), hero("blue", "Link"), hero("red", "Ruto")],
        "journal": [{
            "at": "2026-03-14T20:05:00Z", "actor": "7", "audience": "gms", "dice": [[6, 4]], "counts": {"count-rolls": 1},
            "phrase": {"key": "undo-done", "args": {"by": "Zoé", "what": {"key": "count-rolls", "args": {"n": i64::MIN}}}},
        }],
    })
}

fn refusal(text: &str) -> String {
    let Err(Error::Refused(why)) = read(text) else { panic!("not refused: {text}") };
    assert!(Language::French.try_say(&why).is_some());
    Language::English.plain(why)
}

#[test]
fn what_is_written_reads_back_and_writes_the_same() {
    let mut file = table();
    file["records"][0]["active"] = true.into();
    let (first, kept) = write_table(read(&file.to_string()).unwrap()).unwrap();
    let written: Value = serde_json::from_slice(&first).unwrap();
    assert_eq!((kept, &written["journal"]), (1, &file["journal"]));
    let last = &written["records"][2];
    assert_eq!((&last["data"]["name"], &last["active"]), (&json!("Élise"), &json!(true)));
    assert_eq!(write_table(read(&decode(&first).text).unwrap()).unwrap().0, first);
}

#[test]
fn each_error_is_named_by_its_field() {
    let said = |key: &str| json!({"key": key});
    for (pointer, value, expected) in [
        ("/version", json!(2), "version: This is version 2"),
        ("/format", json!("other"), "format: It must be"),
        ("/format", json!("yaht6-character"), "/character import"),
        ("/language", json!("de"), "language: I cannot read this (unknown variant `de`, expected one of `en`, `fr`)."),
        ("/players/0", json!({"id": "7", "name": "Zoé", "gm": true}), "players[0].gm:"),
        ("/players/0/id", json!("0"), "players[0].id: I cannot read this (expected a Discord id)"),
        ("/records/1/game", json!("green"), "records[1].game: I do not know “green”. Choose from: red, blue."),
        ("/records/1/kind", json!("roll"), "records[1].kind:"),
        ("/records/1/owner", Value::Null, "records[1].owner: This kind of record belongs to a player"),
        ("/records/1/data", json!({}), "records[1].data: I cannot read this (missing field `name`)."),
        ("/records/1/data", json!(3), "records[1].data: I cannot read this (invalid type: integer `3`"),
        ("/records/1/data/name", json!("ELISE"), "records[1]: The same owner already has"),
        ("/records/1/game", json!("red"), "records[2]: One owner may have at most 2"),
        ("/journal/0/at", json!("1969-12-31T23:59:59Z"), "journal[0].at: I cannot read this (expected a date"),
        ("/journal/0/dice/0", json!([6, 7]), "journal[0].dice[0]:"),
        ("/journal/0/dice/0", json!([0, 0]), "journal[0].dice[0]:"),
        ("/journal/0/counts", json!({"nope": 1}), "journal[0].counts.nope:"),
        ("/journal/0/counts/count-rolls", json!(i64::MAX), "journal[0].counts.count-rolls:"),
        ("/journal/0/phrase/args/what", json!([said("nope")]), "journal[0].phrase: I have no sentence called nope"),
        (
            "/journal/0/phrase/args/what",
            said("count-rolls"),
            "journal[0].phrase: I have no sentence called count-rolls",
        ),
        ("/journal/0/phrase/args/what", json!(vec![said("fault"); 9999]), "journal[0].phrase: This text is too long"),
        ("/journal/0/dice", json!(vec![[6, 1]; 40_000]), "journal[0]: This text is too long"),
        ("/journal/0", json!({"undo": "actor", "changes": []}), "journal[0].undo:"),
    ] {
        let mut file = table();
        *file.pointer_mut(pointer).unwrap() = value;
        let said = refusal(&file.to_string());
        assert!(said.contains(expected), "{pointer}: {said}");
    }
}

#[test]
fn an_older_record_is_upgraded_and_a_newer_one_refused() {
    let with_version = |version: u32| {
        let mut file = table();
        (file["records"][0]["data_version"], file["records"][0]["data"]["chance"]) = (version.into(), 7.into());
        file.to_string()
    };
    let upgraded = read(&with_version(1)).unwrap().0.documents.remove(0);
    assert_eq!((upgraded.version, upgraded.state.as_str()), (2, r#"{"name":"Élise","luck":7}"#));
    assert!(refusal(&with_version(2)).contains("unknown field `chance`"));
    for version in [0, 3] {
        assert!(refusal(&with_version(version)).contains(&format!("data_version: This is version {version}")));
    }
}

#[test]
fn bad_syntax_is_named_by_its_line() {
    for (text, expected) in [
        ("", "not one of my exports"),
        ("\u{89}PNG", "not one of my exports"),
        ("// mine\n{\"format\": \"yaht6-table\"}", "line 1: This is not valid JSON"),
        ("{\n\"a\": 1,\n}", "line 3: This is not valid JSON (trailing comma)."),
        ("{\n“a”: 1}", "line 2: This is not valid JSON"),
        ("{\n\"a\": [", "line 2: The file stops"),
        (&format!("{{\"a\": {}", "[".repeat(5000)), "line 1: The file stops"),
        (&format!("{{\"a\": [{}0]}}", "0,".repeat(VALUES)), "over 1500000 values"),
    ] {
        assert!(refusal(text).contains(expected), "{}", refusal(text));
    }
}

#[test]
fn a_field_written_twice_is_refused_and_so_is_endless_nesting() {
    let nested = format!("{}{}", "[".repeat(5000), "]".repeat(5000));
    for (old, new, expected) in [
        (
            r#""name":"Link""#,
            r#""name":"Link","luck":1,"luck":2"#,
            "records[1].data: I cannot read this (duplicate field `luck`)",
        ),
        (r#""language":"fr""#, r#""language":"fr","language":"en""#, "duplicate field `language`"),
        (r#""actor":"7""#, r#""actor":"7","actor":"8""#, "journal[0]: I cannot read this (duplicate field `actor`)"),
        (r#""by":"Zoé""#, &format!(r#""by":{nested}"#), "journal[0].phrase.args.by"),
    ] {
        let said = refusal(&table().to_string().replace(old, new));
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_journal_too_long_for_a_file_keeps_its_latest_entries_and_can_be_read() {
    let (archive, journal) = read(&table().to_string()).unwrap();
    let mut journal = vec![Past { dice: vec![Thrown(6, 1); 10_000], ..journal[0].clone() }; 60];
    journal[58].at = 59;
    // No file may hold this one.
    journal[59].dice = vec![Thrown(6, 1); 40_000];
    let (bytes, kept) = write_table((archive, journal)).unwrap();
    let journal = read(&decode(&bytes).text).unwrap().1;
    assert!(bytes.len() <= FILE_BYTES && (40..60).contains(&kept));
    assert_eq!((journal.len(), journal[kept - 1].at), (kept, 59));
}

#[test]
fn a_file_name_is_plain() {
    assert_eq!([name("Zélie d’Ordon"), name("../リンク")], ["zelie-d-ordon.yaht6.json", "export.yaht6.json"]);
}
