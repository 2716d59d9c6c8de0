//! Removing what a table holds about one user.

use sqlx::SqliteConnection;

use super::{TableId, UserId};

/// Says whether the user had anything more than a seat.
pub async fn user(db: &mut SqliteConnection, table: TableId, user: UserId) -> sqlx::Result<bool> {
    let mut rows: u64 = 0;
    for sql in [
        "DELETE FROM records WHERE table_id = ?1 AND owner = ?2",
        "DELETE FROM journal WHERE table_id = ?1 AND ?2 IN (actor, subject)",
        // Someone else's action, such as a gift, holds a copy of their sheet.
        "UPDATE journal SET undo = NULL, changes = NULL WHERE table_id = ?1 AND EXISTS (
             SELECT 1 FROM json_each(changes) WHERE ?2 IN (value ->> '$.before.owner', value ->> '$.after.owner'))",
        "DELETE FROM seats WHERE table_id = ?1 AND user_id = ?2",
    ] {
        rows += sqlx::query(sql).bind(table).bind(user).execute(&mut *db).await?.rows_affected();
    }
    super::pictures::delete_unused(db, table, true, u32::MAX).await?;
    Ok(rows > 1)
}
