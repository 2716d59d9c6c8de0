//! Who sits at a table, and who runs it.

use sqlx::SqliteConnection;

use super::{TableId, UserId};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct SeatRow {
    pub user_id: UserId,
    pub name: String,
    pub is_gm: bool,
    pub is_away: bool,
}

/// Seats the user, even one who was away, or refreshes their name.
pub async fn sit(db: &mut SqliteConnection, table: TableId, user: UserId, name: &str) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO seats (table_id, user_id, name) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET name = excluded.name, is_away = 0",
    );
    query.bind(table).bind(user).bind(name).execute(db).await.map(drop)
}

/// A GM who is unseated is one no more.
pub async fn unseat(db: &mut SqliteConnection, table: TableId, user: UserId) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE seats SET is_away = 1, is_gm = 0 WHERE table_id = ? AND user_id = ?");
    query.bind(table).bind(user).execute(db).await.map(drop)
}

/// Says whether that changed anything.
pub async fn set_gm(db: &mut SqliteConnection, table: TableId, user: UserId, is_gm: bool) -> sqlx::Result<bool> {
    let query = sqlx::query("UPDATE seats SET is_gm = ?3 WHERE table_id = ?1 AND user_id = ?2 AND is_gm <> ?3");
    Ok(query.bind(table).bind(user).bind(is_gm).execute(db).await?.rows_affected() == 1)
}

pub async fn one(db: &mut SqliteConnection, table: TableId, user: UserId) -> sqlx::Result<Option<SeatRow>> {
    let query = sqlx::query_as("SELECT user_id, name, is_gm, is_away FROM seats WHERE table_id = +? AND user_id = +?");
    query.bind(table).bind(user).fetch_optional(db).await
}

pub async fn all(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<Vec<SeatRow>> {
    let query = sqlx::query_as(
        "SELECT user_id, name, is_gm, is_away FROM seats WHERE table_id = +? ORDER BY name COLLATE NOCASE",
    );
    query.bind(table).fetch_all(db).await
}

/// Those who are not away: their id, their name, and that of the character that they chose last.
pub async fn with_characters(
    db: &mut SqliteConnection,
    table: TableId,
) -> sqlx::Result<Vec<(UserId, String, Option<String>)>> {
    let query = sqlx::query_as(
        "SELECT user_id, name, (
             SELECT state ->> 'name' FROM records
             WHERE table_id = ?1 AND kind = 'character' AND owner = user_id ORDER BY chosen DESC) AS plays
         FROM seats WHERE table_id = ?1 AND NOT is_away ORDER BY plays IS NULL, name COLLATE NOCASE",
    );
    query.bind(table).fetch_all(db).await
}
