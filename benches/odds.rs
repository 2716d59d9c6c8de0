//! The solver from cold, a hint on a roll already solved, and the charts.
//!
//! `cargo bench --bench odds -- --memory` gives the peak memory instead, on Linux.

use std::{hint::black_box, process::Command, time::Duration};

use criterion::Criterion;
use yaht6::bench::{Aid, Curse, Face, Forecast, Goal, Moment, Needs, Position, Setup, Solution, Vice};

const POWER: Needs = Needs { power: Some(4), magic: None, dexterity: None, talent: None };
const ALL_FOUR: Needs = Needs { power: Some(0), magic: Some(-4), dexterity: Some(0), talent: Some(0) };

fn cases() -> [(&'static str, Setup, Goal); 4] {
    let with = |aid: Aid, vice: Vice| Setup { aid: Some(aid), vice, ..Setup::default() };
    let curse = Vice::Curse(Curse { cursed: Face::ALL[2], mandatory: Face::ALL[4] });
    [
        ("plain", Setup::default(), Goal::Meet(POWER)),
        ("six-dice-vice-2", with(Aid::SixthDie, curse), Goal::Meet(ALL_FOUR)),
        ("physical-1", with(Aid::FreeRerolls, Vice::None), Goal::Meet(ALL_FOUR)),
        ("mental-2", with(Aid::Lower, Vice::None), Goal::Meet(ALL_FOUR)),
    ]
}

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    match arguments.iter().position(|argument| argument == "--memory") {
        Some(place) => memory(arguments.get(place + 1).map_or("", String::as_str)),
        None => time(),
    }
}

fn time() {
    let brief = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    let mut criterion = brief.configure_from_args();
    for (name, setup, goal) in cases() {
        // The solver keeps nothing between two solutions, so each is from cold.
        criterion
            .bench_function(&format!("solve/{name}"), |bench| bench.iter(|| Solution::new(black_box(setup), goal)));

        let solution = Solution::new(setup, goal);
        let fresh = [0, 1, 3, 3, 4, 5].into_iter().take(setup.dice()).map(|face| Face::ALL[face]).collect();
        let moment = Moment { throw: 1, position: Position { saved: Default::default(), fresh } };
        criterion.bench_function(&format!("hint/{name}"), |bench| bench.iter(|| solution.advise(black_box(moment), 3)));
    }
    let six_dice = Setup { aid: Some(Aid::SixthDie), ..Setup::default() };
    for (name, forecast) in
        [("plain", Setup::default().into()), ("six-dice-36-pairs", Forecast { setup: six_dice, draws_pair: true })]
    {
        criterion.bench_function(&format!("chart/{name}"), |bench| bench.iter(|| black_box(forecast).curve(&POWER)));
    }
    criterion.final_summary();
}

/// A process has one peak, so each case is measured in a process of its own.
fn memory(case: &str) {
    let Some((name, setup, goal)) = cases().into_iter().find(|(name, ..)| *name == case) else {
        for (name, ..) in cases() {
            let program = std::env::current_exe().expect("this benchmark's path");
            Command::new(program).args(["--memory", name]).status().expect("this benchmark runs");
        }
        return;
    };
    let before = peak_kib();
    black_box(Solution::new(setup, goal));
    println!("{name}: the process peaks at {} KiB, and at {before} KiB before solving", peak_kib());
}

fn peak_kib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux reports a process's memory");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.and_then(|peak| peak.trim_end_matches("kB").trim().parse().ok()).expect("a peak in kB")
}
