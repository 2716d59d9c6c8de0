//! One player's clicks, alone and then while twenty others keep the solver busy.

use serde_json::json;

use crate::{
    ROUNDS,
    discord::{Discord, Message, Reply},
    measure::{Sample, Samples},
    players, start_bot,
};

const ASKERS: usize = 20;
const ANSWERS: usize = 2000;

pub fn run() {
    let discord = start_bot(&Discord::new(), "yaht6.db");
    let players = players::seat(&discord, 1 + ASKERS);
    let card = Message::clone(&players::roll(&players[0]).run());
    let (mut clicks, mut charts) = (0, 0);
    let mut samples: [Samples; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (askers, samples) in [0, ASKERS].into_iter().zip(&mut samples) {
            samples.push(Sample::of(&discord, || {
                let mut latencies = Vec::new();
                discord.crowd(1 + askers, ANSWERS, |player: usize, last: Option<&Reply>| {
                    if player == 0 {
                        latencies.extend(last.map(Reply::latency));
                        clicks += 1;
                        return players[0].clicking(&card, clicks % 5);
                    }
                    assert!(last.is_none_or(|chart| !chart.files().is_empty()), "/odds was refused");
                    charts += 1;
                    // No base comes back soon enough for a cache to help.
                    let base = format!("pui={} dex={}", charts % 50, charts / 50 % 50);
                    players[player].slashing("odds", json!({"attributes": "dex+pui", "base": base}))
                });
                latencies
            }));
        }
    }
    println!("{charts} charts were drawn.\n\n| players asking for charts | a click's p50 | p99 |\n|---|---|---|");
    for (askers, samples) in [0, ASKERS].into_iter().zip(&samples) {
        let Sample { p50, p99, .. } = samples.median();
        println!("| {askers} | {p50:.1} ms | {p99:.1} ms |");
    }
}
