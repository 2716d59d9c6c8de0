//! Copying the database out, and back in.

use std::{
    fs::{self},
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, Connection};

use crate::store::{
    OpenError,
    database::file::{self, Schema},
};

/// For a clock that is behind: more records than a bot makes between a backup and its restoring.
const SKIPPED_IDS: i64 = 100_000_000;

/// Safe while the bot runs.
pub async fn save(database: &Path, to: &Path) -> Result<(), OpenError> {
    let mut db = file::reading(database).connect().await?;
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder)?;
    }
    file::copy(&mut db, to).await?;
    Ok(db.close().await?)
}

/// Puts a backup in the database's place. Any database that was there is renamed to `aside`.
pub async fn restore(backup: &Path, database: &Path, aside: &Path) -> Result<(), OpenError> {
    let _lock = file::lock(database)?;
    let mut source = file::reading(backup).connect().await?;
    if file::schema(&mut source).await? == Schema::Empty {
        return Err(OpenError::Foreign);
    }
    let restored = database.with_added_extension("restoring");
    file::copy(&mut source, &restored).await?;
    source.close().await?;

    // Buttons posted since the backup must not reach the records that are made after it. Ids go on
    // from the time in hundredths of a second, which outruns them, so each restore gets its own.
    let mut db = file::writing(&restored).connect().await?;
    let skip = sqlx::query(
        "INSERT INTO sqlite_sequence SELECT 'records', 0 WHERE 'records' NOT IN (SELECT name FROM sqlite_sequence);
         UPDATE sqlite_sequence SET seq = iif(seq < now, now, seq + ?)
         FROM (SELECT CAST(unixepoch('subsec') * 100 AS INTEGER) AS now) WHERE name = 'records'",
    );
    skip.bind(SKIPPED_IDS).execute(&mut db).await?;
    db.close().await?;

    // SQLite would replay a log that stayed behind onto the backup, and ruin it.
    for (from, to) in parts(database).iter().zip(parts(aside)).filter(|(from, _)| from.exists()) {
        fs::rename(from, to)?;
    }
    Ok(fs::rename(restored, database)?)
}

/// The files that make up a database in use.
pub(super) fn parts(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| {
        let mut part = database.to_owned();
        part.as_mut_os_string().push(suffix);
        part
    })
}
