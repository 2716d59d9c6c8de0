//! A table with years of history: what its heaviest commands cost the other tables, and whether `/undo` slows.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{
    discord::{Action, Discord, Reply, User},
    measure::{self, Sample},
    players::{self, Play},
    start_bot,
};

const ROWS: i64 = 40_000;
const UNDOS: usize = 50;
/// Between two clicks at the other table.
const PAUSE: Duration = Duration::from_millis(10);

pub fn run() {
    let discord = start_bot(&Discord::new(), "yaht6.db");
    let gm = players::seat(&discord, 1).remove(0).gm();
    Play::Rolls.measure(&discord, std::slice::from_ref(&gm), 250);
    for _ in 0..UNDOS {
        gm.slash("loot", json!({"dice": 3}));
    }
    let rows = || discord.count("SELECT count(*) FROM journal");
    println!("| journal rows | `/undo`, p50 |\n|---|---|");
    println!("| {} | {:.1} ms |", rows(), undo_ms(&discord, &gm));
    discord.terminate();
    grow(&discord);
    start_bot(&discord, "yaht6.db");
    println!("| {} | {:.1} ms |", rows(), undo_ms(&discord, &gm));

    let neighbour = players::seat(&discord, 1).remove(0);
    let card = players::roll(&neighbour).run();
    println!("\n| while a GM runs | it takes | clicks elsewhere | the slowest | peak memory |\n|---|---|---|---|---|");
    let beside = |name: &str, action: Action| -> Reply {
        // So that the peak is this command's own.
        discord.restart();
        let (start, pending) = (Instant::now(), action.send());
        let (mut took, mut latencies) = (None, Vec::new());
        // What a command has replaced or erased is deleted after its answer.
        while took.is_none() || discord.count(UNSWEPT) > 0 {
            latencies.push(neighbour.click(&card, latencies.len() % 5).latency());
            std::thread::sleep(PAUSE);
            took = took.or(pending.is_answered().then(|| start.elapsed()));
        }
        let (took, slowest) = (took.unwrap_or_default().as_secs_f64(), latencies.iter().max().expect("a click"));
        let peak = measure::peak_mib(&discord);
        println!("| {name} | {took:.1} s | {} | {} ms | {peak:.0} MiB |", latencies.len(), slowest.as_millis());
        pending.wait()
    };
    let log = beside("Download", gm.clicking(&gm.slash("log", json!({})), "CSV")).files().remove(0);
    let file = beside("`/table export`", gm.slashing("table export", json!({}))).files().remove(0);
    let question = beside("`/table import`", gm.slashing("table import", json!({"file": file})));
    beside("its confirmation", gm.clicking(&question, 0)).assert_has("fait");
    beside("`/table erase`", gm.clicking(&gm.slash("table erase", json!({})), 0)).assert_has("fait");

    let table: Value = serde_json::from_slice(&file.bytes).expect("an export");
    let entries = table["journal"].as_array().expect("a journal").len();
    println!("\nThe download held {} entries, and the export {entries}.", log.text().lines().count() - 1);
}

/// Tables that no channel reaches, a file that waits for its confirmation aside.
const UNSWEPT: &str =
    "SELECT (SELECT count(*) FROM tables WHERE guild_id = 0) - (SELECT count(*) FROM records WHERE kind = 'upload')";

/// A loot, which is not timed, then its undoing.
fn undo_ms(discord: &Discord, gm: &User) -> f64 {
    let undo = |_| {
        gm.slash("loot", json!({"dice": 3}));
        let undone = gm.slash("undo", json!({}));
        assert!(!undone.is_private(), "nothing was undone: {}", undone.text());
        undone.latency()
    };
    Sample::of(discord, || (0..UNDOS).map(undo).collect()).p50
}

/// Repeats the table's own rows, undo data included, each as an action of its own.
fn grow(discord: &Discord) {
    let columns = discord
        .execute_sql("SELECT group_concat(name) FROM pragma_table_info('journal') WHERE name NOT IN ('id', 'action')");
    let columns = &columns[0][0];
    discord.execute_sql(&format!(
        "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {ROWS})
         INSERT INTO journal (action, {columns}) SELECT n * 1000 + id, {columns} FROM up CROSS JOIN journal
         LIMIT {ROWS} - (SELECT count(*) FROM journal)"
    ));
}
