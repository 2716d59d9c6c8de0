//! A test's hold on the stand-in Discord of `src/demo/discord`, and on the real binary that talks to it.
//!
//! ```ignore
//! let discord = Discord::with_dice("1,2,4,4,5");
//! let ana = discord.user("Ana");
//! let card = ana.slash("roll", json!({"attributes": "dex+pui"}));
//! ana.click(&card, "Accept").assert_has("Dexterity");
//! insta::assert_snapshot!(discord.transcript());
//! ```
//!
//! When its last handle is dropped, the bot is killed, and the test fails if the bot broke one of
//! Discord's rules or logged a panic.

// Each test or benchmark uses its own part of this module.
#![allow(dead_code, unused_imports)]

mod action;
mod crawl;
mod faults;
mod message;
mod places;
mod process;
mod terminal;
mod transcript;
mod user;
mod waiting;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use yaht6::stand_in::{forms, limits, options, payloads, rest, server, webhooks, world};

pub use action::{Action, Pending};
pub use forms::{CHECKBOX, FILE, SELECT, TEXT};
pub use message::{Cost, Message, Pick, Reply};
pub use places::{Channel, Guild};
pub use process::{Exit, Launch};
pub use user::User;
pub use world::{File, Request};
pub use yaht6::stand_in::faults::Fault;

use process::Bot;
use world::{Shared, World, lock};

/// The emojis uploaded by any test so far. Drawing them is most of a debug build's start.
static KNOWN_EMOJIS: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// One Discord, with one bot at a time. Clones are handles to the same one.
#[derive(Clone)]
pub struct Discord(Arc<Stage>);

struct Stage {
    shared: Arc<Shared>,
    bot: Mutex<Bot>,
    runtime: Runtime,
    folder: TempDir,
}

impl Discord {
    /// The server alone, with one guild and its `#general`. See [`Discord::launch`].
    pub fn new() -> Self {
        // With one worker, a task that has run proves that the server had its turn: see `waiting`.
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime");
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).expect("a loopback port");
        let shared = Shared::new(listener.local_addr().expect("an address"));
        runtime.spawn(server::serve(listener, server::routes(shared.clone())));
        let discord = Self(Arc::new(Stage {
            shared,
            bot: Mutex::default(),
            runtime,
            folder: TempDir::new().expect("a temporary folder"),
        }));
        discord.guild("Termina");
        let known = lock(&KNOWN_EMOJIS).clone();
        discord.world().emojis = (1 << 60..).zip(known).collect();
        discord
    }

    /// A running bot whose first dice are these faces, such as `"1,2,4,4,5"`.
    #[track_caller]
    pub fn with_dice(faces: &str) -> Self {
        Self::new().launch().dice(faces).start()
    }

    /// A running bot with random dice.
    #[track_caller]
    pub fn with_bot() -> Self {
        Self::new().launch().start()
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.world().address)
    }

    /// Hosts a file, to be given as a command's option.
    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> File {
        self.world().host(name, bytes.as_ref())
    }

    /// The commands as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.world().commands.clone()
    }

    /// The names of the application's emojis.
    pub fn emojis(&self) -> Vec<String> {
        self.world().emojis.values().cloned().collect()
    }

    /// Every REST call so far, in order of arrival.
    pub fn requests(&self) -> Vec<Request> {
        self.catch_up();
        self.world().requests.clone()
    }

    pub fn identifies(&self) -> usize {
        self.world().gateway.identifies
    }

    pub fn resumes(&self) -> usize {
        self.world().gateway.resumes
    }

    /// For benchmarks: keeps no transcript or request log, and never waits for the bot to be idle.
    pub fn under_load(&self) -> &Self {
        self.world().under_load = true;
        self
    }

    /// The rules broken and the panics logged so far, which then no longer fail the test.
    pub fn take_violations(&self) -> Vec<String> {
        self.catch_up();
        self.0.take_violations()
    }

    fn world(&self) -> MutexGuard<'_, World> {
        self.0.shared.lock()
    }
}

impl Default for Discord {
    fn default() -> Self {
        Self::new()
    }
}

impl Stage {
    fn take_violations(&self) -> Vec<String> {
        let mut violations = self.shared.lock().take_violations();
        violations.extend(lock(&self.bot).new_panics(&self.log()));
        violations
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // A last follow-up may still be on its way, and it too must be judged.
        if !std::thread::panicking() {
            self.catch_up();
        }
        lock(&self.bot).kill();
        let violations = self.take_violations().join("\n");
        if std::thread::panicking() {
            eprintln!("{violations}\nThe bot's log:\n{}", self.log());
        } else if !violations.is_empty() {
            panic!("{violations}\nThe bot's log:\n{}", self.log());
        }
    }
}
