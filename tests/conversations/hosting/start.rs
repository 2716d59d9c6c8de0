//! The bot starts with one command, or stops and says what to do.

use std::fs;

use crate::discord::*;

#[test]
fn the_first_start_creates_the_database_registers_once_and_logs_an_invite() {
    let discord = Discord::new().launch().without("DATABASE_URL").start();
    let log = discord.bot_log();
    assert!(discord.database_path().exists());
    assert!(log.contains(discord.database_path().to_str().unwrap()), "{log}");
    assert!(log.contains("scope=bot+applications.commands&permissions=343597485056"), "{log}");
    assert_eq!(discord.requests().iter().filter(|request| request.route.starts_with("PUT")).count(), 1);
}

#[test]
fn a_missing_token_says_where_to_get_one_in_the_hosts_language() {
    let discord = Discord::new();
    discord.launch().without("DISCORD_TOKEN").fails().assert_has("DISCORD_TOKEN is not set").assert_has("yaht6 play");
    discord.launch().env("DISCORD_TOKEN", " ").env("LANG", "fr_FR.UTF-8").fails().assert_has("n'est pas défini");
    assert!(discord.requests().is_empty() && !discord.database_path().exists());
}

#[test]
fn a_rejected_token_says_how_to_reset_it_and_is_not_shown() {
    let discord = Discord::new();
    for token in ["not.the.token", "pas un jeton é"] {
        let exit = discord.launch().env("DISCORD_TOKEN", token).fails();
        assert!(!exit.assert_has("Reset Token").output.contains(token));
    }
    assert_eq!(discord.identifies(), 0);
}

#[test]
fn a_bad_setting_is_named_before_anything_connects() {
    let discord = Discord::new();
    fs::write(discord.folder().join("notes.txt"), "These are the GM's notes, and no database.").unwrap();
    for (name, value) in [
        ("DATABASE_URL", "postgres://localhost/yaht6"),
        ("DATABASE_URL", "sqlite::memory:"),
        ("DATABASE_URL", "sqlite://notes.txt"),
        ("DATABASE_URL", "sqlite://notes.txt/yaht6.db"),
        ("YAHT6_CONFIG", "nowhere"),
        ("YAHT6_SCRIPTED_DICE", "1,two"),
        ("RUST_LOG", "yaht6=loud"),
        ("YAHT6_LOG_FORMAT", "xml"),
        ("YAHT6_METRICS", "70000"),
        ("YAHT6_BACKUPS", "31"),
        ("YAHT6_BURST", "-1"),
        ("YAHT6_RETENTION_DAYS", "a month"),
    ] {
        discord.launch().env(name, value).fails().assert_has(name);
    }
    let offline = || discord.launch().without("DISCORD_TOKEN");
    offline().env("DISCORD_API_URL", "127.0.0.1:8080").fails().assert_has("DISCORD_API_URL must be");
    offline().without("DISCORD_API_URL").dice("6,6").fails().assert_has("loopback");
    assert!(discord.requests().is_empty());
}

#[test]
fn a_failed_registration_stops_the_bot_rather_than_leave_it_mute() {
    let discord = Discord::new();
    discord.fail_next("PUT", Fault::Status(403));
    discord.launch().fails().assert_has("403");
    assert_eq!(discord.identifies(), 0);
}

#[test]
fn emojis_are_uploaded_once_and_an_upload_cut_short_goes_on_with_no_restart() {
    let discord = Discord::new();
    discord
        .forget_emojis()
        .fail_next_applied("POST /applications", Fault::Status(403))
        .launch()
        .dice("4,4,4,1,2")
        .start();
    discord.wait_for_log("the emojis are uploaded", 1);
    discord.user("Ana").slash("roll", serde_json::json!({})).assert_has(":die_4:");
    discord.restart();
    let uploads = discord.requests().iter().filter(|request| request.route.starts_with("POST /applications")).count();
    assert!(uploads > 1 && uploads == discord.emojis().len());
}

#[test]
fn play_starts_with_dice_as_text_while_the_emojis_are_on_their_way() {
    for route in ["POST /applications", "/emojis"] {
        let discord = Discord::new();
        // Enough to outlast the test, whose patience is that of two calls.
        (0..4).for_each(|_| _ = discord.fail_next(route, Fault::Hang));
        discord.forget_emojis().launch().dice("4,4,4,1,2").start_unattended();
        discord.wait_for_log("connected as", 1);
        discord.user("Ana").slash("roll", serde_json::json!({})).assert_has("`4` `4` `4` `1` `2`");
    }
}

#[test]
fn a_setting_may_use_an_earlier_one() {
    let discord = Discord::new();
    let dotenv = format!("BASE={}/data\nDATABASE_URL=sqlite://${{BASE}}/y.db\n", discord.folder().display());
    fs::write(discord.folder().join(".env"), dotenv).unwrap();
    discord.launch().without("DATABASE_URL").start();
    assert!(discord.folder().join("data/y.db").exists());

    fs::write(discord.folder().join(".env"), "BASE=\nDATABASE_URL=sqlite://${BASE}/y.db").unwrap();
    let backup = discord.launch().without("DATABASE_URL").args(&["backup", "copy.db"]);
    backup.fails().assert_has(".env:2: This line uses BASE");
}
