//! The interactions already applied.

use sqlx::{Arguments, FromRow, Row, SqliteConnection, sqlite::SqliteArguments};

use super::{
    Database, RecordId, Transaction, UserId,
    records::RecordRow,
    tables::{self, Place, TableRow},
};

/// An hour, in Discord's ids, whose high bits are milliseconds. No interaction lives that long.
const REMEMBERED: i64 = 3_600_000 << 22;

/// The transaction that applies an interaction, and what was read in the same trip to SQLite's thread.
pub struct Claim {
    pub transaction: Transaction,
    pub table: Option<TableRow>,
    pub record: Option<RecordRow>,
}

/// None if the interaction has already been applied.
pub async fn claim(
    database: &Database,
    interaction: i64,
    place: Place,
    user: UserId,
    record: Option<RecordId>,
) -> sqlx::Result<Option<Claim>> {
    let mut arguments: SqliteArguments = tables::at_arguments(place, user)?;
    arguments.add(interaction).and(arguments.add(record)).map_err(sqlx::Error::Encode)?;
    let sql: [&str; 3] = [
        "INSERT INTO interactions (id) VALUES (?5); SELECT * FROM (",
        tables::AT,
        ") LEFT JOIN records ON records.id = +?6 AND records.table_id = table_key",
    ];
    let (transaction, row) = match database.write_starting_with(&sql.concat(), arguments).await {
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => return Ok(None),
        started => started?,
    };
    let Some(row) = row else { return Ok(Some(Claim { transaction, table: None, record: None })) };
    let record: Option<RecordRow> =
        row.try_get::<Option<RecordId>, _>("id")?.map(|_| RecordRow::from_row(&row)).transpose()?;
    Ok(Some(Claim { transaction, table: Some(TableRow::from_row(&row)?), record }))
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
