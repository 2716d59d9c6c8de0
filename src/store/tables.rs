//! Tables, and the channels linked to them.

use sqlx::SqliteConnection;

use super::{ChannelId, GuildId, TableId, UserId};

/// Where an interaction happens. A thread or a forum post counts as its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Server { guild: GuildId, channel: ChannelId },
    Direct,
}

/// A table, and the seat there of whoever asked for it.
#[derive(Debug, sqlx::FromRow)]
pub struct TableRow {
    pub id: TableId,
    pub name: Option<String>,
    pub language: String,
    /// None for someone who is away too, so that their next action seats them.
    pub seat_name: Option<String>,
    pub is_gm: bool,
}

impl Place {
    /// The guild and the channel; or, in a DM, the user whose table it is.
    fn keys(self, user: UserId) -> (Option<GuildId>, Option<ChannelId>, Option<UserId>) {
        match self {
            Self::Server { guild, channel } => (Some(guild), Some(channel), None),
            Self::Direct => (None, None, Some(user)),
        }
    }
}

pub async fn at(db: &mut SqliteConnection, place: Place, user: UserId) -> sqlx::Result<Option<TableRow>> {
    let (guild, channel, host) = place.keys(user);
    let query = sqlx::query_as(
        "SELECT tables.id, tables.name, language, seats.name AS seat_name, coalesce(is_gm, 0) AS is_gm
         FROM tables LEFT JOIN seats ON seats.table_id = tables.id AND seats.user_id = +? AND NOT is_away
         WHERE tables.id = coalesce(
             (SELECT table_id FROM channels WHERE id = +?),
             (SELECT id FROM tables WHERE guild_id = +? AND name IS NULL),
             (SELECT id FROM tables WHERE user_id = +?))",
    );
    query.bind(user).bind(channel).bind(guild).bind(host).fetch_optional(db).await
}

/// Opens a server's default table, or a user's own.
pub async fn open_default(
    db: &mut SqliteConnection,
    place: Place,
    user: UserId,
    language: &str,
) -> sqlx::Result<TableRow> {
    let (guild, _, host) = place.keys(user);
    sqlx::query_as(
        "INSERT INTO tables (guild_id, user_id, language) VALUES (?, ?, ?)
         RETURNING id, name, language, NULL AS seat_name, 0 AS is_gm",
    )
    .bind(guild)
    .bind(host)
    .bind(language)
    .fetch_one(db)
    .await
}

pub async fn set_language(db: &mut SqliteConnection, table: TableId, language: &str) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE tables SET language = ? WHERE id = ?");
    query.bind(language).bind(table).execute(db).await.map(drop)
}

/// A server's named tables, and whether the user is a GM of each.
pub async fn named(db: &mut SqliteConnection, guild: GuildId, user: UserId) -> sqlx::Result<Vec<TableRow>> {
    sqlx::query_as(
        "SELECT tables.id, tables.name, language, seats.name AS seat_name, coalesce(is_gm, 0) AS is_gm
         FROM tables LEFT JOIN seats ON seats.table_id = tables.id AND seats.user_id = ?
         WHERE guild_id = ? AND tables.name IS NOT NULL ORDER BY tables.id",
    )
    .bind(user)
    .bind(guild)
    .fetch_all(db)
    .await
}

pub async fn open_named(
    db: &mut SqliteConnection,
    guild: GuildId,
    name: &str,
    language: &str,
) -> sqlx::Result<TableId> {
    let query = sqlx::query_scalar("INSERT INTO tables (guild_id, name, language) VALUES (?, ?, ?) RETURNING id");
    query.bind(guild).bind(name).bind(language).fetch_one(db).await
}

pub async fn channels(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<Vec<ChannelId>> {
    sqlx::query_scalar("SELECT id FROM channels WHERE table_id = ? ORDER BY id").bind(table).fetch_all(db).await
}

pub async fn link(db: &mut SqliteConnection, channel: ChannelId, table: TableId) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT OR REPLACE INTO channels (id, table_id) VALUES (?, ?)");
    query.bind(channel).bind(table).execute(db).await.map(drop)
}

/// Gives the channel back to its server's default table.
pub async fn unlink(db: &mut SqliteConnection, channel: ChannelId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM channels WHERE id = ?").bind(channel).execute(db).await.map(drop)
}
