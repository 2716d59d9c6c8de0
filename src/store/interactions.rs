//! The interactions already applied.

use sqlx::SqliteConnection;

/// Records the interaction, and says whether this is its first delivery.
pub async fn claim(db: &mut SqliteConnection, interaction: i64) -> sqlx::Result<bool> {
    let query = sqlx::query("INSERT OR IGNORE INTO interactions (id) VALUES (?)").bind(interaction);
    Ok(query.execute(db).await?.rows_affected() == 1)
}
