//! What a host meets: start-up, faults, upkeep and backups.

mod backups;
mod buttons;
mod check;
mod copies;
mod crashes;
mod database;
mod delivery;
mod gateway;
mod installs;
mod network;
mod online;
mod permissions;
mod start;
mod upkeep;
mod watching;
#[cfg(target_os = "linux")]
mod welcome;

use serde_json::json;

use crate::discord::*;

/// Makes a database need an upgrade.
const BACK_TO_V1: &str = "DROP TABLE servers; DROP INDEX spent_records; DELETE FROM _sqlx_migrations WHERE version = 2";

/// A player with a character, who can loot.
fn looter(discord: &Discord, name: &str) -> User {
    let user = discord.user(name);
    user.slash("character create", json!({"name": name, "race": "Hylien", "virtue": "courage"}));
    user
}

/// An action that changes a sheet, adds a record and writes the journal.
fn looting(user: &User) -> Action {
    user.slashing("loot", json!({"dice": 3}))
}

/// How many times anyone has looted, once the sheets, the cards and the journal are seen to agree.
#[track_caller]
fn loots(discord: &Discord) -> i64 {
    let totals = discord.execute_sql(
        "SELECT count(*), total(counts ->> 'count-rupees-looted') FROM journal WHERE phrase ->> 'key' = 'log-loot'
         UNION ALL SELECT count(*) FILTER (WHERE kind = 'loot'), total(state ->> 'rupees') FROM records",
    );
    assert_eq!(totals[0], totals[1], "an action was half applied");
    totals[0][0].parse().unwrap()
}

/// All that players can change.
fn game_state(discord: &Discord) -> Vec<Vec<String>> {
    // A card's place is saved after its reply.
    discord.settle();
    discord.execute_sql("SELECT * FROM records; SELECT * FROM journal")
}
