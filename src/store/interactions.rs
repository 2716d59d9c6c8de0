//! The interactions already applied.

use sqlx::{Arguments, FromRow, Row, SqliteConnection, sqlite::SqliteArguments};

use super::{
    Database, RecordId, Transaction, UserId,
    keys::{Found, Key},
    records::RecordRow,
    tables::{self, Place, TableRow},
};

/// An hour, in Discord's ids, whose high bits are milliseconds. No interaction lives that long.
const REMEMBERED: i64 = 3_600_000 << 22;

/// The transaction that applies an interaction, and what was read in the same trip to SQLite's thread.
pub struct Claim {
    pub transaction: Transaction,
    pub table: Option<TableRow>,
    pub found: Found,
    /// The id that the next new record would be given. None if it was not read.
    pub next_id: Option<RecordId>,
}

/// None if the interaction has already been applied.
pub async fn claim(
    database: &Database,
    interaction: i64,
    place: Place,
    user: UserId,
    keys: Vec<Key>,
) -> sqlx::Result<Option<Claim>> {
    let mut arguments: SqliteArguments = tables::at_arguments(place, user)?;
    arguments.add(interaction).map_err(sqlx::Error::Encode)?;
    let sql: String = claim_sql(keys.iter().map(|key| key.id_in_sql(&mut arguments)).collect());
    let (transaction, rows) = match database.write_starting_with(&sql, arguments).await {
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => return Ok(None),
        started => started?,
    };
    let table: Option<TableRow> = rows.first().map(TableRow::from_row).transpose()?;
    let next_id: Option<RecordId> = rows.first().map(|row| row.try_get(0)).transpose()?.flatten();
    let mut found: Found = keys.into_iter().map(|key| (key, None)).collect();
    for row in &rows {
        if row.try_get::<Option<RecordId>, _>("id")?.is_some() {
            found[row.try_get::<u32, _>(1)? as usize].1 = Some(RecordRow::from_row(row)?);
        }
    }
    Ok(Some(Claim { transaction, table, found, next_id }))
}

/// Its rows each hold the next id, a place in `ids`, the table and that record. The first comes even with
/// no record. An action that reads only one seldom adds any, so it is spared the next id.
/// `id IN (…)` would be shorter, but SQLite would build a temporary table for it.
fn claim_sql(ids: Vec<String>) -> String {
    const CLAIM: &str = "INSERT INTO interactions (id) VALUES (?5); SELECT ";
    const JOIN: &str = ") LEFT JOIN records ON +records.table_id = table_key AND records.id = ";
    if ids.len() <= 1 {
        return [CLAIM, "NULL, 0, * FROM (", tables::AT, JOIN, ids.first().map_or("NULL", String::as_str)].concat();
    }
    let places: String = (1..ids.len()).map(|place| format!(", ({place})")).collect();
    let cases: String = ids.iter().enumerate().map(|(place, id)| format!(" WHEN {place} THEN {id}")).collect();
    let table: &str = tables::AT;
    format!(
        "{CLAIM}(SELECT seq + 1 FROM sqlite_sequence WHERE name = 'records'), *
         FROM (VALUES (0){places}) CROSS JOIN ({table}{JOIN}CASE column1{cases} END
         WHERE column1 = 0 OR records.id"
    )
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
