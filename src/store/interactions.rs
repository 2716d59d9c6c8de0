//! The interactions already applied.

use sqlx::{Arguments, SqliteConnection, sqlite::SqliteArguments};

use super::{Database, Transaction};

/// An hour, in Discord's ids, whose high bits are milliseconds. No interaction lives that long.
const REMEMBERED: i64 = 3_600_000 << 22;

/// Starts the transaction that applies this interaction; or None, if one already has.
pub async fn claim(database: &Database, interaction: i64) -> sqlx::Result<Option<Transaction>> {
    let mut arguments: SqliteArguments = SqliteArguments::default();
    arguments.add(interaction).map_err(sqlx::Error::Encode)?;
    match database.write_starting_with("INSERT INTO interactions (id) VALUES (?)", arguments).await {
        Ok((transaction, _)) => Ok(Some(transaction)),
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => Ok(None),
        Err(error) => Err(error),
    }
}

/// Forgets at most `limit` old ones, and says how many. Their age is told by the newest, so a
/// host's wrong clock does not matter.
pub async fn prune(db: &mut SqliteConnection, limit: u32) -> sqlx::Result<u64> {
    let query = sqlx::query(
        "DELETE FROM interactions WHERE id IN (
             SELECT id FROM interactions WHERE id < (SELECT max(id) FROM interactions) - ? LIMIT ?)",
    );
    Ok(query.bind(REMEMBERED).bind(limit).execute(db).await?.rows_affected())
}
