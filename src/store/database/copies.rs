//! The copies that the bot keeps beside the database by itself: one a day, and one before an upgrade.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{ConnectOptions, Connection};
use time::{Date, OffsetDateTime, format_description::well_known::Iso8601};

use super::{OpenError, file};

const DAILY: &str = "daily-";
const BEFORE_UPGRADE: &str = "before-v";

#[derive(Clone, Copy)]
pub struct Copies {
    /// How many daily ones are kept. With 0, no copy of either kind is made.
    pub kept: u32,
}

impl Copies {
    /// No copy is kept longer. The privacy page promises it.
    pub const MOST_DAYS: u32 = 30;

    /// Does nothing if today has its copy.
    pub async fn make_daily(self, database: &Path) -> Result<(), OpenError> {
        Self::require_not_lost(database).await?;
        let copy = todays(database);
        if self.kept > 0 && !copy.is_file() {
            make(database, &copy).await?;
            tracing::info!("today's copy of the database is in {}", copy.display());
        }
        Ok(())
    }

    /// A full disk does not hold the upgrade back, since each of its steps applies whole or not at all.
    pub(super) async fn make_before_upgrade(self, database: &Path, version: i64) -> Result<(), OpenError> {
        if self.kept == 0 {
            return Ok(());
        }
        let copy = database.with_added_extension(format!("{BEFORE_UPGRADE}{version}"));
        match make(database, &copy).await {
            Ok(()) => tracing::info!("the database is about to be upgraded; a backup is in {}", copy.display()),
            Err(error) if error.is_disk_full() => {
                tracing::warn!(%error, "the copy before the upgrade is skipped; free some space beside the database");
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Refuses a database that is gone or holds nothing beside a copy that holds something, since empty copies
    /// would replace that one.
    pub async fn require_not_lost(database: &Path) -> Result<(), OpenError> {
        let copies = dailies(database);
        if copies.is_empty() || !file::holds_nothing(database).await? {
            return Ok(());
        }
        for copy in copies.into_iter().rev() {
            if file::holds_nothing(&copy).await.is_ok_and(|is_empty| !is_empty) {
                return Err(OpenError::Lost(copy));
            }
        }
        if database.exists() { Ok(()) } else { Self::require_none(database) }
    }

    /// For a database that is gone: any daily copy is then a sign of a loss.
    pub fn require_none(database: &Path) -> Result<(), OpenError> {
        dailies(database).pop().map_or(Ok(()), |latest| Err(OpenError::Lost(latest)))
    }

    /// It touches only the names that it gives, so the host's own backups may share the folder.
    pub fn remove_old(self, database: &Path) -> io::Result<()> {
        let (Some(folder), Some(name)) = (database.parent(), database.file_name()) else { return Ok(()) };
        let (prefix, todays) = (format!("{}.", name.display()), todays(database));
        let lifetime = Duration::from_hours(24) * Self::MOST_DAYS;
        let mut earlier_days = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name());
            let Some(suffix) = name.to_str().and_then(|name| name.strip_prefix(&prefix)) else { continue };
            let cut_short = file::DRAFTS.iter().find_map(|draft| suffix.strip_suffix(draft)?.strip_suffix('.'));
            if !is_ours(cut_short.unwrap_or(suffix)) || path == todays {
                continue;
            }
            if cut_short.is_some() || entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > lifetime) {
                fs::remove_file(path)?;
            } else if suffix.starts_with(DAILY) {
                earlier_days.push(path);
            }
        }
        // Turning the copies off leaves those that exist to grow old.
        let Some(beside_todays) = self.kept.checked_sub(1) else { return Ok(()) };
        earlier_days.sort();
        earlier_days.into_iter().rev().skip(beside_todays as usize).try_for_each(fs::remove_file)
    }
}

/// Oldest first.
fn dailies(database: &Path) -> Vec<PathBuf> {
    let prefix = database.file_name().unwrap_or_default().display().to_string();
    let is_daily = |path: &PathBuf| {
        let suffix = path.file_name().and_then(|name| name.to_str()?.strip_prefix(&prefix)?.strip_prefix('.'));
        suffix.is_some_and(|suffix| suffix.starts_with(DAILY) && is_ours(suffix))
    };
    let files = database.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let mut copies: Vec<PathBuf> = files.map(|entry| entry.path()).filter(is_daily).collect();
    copies.sort();
    copies
}

fn todays(database: &Path) -> PathBuf {
    database.with_added_extension(format!("{DAILY}{}", OffsetDateTime::now_utc().date()))
}

fn is_ours(suffix: &str) -> bool {
    let is_date = |text: &str| Date::parse(text, &Iso8601::DATE).is_ok_and(|date| date.to_string() == text);
    suffix.strip_prefix(DAILY).is_some_and(is_date)
        || suffix.strip_prefix(BEFORE_UPGRADE).is_some_and(|version| version.parse::<u64>().is_ok())
}

async fn make(database: &Path, copy: &Path) -> Result<(), OpenError> {
    // A copy must not take the room that play needs. A disk that cannot tell is simply tried.
    let needed = fs::metadata(database)?.len().saturating_mul(2);
    if database.parent().is_some_and(|folder| fs4::available_space(folder).is_ok_and(|free| free < needed)) {
        return Err(io::Error::new(ErrorKind::StorageFull, "the disk is nearly full").into());
    }
    let mut db = file::reading(database).connect().await?;
    let outcome = file::copy(&mut db, copy).await;
    db.close().await?;
    outcome
}
