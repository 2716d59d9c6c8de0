//! Who sits at a table, and who runs it.

use sqlx::SqliteConnection;

use super::{TableId, UserId};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct SeatRow {
    pub user_id: UserId,
    pub name: String,
    pub is_gm: bool,
}

/// Seats the user, or refreshes their name.
pub async fn sit(db: &mut SqliteConnection, table: TableId, user: UserId, name: &str) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO seats (table_id, user_id, name) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET name = excluded.name",
    );
    query.bind(table).bind(user).bind(name).execute(db).await.map(drop)
}

/// Seats those who have no seat yet, from a JSON array of `[user, name]`.
pub async fn sit_all(db: &mut SqliteConnection, table: TableId, players: &str) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT OR IGNORE INTO seats (table_id, user_id, name)
         SELECT ?, value ->> 0, value ->> 1 FROM json_each(?)",
    );
    query.bind(table).bind(players).execute(db).await.map(drop)
}

/// Says whether that changed anything.
pub async fn set_gm(db: &mut SqliteConnection, table: TableId, user: UserId, is_gm: bool) -> sqlx::Result<bool> {
    let query = sqlx::query("UPDATE seats SET is_gm = ?3 WHERE table_id = ?1 AND user_id = ?2 AND is_gm <> ?3");
    Ok(query.bind(table).bind(user).bind(is_gm).execute(db).await?.rows_affected() == 1)
}

pub async fn one(db: &mut SqliteConnection, table: TableId, user: UserId) -> sqlx::Result<Option<SeatRow>> {
    let query = sqlx::query_as("SELECT user_id, name, is_gm FROM seats WHERE table_id = +? AND user_id = +?");
    query.bind(table).bind(user).fetch_optional(db).await
}

pub async fn all(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<Vec<SeatRow>> {
    let query =
        sqlx::query_as("SELECT user_id, name, is_gm FROM seats WHERE table_id = +? ORDER BY name COLLATE NOCASE");
    query.bind(table).fetch_all(db).await
}
