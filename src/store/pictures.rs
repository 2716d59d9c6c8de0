//! Pictures' bytes. Records name them, and one that no record names is deleted.

use sqlx::SqliteConnection;

use super::{Database, TableId};

/// Does nothing if the table has it.
pub async fn insert(
    db: &mut SqliteConnection,
    table: TableId,
    name: &str,
    (bytes, thumbnail): (&[u8], &[u8]),
) -> sqlx::Result<()> {
    let query =
        sqlx::query_scalar("INSERT OR IGNORE INTO pictures (table_id, name, size) VALUES (?, ?, ?) RETURNING id");
    let id: Option<i64> = query.bind(table).bind(name).bind(bytes.len() as i64).fetch_optional(&mut *db).await?;
    let Some(id) = id else { return Ok(()) };
    let query = sqlx::query("INSERT INTO picture_bytes (id, thumbnail, bytes) VALUES (?, ?, ?)");
    query.bind(id).bind(thumbnail).bind(bytes).execute(db).await.map(drop)
}

pub async fn read(
    db: &mut SqliteConnection,
    table: TableId,
    name: &str,
    is_thumbnail: bool,
) -> sqlx::Result<Option<Vec<u8>>> {
    let query = sqlx::query_scalar(
        "SELECT CASE WHEN ? THEN thumbnail ELSE bytes END FROM pictures JOIN picture_bytes USING (id)
         WHERE table_id = +? AND name = +?",
    );
    query.bind(is_thumbnail).bind(table).bind(name).fetch_optional(db).await
}

/// In bytes, used or not.
pub async fn size(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<u32> {
    sqlx::query_scalar("SELECT coalesce(sum(size), 0) FROM pictures WHERE table_id = ?").bind(table).fetch_one(db).await
}

/// Each picture that a record names, with its size if the table has it.
pub async fn used(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<Vec<(String, Option<u32>)>> {
    let query = sqlx::query_as(
        "SELECT DISTINCT name, size FROM used_pictures LEFT JOIN pictures USING (table_id, name)
         WHERE table_id = ? ORDER BY name",
    );
    query.bind(table).fetch_all(db).await
}

/// Deletes `most` of those that no record names, and says how many. `spares_undo` keeps those that an undo would bring back.
pub async fn delete_unused(
    db: &mut SqliteConnection,
    table: TableId,
    spares_undo: bool,
    most: u32,
) -> sqlx::Result<u64> {
    let query = sqlx::query(
        "DELETE FROM pictures WHERE id IN (
             SELECT id FROM pictures WHERE table_id = ?1
             AND name NOT IN (SELECT name FROM used_pictures WHERE table_id = ?1)
             AND NOT (?2 AND EXISTS (SELECT 1 FROM journal INDEXED BY journal_to_undo
                                     WHERE table_id = ?1 AND undo IS NOT NULL AND instr(changes, name)))
             LIMIT ?3)",
    );
    Ok(query.bind(table).bind(spares_undo).bind(most).execute(db).await?.rows_affected())
}

/// The same for one whole table, a few at a time, so that clicks get their turns in between.
pub async fn tidy(database: &Database, table: TableId) -> sqlx::Result<()> {
    const STEP: u32 = 4;
    let mut deleted = u64::from(STEP);
    while deleted == u64::from(STEP) {
        let mut step = database.write().await?;
        deleted = delete_unused(&mut step, table, true, STEP).await?;
        step.commit().await?;
    }
    Ok(())
}

/// Those that have pictures.
pub async fn tables(db: &mut SqliteConnection) -> sqlx::Result<Vec<TableId>> {
    sqlx::query_scalar("SELECT DISTINCT table_id FROM pictures").fetch_all(db).await
}
