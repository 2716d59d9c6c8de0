//! Keeping the database small and sound over the years.

pub mod audit;
pub mod backup;
pub mod servers;

use sqlx::SqliteConnection;

use super::{Database, interactions, pictures};

pub const DAY: i64 = 24 * 60 * 60;
/// How long a closed roll or a spent card still answers its buttons. The journal keeps its outcome.
const SPENT_RECORDS_KEPT: i64 = 90 * DAY;
/// Rows deleted in one turn, so that clicks get theirs in between.
const STEP: u32 = 500;

/// Deletes the rows that nothing needs any more, and says how many.
pub async fn prune(database: &Database, now: i64) -> sqlx::Result<u64> {
    let tables = pictures::tables(&mut *database.read().await?).await?;
    for table in tables {
        pictures::tidy(database, table).await?;
    }
    let mut total: u64 = 0;
    loop {
        let mut step = database.write().await?;
        let deleted = interactions::prune(&mut step, STEP).await? + prune_spent_records(&mut step, now).await?;
        step.commit().await?;
        if deleted == 0 {
            return Ok(total);
        }
        total += deleted;
    }
}

async fn prune_spent_records(db: &mut SqliteConnection, now: i64) -> sqlx::Result<u64> {
    let query = sqlx::query(
        "DELETE FROM records WHERE id IN (SELECT id FROM records WHERE slot IS NULL AND touched_at < ? LIMIT ?)",
    );
    Ok(query.bind(now - SPENT_RECORDS_KEPT).bind(STEP).execute(db).await?.rows_affected())
}

/// Deletes the records of this kind that were last changed before then.
pub async fn expire(db: &mut SqliteConnection, kind: &str, before: i64) -> sqlx::Result<()> {
    // Naming the tables lets SQLite use its index.
    let query =
        sqlx::query("DELETE FROM records WHERE table_id IN (SELECT id FROM tables) AND kind = ? AND touched_at < ?");
    query.bind(kind).bind(before).execute(db).await.map(drop)
}
