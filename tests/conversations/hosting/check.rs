//! `yaht6 check`, and the files that a host edits.

use std::fs;

use serde_json::json;

use super::looter;
use crate::discord::*;

fn write(discord: &Discord, file: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(discord.folder().join("mes règles")).unwrap();
    fs::write(discord.folder().join(file), bytes).unwrap();
}

#[test]
fn a_sound_set_up_passes_with_nothing_created_and_no_call_to_discord() {
    let discord = Discord::new();
    write(&discord, ".env", include_str!("../../../.env.example"));
    discord.launch().args(&["check"]).succeeds().assert_has("will be created at the first start");
    assert!(!discord.database_path().exists() && discord.requests().is_empty());
    discord.launch().start();
    looter(&discord, "Ana");
    discord.launch().args(&["check", "--lang", "fr"]).succeeds().assert_has("aucune erreur dans");
}

#[test]
fn every_fault_is_named_at_once_with_its_file_and_line() {
    let discord = Discord::with_bot();
    looter(&discord, "Ana");
    discord.execute_sql("UPDATE records SET state = '{' WHERE kind = 'character'");
    let dotenv =
        "YAHT6_CONFIG='mes règles'\n\nsecret.token.alone\nYAHT6_METRICS=yes\nYAHT6_RETENTION=7\nYAHT6_LOG_FORMAT=xml";
    write(&discord, ".env", dotenv);
    let races = "[zora]\nprofile = \"fish\"\nattributes.power = \"high\"\n\n[mojo]\nname = \"Deku\"\nheight = 2\n[twili]\nname = \"Twili\"";
    write(&discord, "mes règles/races.toml", races);
    write(&discord, "mes règles/loot.toml", "fairy_hp = twelve\n\nstandard = [] []\n");
    write(&discord, "mes règles/race.toml", "");

    let exit = discord.launch().without("DISCORD_TOKEN").args(&["check"]).fails();
    let places =
        [".env:3:", ".env:4:", ".env:5:", ".env:6:", "DISCORD_TOKEN is not set", "holds race.toml", "yaht6.db: record"];
    let lines = ["races.toml:2:", "races.toml:3:", "races.toml:7:", "races.toml:8:", "loot.toml:1:", "loot.toml:3:"];
    for place in places.iter().chain(&lines) {
        exit.assert_has(place);
    }
    assert_eq!(exit.output.matches("yaht6: ").count(), places.len() + lines.len(), "{}", exit.output);
    assert!(!exit.output.contains("secret"));
}

#[test]
fn a_line_that_cannot_be_read_stops_every_command_and_is_named_but_not_shown() {
    let discord = Discord::new();
    let token = discord.token();
    for line in [format!("DISCORD_TOKEN=Bot {token}"), format!("DATABASE_URL=l'île.db\nDISCORD_TOKEN={token}")] {
        write(&discord, ".env", format!("# Mine\r\n\r\n{line}\r\n"));
        for args in [&[][..], &["check"], &["backup", "copy.db"], &["dice", "d6"]] {
            let exit = discord.launch().args(args).fails();
            assert!(!exit.assert_has(".env:3: This line cannot be read").output.contains(token));
        }
    }
    assert!(discord.requests().is_empty() && !discord.database_path().exists());
}

#[test]
fn a_sheet_that_cannot_be_read_and_a_damaged_file_are_found() {
    let discord = Discord::with_bot();
    looter(&discord, "Ana");
    discord.kill();
    discord.execute_sql("UPDATE records SET state = json_set(state, '$.rupees', 'many') WHERE kind = 'character'");
    discord.launch().args(&["check"]).fails().assert_has("(yaht6 character ana): rupees");

    let page = discord.count("SELECT rootpage FROM sqlite_schema WHERE name = 'journal'") as usize;
    let mut bytes = fs::read(discord.database_path()).unwrap();
    let size = usize::from(u16::from_be_bytes([bytes[16], bytes[17]]));
    bytes[(page - 1) * size..page * size].fill(0xff);
    write(&discord, "yaht6.db", bytes);
    discord.launch().args(&["check"]).fails().assert_has("is damaged");
    discord.launch().args(&["backup", "copy.db"]).fails().assert_has("is damaged");
    assert!(!discord.folder().join("copy.db").exists());
}

#[test]
fn settings_and_game_data_work_as_windows_editors_save_them() {
    type Editor = fn(&str) -> Vec<u8>;
    let editors: [(&str, Editor); 4] = [
        (".env", |text| format!("\u{feff}{text}").into_bytes()),
        (".env", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (".env", |text| text.chars().map(|letter| letter as u8).collect()),
        (".env.txt", |text| text.into()),
    ];
    for (file, save) in editors {
        let discord = Discord::new();
        let dotenv = format!("DISCORD_TOKEN={} \r\nYAHT6_CONFIG = 'mes règles'\r\n", discord.token());
        write(&discord, file, save(&dotenv));
        write(&discord, "mes règles/races.toml", save("[zora]\r\nname = \"Zora des marées\"\r\n"));
        discord.launch().without("DISCORD_TOKEN").start();
        let order = json!({"name": "Aria", "race": "Zora des marées", "virtue": "courage"});
        discord.user("Ana").slash("character create", order).assert_has("Zora des marées");
    }
}
