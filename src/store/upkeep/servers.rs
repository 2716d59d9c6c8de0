//! The servers that the bot is in, and those that it has left.

use sqlx::SqliteConnection;

use crate::store::{GuildId, TableId, offstage};

/// Records that the bot is in these servers, and so has left any other that it was in.
pub async fn roll_call(db: &mut SqliteConnection, present: &[GuildId], now: i64) -> sqlx::Result<()> {
    let ids: Vec<String> = present.iter().map(|guild| guild.0.to_string()).collect();
    let query = sqlx::query(
        "INSERT INTO servers (guild_id) SELECT value FROM json_each(?1) WHERE true
         ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at IS NOT NULL;
         UPDATE servers SET left_at = ?2 WHERE left_at IS NULL AND guild_id NOT IN (SELECT value FROM json_each(?1))",
    );
    query.bind(format!("[{}]", ids.join(","))).bind(now).execute(db).await.map(drop)
}

/// Forgets one server that the bot had left by `cutoff`, retires its tables, and says which. One that
/// has played since, through a user's own install, is spared.
pub async fn erase_one_left_by(db: &mut SqliteConnection, cutoff: i64) -> sqlx::Result<Option<GuildId>> {
    let query = sqlx::query_scalar(
        "DELETE FROM servers WHERE guild_id = (
             SELECT guild_id FROM servers WHERE left_at <= ?1 AND NOT EXISTS (
                 SELECT 1 FROM tables WHERE tables.guild_id = servers.guild_id
                 AND (SELECT at FROM journal WHERE table_id = tables.id ORDER BY id DESC LIMIT 1) > ?1))
         RETURNING guild_id",
    );
    let guild: Option<GuildId> = query.bind(cutoff).fetch_optional(&mut *db).await?;
    let tables: Vec<TableId> =
        sqlx::query_scalar("SELECT id FROM tables WHERE guild_id = ?").bind(guild).fetch_all(&mut *db).await?;
    for table in tables {
        offstage::retire(db, table).await?;
    }
    Ok(guild)
}
