//! The same table, alone in its database and then among 10,000.

use crate::{
    ROUNDS,
    discord::Discord,
    measure::Samples,
    players::{self, Play},
    start_bot,
};

/// About what five players roll in a campaign of 24 evenings.
const ROLLS: usize = 2000;

/// The other tables are made of this one's rows. Its journal ends up spread evenly among theirs,
/// as it would after months, which is the worst case for reading it.
const CROWD_IT: &str = "
    VACUUM INTO 'FOLDER/large.db';
    ATTACH 'FOLDER/large.db' AS large;
    BEGIN;
    CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
    WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000000) INSERT INTO numbers SELECT n FROM up;
    INSERT INTO large.tables (id, guild_id, language) SELECT 100 + n, n, 'fr' FROM numbers WHERE n <= 10000;
    INSERT INTO large.seats SELECT 100 + n, user_id, name, is_gm, is_away FROM numbers CROSS JOIN main.seats WHERE n <= 10000;
    CREATE TEMP TABLE kept AS SELECT * FROM main.records ORDER BY slot IS NULL, id LIMIT 30;
    INSERT INTO large.records (table_id, game, kind, owner, slot, chosen, revision, version, state, touched_at)
        SELECT 100 + n, game, kind, owner, slot, chosen, revision, version, state, touched_at
        FROM numbers CROSS JOIN kept WHERE n <= 10000;
    DELETE FROM large.journal;
    INSERT INTO large.journal
        SELECT n, iif(n % gap = 0 AND n / gap <= size, table_id, 101 + n * 7919 % 10000),
            action, at, actor, subject, audience, phrase, dice, counts, undo, undone, changes, channel, card, cause
        FROM (SELECT count(*) AS size, 1000000 / count(*) AS gap FROM main.journal)
        CROSS JOIN numbers CROSS JOIN main.journal AS own ON own.id = max(1, min(n / gap, size));
    COMMIT;
    SELECT count(*) FROM large.journal";

pub fn run() {
    let discord = start_bot(&Discord::new(), "yaht6.db");
    let players = players::seat(&discord, 5);
    Play::Rolls.measure(&discord, &players, 5 * ROLLS);
    discord.terminate();
    let own = discord.count("SELECT count(*) FROM journal");
    let all = discord.count(&CROWD_IT.replace("FOLDER", &discord.folder().to_string_lossy()));
    let mib = |file: &str| discord.folder().join(file).metadata().expect("a database").len() as f64 / 1_048_576.0;
    println!("Small: {own} journal rows, {:.1} MiB. Large: {all}, {:.0} MiB.\n", mib("yaht6.db"), mib("large.db"));

    let plays: [(&str, Play, usize); 4] = [
        ("a click", Play::Holds, 1000),
        ("`/sheet`", Play::Command("sheet"), 500),
        ("`/log`", Play::Command("log"), 500),
        ("`/stats`", Play::Command("stats"), 100),
    ];
    let mut samples: [[Samples; 4]; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (database, samples) in ["yaht6.db", "large.db"].into_iter().zip(&mut samples) {
            start_bot(&discord, database);
            for ((_, play, count), samples) in plays.iter().zip(samples) {
                samples.push(play.measure(&discord, &players[..1], *count));
            }
            discord.terminate();
        }
    }
    println!("| action | CPU, small | CPU, large | CPU ratio | p50 ratio |\n|---|---|---|---|---|");
    for (place, (name, ..)) in plays.iter().enumerate() {
        let (small, large) = (samples[0][place].median(), samples[1][place].median());
        let ratios = format!("{:.2} | {:.2}", large.cpu / small.cpu, large.p50 / small.p50);
        println!("| {name} | {:.2} ms | {:.2} ms | {ratios} |", small.cpu, large.cpu);
    }
}
