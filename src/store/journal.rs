//! Writing the journal, and who has played where. The migrations say what each column holds.

use sqlx::SqliteConnection;

use super::{ChannelId, EntryId, RecordId, TableId, UserId};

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
    pub cause: Option<RecordId>,
}

pub async fn append(db: &mut SqliteConnection, table: TableId, row: &JournalRow) -> sqlx::Result<EntryId> {
    let query = sqlx::query(
        "INSERT INTO journal
             (table_id, action, at, actor, subject, audience, channel, phrase, dice, counts, undo, changes, cause)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    );
    let query = query.bind(table).bind(row.action).bind(row.at).bind(row.actor).bind(row.subject);
    let query = query.bind(row.audience).bind(row.channel).bind(&row.phrase).bind(&row.dice).bind(&row.counts);
    Ok(EntryId(query.bind(row.undo).bind(&row.changes).bind(row.cause).execute(db).await?.last_insert_rowid()))
}

pub async fn set_card(db: &mut SqliteConnection, entry: EntryId, card: &str) -> sqlx::Result<()> {
    sqlx::query("UPDATE journal SET card = ? WHERE id = ?").bind(card).bind(entry).execute(db).await.map(drop)
}

pub async fn card_of(db: &mut SqliteConnection, table: TableId, action: i64) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT card FROM journal INDEXED BY journal_by_action
         WHERE table_id = ? AND action = ? AND action <> 0 ORDER BY id DESC LIMIT 1",
    );
    Ok(query.bind(table).bind(action).fetch_optional(db).await?.flatten())
}

/// The id of the table's latest entry, or 0.
pub async fn position(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM journal WHERE table_id = ?");
    query.bind(table).fetch_one(db).await
}

pub async fn thread_players(db: &mut SqliteConnection, table: TableId, thread: ChannelId) -> sqlx::Result<Vec<UserId>> {
    let query = sqlx::query_scalar("SELECT user_id FROM thread_players WHERE table_id = ? AND thread = ?");
    query.bind(table).bind(thread).fetch_all(db).await
}

/// Does nothing for someone who has no seat.
pub async fn join_thread(
    db: &mut SqliteConnection,
    table: TableId,
    thread: ChannelId,
    user: UserId,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT OR IGNORE INTO thread_players SELECT table_id, ?, user_id FROM seats WHERE table_id = ? AND user_id = ?",
    );
    query.bind(thread).bind(table).bind(user).execute(db).await.map(drop)
}

/// The channels and private threads where the user has played.
pub async fn places_of(db: &mut SqliteConnection, table: TableId, user: UserId) -> sqlx::Result<Vec<ChannelId>> {
    let query = sqlx::query_scalar(
        "SELECT channel FROM journal WHERE table_id = ?1 AND actor = ?2 AND channel IS NOT NULL
         UNION SELECT thread FROM thread_players WHERE table_id = ?1 AND user_id = ?2",
    );
    query.bind(table).bind(user).fetch_all(db).await
}
