//! The database is locked, full, read-only, in use, or of another version.

use std::{fs, time::Duration};

use serde_json::json;

use super::{BACK_TO_V1, game_state, looter, looting, loots};
use crate::discord::*;

#[test]
fn a_database_locked_for_four_seconds_defers_then_applies_each_action_once() {
    let discord = Discord::with_dice("4,4,4,1,2, 6,6,6,6,5");
    let (ana, bob) = (looter(&discord, "Ana"), looter(&discord, "Bob"));
    let card = ana.slash("roll", json!({}));
    let refused = bob.slashing("gm vice", json!({"rank": 1}));
    let actions = [ana.clicking(&card, "Reroll"), ana.clicking(&card, "Reroll"), looting(&bob), refused];
    let pending = discord.with_database_locked(|| {
        let pending = actions.map(Action::send);
        bob.slash("log", json!({})).assert_has("Bob");
        std::thread::sleep(Duration::from_secs(4));
        pending.map(Pending::acknowledged)
    });
    let replies = pending.map(Pending::wait);
    assert!(replies.iter().all(Reply::was_deferred));
    assert_eq!(replies.each_ref().map(|reply| reply.is_private()), [false, false, false, true]);
    card.assert_has("Throw 2 · 2 rerolls left");
    assert_eq!(loots(&discord), 1);
}

/// A limit on the size of the bot's files stands in for a full disk. It falls amid the next commit.
#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_is_explained_and_play_resumes_once_it_does() {
    let discord = Discord::new().launch().through(&["sh", "-c", "trap '' XFSZ; exec \"$0\""]).start();
    let limit_files = |bytes: &str| {
        let arguments = [format!("--pid={}", discord.pid().unwrap()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let players = [looter(&discord, "Ana"), looter(&discord, "Bob"), looter(&discord, "Cléo")];
    let before = game_state(&discord);
    let log_size = discord.folder().join("yaht6.db-wal").metadata().unwrap().len();
    // The second also stops the bot's own log.
    for limit in [log_size + 6000, 1] {
        limit_files(&limit.to_string());
        for reply in discord.at_once(players.iter().map(looting)) {
            assert!(reply.assert_has("nothing has changed").assert_has("disk").is_private());
        }
        players[0].slash("sheet", json!({})).assert_has("Ana");
        assert_eq!(game_state(&discord), before);
    }
    limit_files("unlimited");
    assert!(!looting(&players[0]).run().is_private());
    discord.restart();
    assert_eq!(loots(&discord), 1);
    assert_eq!(discord.execute_sql("PRAGMA integrity_check"), [["ok"]]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_file_is_explained_and_play_resumes_once_it_is_writable() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana").french();
    discord.terminate();
    let set_mode = |mode| {
        for file in ["yaht6.db", "yaht6.db-wal", "yaht6.db-shm"].map(|name| discord.folder().join(name)) {
            let _ = fs::set_permissions(file, fs::Permissions::from_mode(mode));
        }
    };
    // Root writes to any file, unless it gives that up.
    let is_root = discord.folder().metadata().unwrap().uid() == 0;
    let launch = || discord.launch().through(if is_root { &["setpriv", "--bounding-set=-dac_override"] } else { &[] });
    set_mode(0o444);
    launch().args(&["check"]).fails().assert_has("yaht6.db cannot be written");
    fs::create_dir(discord.folder().join("shut")).unwrap();
    fs::set_permissions(discord.folder().join("shut"), fs::Permissions::from_mode(0o555)).unwrap();
    launch().env("DATABASE_URL", "shut/new/yaht6.db").args(&["check"]).fails().assert_has("shut cannot be written");
    launch().start();
    assert!(looting(&ana).run().assert_has("lecture seule, donc rien n'a changé").is_private());
    ana.slash("sheet", json!({})).assert_has("Ana");

    set_mode(0o644);
    assert!(!looting(&ana).run().is_private());
    assert_eq!(loots(&discord), 1);
}

#[test]
fn a_second_bot_on_the_database_is_refused_and_the_first_plays_on() {
    let discord = Discord::with_bot();
    discord.launch().env("DATABASE_URL", "./yaht6.db").fails().assert_has("Another yaht6 is already using");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("yaht6.db", discord.folder().join("link.db")).unwrap();
        discord.launch().env("DATABASE_URL", "link.db").fails().assert_has("Another yaht6 is already using");
    }
    looting(&looter(&discord, "Ana")).run();
    assert_eq!((discord.identifies(), loots(&discord)), (1, 1));
}

#[test]
fn a_database_of_a_newer_version_or_of_another_program_is_refused_untouched() {
    let discord = Discord::with_bot();
    discord.kill();
    for (change, message) in [
        ("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2", "written by a newer yaht6"),
        ("DROP TABLE _sqlx_migrations; PRAGMA journal_mode = DELETE", "not a yaht6 database"),
    ] {
        discord.execute_sql(change);
        let before = fs::read(discord.database_path()).unwrap();
        discord.launch().fails().assert_has(message);
        discord.launch().args(&["check"]).fails().assert_has(message);
        assert!(fs::read(discord.database_path()).unwrap() == before);
    }
}

#[test]
fn an_upgrade_takes_a_backup_first_and_does_not_start_without_one() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    discord.kill();
    discord.execute_sql(BACK_TO_V1);
    let backup = discord.folder().join("yaht6.db.before-v2");
    let upgraded = |file: &str| format!("SELECT count(*) FROM {file}.sqlite_schema WHERE name = 'servers'");

    fs::create_dir(&backup).unwrap();
    discord.launch().without("YAHT6_BACKUPS").fails().assert_has("cannot be opened");
    assert_eq!(discord.count(&upgraded("main")), 0);
    fs::remove_dir(&backup).unwrap();

    discord.launch().without("YAHT6_BACKUPS").start();
    ana.slash("sheet", json!({})).assert_has("Ana");
    assert_eq!(discord.count(&upgraded("main")), 1);
    let in_backup = |sql: &str| discord.count(&format!("ATTACH '{}' AS old; {sql}", backup.display()));
    assert_eq!(in_backup(&upgraded("old")), 0);
    assert_eq!(in_backup("SELECT count(*) FROM old.records WHERE kind = 'character'"), 1);
}
