//! The tables whose boards may have been left behind when the bot stopped.

use sqlx::SqliteConnection;

use super::{ChannelId, GuildId, TableId, UserId, records::Kind, tables::Place};

/// A table, and where a user would find it.
pub struct Address {
    pub table: TableId,
    pub place: Place,
    /// Its host in a DM, and nobody in a server.
    pub user: UserId,
}

/// The tables with a record of that kind that changed within `seconds` of the last one to do so, latest first.
pub async fn last_played(db: &mut SqliteConnection, board: Kind, seconds: i64) -> sqlx::Result<Vec<Address>> {
    let query = sqlx::query_as(
        "WITH played AS MATERIALIZED (
             SELECT id, guild_id, user_id, max(
                 (SELECT max(touched_at) FROM records WHERE table_id = tables.id),
                 coalesce((SELECT at FROM journal WHERE table_id = tables.id ORDER BY id DESC LIMIT 1), 0)) AS at
             FROM tables WHERE EXISTS (SELECT 1 FROM records WHERE table_id = tables.id AND kind = ? AND game = ?))
         SELECT id, guild_id, coalesce(user_id, 0), coalesce((SELECT id FROM channels WHERE table_id = played.id), 0)
         FROM played WHERE at >= (SELECT max(at) FROM played) - ? ORDER BY at DESC",
    );
    let rows: Vec<(TableId, Option<GuildId>, UserId, ChannelId)> =
        query.bind(board.name).bind(board.game).bind(seconds).fetch_all(db).await?;
    let address = |(table, guild, user, channel): (_, Option<GuildId>, _, _)| {
        let place = guild.map_or(Place::Direct, |guild| Place::Server { guild, channel });
        Address { table, place, user }
    };
    Ok(rows.into_iter().map(address).collect())
}
