//! Tables that no channel reaches: the draft of an import, and what was replaced or erased.
//!
//! Every table waits for the one writer. So a long history is written or deleted here, in short steps,
//! and one small transaction brings it on stage or takes it off. A crash leaves at worst a table to [`sweep`].

use serde::Serialize;
use sqlx::SqliteConnection;
use tokio::sync::MutexGuard;

use super::{Database, GuildId, TableId};

/// The server of these tables. Discord has no such id.
pub(super) const NOWHERE: GuildId = GuildId(0);
/// How much one step writes, and how many rows it deletes.
const STEP_BYTES: usize = 64 << 10;
const STEP_ROWS: u32 = 200;

/// Rows to write, as one unclosed JSON array for each step.
#[derive(Default)]
pub struct Steps(Vec<String>);

impl Steps {
    pub fn push(&mut self, row: impl Serialize) -> serde_json::Result<()> {
        let row = serde_json::to_string(&row)?;
        match self.0.last_mut().filter(|step| step.len() + row.len() < STEP_BYTES) {
            Some(step) => step.extend([",", &row]),
            None => self.0.push(format!("[{row}")),
        }
        Ok(())
    }
}

/// A table's contents. Each row is an array of its columns, in the order in which [`draft`] names them.
#[derive(Default)]
pub struct Contents {
    pub seats: Steps,
    pub records: Steps,
    pub journal: Steps,
}

/// A table that is written whole. Once this is dropped, only an upload record whose `draft` is its id keeps it.
pub struct Draft<'a> {
    pub table: TableId,
    _spared: MutexGuard<'a, ()>,
}

pub async fn open(db: &mut SqliteConnection, language: &str) -> sqlx::Result<TableId> {
    super::tables::open_named(db, NOWHERE, "", language).await
}

pub async fn draft<'a>(database: &'a Database, language: &str, contents: Contents) -> sqlx::Result<Draft<'a>> {
    let _spared = database.drafting.lock().await;
    let mut step = database.write().await?;
    let table = open(&mut step, language).await?;
    step.commit().await?;
    for (Steps(steps), sql) in [
        (
            contents.seats,
            "INSERT OR IGNORE INTO seats (table_id, user_id, name, is_away)
             SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
        ),
        (
            contents.records,
            "INSERT INTO records (table_id, revision, touched_at, game, kind, owner, slot, chosen, version, state)
             SELECT ?, 0, unixepoch(), value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
                    value ->> 6
             FROM json_each(?) ORDER BY key",
        ),
        (
            contents.journal,
            "INSERT INTO journal (table_id, action, at, actor, subject, audience, phrase, dice, counts, undone, channel)
             SELECT ?, 0, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6,
                    value ->> 7, value ->> 8
             FROM json_each(?) ORDER BY key",
        ),
    ] {
        for rows in steps {
            let mut step = database.write().await?;
            sqlx::query(sql).bind(table).bind(rows + "]").execute(&mut *step).await?;
            step.commit().await?;
        }
    }
    Ok(Draft { table, _spared })
}

/// The draft takes the table's place, with its name, its channels, its boards, its GMs, and the pictures that it lacks.
pub async fn swap(db: &mut SqliteConnection, table: TableId, draft: TableId) -> sqlx::Result<()> {
    for sql in [
        "UPDATE channels SET table_id = ?2 WHERE table_id = ?1",
        "UPDATE records SET table_id = ?2 WHERE table_id = ?1 AND game = 'table' AND kind = 'board'",
        "UPDATE OR IGNORE pictures SET table_id = ?2
         WHERE table_id = ?1 AND name IN (SELECT name FROM used_pictures WHERE table_id = ?2)",
        "INSERT OR REPLACE INTO seats (table_id, user_id, name, is_gm)
         SELECT ?2, user_id, name, is_gm FROM seats WHERE table_id = ?1 AND is_gm",
    ] {
        sqlx::query(sql).bind(table).bind(draft).execute(&mut *db).await?;
    }
    let place = sqlx::query_as("SELECT guild_id, user_id, name FROM tables WHERE id = ?").bind(table);
    let (guild, user, name): (Option<i64>, Option<i64>, Option<String>) = place.fetch_one(&mut *db).await?;
    retire(db, table).await?;
    let query = sqlx::query("UPDATE tables SET guild_id = ?, user_id = ?, name = ? WHERE id = ? RETURNING id");
    query.bind(guild).bind(user).bind(name).bind(draft).fetch_one(db).await.map(drop)
}

/// Puts the table out of everyone's reach, until it is swept.
pub async fn retire(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM channels WHERE table_id = ?").bind(table).execute(&mut *db).await?;
    let query = sqlx::query("UPDATE tables SET guild_id = ?, user_id = NULL, name = '' WHERE id = ?");
    query.bind(NOWHERE).bind(table).execute(db).await.map(drop)
}

/// Deletes them all, but the drafts that wait for a confirmation.
pub async fn sweep(database: &Database) -> sqlx::Result<()> {
    while let Some(table) = unwanted(database).await? {
        for sql in [
            "DELETE FROM records WHERE id IN (SELECT id FROM records WHERE table_id = ? LIMIT ?)",
            "DELETE FROM journal WHERE id IN (SELECT id FROM journal WHERE table_id = ? LIMIT ?)",
        ] {
            let mut deleted = u64::from(STEP_ROWS);
            while deleted == u64::from(STEP_ROWS) {
                let mut step = database.write().await?;
                deleted = sqlx::query(sql).bind(table).bind(STEP_ROWS).execute(&mut *step).await?.rows_affected();
                step.commit().await?;
            }
        }
        super::pictures::tidy(database, table).await?;
        let mut step = database.write().await?;
        sqlx::query("DELETE FROM tables WHERE id = ?").bind(table).execute(&mut *step).await?;
        super::database::file::note_if_emptied(&mut step).await?;
        step.commit().await?;
    }
    Ok(())
}

async fn unwanted(database: &Database) -> sqlx::Result<Option<TableId>> {
    let _no_draft_in_hand = database.drafting.lock().await;
    // Asked of the writer, which also knows of an upload that has yet to be committed.
    let mut step = database.write().await?;
    let query = sqlx::query_scalar(
        "SELECT id FROM tables WHERE guild_id = ? AND id NOT IN (
             SELECT state ->> 'draft' FROM records
             WHERE table_id IN (SELECT id FROM tables) AND kind = 'upload' AND game = 'table')",
    );
    let table = query.bind(NOWHERE).fetch_optional(&mut *step).await?;
    step.commit().await.map(|()| table)
}
