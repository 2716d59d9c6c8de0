//! What is erased by itself, and what never is.

use serde_json::json;

use super::looter;
use crate::discord::*;

/// A bot with one character in its one server.
fn played() -> (Discord, User) {
    let discord = Discord::new().launch().env("RUST_LOG", "yaht6=debug").start();
    discord.wait_for_log("upkeep done", 1);
    let ana = looter(&discord, "Ana");
    (discord, ana)
}

/// Does something that brings a round of upkeep about, and waits for its end.
fn then_upkeep(discord: &Discord, cause: impl FnOnce()) {
    let rounds = discord.bot_log().matches("upkeep done").count();
    cause();
    discord.wait_for_log("upkeep done", rounds + 1);
}

/// Returns how many rows the database then has about tables.
fn after_days(discord: &Discord, days: u32) -> i64 {
    discord.execute_sql(&format!(
        "UPDATE servers SET left_at = left_at - {days} * 86400; UPDATE journal SET at = at - {days} * 86400;
         UPDATE records SET touched_at = touched_at - {days} * 86400"
    ));
    then_upkeep(discord, || discord.restart());
    let counts = ["tables", "seats", "records", "journal"].map(|table| format!("(SELECT count(*) FROM {table})"));
    discord.count(&format!("SELECT {}", counts.join(" + ")))
}

#[test]
fn a_servers_data_goes_thirty_days_after_it_removes_the_bot_and_no_other_does() {
    let (discord, ana) = played();
    let rows = after_days(&discord, 0);
    then_upkeep(&discord, || discord.remove_bot(false));
    assert_eq!(after_days(&discord, 29), rows);

    let mut elsewhere = vec![discord.dm(&ana), discord.guild_without_bot("Lorule").general()];
    then_upkeep(&discord, || elsewhere.push(discord.guild("Hyrule").general()));
    for channel in &elsewhere {
        ana.at(channel).slash("character create", json!({"name": "Aria", "race": "Zora", "virtue": "courage"}));
    }
    assert_eq!(after_days(&discord, 1), 3 * rows);
    assert_eq!(after_days(&discord, 1000), 3 * rows);
    assert_eq!(discord.count(&format!("SELECT count(*) FROM tables WHERE guild_id = {}", discord.home().id)), 0);
}

#[test]
fn a_removal_while_the_bot_is_off_is_noticed_at_the_next_start() {
    let (discord, _) = played();
    discord.kill();
    discord.remove_bot(false);
    assert_ne!(after_days(&discord, 100), 0);
    assert_eq!(after_days(&discord, 30), 0);
}

#[test]
fn an_invitation_back_keeps_the_data_even_while_the_bot_is_off() {
    for is_off in [false, true] {
        let (discord, _) = played();
        then_upkeep(&discord, || discord.remove_bot(false));
        if is_off {
            discord.kill();
            discord.invite_bot();
        } else {
            then_upkeep(&discord, || discord.invite_bot());
            assert_eq!(discord.count("SELECT count(left_at) FROM servers"), 0);
        }
        assert_ne!(after_days(&discord, 100), 0);
    }
}

#[test]
fn a_server_that_plays_on_through_user_installs_keeps_its_data_until_it_stops() {
    let (discord, ana) = played();
    then_upkeep(&discord, || discord.remove_bot(false));
    after_days(&discord, 20);
    ana.slash("loot", json!({"dice": 1}));
    assert_ne!(after_days(&discord, 29), 0);
    assert_eq!(after_days(&discord, 1), 0);
}

#[test]
fn with_no_retention_a_removal_erases_at_once_but_an_outage_does_not() {
    let discord = Discord::new().launch().env("RUST_LOG", "yaht6=debug").env("YAHT6_RETENTION_DAYS", "0").start();
    discord.wait_for_log("upkeep done", 1);
    looter(&discord, "Ana");
    discord.remove_bot(true);
    then_upkeep(&discord, || drop(discord.guild("Hyrule")));
    assert_ne!(after_days(&discord, 100), 0);
    then_upkeep(&discord, || discord.remove_bot(false));
    assert_eq!(discord.count("SELECT count(*) FROM records"), 0);
}

#[test]
fn old_bookkeeping_and_closed_rolls_are_pruned_but_not_sheets_or_the_journal() {
    let (discord, ana) = played();
    let card = ana.slash("roll", json!({"attributes": "tal"}));
    let accept = card.button("Accept");
    ana.press(&card, &accept);
    let recent = discord.count("SELECT count(*) FROM interactions");
    discord.execute_sql(
        "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1200)
         INSERT INTO interactions SELECT (SELECT min(id) FROM interactions) - ((3600000 + n) << 22) FROM up",
    );
    let rows = after_days(&discord, 89);
    assert_eq!(discord.count("SELECT count(*) FROM interactions"), recent);
    ana.press(&card, &accept).assert_accepted();

    assert_eq!(after_days(&discord, 2), rows - 1);
    assert!(ana.press(&card, &accept).assert_has("no longer exists").is_private());
    ana.slash("sheet", json!({})).assert_has("Ana");
}

#[test]
fn an_import_that_nobody_confirmed_goes_after_a_day() {
    let (discord, _) = played();
    let max = discord.gm("Max");
    let file = discord.file("table.json", max.slash("table export", json!({})).files()[0].text());
    let rows = after_days(&discord, 0);
    let question = max.slash("table import", json!({"file": file}));
    assert!(after_days(&discord, 0) > rows);
    assert_eq!(after_days(&discord, 2), rows);
    max.click(&question, "Replace").assert_has("no longer waiting");
}
