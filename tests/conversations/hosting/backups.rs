//! `yaht6 backup`, and restoring.

use std::fs;

use serde_json::json;

use super::{game_state, looter, looting, loots};
use crate::discord::*;

fn backup(discord: &Discord, args: &[&str]) -> Launch {
    discord.launch().without("DISCORD_TOKEN").args(&["backup"]).args(args)
}

#[test]
fn a_backup_taken_under_load_is_whole_and_the_bot_plays_on_from_it() {
    let discord = Discord::new().under_load().launch().start();
    let players = ["Ana", "Bob", "Cléo"].map(|name| looter(&discord, name));
    looting(&players[0]).run();
    std::thread::scope(|scope| {
        let saving = scope.spawn(|| backup(&discord, &["sauvegardes/l'été 100%.db"]).succeeds());
        while !saving.is_finished() {
            assert!(discord.at_once(players.iter().map(looting)).iter().all(|reply| !reply.is_private()));
        }
    });
    looting(&players[0]).run();
    let later = players[0].slash("roll", json!({}));
    let all = loots(&discord);

    let restore = || backup(&discord, &["--restore", "sauvegardes/l'été 100%.db"]);
    restore().fails().assert_has("Stop it first");
    // A kill leaves a write-ahead log, which must not be replayed onto the backup.
    discord.kill();
    let output = restore().succeeds().output;
    assert!((1..all).contains(&loots(&discord)));
    let aside = output.split("kept as ").nth(1).unwrap().trim();
    let kept = format!("ATTACH '{aside}' AS old; SELECT count(*) FROM old.records WHERE kind = 'loot'");
    assert_eq!(discord.count(&kept), all);

    discord.restart();
    discord.launch().args(&["check"]).succeeds();
    players[0].slash("sheet", json!({})).assert_has("Ana");
    players[0].slash("roll", json!({}));
    assert!(discord.count("SELECT max(id) FROM records") > 1_000_000, "ids made since the backup are not reused");
    players[0].click(&later, 0).assert_has("no longer exists");
}

#[test]
fn a_backup_restored_twice_does_not_give_the_same_ids_twice() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    backup(&discord, &["copy.db"]).succeeds();
    let roll_after_restoring = || {
        discord.kill();
        backup(&discord, &["--restore", "copy.db"]).succeeds();
        discord.restart();
        ana.slash("roll", json!({}))
    };
    let (first, second) = (roll_after_restoring(), roll_after_restoring());
    ana.click(&first, "Accept").assert_has("no longer exists");
    ana.click(&second, "Accept").assert_accepted();
}

#[test]
fn a_fault_in_the_game_data_does_not_stop_a_backup() {
    let discord = Discord::with_bot();
    fs::create_dir(discord.folder().join("rules")).unwrap();
    fs::write(discord.folder().join("rules/races.toml"), "[zora").unwrap();
    backup(&discord, &["copy.db"]).env("YAHT6_CONFIG", "rules").succeeds();
    assert!(discord.folder().join("copy.db").exists());
}

#[test]
fn a_backup_is_a_database_that_can_simply_be_copied_to_a_new_host() {
    let (old, new) = (Discord::with_bot(), Discord::new());
    looting(&looter(&old, "Ana")).run();
    backup(&old, &["copy.db"]).succeeds();
    fs::copy(old.folder().join("copy.db"), new.database_path()).unwrap();
    assert_eq!(game_state(&new.launch().start()), game_state(&old));
}

#[test]
fn no_file_is_lost_to_a_mistaken_backup_or_restore() {
    let discord = Discord::new();
    backup(&discord, &["copy.db"]).fails().assert_has("There is no database at");
    discord.launch().start();
    looter(&discord, "Ana");
    backup(&discord, &["copy.db"]).succeeds();
    discord.kill();
    let before = game_state(&discord);

    for taken in ["copy.db", "yaht6.db"] {
        backup(&discord, &[taken]).fails().assert_has("already exists");
    }
    backup(&discord, &["copy.db/inside.db"]).fails().assert_has("could not be copied");
    let whole = fs::read(discord.folder().join("copy.db")).unwrap();
    for bytes in [&whole[..whole.len() / 2], b"These are the GM's notes.", b""] {
        fs::write(discord.folder().join("bad.db"), bytes).unwrap();
        backup(&discord, &["--restore", "bad.db"]).fails().assert_has("bad.db");
    }
    backup(&discord, &["--restore", "absent.db"]).fails().assert_has("There is no database at absent.db");
    assert_eq!(game_state(&discord), before);
}
