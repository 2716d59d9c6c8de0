//! What users stored with an earlier version still opens, whole. Each folder of `tests/fixtures` was
//! made by the bot itself, and is never edited: a new format gets a new folder.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::discord::*;

/// The ids of Max, the GM, and of Ana and Bob, in every fixture.
const PEOPLE: [&str; 3] = ["111111111111111111", "222222222222222222", "333333333333333333"];
/// Where they played, from the second format on.
const CHANNEL: &str = "444444444444444444";
const GAMES: [(&str, &str); 4] = [("feerique", "Fifrelin"), ("addons", "Mira"), ("rpg", "Hank"), ("yaht6", "Aria")];
const OUT_OF_DATE: &str = "out of date";

struct Fixture {
    folder: PathBuf,
    discord: Discord,
    people: [User; 3],
}

impl Fixture {
    fn all() -> impl Iterator<Item = Self> {
        let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").read_dir().unwrap();
        folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).map(|folder| {
            let discord = Discord::new();
            let people = ["Max", "Ana", "Bob"].map(|name| discord.user(name));
            Self { folder, discord, people }
        })
    }

    /// A file of the fixture, with its people's and its channel's ids changed to those of this test.
    fn text(&self, name: &str) -> String {
        let text = std::fs::read_to_string(self.folder.join(name)).unwrap();
        let text = text.replace(CHANNEL, &self.discord.general().id.to_string());
        PEOPLE.iter().zip(&self.people).fold(text, |text, (old, new)| text.replace(old, &new.id.to_string()))
    }

    /// Starts the bot on a copy of the database, moved to this test's server, people and day.
    fn open_database(&self) {
        std::fs::copy(self.folder.join("yaht6.db"), self.discord.database_path()).unwrap();
        let guild = self.discord.home().id;
        let mut sql = format!(
            "UPDATE tables SET guild_id = {guild}; UPDATE servers SET guild_id = {guild};
             UPDATE records SET touched_at = unixepoch();"
        );
        let columns = [
            "seats.user_id",
            "records.owner",
            "records.slot",
            "records.state",
            "journal.actor",
            "journal.subject",
            "journal.changes",
        ];
        for (table, column) in columns.iter().filter_map(|column| column.split_once('.')) {
            for (old, new) in PEOPLE.iter().zip(&self.people) {
                sql += &format!("UPDATE {table} SET {column} = replace({column}, '{old}', '{}');", new.id);
            }
        }
        let here = self.discord.general().id;
        // Its board points to a message that this Discord has never had.
        sql += &format!(
            "DELETE FROM records WHERE kind = 'board';
             UPDATE records SET slot = replace(slot, '{CHANNEL}', '{here}'), state = replace(state, '{CHANNEL}', '{here}');"
        );
        if !self.folder.ends_with("v1") {
            sql += &format!("UPDATE journal SET channel = {here}, card = NULL;");
        }
        self.discord.execute_sql(&sql);
        self.start();
    }

    fn start(&self) {
        self.discord.launch().env("YAHT6_BURST", "1000").start();
    }

    /// Everything in the fixture's export is in a new one, which may hold more.
    fn assert_holds_the_table(&self) {
        let [gm, ana, _] = &self.people;
        let saved: Value = serde_json::from_str(&self.text("table.json")).unwrap();
        let now = export(gm, "table");
        for part in ["records", "journal"] {
            for item in saved[part].as_array().unwrap() {
                assert!(now[part].as_array().unwrap().iter().any(|each| holds(each, item)), "{item} is lost");
            }
        }
        // A sentence that has left the catalogues would panic here.
        for reader in [gm.clone(), gm.clone().french()] {
            assert!(reader.click(&reader.slash("log", json!({})), "CSV").files()[0].text().contains("Gohma"));
        }
        ana.slash("sheet", json!({})).assert_has("Aria").assert_has("9/12");
    }
}

fn export(user: &User, what: &str) -> Value {
    serde_json::from_str(&user.slash(&format!("{what} export"), json!({})).files()[0].text()).unwrap()
}

fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn every_database_opens_with_its_open_roll_and_its_undo() {
    for fixture in Fixture::all() {
        fixture.open_database();
        fixture.assert_holds_the_table();
        let [gm, ana, _] = &fixture.people;
        ana.slash("roll", json!({})).assert_has("toujours en cours").assert_has("Dague").assert_has("_held:");
        gm.click(&gm.slash("undo", json!({"choose": true})), 0);
        ana.slash("sheet", json!({})).assert_has("12/12");
    }
}

#[test]
fn the_controls_of_an_open_roll_a_check_and_the_board_still_work_and_any_other_opens_the_menu() {
    for fixture in Fixture::all() {
        fixture.open_database();
        let gm = &fixture.people[0];
        let card = gm.slash("help", json!({}));
        let lasting = [
            r#"roll:{"play":[33,1,{"hold":1}]}"#,
            r#"roll:{"play":[33,1,{"release":0}]}"#,
            r#"roll:{"play":[33,6,"reroll"]}"#,
            r#"roll:{"play":[33,6,"accept"]}"#,
            r#"roll:{"play":[33,6,"abandon"]}"#,
            r#"roll:{"throw":[99,5]}"#,
            r#"roll:{"drops":[33,true]}"#,
            r#"check:{"roll":[27,null,0]}"#,
            r#"check:{"prepare":27}"#,
            r#"check:{"peek":27}"#,
            r#"door:"Roll""#,
            r#"door:"Sheet""#,
            r#"door:"Gm""#,
            r#"door:"More""#,
            r#"door:"Game""#,
            "board:null",
        ];
        for id in lasting {
            gm.press(&card, id).assert_lacks(OUT_OF_DATE).assert_lacks("Something went wrong");
        }
        let menu = gm.press(&card, r#"gm-curse:{"gone":0}"#);
        assert!(menu.assert_has(OUT_OF_DATE).is_private() && menu.labels().contains(&"Roll".to_owned()));
    }
}

#[test]
fn every_export_imports() {
    for fixture in Fixture::all() {
        fixture.start();
        let [gm, ana, _] = &fixture.people;
        let file = |name: &str| json!({"file": fixture.discord.file(name, fixture.text(name))});
        for (game, name) in GAMES {
            ana.slash("character import", file(&format!("{game}.json"))).assert_has(name);
            let saved: Value = serde_json::from_str(&fixture.text(&format!("{game}.json"))).unwrap();
            assert!(holds(&export(ana, "character"), &saved), "{game}");
        }
        let gm = gm.clone().gm();
        gm.click(&gm.slash("table import", file("table.json")), "Replace");
        fixture.assert_holds_the_table();
    }
}
