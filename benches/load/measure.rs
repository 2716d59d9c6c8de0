//! What a run cost the bot's process.

use std::{
    fs,
    time::{Duration, Instant},
};

use crate::discord::Discord;

/// Linux counts a process's time in hundredths of a second, whatever its clock.
const TICK_MS: f64 = 10.0;

/// Times are in milliseconds, for one interaction.
#[derive(Clone, Copy)]
pub struct Sample {
    pub cpu: f64,
    pub p50: f64,
    pub p99: f64,
    /// Interactions a second.
    pub rate: f64,
}

impl Sample {
    /// `run` returns the latency of each interaction.
    pub fn of(discord: &Discord, run: impl FnOnce() -> Vec<Duration>) -> Self {
        let (cpu, start): (f64, Instant) = (cpu_ms(discord), Instant::now());
        let mut latencies: Vec<Duration> = run();
        let (cpu, seconds): (f64, f64) = (cpu_ms(discord) - cpu, start.elapsed().as_secs_f64());
        latencies.sort();
        let percentile = |share: usize| latencies[latencies.len() * share / 100].as_secs_f64() * 1000.0;
        let count: f64 = latencies.len() as f64;
        Self { cpu: cpu / count, p50: percentile(50), p99: percentile(99), rate: count / seconds }
    }
}

#[derive(Default)]
pub struct Samples(Vec<Sample>);

impl Samples {
    pub fn push(&mut self, sample: Sample) {
        self.0.push(sample);
    }

    pub fn median(&self) -> Sample {
        let of = |figure: fn(&Sample) -> f64| {
            let mut figures: Vec<f64> = self.0.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures[figures.len() / 2]
        };
        Sample { cpu: of(|it| it.cpu), p50: of(|it| it.p50), p99: of(|it| it.p99), rate: of(|it| it.rate) }
    }
}

fn proc_file(discord: &Discord, name: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{name}", discord.pid().expect("a running bot"))).expect("Linux's /proc")
}

/// User and system time, over all threads.
fn cpu_ms(discord: &Discord) -> f64 {
    let stat: String = proc_file(discord, "stat");
    let (_, fields) = stat.rsplit_once(") ").expect("the name is in brackets");
    fields.split(' ').skip(11).take(2).map(|ticks| ticks.parse::<f64>().expect("ticks") * TICK_MS).sum()
}

pub fn resident_mib(discord: &Discord) -> f64 {
    let status: String = proc_file(discord, "status");
    let line: &str = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("a resident size");
    line.trim_end_matches("kB").trim().parse::<f64>().expect("a size") / 1024.0
}

pub fn load_average() -> String {
    fs::read_to_string("/proc/loadavg").expect("Linux's /proc").split(' ').take(1).collect()
}
