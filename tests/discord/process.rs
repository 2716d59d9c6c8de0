//! The bot's process: its launch, its end, its log and its database.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row};

use super::waiting::PATIENCE;
use super::world::{TOKEN, lock};
use super::{Discord, Stage};

const DICE: &str = "YAHT6_SCRIPTED_DICE";
/// Needed by wrappers, by coverage tools, and by sockets on Windows.
const INHERITED: [&str; 3] = ["PATH", "LLVM_PROFILE_FILE", "SYSTEMROOT"];

/// A launch being prepared.
#[must_use = "finish with start(), succeeds() or fails()"]
pub struct Launch {
    discord: Discord,
    setup: Setup,
}

#[derive(Clone)]
struct Setup {
    /// The program, then its arguments.
    command: Vec<OsString>,
    env: BTreeMap<String, OsString>,
}

/// How a process ended, and all that it wrote.
#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    pub output: String,
}

impl Exit {
    #[track_caller]
    pub fn assert_has(&self, expected: &str) -> &Self {
        assert!(self.output.contains(expected), "{expected:?} is missing from:\n{}", self.output);
        self
    }
}

#[derive(Default)]
pub struct Bot {
    child: Option<Child>,
    setup: Option<Setup>,
    panics_reported: usize,
}

impl Bot {
    pub fn pid(&mut self) -> Option<u32> {
        let child = self.child.as_mut()?;
        matches!(child.try_wait(), Ok(None)).then(|| child.id())
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            // Either can only fail on a process that is already gone.
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    pub fn new_panics(&mut self, log: &str) -> Vec<String> {
        let panics = log.lines().filter(|line| line.contains("panicked"));
        let new: Vec<_> = panics.skip(self.panics_reported).map(String::from).collect();
        self.panics_reported += new.len();
        new
    }
}

impl Launch {
    pub fn dice(self, faces: &str) -> Self {
        if faces.is_empty() { self.without(DICE) } else { self.env(DICE, faces) }
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.setup.env.insert(name.to_owned(), value.as_ref().to_owned());
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.setup.env.remove(name);
        self
    }

    /// Runs another binary than the one that Cargo built for the tests.
    pub fn program(mut self, path: impl Into<PathBuf>) -> Self {
        self.setup.command[0] = path.into().into();
        self
    }

    /// Starts the bot by way of a command that then becomes it, such as `nice`.
    pub fn through(mut self, wrapper: &[&str]) -> Self {
        self.setup.command.splice(..0, wrapper.iter().map(OsString::from));
        self
    }

    /// Runs a subcommand, such as `["backup", "copy.db"]`, in place of the bot.
    pub fn args(mut self, args: &[&str]) -> Self {
        self.setup.command.extend(args.iter().map(OsString::from));
        self
    }

    /// Starts the bot, and waits until every shard is connected and the emojis are uploaded.
    #[track_caller]
    pub fn start(self) -> Discord {
        let discord = self.start_unattended();
        discord.wait("the bot to connect", |world| world.gateway.is_ready().then_some(()));
        discord.wait_for_emojis();
        discord
    }

    #[track_caller]
    pub fn start_unattended(self) -> Discord {
        assert!(!self.discord.is_running(), "a bot is already running");
        self.discord.world().gateway.sessions.clear();
        let child = self.spawn(&self.discord.0.log_path(), Stdio::null());
        let Self { discord, setup } = self;
        {
            let mut bot = lock(&discord.0.bot);
            bot.child = Some(child);
            bot.setup = Some(setup);
        }
        discord
    }

    /// Runs a bot that is expected to give up. A bot that is already running is left alone.
    #[track_caller]
    pub fn fails(self) -> Exit {
        self.run_to_end(false)
    }

    #[track_caller]
    pub fn succeeds(self) -> Exit {
        self.run_to_end(true)
    }

    #[track_caller]
    fn run_to_end(self, success: bool) -> Exit {
        let log = tempfile::NamedTempFile::new_in(self.discord.folder()).expect("a log file");
        let status = wait_for_exit(self.spawn(log.path(), Stdio::null()));
        let output = read_log(log.path());
        match status {
            Some(status) if status.success() == success && !output.contains("panicked") => Exit { status, output },
            _ => panic!("expected a clean exit with success = {success}, got {status:?}:\n{output}"),
        }
    }

    #[track_caller]
    pub(super) fn spawn(&self, log: &Path, stdin: Stdio) -> Child {
        let env = &self.setup.env;
        let api = env.get("DISCORD_API_URL").and_then(|url| url.to_str());
        assert!(
            !env.contains_key("DISCORD_TOKEN") || api.map(|url| url.trim_end_matches('/')) == Some(&self.discord.url()),
            "a bot with a token may only talk to the stand-in"
        );
        let log = fs::File::options().create(true).append(true).open(log).expect("a log file");
        Command::new(&self.setup.command[0])
            .args(&self.setup.command[1..])
            .current_dir(self.discord.folder())
            .env_clear()
            .envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .envs(env)
            .stdin(stdin)
            .stdout(log.try_clone().expect("a log file"))
            .stderr(log)
            .spawn()
            .expect("the binary starts")
    }
}

impl Discord {
    /// Prepares the real binary, in a clean environment that points at this server.
    pub fn launch(&self) -> Launch {
        let binary = std::env::var_os("TESTED_BINARY").unwrap_or_else(|| env!("CARGO_BIN_EXE_yaht6").into());
        let setup = Setup { command: vec![binary], env: BTreeMap::new() };
        Launch { discord: self.clone(), setup }
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_API_URL", self.url())
            .env("DATABASE_URL", format!("sqlite://{}", self.database_path().display()))
            .env("NO_COLOR", "1")
            // A test types faster than any player.
            .env("YAHT6_BURST", "0")
            // A copy at each start would weigh on every test and benchmark.
            .env("YAHT6_BACKUPS", "0")
    }

    /// The token that this Discord accepts.
    pub fn token(&self) -> &'static str {
        TOKEN
    }

    pub fn pid(&self) -> Option<u32> {
        lock(&self.0.bot).pid()
    }

    pub fn is_running(&self) -> bool {
        self.pid().is_some()
    }

    /// `kill -9`.
    pub fn kill(&self) {
        self.catch_up();
        lock(&self.0.bot).kill();
    }

    /// Sends SIGTERM, and waits for the exit.
    #[track_caller]
    pub fn terminate(&self) -> ExitStatus {
        let child = lock(&self.0.bot).child.take().expect("a running bot");
        // The standard library can only send SIGKILL.
        let signal = format!("kill -TERM {}", child.id());
        Command::new("sh").args(["-c", &signal]).status().expect("a shell");
        wait_for_exit(child).expect("the bot exits on SIGTERM")
    }

    /// Waits for a bot that gives up by itself.
    #[track_caller]
    pub fn stops(&self) -> Exit {
        let child = lock(&self.0.bot).child.take().expect("a bot");
        Exit { status: wait_for_exit(child).expect("the bot stops"), output: self.0.log() }
    }

    /// Kills the bot if need be, and starts it again with the same settings and random dice.
    #[track_caller]
    pub fn restart(&self) {
        self.restart_with_dice("");
    }

    #[track_caller]
    pub fn restart_with_dice(&self, faces: &str) {
        self.kill();
        self.world().note("the bot restarts");
        let setup = lock(&self.0.bot).setup.clone().expect("an earlier launch");
        Launch { discord: self.clone(), setup }.dice(faces).start();
    }

    /// Standard output and error, over every restart.
    pub fn bot_log(&self) -> String {
        self.catch_up();
        self.0.log()
    }

    /// Waits until the log has this text that many times.
    #[track_caller]
    pub fn wait_for_log(&self, expected: &str, times: usize) {
        self.wait(&format!("{expected:?} in the log"), |_| {
            (self.0.log().matches(expected).count() >= times).then_some(())
        });
    }

    /// The bot's working folder, removed when the test ends.
    pub fn folder(&self) -> &Path {
        self.0.folder.path()
    }

    pub fn database_path(&self) -> PathBuf {
        self.folder().join("yaht6.db")
    }

    /// Runs SQL on the bot's database, and returns any rows as text.
    #[track_caller]
    pub fn execute_sql(&self, sql: &str) -> Vec<Vec<String>> {
        let rows = self.0.runtime.block_on(async {
            let mut connection = self.connect().await?;
            let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
            connection.close().await.map(|()| rows)
        });
        let cells = |row: &sqlx::sqlite::SqliteRow| {
            (0..row.len())
                .map(|column| row.get_unchecked::<Option<String>, _>(column).unwrap_or_else(|| "NULL".into()))
                .collect()
        };
        rows.expect("the SQL runs").iter().map(cells).collect()
    }

    /// The one number that this SQL gives.
    #[track_caller]
    pub fn count(&self, sql: &str) -> i64 {
        self.execute_sql(sql)[0][0].parse().expect("a number")
    }

    /// Holds the database's write lock, as another program might, while `work` runs.
    pub fn with_database_locked<T>(&self, work: impl FnOnce() -> T) -> T {
        let runtime = &self.0.runtime;
        let mut connection = runtime.block_on(self.connect()).expect("the database opens");
        runtime.block_on(sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut connection)).expect("the lock");
        let result = work();
        runtime.block_on(connection.close()).expect("the database closes");
        result
    }

    async fn connect(&self) -> sqlx::Result<sqlx::SqliteConnection> {
        SqliteConnectOptions::new().filename(self.database_path()).busy_timeout(PATIENCE).connect().await
    }
}

impl Stage {
    fn log_path(&self) -> PathBuf {
        self.folder.path().join("bot.log")
    }

    pub(super) fn log(&self) -> String {
        read_log(&self.log_path())
    }
}

fn read_log(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// `None` if the process had to be killed.
fn wait_for_exit(mut child: Child) -> Option<ExitStatus> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Ok(Some(status)) = child.try_wait() {
            return Some(status);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    let _ = child.kill();
    let _ = child.wait();
    None
}
