//! The interactions already applied.

use sqlx::SqliteConnection;

/// An hour, in Discord's ids, whose high bits are milliseconds. No interaction lives that long.
const REMEMBERED: i64 = 3_600_000 << 22;

/// False if the interaction has already been applied.
pub async fn claim(db: &mut SqliteConnection, interaction: i64) -> sqlx::Result<bool> {
    let query = sqlx::query("INSERT OR IGNORE INTO interactions (id) VALUES (?)");
    Ok(query.bind(interaction).execute(db).await?.rows_affected() == 1)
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
