//! The host's settings, from the environment or `.env`. `.env.example` lists them.

use std::{
    collections::HashMap,
    io,
    net::IpAddr,
    path::{Path, PathBuf},
};

use reqwest::Url;
use sqlx::sqlite::SqliteConnectOptions;

use crate::{
    dice::Dice,
    games,
    store::config::{DataFault, DataFile},
    table::{Error, Result, refusal},
    text::decode,
};

const DEFAULT_DATABASE: &str = "sqlite://yaht6.db";

/// Each is checked when it is asked for, so that a command fails only on those that it uses.
/// There is no `Debug`, which would print the token.
pub struct Settings {
    dotenv: HashMap<String, String>,
}

impl Settings {
    /// Reads the `.env` of the working folder, if there is one.
    pub fn load() -> Result<Self> {
        let text: String = match std::fs::read(".env") {
            Ok(bytes) => decode(&bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            Err(error) => return Err(refusal!("setting-dotenv-unreadable", cause = error.to_string())),
        };
        let mut dotenv: HashMap<String, String> = HashMap::new();
        for (index, line) in text.lines().enumerate() {
            for pair in dotenvy::from_read_iter(line.as_bytes()) {
                // dotenvy's error quotes the line, which may be the token's.
                let (name, value) = pair.map_err(|_| refusal!("setting-dotenv-line", line = index + 1))?;
                dotenv.insert(name, value);
            }
        }
        Ok(Self { dotenv })
    }

    /// The environment wins over `.env`, and a blank value counts as none.
    pub fn get(&self, name: &str) -> Option<String> {
        let given = [std::env::var(name).ok(), self.dotenv.get(name).cloned()].into_iter().flatten();
        given.map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
    }

    pub fn token(&self) -> Result<String> {
        let given: String = self.get("DISCORD_TOKEN").ok_or_else(|| refusal!("setting-token-missing"))?;
        let token: &str = given.trim_matches(['"', '\'']).trim_start_matches("Bot ");
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(refusal!("setting-token-rejected"));
        }
        Ok(token.to_owned())
    }

    /// The full path of the SQLite file.
    pub fn database(&self) -> Result<PathBuf> {
        let url: String = self.get("DATABASE_URL").unwrap_or_else(|| DEFAULT_DATABASE.to_owned());
        let is_other_database: bool = url.contains("://") && !url.starts_with("sqlite://");
        let is_in_memory: bool = url.contains(":memory:") || url.contains("mode=memory");
        let options: Option<SqliteConnectOptions> = url.parse().ok().filter(|_| !is_other_database && !is_in_memory);
        options
            .and_then(|options| std::path::absolute(options.get_filename()).ok())
            .ok_or_else(|| refusal!("setting-database-url"))
    }

    /// What stands in for `https://discord.com`, with no trailing slash.
    pub fn api(&self) -> Result<Option<String>> {
        Ok(self.api_url()?.map(|url| url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned()))
    }

    fn api_url(&self) -> Result<Option<Url>> {
        let Some(given) = self.get("DISCORD_API_URL") else { return Ok(None) };
        let url: Option<Url> = Url::parse(&given).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Some).ok_or_else(|| refusal!("setting-api-url"))
    }

    /// Scripted dice are for tests, so they never reach the real Discord.
    pub fn dice(&self) -> Result<Dice> {
        let Some(script) = self.get("YAHT6_SCRIPTED_DICE") else { return Ok(Dice::default()) };
        if !self.api_url()?.is_some_and(|url| is_loopback(&url)) {
            return Err(refusal!("setting-dice-not-loopback"));
        }
        let face = |typed: &str| {
            typed
                .parse()
                .ok()
                .filter(|face: &u32| *face > 0)
                .ok_or_else(|| refusal!("setting-dice-face", typed = typed))
        };
        let faces = script.split(|c: char| c == ',' || c.is_whitespace()).filter(|typed| !typed.is_empty());
        Ok(Dice::scripted(faces.map(face).collect::<Result<_>>()?))
    }

    /// Applies the host's overrides of the game data, and returns every fault in them.
    pub fn load_game_data(&self) -> Vec<Error> {
        let Some(folder) = self.get("YAHT6_CONFIG") else { return Vec::new() };
        let entries = match std::fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) => return vec![refusal!("setting-config-folder", folder = folder, cause = error.to_string())],
        };
        let files: Vec<&dyn DataFile> = games::ALL.iter().flat_map(|game| game.data()).collect();
        let known: Vec<&str> = files.iter().map(|file| file.name()).collect();
        // A misspelt file would otherwise be ignored in silence.
        let strays = (entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()))
            .filter(|name| name.to_lowercase().contains(".toml") && !name.starts_with('.') && !name.ends_with('~'))
            .filter(|name| !known.contains(&name.as_str()))
            .map(|name| refusal!("setting-config-stray", file = name, known = known.clone()));
        let faults = files.iter().filter_map(|file| file.load(Path::new(&folder)).err());
        strays.chain(faults.map(explain)).collect()
    }
}

fn explain(DataFault { file, line, cause }: DataFault) -> Error {
    let place: String = line.map_or_else(|| file.display().to_string(), |line| format!("{}:{line}", file.display()));
    refusal!("setting-config-fault", place = place, cause = cause)
}

fn is_loopback(url: &Url) -> bool {
    let host: &str = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
