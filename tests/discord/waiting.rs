//! Waiting for the bot without guessing how long it needs.

use std::fs;
use std::sync::PoisonError;
use std::time::{Duration, Instant};

use super::world::{World, lock};
use super::{Discord, KNOWN_EMOJIS, Stage};

/// Long enough for a machine that is busy with other things.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// Short, because a bot with background work is never idle.
const CATCH_UP: Duration = Duration::from_secs(2);
/// A bot that sleeps sooner after a call with its token may be holding the next one back for the global limit.
const PACE: Duration = Duration::from_millis(40);
/// How often a wait looks for a bot that has died.
const HEALTH_CHECK: Duration = Duration::from_millis(100);

impl Discord {
    /// Waits until the bot has nothing left to do, save what it has put off with a timer.
    #[track_caller]
    pub fn settle(&self) {
        self.wait("delayed calls", |world| (world.faults.delayed == 0).then_some(()));
        self.0.wait_until_idle(PATIENCE);
    }

    /// Waits until the bot has made a call whose `METHOD /path` contains `route`.
    #[track_caller]
    pub fn wait_for_call(&self, route: &str) {
        self.wait(route, |world| world.requests.iter().any(|call| call.route.contains(route)).then_some(()));
    }

    /// Waits for that many pings, and says how many heartbeats have come by then.
    #[track_caller]
    pub fn heartbeats_after_pings(&self, pings: usize) -> usize {
        self.wait("pings", |world| (world.gateway.pings >= pings).then_some(world.gateway.heartbeats))
    }

    /// The bot uploads them while it plays. Waits until it has, or has failed to.
    #[track_caller]
    pub(super) fn wait_for_emojis(&self) {
        self.wait("the emojis", |_| {
            let log = self.0.log();
            let since = log.rsplit_once("uploading the emojis").map(|(_, since)| since);
            since.is_none_or(|since| since.contains("emojis are uploaded")).then_some(())
        });
        lock(&KNOWN_EMOJIS).extend(self.emojis());
    }

    pub(super) fn catch_up(&self) {
        self.0.catch_up();
    }

    #[track_caller]
    pub(super) fn wait<T>(&self, what: &str, probe: impl FnMut(&World) -> Option<T>) -> T {
        match self.wait_at_most(PATIENCE, probe) {
            Some(found) => found,
            None if self.is_running() => panic!("gave up waiting for {what}"),
            None => panic!("waiting for {what}, but the bot is not running"),
        }
    }

    /// Gives up early when the bot is gone, or when it broke a rule and has done nothing since.
    pub(super) fn wait_at_most<T>(&self, limit: Duration, mut probe: impl FnMut(&World) -> Option<T>) -> Option<T> {
        let start = Instant::now();
        let shared = &self.0.shared;
        loop {
            let mut found = None;
            let (world, _) = shared
                .changed
                .wait_timeout_while(shared.lock(), HEALTH_CHECK.min(limit), |world| {
                    found = probe(world);
                    found.is_none()
                })
                .unwrap_or_else(PoisonError::into_inner);
            let refused = !world.violations.is_empty();
            drop(world);
            if found.is_some() || start.elapsed() >= limit || !self.is_running() {
                return found;
            }
            if refused && start.elapsed() >= CATCH_UP && self.0.wait_until_idle(HEALTH_CHECK) {
                return probe(&shared.lock());
            }
        }
    }
}

impl Stage {
    /// Lets the follow-ups of the last action land, unless the test is overlapping actions.
    pub(super) fn catch_up(&self) {
        let world = self.shared.lock();
        if world.settled || world.under_load || world.pending > 0 {
            return;
        }
        drop(world);
        self.wait_until_idle(CATCH_UP);
        self.shared.lock().settled = true;
    }

    /// The bot is idle once it has slept through several turns of the server. Unlike a silence,
    /// this tells a bot that has finished from one that is waiting for a processor.
    fn wait_until_idle(&self, limit: Duration) -> bool {
        let Some(pid) = lock(&self.bot).pid() else {
            return true;
        };
        let start = Instant::now();
        let turns_needed = if cfg!(target_os = "linux") { 3 } else { 100 };
        let observe = || sleep_counts(pid).map(|counts| (counts, self.shared.lock().requests.len()));
        let (mut before, mut quiet_turns) = (observe(), 0);
        while quiet_turns < turns_needed && start.elapsed() < limit {
            let turn = self.runtime.spawn(async { tokio::time::sleep(Duration::from_millis(1)).await });
            self.runtime.block_on(turn).expect("the server runs");
            let now = observe();
            let is_pacing = self.shared.lock().last_paced.is_some_and(|last| last.elapsed() < PACE);
            quiet_turns = if now.is_some() && now == before && !is_pacing { quiet_turns + 1 } else { 0 };
            before = now;
        }
        quiet_turns == turns_needed
    }
}

/// How often each thread has gone to sleep, or `None` while one is awake. Empty without `/proc`.
fn sleep_counts(pid: u32) -> Option<Vec<String>> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten();
    threads
        .map(|thread| {
            let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
            let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
            let asleep = !field("State:")?.starts_with(['R', 'D']);
            asleep.then(|| field("voluntary_ctxt_switches:").unwrap_or_default().to_owned())
        })
        .collect()
}
