//! Whatever the bot writes, it reads.

use std::{io::Cursor, time::Duration};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{random_play::RandomPlay, *};

const TURNS: usize = 300;
const SMALLER_GAMES: [&str; 3] = ["feerique", "rpg", "addons"];

fn table_of(records: Vec<Value>) -> Value {
    json!({"format": "yaht6-table", "version": 1, "language": "fr", "records": records})
}

fn record(game: &str, kind: &str, data: Value) -> Value {
    json!({"game": game, "kind": kind, "owner": null, "data": data})
}

/// Gives the file to the GM of a new table in another server, and returns that GM.
fn load_elsewhere(discord: &Discord, file: &File) -> User {
    let eve = discord.user("Eve").at(&discord.guild("Hyrule").general()).gm();
    let question = patiently(eve.slashing("table import", json!({"file": file})));
    eve.click(question.assert_has("is sound"), 0);
    eve
}

fn patiently(action: Action) -> Reply {
    action.send().wait_at_most(Duration::from_secs(600)).expect("an answer")
}

/// The table gets out whole, passes `yaht6 check`, and is the same once it is loaded elsewhere.
#[track_caller]
fn assert_travels(discord: &Discord, gm: &User) -> Value {
    discord.launch().args(&["check"]).succeeds();
    let mut file = export(gm, "table");
    let entries = file["journal"].as_array().unwrap().len();
    assert_eq!(entries as i64, discord.count("SELECT count(*) FROM journal"));
    let mut again = export(&load_elsewhere(discord, &discord.file("table.json", file.to_string())), "table");
    again["journal"].as_array_mut().unwrap().truncate(entries);
    // A task's latest tries belong to its card, which stays behind.
    for task in file["records"].as_array_mut().unwrap().iter_mut().filter(|record| record["kind"] == "task") {
        (task["data"]["recent"], task["data"]["workers"]) = (json!([]), json!([]));
    }
    for part in ["records", "journal"] {
        let (before, after) = (file[part].as_array().unwrap(), again[part].as_array().unwrap());
        before.iter().zip(after).for_each(|(before, after)| assert_eq!(before, after));
        assert_eq!(before.len(), after.len());
    }
    discord.launch().args(&["check"]).succeeds();
    file
}

/// `YAHT6_TEST_SEED` plays another evening.
fn random_evening(game: &str, create: &str, sheet: Value) {
    let seed: u64 = std::env::var("YAHT6_TEST_SEED").map_or(6, |seed| seed.parse().unwrap());
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let faces: Vec<String> = (0..5000).map(|_| chance.random_range(1..=6).to_string()).collect();
    let discord = Discord::with_dice(&faces.join(","));
    let people = vec![discord.gm("Max"), discord.user("Ana").french(), discord.user("Bob")];
    let settings = table_of(vec![record("table", "settings", json!({"closed_sheets": false, "game": game}))]);
    people[0].click(&import(&discord, &people[0], "table", &settings), 0);
    for (user, name) in people.iter().zip(["Tingle", "Aria", "Darmani"]) {
        let mut sheet = sheet.clone();
        sheet["name"] = name.into();
        user.slash(create, sheet).assert_has(name);
    }
    let is_theirs = |path: &str| match SMALLER_GAMES.iter().find(|smaller| path.starts_with(**smaller)) {
        Some(smaller) => *smaller == game,
        // These would take the table from its GM, or only draw.
        None if ["table", "odds", "gm odds", "sheet"].iter().any(|idle| path.starts_with(idle)) => false,
        None => game == "yaht6" || ["undo", "dice", "character rename"].contains(&path),
    };
    RandomPlay::new(&discord, seed, people.clone(), is_theirs).play(TURNS);
    let file = assert_travels(&discord, &people[0]);
    let entries = file["journal"].as_array().unwrap().len();
    assert!(entries > TURNS / 15, "only {entries} things happened");
}

#[test]
fn after_random_play_in_yaht6() {
    random_evening("yaht6", "character create", json!({"race": "Hylien", "virtue": "courage"}));
}

#[test]
fn after_random_play_in_feerique() {
    let sheet = json!({"might": 12, "resistance": 8, "deftness": 12, "vigilance": 7, "essence": 20});
    random_evening("feerique", "feerique create", sheet);
}

#[test]
fn after_random_play_in_rpg() {
    random_evening("rpg", "rpg create", json!({"skills": "Search 12", "gear": "epee longue"}));
}

#[test]
fn after_random_play_in_addons() {
    random_evening("addons", "addons create", json!({"people": "Elfe", "value": 7}));
}

#[test]
fn with_a_finished_task() {
    let discord = Discord::with_dice("9,2");
    let max = discord.gm("Max");
    let card = max.slash("feerique task", json!({"name": "La porte", "obstruction": 1, "difficulty": 1, "skill": 20}));
    max.click(&card, 0);
    let mut file = assert_travels(&discord, &max);
    let progress = &mut file["records"][0]["data"]["progress"];
    assert_eq!((&progress["obstruction"], &progress["status"]), (&json!(0), &json!("done")));
    progress["status"] = "open".into();
    import(&discord, &max, "table", &file).assert_has("progress.obstruction");
}

#[test]
fn with_as_many_things_as_a_gm_may_prepare() {
    let discord = Discord::new().under_load().launch().start();
    let note = |n: usize| format!("{n:x<500}");
    let npc = |n| {
        json!({"name": format!("Stalfos {n}"), "note": note(n), "hearts": {"hp": 8, "max_hp": 8},
            "attributes": {"power": 24, "magic": 14, "dexterity": 18, "talent": 18}})
    };
    type Sample<'a> = &'a dyn Fn(usize) -> Value;
    let kinds: [(&str, usize, Sample<'_>); 6] = [
        ("npc", 5500, &npc),
        ("ware", 5000, &|n| json!({"name": format!("Épée {n}"), "price": n % 99, "note": note(n)})),
        ("encounter", 5000, &|n| json!({"name": format!("Salle {n}"), "foes": [{"name": "Stalfos 1", "count": 2}]})),
        ("shop", 5000, &|n| json!({"name": format!("Bazar {n}"), "shelves": [{"item": "Épée 1"}]})),
        ("note", 1000, &|n| json!({"book": "table", "text": note(n)})),
        ("evening", 2000, &|n| json!({"number": n, "ended_at": n, "story": null, "party": [], "left_open": []})),
    ];
    let records = kinds.iter().flat_map(|(kind, most, data)| (1..=*most).map(|n| record("yaht6", kind, data(n))));
    let mut file = discord.file("table.json", table_of(records.collect()).to_string());
    let [first, second] = [(); 2].map(|()| {
        let gm = load_elsewhere(&discord, &file);
        file = patiently(gm.slashing("table export", json!({}))).files().remove(0);
        let mut zip = zip::ZipArchive::new(Cursor::new(&file.bytes[..])).unwrap();
        let text = std::io::read_to_string(zip.by_index(0).unwrap()).unwrap();
        text[text.find("\"records\"").unwrap()..text.find("\"journal\"").unwrap()].to_owned()
    });
    assert!(first == second && first.matches("\"data_version\"").count() == 23_500);

    let damaged = discord.file("table.zip", &file.bytes[..1000]);
    discord.gm("Max").slash("table import", json!({"file": damaged})).assert_has("ZIP archive is damaged");
}
