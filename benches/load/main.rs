//! Drives the binary through the stand-in Discord, and reports what a click costs.
//!
//! `cargo bench --profile dist --bench load` runs every part; `-- clicks`, `askers`, `memory`, `scale`, `prep`,
//! `story` or `growth` runs one. It reads `/proc`, so it needs Linux, and `TMPDIR` must be on a real disk for commits to
//! cost anything.

#[path = "../../tests/discord/mod.rs"]
mod discord;

mod askers;
mod baseline;
mod growth;
mod measure;
mod players;
mod prep;
mod scale;
mod story;

use discord::{Discord, Launch, User};
use measure::{Sample, Samples};
use players::Play;

/// The contenders take turns, so that a busy machine weighs on all alike. Medians are reported.
const ROUNDS: usize = 5;
const CROWD: usize = 200;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if arguments == ["baseline"] {
        return baseline::run();
    }
    let parts: [(&str, fn()); 7] = [
        ("clicks", clicks),
        ("askers", askers::run),
        ("memory", memory),
        ("scale", scale::run),
        ("prep", prep::run),
        ("story", story::run),
        ("growth", growth::run),
    ];
    for (name, part) in parts {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            println!("\n## {name} (load average {})\n", measure::load_average());
            part();
        }
    }
}

fn baseline() -> Launch {
    let this = std::env::current_exe().expect("the benchmark's own path");
    Discord::new().under_load().launch().program(this).args(&["baseline"])
}

/// The flood limit is checked as usual, but too high to slow these tireless players.
fn start_bot(discord: &Discord, database: &str) -> Discord {
    discord.under_load().launch().env("YAHT6_BURST", "1000000").env("DATABASE_URL", database).start()
}

fn clicks() {
    // From the second on, every Discord has the same emojis, so a card of one is valid in another.
    Discord::with_bot();
    let bot = start_bot(&Discord::new(), "yaht6.db");
    let players = players::seat(&bot, CROWD);
    let card = players::roll(&players[0]).run().json().to_string();
    let (bare, dressed) = (baseline().start(), baseline().env("CARD", card).start());
    let clickers = [&bare, &dressed].map(|discord| players::gather(discord, CROWD));
    println!("| players | handler | CPU a click | p50 | p99 | clicks a second | CPU ratio | p99 ratio |");
    println!("|---|---|---|---|---|---|---|---|");
    // A lone player's rounds can be short, which evens out the machine's moods.
    for (crowd, rounds, count) in [(1, 20, 200), (CROWD, ROUNDS, 4000)] {
        let contenders: [(&str, &Discord, &[User], Play); 4] = [
            ("baseline", &bare, &clickers[0][..crowd], Play::Baseline),
            ("baseline, with a roll card", &dressed, &clickers[1][..crowd], Play::Baseline),
            ("yaht6, holding dice", &bot, &players[..crowd], Play::Holds),
            ("yaht6, whole rolls", &bot, &players[..crowd], Play::Rolls),
        ];
        let mut samples: [Samples; 4] = Default::default();
        for _ in 0..rounds {
            for ((_, discord, users, play), samples) in contenders.iter().zip(&mut samples) {
                samples.push(play.measure(discord, users, count));
            }
        }
        let base = samples[0].median();
        for ((name, ..), samples) in contenders.iter().zip(&samples) {
            let Sample { cpu, p50, p99, rate } = samples.median();
            let ratios = format!("{:.2} | {:.2}", cpu / base.cpu, p99 / base.p99);
            println!("| {crowd} | {name} | {cpu:.3} ms | {p50:.1} ms | {p99:.1} ms | {rate:.0} | {ratios} |");
        }
    }
}

fn memory() {
    const STEP: usize = 20_000;
    println!("| after | resident memory |\n|---|---|");
    let report = |after: &str, discord: &Discord| {
        discord.settle();
        println!("| {after} | {:.1} MiB |", measure::resident_mib(discord));
    };
    report("starting the baseline", &baseline().start());
    let bot = start_bot(Discord::new().forget_emojis(), "yaht6.db");
    report("the first start, which draws the emojis", &bot);
    bot.restart();
    report("a later start", &bot);
    let players = players::seat(&bot, CROWD);
    for step in 1..=5 {
        Play::Rolls.measure(&bot, &players, STEP);
        report(&format!("{} interactions from {CROWD} players", step * STEP), &bot);
    }
    // The crowd's connections close after 90 to 180 idle seconds, and their memory goes back 10 later.
    std::thread::sleep(std::time::Duration::from_secs(240));
    report("four quiet minutes", &bot);
}
