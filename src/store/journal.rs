//! Writing the journal. The migrations say what each column holds.

use sqlx::SqliteConnection;

use super::{ChannelId, EntryId, TableId, UserId};

pub struct JournalRow {
    pub action: i64,
    pub at: i64,
    pub actor: UserId,
    pub subject: Option<UserId>,
    pub audience: &'static str,
    pub channel: Option<ChannelId>,
    pub phrase: String,
    pub dice: Option<String>,
    pub counts: Option<String>,
    pub undo: Option<&'static str>,
    pub changes: Option<String>,
}

pub async fn append(db: &mut SqliteConnection, table: TableId, row: &JournalRow) -> sqlx::Result<EntryId> {
    let query = sqlx::query(
        "INSERT INTO journal (table_id, action, at, actor, subject, audience, channel, phrase, dice, counts, undo, changes)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    );
    let query = query.bind(table).bind(row.action).bind(row.at).bind(row.actor).bind(row.subject);
    let query = query.bind(row.audience).bind(row.channel).bind(&row.phrase).bind(&row.dice).bind(&row.counts);
    Ok(EntryId(query.bind(row.undo).bind(&row.changes).execute(db).await?.last_insert_rowid()))
}

pub async fn set_card(db: &mut SqliteConnection, entry: EntryId, card: &str) -> sqlx::Result<()> {
    sqlx::query("UPDATE journal SET card = ? WHERE id = ?").bind(card).bind(entry).execute(db).await.map(drop)
}

/// Read from the latest entry back, so it is quick for a recent action.
pub async fn card_of(db: &mut SqliteConnection, table: TableId, action: i64) -> sqlx::Result<Option<String>> {
    let query =
        sqlx::query_scalar("SELECT card FROM journal WHERE table_id = ? AND action = ? ORDER BY id DESC LIMIT 1");
    Ok(query.bind(table).bind(action).fetch_optional(db).await?.flatten())
}

/// The id of the table's latest entry, or 0.
pub async fn position(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM journal WHERE table_id = ?");
    query.bind(table).fetch_one(db).await
}
