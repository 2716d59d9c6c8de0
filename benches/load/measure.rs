//! What a run cost the bot's process.

use std::{
    collections::HashMap,
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use crate::discord::Discord;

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
        let (cpu, start) = (Cpu::of(discord), Instant::now());
        let mut latencies = run();
        let (cpu, seconds) = (Cpu::of(discord).ms_since(&cpu), start.elapsed().as_secs_f64());
        latencies.sort();
        let percentile = |share: usize| latencies[latencies.len() * share / 100].as_secs_f64() * 1000.0;
        let count = latencies.len() as f64;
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

fn proc_path(discord: &Discord, name: &str) -> String {
    format!("/proc/{}/{name}", discord.pid().expect("a running bot"))
}

/// Each thread's user and system time, in nanoseconds. The process's own total is in hundredths of a
/// second, too coarse for a short round.
struct Cpu(HashMap<PathBuf, u64>);

impl Cpu {
    fn of(discord: &Discord) -> Self {
        let time = |thread: fs::DirEntry| {
            let stat = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.path(), stat.split(' ').next()?.parse().ok()?))
        };
        Self(fs::read_dir(proc_path(discord, "task")).expect("Linux's /proc").flatten().filter_map(time).collect())
    }

    /// A thread only ends after ten idle seconds, which no round lasts.
    fn ms_since(&self, before: &Self) -> f64 {
        self.0.iter().map(|(thread, now)| now - before.0.get(thread).unwrap_or(&0)).sum::<u64>() as f64 / 1e6
    }
}

pub fn resident_mib(discord: &Discord) -> f64 {
    status_mib(discord, "VmRSS:")
}

/// The most that has been resident since the bot started.
pub fn peak_mib(discord: &Discord) -> f64 {
    status_mib(discord, "VmHWM:")
}

fn status_mib(discord: &Discord, field: &str) -> f64 {
    let status = fs::read_to_string(proc_path(discord, "status")).expect("Linux's /proc");
    let line = status.lines().find_map(|line| line.strip_prefix(field)).expect("a resident size");
    line.trim_end_matches("kB").trim().parse::<f64>().expect("a size") / 1024.0
}

pub fn load_average() -> String {
    fs::read_to_string("/proc/loadavg").expect("Linux's /proc").split(' ').take(1).collect()
}
