//! The journal's entries that carry an action's changes.

use sqlx::SqliteConnection;

use super::{
    RecordId, TableId, UserId,
    history::{PastRow, Reader, readable},
};

#[derive(Debug, sqlx::FromRow)]
pub struct UndoRow {
    pub id: i64,
    pub action: i64,
    pub undo: String,
    pub changes: String,
    pub card: Option<String>,
    #[sqlx(flatten)]
    pub entry: PastRow,
}

/// The latest actions not yet undone: a player's own, or anyone's for a GM.
pub async fn latest(db: &mut SqliteConnection, reader: Reader, take: u32) -> sqlx::Result<Vec<UndoRow>> {
    let query = readable!(
        reader,
        "SELECT * FROM journal",
        "AND undo IS NOT NULL AND NOT undone AND (?3 OR actor = ?2) ORDER BY id DESC LIMIT ?6"
    );
    query.bind(take).fetch_all(db).await
}

/// None once it is undone.
pub async fn of_action(db: &mut SqliteConnection, reader: Reader, action: i64) -> sqlx::Result<Option<UndoRow>> {
    let query = readable!(
        reader,
        "SELECT * FROM journal",
        "AND undo IS NOT NULL AND NOT undone AND action = ?6 ORDER BY id DESC LIMIT 1"
    );
    query.bind(action).fetch_optional(db).await
}

/// The latest action that still stands and changed this record, after the entry `position`.
pub async fn later_change(
    db: &mut SqliteConnection,
    reader: Reader,
    position: i64,
    record: RecordId,
) -> sqlx::Result<Option<UndoRow>> {
    let query = readable!(
        reader,
        "SELECT * FROM journal",
        "AND undo IS NOT NULL AND NOT undone AND id > ?6
         AND EXISTS (SELECT 1 FROM json_each(changes) WHERE value ->> 'id' = ?7) ORDER BY journal.id DESC LIMIT 1"
    );
    query.bind(position).bind(record).fetch_optional(db).await
}

/// Whether the user has thrown dice that still stand, in a later action.
pub async fn has_rolled_since(
    db: &mut SqliteConnection,
    table: TableId,
    user: UserId,
    position: i64,
    action: i64,
) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM journal
         WHERE table_id = ? AND id > ? AND action <> ? AND actor = ? AND dice IS NOT NULL AND NOT undone)",
    );
    query.bind(table).bind(position).bind(action).bind(user).fetch_one(db).await
}

/// Marks every entry of the action.
pub async fn mark(db: &mut SqliteConnection, table: TableId, action: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE journal SET undone = 1 WHERE table_id = ? AND action = ?");
    query.bind(table).bind(action).execute(db).await.map(drop)
}
