//! Reading the journal back. Every query walks one table's index, and keeps to one reader's audience.

use futures::stream::BoxStream;
use sqlx::SqliteConnection;

use super::{ChannelId, TableId, UserId};

/// Who reads which table. No user, and no GM, is the whole channel.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub table: TableId,
    pub user: Option<UserId>,
    pub is_gm: bool,
    /// The places whose public entries they read: a channel, and maybe a private thread of it.
    pub places: [Option<ChannelId>; 2],
}

/// A query on the entries that a [`Reader`] may see: `select`, then `rest`, whose values start at `?6`.
macro_rules! readable {
    ($reader:expr, $select:literal, $rest:literal) => {
        sqlx::query_as(concat!(
            $select,
            " WHERE table_id = ?1 AND (?3 OR (audience = 'private' AND subject = ?2)
                OR (audience = 'table' AND (channel IS NULL OR channel IN (?4, ?5) OR ?2 IN (actor, subject)))) ",
            $rest
        ))
        .bind($reader.table)
        .bind($reader.user)
        .bind($reader.is_gm)
        .bind($reader.places[0])
        .bind($reader.places[1])
    };
}
pub(super) use readable;

/// An entry without its undo data.
#[derive(Debug, sqlx::FromRow)]
pub struct PastRow {
    pub at: i64,
    pub actor: UserId,
    pub subject: Option<UserId>,
    pub audience: String,
    pub phrase: String,
    pub dice: Option<String>,
    pub counts: Option<String>,
    pub undone: bool,
    pub channel: Option<ChannelId>,
}

/// How many entries there are by or about a player, or in all.
pub async fn length(db: &mut SqliteConnection, reader: Reader, player: Option<UserId>) -> sqlx::Result<u32> {
    let query = readable!(reader, "SELECT count(*) FROM journal", "AND (?6 IS NULL OR ?6 IN (actor, subject))");
    query.bind(player).fetch_one(db).await.map(|(length,): (u32,)| length)
}

/// The same entries, newest first.
pub fn latest(
    db: &mut SqliteConnection,
    reader: Reader,
    player: Option<UserId>,
    skip: u32,
    take: u32,
) -> BoxStream<'_, sqlx::Result<PastRow>> {
    let query = readable!(
        reader,
        "SELECT at, actor, subject, audience, phrase, dice, counts, undone, channel FROM journal",
        "AND (?6 IS NULL OR ?6 IN (actor, subject)) ORDER BY id DESC LIMIT ?7 OFFSET ?8"
    );
    query.bind(player).bind(take).bind(skip).fetch(db)
}

/// Each catalogue key and its sum, undone actions aside.
pub async fn totals(
    db: &mut SqliteConnection,
    reader: Reader,
    subject: Option<UserId>,
) -> sqlx::Result<Vec<(String, i64)>> {
    let query = readable!(
        reader,
        "SELECT count.key, sum(count.value) FROM journal, json_each(journal.counts) AS count",
        "AND (?6 IS NULL OR subject = ?6) AND NOT undone GROUP BY count.key ORDER BY min(journal.id), count.key DESC"
    );
    query.bind(subject).fetch_all(db).await
}

/// What was counted after the entry `since`, undone actions aside: the player, the catalogue key and the sum.
pub async fn totals_by_player(
    db: &mut SqliteConnection,
    reader: Reader,
    since: i64,
) -> sqlx::Result<Vec<(Option<UserId>, String, i64)>> {
    let query = readable!(
        reader,
        "SELECT subject, count.key, sum(count.value) FROM journal, json_each(journal.counts) AS count",
        "AND journal.id > ?6 AND NOT undone GROUP BY subject, count.key ORDER BY min(journal.id)"
    );
    query.bind(since).fetch_all(db).await
}

/// Sides, face, and how often it came up. The dice of an undone action fell all the same.
pub async fn faces(
    db: &mut SqliteConnection,
    reader: Reader,
    subject: Option<UserId>,
) -> sqlx::Result<Vec<(u32, u32, u64)>> {
    let query = readable!(
        reader,
        "SELECT die.value ->> 0, die.value ->> 1, count(*) FROM journal, json_each(journal.dice) AS die",
        "AND (?6 IS NULL OR subject = ?6) GROUP BY die.value"
    );
    query.bind(subject).fetch_all(db).await
}
