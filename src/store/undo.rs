//! The journal's entries that carry an action's changes. Few do, and each query names its index, so that none
//! slows as the journal grows.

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
        "SELECT * FROM journal INDEXED BY journal_to_undo",
        "AND undo IS NOT NULL AND (?3 OR actor = ?2) ORDER BY id DESC LIMIT ?6"
    );
    query.bind(take).fetch_all(db).await
}

/// None once it is undone.
pub async fn of_action(db: &mut SqliteConnection, reader: Reader, action: i64) -> sqlx::Result<Option<UndoRow>> {
    let query = readable!(
        reader,
        "SELECT * FROM journal INDEXED BY journal_by_action",
        "AND undo IS NOT NULL AND action = ?6 AND action <> 0 ORDER BY id DESC LIMIT 1"
    );
    query.bind(action).fetch_optional(db).await
}

/// What the action wrote after the entry `position`.
pub async fn sequel(
    db: &mut SqliteConnection,
    reader: Reader,
    action: i64,
    position: i64,
) -> sqlx::Result<Vec<PastRow>> {
    let query = readable!(
        reader,
        "SELECT * FROM journal INDEXED BY journal_by_action",
        "AND action = ?6 AND action <> 0 AND id > ?7 ORDER BY id"
    );
    query.bind(action).bind(position).fetch_all(db).await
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
        "SELECT * FROM journal INDEXED BY journal_to_undo",
        "AND undo IS NOT NULL AND id > ?6
         AND EXISTS (SELECT 1 FROM json_each(changes) WHERE value ->> 'id' = ?7) ORDER BY journal.id DESC LIMIT 1"
    );
    query.bind(position).bind(record).fetch_optional(db).await
}

/// The latest action that still stands and follows from one of `causes`, a JSON array of records.
pub async fn consequence(
    db: &mut SqliteConnection,
    reader: Reader,
    position: i64,
    causes: &str,
) -> sqlx::Result<Option<UndoRow>> {
    let query = readable!(
        reader,
        "SELECT * FROM journal INDEXED BY journal_to_undo",
        "AND undo IS NOT NULL AND id > ?6 AND cause IN (SELECT value FROM json_each(?7)) ORDER BY id DESC LIMIT 1"
    );
    query.bind(position).bind(causes).fetch_optional(db).await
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
        "SELECT EXISTS (SELECT 1 FROM journal INDEXED BY journal_by_table
         WHERE table_id = ? AND id > ? AND action <> ? AND actor = ? AND dice IS NOT NULL AND NOT undone)",
    );
    query.bind(table).bind(position).bind(action).bind(user).fetch_one(db).await
}

/// Marks every entry of the action, and drops its changes.
///
/// Setting the id makes SQLite move the row, and so free its room. One that shrinks in place leaves its page nearly empty.
pub async fn mark(db: &mut SqliteConnection, table: TableId, action: i64) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE journal INDEXED BY journal_by_action SET id = id, undone = 1, undo = NULL, changes = NULL
         WHERE table_id = ? AND action = ? AND action <> 0",
    );
    query.bind(table).bind(action).execute(db).await.map(drop)
}

/// Drops the changes of all but the user's latest `kept` actions, in the same way.
pub async fn keep_latest(db: &mut SqliteConnection, table: TableId, user: UserId, kept: u32) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE journal SET id = id, undo = NULL, changes = NULL WHERE id IN (
             SELECT id FROM journal INDEXED BY journal_to_undo
             WHERE table_id = +? AND actor = +? AND undo IS NOT NULL ORDER BY id DESC LIMIT -1 OFFSET +?)",
    );
    query.bind(table).bind(user).bind(kept).execute(db).await.map(drop)
}
