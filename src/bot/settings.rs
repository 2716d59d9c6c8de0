//! The host's settings, from the environment or `.env`. `.env.example` lists them.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

use reqwest::Url;
use sqlx::sqlite::SqliteConnectOptions;
use tracing::Level;
use tracing_subscriber::filter::Targets;

use super::dotenv::Dotenv;
use crate::{
    dice::Dice,
    games,
    store::{
        Copies,
        config::{DataFault, DataFile},
    },
    table::{Error, Result, refusal},
    text::fold,
};

const NAMES: [&str; 12] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "YAHT6_BACKUPS",
    "YAHT6_GAMES",
    "YAHT6_CONFIG",
    "YAHT6_RETENTION_DAYS",
    "YAHT6_BURST",
    "RUST_LOG",
    "YAHT6_LOG_FORMAT",
    "YAHT6_METRICS",
    "DISCORD_API_URL",
    "YAHT6_SCRIPTED_DICE",
];

/// Each is checked when it is asked for, so that a command fails only on those that it uses.
/// There is no `Debug`, which would print the token.
pub struct Settings {
    dotenv: Dotenv,
    /// What stands in for the environment, if anything does.
    given: Option<HashMap<&'static str, String>>,
    /// Given in the terminal, for want of one that Discord accepts.
    typed_token: Option<String>,
}

impl Settings {
    pub fn load() -> Result<Self> {
        Ok(Self { dotenv: Dotenv::load()?, given: None, typed_token: None })
    }

    /// These values, whatever the environment and `.env` say.
    pub fn only(given: HashMap<&'static str, String>) -> Self {
        Self { dotenv: Dotenv::default(), given: Some(given), typed_token: None }
    }

    fn variable(&self, name: &str) -> Option<String> {
        let value = self.given.as_ref().map_or_else(|| std::env::var(name).ok(), |given| given.get(name).cloned());
        value.map(|value| bare(&value)).filter(|value| !value.is_empty())
    }

    /// The lines of `.env` that cannot be read. They stop every command, since each may hold any setting.
    pub fn unread_lines(&self) -> Vec<Error> {
        self.dotenv.faults().collect()
    }

    /// All that would stop the bot, game data aside.
    pub fn faults(&self) -> Vec<Error> {
        let is_ours = |name: &str| ["YAHT6", "DISCORD", "DATABASE"].iter().any(|prefix| name.starts_with(prefix));
        let is_stray = |name: &str| is_ours(name) && !NAMES.contains(&name);
        // A misspelt name would otherwise be ignored in silence.
        let strays = (self.dotenv.entries.iter())
            .filter(|entry| is_stray(&entry.name.to_uppercase()))
            .map(|entry| self.dotenv.at(entry.line, refusal!("setting-unknown", name = &entry.name)));
        let settings = [
            self.database().err(),
            self.copies().err(),
            self.games().err(),
            self.retention_days().err(),
            self.burst().err(),
            self.log_filter().err(),
            self.logs_json().err(),
            self.metrics().err(),
            self.api().err(),
            self.dice().err(),
            self.token().err(),
        ];
        self.dotenv.faults().chain(strays).chain(settings.into_iter().flatten()).collect()
    }

    /// The environment wins over `.env`, and a blank value counts as none.
    fn read<T>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        match (self.variable(name), self.dotenv.get(name)) {
            (Some(value), _) => parse(&value).map(Some),
            (_, Some(entry)) => parse(&bare(&entry.value)).map(Some).map_err(|fault| self.dotenv.at(entry.line, fault)),
            _ => Ok(None),
        }
    }

    fn number(&self, name: &str, default: u32, most: u32) -> Result<u32> {
        let parse = |typed: &str| {
            let number: Option<u32> = typed.parse().ok().filter(|number| *number <= most);
            number.ok_or_else(|| refusal!("setting-number", name = name, most = most, default = default))
        };
        Ok(self.read(name, parse)?.unwrap_or(default))
    }

    pub fn token(&self) -> Result<String> {
        let token = self.typed_token.clone().map_or_else(|| self.set_token(), |typed| Ok(Some(typed)))?;
        token.ok_or_else(|| refusal!("setting-token-missing"))
    }

    /// The one in the environment or in `.env`.
    pub fn set_token(&self) -> Result<Option<String>> {
        self.read("DISCORD_TOKEN", parse_token)
    }

    pub fn is_sound_but_for_token(&self) -> bool {
        self.faults().len() == usize::from(self.token().is_err())
    }

    /// It would then win over one that is saved in `.env`.
    pub fn has_token_in_environment(&self) -> bool {
        self.variable("DISCORD_TOKEN").is_some()
    }

    /// For this run.
    pub fn use_token(&mut self, token: String) {
        self.typed_token = Some(token);
    }

    /// For later runs, in [`Self::dotenv_file`].
    pub fn save_token(&self, token: &str) -> io::Result<()> {
        self.dotenv.save("DISCORD_TOKEN", token)
    }

    pub fn dotenv_file(&self) -> &'static str {
        self.dotenv.file
    }

    /// The full path of the SQLite file.
    pub fn database(&self) -> Result<PathBuf> {
        self.read("DATABASE_URL", database_path)?.map_or_else(|| database_path("sqlite://yaht6.db"), Ok)
    }

    pub fn copies(&self) -> Result<Copies> {
        Ok(Copies { kept: self.number("YAHT6_BACKUPS", 3, Copies::MOST_DAYS)? })
    }

    /// The ids of the games whose commands are registered.
    pub fn games(&self) -> Result<Vec<&'static str>> {
        let known: Vec<_> = games::ALL.iter().map(|game| game.id()).collect();
        let listed = self.read("YAHT6_GAMES", |list| {
            let unknown = |typed: &str| refusal!("setting-games", typed = typed, known = known.clone());
            let find = |typed: &str| {
                known.iter().copied().find(|id| *id == fold(typed).replace('-', "")).ok_or_else(|| unknown(typed))
            };
            let ids: Vec<_> =
                list.split([',', ';', ' ']).filter(|id| !id.is_empty()).map(find).collect::<Result<_>>()?;
            if ids.is_empty() { Err(unknown(list)) } else { Ok(ids) }
        })?;
        Ok(listed.unwrap_or(known))
    }

    /// How long a server's data outlives the bot's removal.
    pub fn retention_days(&self) -> Result<u32> {
        self.number("YAHT6_RETENTION_DAYS", 30, 36_500)
    }

    /// How many actions one user may send at once; 0 for any number.
    pub fn burst(&self) -> Result<u32> {
        self.number("YAHT6_BURST", 40, 1_000_000)
    }

    /// What it does not name still logs its warnings: any misspelt level reads as the name of a library.
    pub fn log_filter(&self) -> Result<Targets> {
        let parse = |typed: &str| typed.parse().map_err(|_| refusal!("setting-log-filter"));
        let filter: Targets = self.read("RUST_LOG", parse)?.map_or_else(|| parse("yaht6=info"), Ok)?;
        Ok(if filter.default_level().is_some() { filter } else { filter.with_default(Level::WARN) })
    }

    pub fn logs_json(&self) -> Result<bool> {
        let json = self.read("YAHT6_LOG_FORMAT", |typed| match typed.to_lowercase().as_str() {
            "text" => Ok(false),
            "json" => Ok(true),
            _ => Err(refusal!("setting-log-format")),
        })?;
        Ok(json.unwrap_or(false))
    }

    /// Where health and metrics are served. A port alone stays on loopback.
    pub fn metrics(&self) -> Result<Option<SocketAddr>> {
        self.read("YAHT6_METRICS", |typed| {
            let port = typed.trim_start_matches("localhost").trim_start_matches(':').parse();
            let on_loopback = port.map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
            on_loopback.or_else(|_| typed.parse()).map_err(|_| refusal!("setting-metrics"))
        })
    }

    /// What stands in for `https://discord.com`, with no trailing slash.
    pub fn api(&self) -> Result<Option<String>> {
        Ok(self.api_url()?.map(|url| url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned()))
    }

    fn api_url(&self) -> Result<Option<Url>> {
        self.read("DISCORD_API_URL", |typed| {
            let url = Url::parse(typed).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            url.ok_or_else(|| refusal!("setting-api-url"))
        })
    }

    /// Scripted dice are for tests, so they never reach the real Discord.
    pub fn dice(&self) -> Result<Dice> {
        let dice = self.read("YAHT6_SCRIPTED_DICE", |script| {
            if !self.api_url().is_ok_and(|url| url.is_some_and(|url| is_loopback(&url))) {
                return Err(refusal!("setting-dice-not-loopback"));
            }
            let face = |typed: &str| {
                let face: Option<u32> = typed.parse().ok().filter(|face| *face > 0);
                face.ok_or_else(|| refusal!("setting-dice-face", typed = typed))
            };
            let faces = script.split(|c: char| c == ',' || c.is_whitespace()).filter(|typed| !typed.is_empty());
            Ok(Dice::scripted(faces.map(face).collect::<Result<_>>()?))
        })?;
        Ok(dice.unwrap_or_default())
    }

    /// Applies the host's overrides of the game data, and returns every fault in them.
    pub fn load_game_data(&self) -> Vec<Error> {
        let faults = self.read("YAHT6_CONFIG", load_overrides);
        faults.map_or_else(|fault| vec![fault], Option::unwrap_or_default)
    }
}

/// Docker's `--env-file` leaves the quotes on.
fn bare(value: &str) -> String {
    value.trim().trim_matches(['"', '\'']).to_owned()
}

/// Without the quotes and the `Bot ` that tutorials put around it.
pub fn parse_token(typed: &str) -> Result<String> {
    let is_wrapping = |letter: char| letter.is_whitespace() || "\"'“”«»".contains(letter);
    let words: Vec<&str> = typed.split(is_wrapping).filter(|word| !word.is_empty()).collect();
    match &words[usize::from(words.first().is_some_and(|word| word.eq_ignore_ascii_case("bot")))..] {
        [token] if token.bytes().all(|byte| byte.is_ascii_graphic()) => Ok((*token).to_owned()),
        _ => Err(refusal!("setting-token-rejected")),
    }
}

fn database_path(url: &str) -> Result<PathBuf> {
    let is_other_database = url.contains("://") && !url.starts_with("sqlite://");
    let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
    let options: Option<SqliteConnectOptions> = url.parse().ok().filter(|_| !is_other_database && !is_in_memory);
    let path = options.and_then(|options| std::path::absolute(options.get_filename()).ok());
    // The lock and the log lie beside the file itself, not beside a link to it.
    let resolved = |path: PathBuf| if path.is_symlink() { path.canonicalize().ok() } else { Some(path) };
    path.and_then(resolved).filter(|path| !path.is_dir()).ok_or_else(|| refusal!("setting-database-url"))
}

fn load_overrides(folder: &str) -> Result<Vec<Error>> {
    let entries = std::fs::read_dir(folder)
        .map_err(|error| refusal!("setting-config-folder", folder = folder, cause = error.to_string()))?;
    let files: Vec<&dyn DataFile> = games::ALL.iter().flat_map(|game| game.data()).collect();
    let known: Vec<&str> = files.iter().map(|file| file.name()).collect();
    // A misspelt file would otherwise be ignored in silence.
    let strays = (entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()))
        .filter(|name| name.to_lowercase().contains(".toml") && !name.starts_with('.') && !name.ends_with('~'))
        .filter(|name| !known.contains(&name.as_str()))
        .map(|name| refusal!("setting-config-stray", file = name, known = known.clone()));
    let faults = files.iter().filter_map(|file| file.load(Path::new(folder)).err()).flatten();
    Ok(strays.chain(faults.map(explain)).collect())
}

fn explain(DataFault { file, line, cause }: DataFault) -> Error {
    let place = line.map_or_else(|| file.display().to_string(), |line| format!("{}:{line}", file.display()));
    refusal!("setting-fault", place = place, cause = cause)
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_example_lists_every_setting() {
        let lines = include_str!("../../.env.example").lines().filter(|line| !line.starts_with("# "));
        let listed: Vec<_> = lines.filter_map(|line| Some(line.trim_start_matches('#').split_once('=')?.0)).collect();
        assert_eq!(listed, super::NAMES);
    }
}
