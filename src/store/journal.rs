//! The journal's rows. The migration says what each column holds.

use sqlx::SqliteConnection;

use super::{Postponed, TableId, UserId};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct JournalRow {
    pub action: i64,
    pub at: i64,
    pub actor: UserId,
    pub subject: Option<UserId>,
    pub audience: String,
    pub phrase: String,
    pub dice: Option<String>,
    pub counts: Option<String>,
    pub undo: Option<String>,
    pub changes: Option<String>,
    pub undone: bool,
}

pub fn append(later: &mut Postponed, table: TableId, row: &JournalRow) {
    later.push(
        "INSERT INTO journal (table_id, action, at, actor, subject, audience, phrase, dice, counts, undo, changes, undone)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(table)
    .bind(row.action)
    .bind(row.at)
    .bind(row.actor)
    .bind(row.subject)
    .bind(&row.audience)
    .bind(&row.phrase)
    .bind(&row.dice)
    .bind(&row.counts)
    .bind(&row.undo)
    .bind(&row.changes)
    .bind(row.undone);
}

/// What a table's entries counted after the entry `since`, secrets and undone actions aside:
/// the player, the catalogue key and the sum.
pub async fn public_counts(
    db: &mut SqliteConnection,
    table: TableId,
    since: i64,
) -> sqlx::Result<Vec<(Option<UserId>, String, i64)>> {
    sqlx::query_as(
        "SELECT subject, count.key, sum(count.value) FROM journal, json_each(journal.counts) AS count
         WHERE table_id = ? AND journal.id > ? AND audience = 'table' AND NOT undone
         GROUP BY subject, count.key ORDER BY min(journal.id)",
    )
    .bind(table)
    .bind(since)
    .fetch_all(db)
    .await
}

/// The id of the table's latest entry, or 0.
pub async fn position(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM journal WHERE table_id = ?");
    query.bind(table).fetch_one(db).await
}
