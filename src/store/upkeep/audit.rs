//! Looking for what is wrong with a database, without changing it.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use futures::TryStreamExt;
use sqlx::{ConnectOptions, Connection, FromRow, Row};

use super::backup::parts;
use crate::store::{
    Copies, OpenError, TableId,
    database::file::{self, Schema},
    offstage::NOWHERE,
    records::RecordRow,
};

#[derive(Debug, Default)]
pub struct Audit {
    /// SQLite's own findings, in its words.
    pub damage: Vec<String>,
    pub tables: i64,
    pub journal_entries: i64,
}

/// Also shows each record to `inspect`, table after table. Safe while the bot runs.
pub async fn audit(database: &Path, mut inspect: impl FnMut(TableId, &RecordRow)) -> Result<Audit, OpenError> {
    Copies::require_not_lost(database).await?;
    let mut db = file::reading(database).connect().await?;
    if file::schema(&mut db).await? == Schema::Empty {
        return Ok(Audit::default());
    }
    let mut damage = file::damage(&mut db).await?;
    if !damage.is_empty() {
        return Ok(Audit { damage, ..Audit::default() });
    }
    let orphans = sqlx::query_scalar(
        "SELECT format('%d rows of %s refer to a missing row of %s', count(*), \"table\", parent)
         FROM pragma_foreign_key_check GROUP BY \"table\", parent",
    );
    damage = orphans.fetch_all(&mut db).await?;
    let records = sqlx::query(
        "SELECT * FROM records WHERE table_id NOT IN (SELECT id FROM tables WHERE guild_id = ?) ORDER BY table_id",
    );
    let mut records = records.bind(NOWHERE).fetch(&mut db);
    while let Some(record) = records.try_next().await? {
        inspect(record.try_get("table_id")?, &RecordRow::from_row(&record)?);
    }
    drop(records);
    let counts = sqlx::query_as(
        "SELECT count(*), coalesce(sum((SELECT count(*) FROM journal WHERE table_id = tables.id)), 0)
         FROM tables WHERE guild_id IS NOT ?",
    );
    let (tables, journal_entries) = counts.bind(NOWHERE).fetch_one(&mut db).await?;
    db.close().await?;
    Ok(Audit { damage, tables, journal_entries })
}

/// The database's files, and its folder, if this user cannot write them.
///
/// Call it with no connection open in this process: closing any file drops SQLite's locks on it.
pub fn read_only_parts(database: &Path) -> Vec<PathBuf> {
    let is_read_only = |part: &PathBuf| part.is_file() && File::options().write(true).open(part).is_err();
    parts(database).into_iter().filter(is_read_only).chain(read_only_folder(database)).collect()
}

/// The folder, or the one in which it will be made. Only trying tells, on every system.
fn read_only_folder(database: &Path) -> Option<PathBuf> {
    let database = std::path::absolute(database).ok()?;
    let folder = database.ancestors().skip(1).find(|folder| folder.exists())?;
    let probe = folder.join(format!(".yaht6-check-{}", std::process::id()));
    File::create_new(&probe).map(drop).and_then(|()| fs::remove_file(&probe)).is_err().then(|| folder.to_owned())
}
