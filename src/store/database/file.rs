//! The database as a file: its lock, its version and its copies.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::OpenError;
use crate::store::private;

pub static MIGRATIONS: Migrator = sqlx::migrate!();

/// The extension of a copy until it is whole and checked, and of the journal that SQLite keeps meanwhile.
pub const DRAFTS: [&str; 2] = ["partial", "partial-journal"];
/// How long another program may hold the file before an action gives up.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    Empty,
    Outdated { next: i64 },
    Current,
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT).disable_statement_logging()
}

pub fn reading(path: &Path) -> SqliteConnectOptions {
    // In KiB. Each commit empties a reader's cache anyway.
    options(path).read_only(true).pragma("cache_size", "-512")
}

pub fn writing(path: &Path) -> SqliteConnectOptions {
    (options(path).create_if_missing(true))
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // In KiB: room for the pages that a full batch changes. The system caches the rest.
        .pragma("cache_size", "-1024")
        // What a player erases does not linger in the file.
        .pragma("secure_delete", "ON")
        // In bytes: the log shrinks back after a large import.
        .pragma("journal_size_limit", "8388608")
}

/// Keeps other bots off the database. The system frees it when the process ends, however it ends.
pub fn lock(database: &Path) -> Result<File, OpenError> {
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder)?;
    }
    let path = database.with_added_extension("lock");
    let file =
        File::options().create(true).append(true).open(&path).or_else(|error| File::open(&path).or(Err(error)))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub async fn schema(db: &mut SqliteConnection) -> Result<Schema, OpenError> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&mut *db).await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return if tables.is_empty() { Ok(Schema::Empty) } else { Err(OpenError::Foreign) };
    }
    let applied: Vec<i64> = sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(db).await?;
    if !applied.iter().all(|version| MIGRATIONS.version_exists(*version)) {
        return Err(OpenError::Newer);
    }
    Ok(match MIGRATIONS.iter().find(|migration| !applied.contains(&migration.version)) {
        _ if applied.is_empty() => Schema::Empty,
        Some(migration) => Schema::Outdated { next: migration.version },
        None => Schema::Current,
    })
}

/// Whether the file has no table of players, and not because the bot was asked to erase the last one.
pub async fn holds_nothing(path: &Path) -> Result<bool, OpenError> {
    // SQLite would delete the log that it finds beside a file of no length.
    if !path.exists() || fs::metadata(path)?.len() == 0 {
        return Ok(true);
    }
    let mut db = reading(path).connect().await?;
    let is_unused = "SELECT user_version = 0 AND NOT EXISTS (SELECT 1 FROM tables) FROM pragma_user_version";
    let outcome = async {
        Ok(schema(&mut db).await? == Schema::Empty || sqlx::query_scalar(is_unused).fetch_one(&mut db).await?)
    }
    .await;
    db.close().await?;
    outcome
}

/// Marks a database whose last table has just been erased, so that this is not taken for a loss.
pub async fn note_if_emptied(db: &mut SqliteConnection) -> sqlx::Result<()> {
    if sqlx::query_scalar("SELECT NOT EXISTS (SELECT 1 FROM tables)").fetch_one(&mut *db).await? {
        sqlx::query("PRAGMA user_version = 1").execute(db).await?;
    }
    Ok(())
}

/// What SQLite's own check finds wrong.
pub async fn damage(db: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    let mut findings: Vec<String> = sqlx::query_scalar("PRAGMA integrity_check(20)").fetch_all(db).await?;
    findings.retain(|finding| finding != "ok");
    Ok(findings)
}

/// Writes a snapshot as one file, while others write on. `to` appears whole and checked, or not at all,
/// and only its owner can read it.
pub async fn copy(db: &mut SqliteConnection, to: &Path) -> Result<(), OpenError> {
    let to = &std::path::absolute(to)?;
    let [draft, journal] = DRAFTS.map(|suffix| to.with_added_extension(suffix));
    private::create(&draft)?;
    let outcome = async {
        sqlx::query("VACUUM INTO ?").bind(draft.to_string_lossy()).execute(db).await?;
        let mut copy = reading(&draft).connect().await?;
        let findings = damage(&mut copy).await?;
        copy.close().await?;
        if let Some(finding) = findings.into_iter().next() {
            return Err(OpenError::Damaged(finding));
        }
        File::options().write(true).open(&draft)?.sync_all()?;
        Ok(fs::rename(&draft, to)?)
    }
    .await;
    if outcome.is_err() {
        [draft, journal].iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
    }
    outcome
}
