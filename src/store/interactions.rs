//! The interactions already applied.

use sqlx::{Arguments, FromRow, SqliteConnection, sqlite::SqliteArguments};

use super::{
    Database, Transaction, UserId,
    tables::{self, Place, TableRow},
};

/// An hour, in Discord's ids, whose high bits are milliseconds. No interaction lives that long.
const REMEMBERED: i64 = 3_600_000 << 22;

/// Starts the transaction that applies this interaction; or None, if one already has. Every action
/// then needs its table, so that is looked up in the same trip to SQLite's thread.
pub async fn claim(
    database: &Database,
    interaction: i64,
    place: Place,
    user: UserId,
) -> sqlx::Result<Option<(Transaction, Option<TableRow>)>> {
    let mut arguments: SqliteArguments = tables::at_arguments(place, user)?;
    arguments.add(interaction).map_err(sqlx::Error::Encode)?;
    let sql: [&str; 2] = ["INSERT INTO interactions (id) VALUES (?5);", tables::AT];
    match database.write_starting_with(&sql.concat(), arguments).await {
        Ok((transaction, row)) => Ok(Some((transaction, row.as_ref().map(TableRow::from_row).transpose()?))),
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
