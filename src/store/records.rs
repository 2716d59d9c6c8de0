//! The games' documents. Every query names the table, so no id reaches another table's row.

use futures::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{RecordId, TableId, UserId};

/// The one kind that all games share, so that a player has one list of characters.
pub const CHARACTER: &str = "character";

/// In any game, a file that waits for its confirmation. It is kept for a day.
pub const UPLOAD: &str = "upload";

/// What a record is, and which game it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub game: &'static str,
    pub name: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::FromRow)]
pub struct RecordRow {
    pub id: RecordId,
    pub game: String,
    pub kind: String,
    /// A user, or 0 for the table.
    pub owner: i64,
    pub slot: Option<String>,
    pub chosen: i64,
    pub revision: u32,
    pub version: u32,
    pub state: String,
    pub touched_at: i64,
}

fn owner_key(owner: Option<UserId>) -> i64 {
    owner.map_or(0, |user| user.0)
}

impl RecordRow {
    /// A row that has no id until it is inserted.
    pub fn new(kind: Kind, owner: Option<UserId>, slot: Option<String>, version: u32, state: String, now: i64) -> Self {
        Self {
            id: RecordId(0),
            game: kind.game.to_owned(),
            kind: kind.name.to_owned(),
            owner: owner_key(owner),
            slot,
            chosen: 0,
            revision: 0,
            version,
            state,
            touched_at: now,
        }
    }

    pub fn owner(&self) -> Option<UserId> {
        (self.owner != 0).then_some(UserId(self.owner))
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.game == kind.game && self.kind == kind.name
    }
}

pub async fn by_id(db: &mut SqliteConnection, table: TableId, id: RecordId) -> sqlx::Result<Option<RecordRow>> {
    let query = sqlx::query_as("SELECT * FROM records WHERE id = ? AND table_id = ?");
    query.bind(id).bind(table).fetch_optional(db).await
}

pub async fn by_slot(
    db: &mut SqliteConnection,
    table: TableId,
    kind: Kind,
    owner: Option<UserId>,
    slot: &str,
) -> sqlx::Result<Option<RecordRow>> {
    sqlx::query_as("SELECT * FROM records WHERE table_id = +? AND kind = +? AND owner = +? AND game = +? AND slot = +?")
        .bind(table)
        .bind(kind.name)
        .bind(owner_key(owner))
        .bind(kind.game)
        .bind(slot)
        .fetch_optional(db)
        .await
}

/// One owner's records that have a slot, in the order of their slots.
pub async fn of_owner(
    db: &mut SqliteConnection,
    table: TableId,
    kind: Kind,
    owner: Option<UserId>,
) -> sqlx::Result<Vec<RecordRow>> {
    sqlx::query_as(
        "SELECT * FROM records
         WHERE table_id = +? AND kind = +? AND owner = +? AND game = +? AND slot IS NOT NULL ORDER BY slot",
    )
    .bind(table)
    .bind(kind.name)
    .bind(owner_key(owner))
    .bind(kind.game)
    .fetch_all(db)
    .await
}

/// Everyone's records that have a slot, by owner, the last chosen first.
pub async fn of_kind(db: &mut SqliteConnection, table: TableId, kind: Kind) -> sqlx::Result<Vec<RecordRow>> {
    sqlx::query_as(
        "SELECT * FROM records
         WHERE table_id = +? AND kind = +? AND game = +? AND slot IS NOT NULL ORDER BY owner, chosen DESC, slot",
    )
    .bind(table)
    .bind(kind.name)
    .bind(kind.game)
    .fetch_all(db)
    .await
}

/// Each seated player's active character in that game, in the order of their slots.
pub async fn party(db: &mut SqliteConnection, table: TableId, kind: Kind) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM records WHERE table_id = +? AND kind = +? AND game = +? AND slot IS NOT NULL AND NOT EXISTS (
             SELECT 1 FROM seats WHERE seats.table_id = records.table_id AND user_id = owner AND is_away)
         ORDER BY owner, chosen DESC, slot",
    );
    let mut rows: Vec<RecordRow> = query.bind(table).bind(kind.name).bind(kind.game).fetch_all(db).await?;
    rows.dedup_by_key(|row| row.owner);
    rows.sort_by(|left, right| left.slot.cmp(&right.slot));
    Ok(rows)
}

/// How many records with a slot one owner has, from that slot on.
pub async fn count(
    db: &mut SqliteConnection,
    table: TableId,
    kind: Kind,
    owner: Option<UserId>,
    from: &str,
) -> sqlx::Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM records WHERE table_id = +? AND kind = +? AND owner = +? AND game = +? AND slot >= +?",
    );
    query.bind(table).bind(kind.name).bind(owner_key(owner)).bind(kind.game).bind(from).fetch_one(db).await
}

/// The table's own records whose slots come before that one, oldest first.
pub async fn before(db: &mut SqliteConnection, table: TableId, kind: Kind, slot: &str) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM records WHERE table_id = +? AND kind = +? AND owner = 0 AND game = +? AND slot < +? ORDER BY id",
    );
    query.bind(table).bind(kind.name).bind(kind.game).bind(slot).fetch_all(db).await
}

/// Some of the table's own records, from that slot on, the latest touched first.
pub async fn latest(
    db: &mut SqliteConnection,
    table: TableId,
    kind: Kind,
    from: &str,
    (skip, take): (u32, u32),
) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM records WHERE table_id = +? AND kind = +? AND owner = 0 AND game = +? AND slot >= +?
         ORDER BY touched_at DESC, revision DESC, slot LIMIT +? OFFSET +?",
    );
    query.bind(table).bind(kind.name).bind(kind.game).bind(from).bind(take).bind(skip).fetch_all(db).await
}

pub async fn touch(db: &mut SqliteConnection, table: TableId, id: RecordId, now: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE records SET touched_at = ? WHERE id = ? AND table_id = ?");
    query.bind(now).bind(id).bind(table).execute(db).await.map(drop)
}

/// Every record of a kind, with a slot or not.
pub async fn every(db: &mut SqliteConnection, table: TableId, kind: Kind) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as("SELECT * FROM records WHERE table_id = +? AND kind = +? AND game = +? ORDER BY id");
    let (mut rows, mut all) = (query.bind(table).bind(kind.name).bind(kind.game).fetch(db), Vec::new());
    while let Some(row) = rows.try_next().await? {
        all.push(row);
        // There may be thousands, each ready at once, and this thread serves everyone.
        tokio::task::coop::consume_budget().await;
    }
    Ok(all)
}

/// The user's characters in every game, the last chosen first.
pub async fn characters(db: &mut SqliteConnection, table: TableId, owner: UserId) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM records WHERE table_id = +? AND kind = 'character' AND owner = +? ORDER BY chosen DESC",
    );
    query.bind(table).bind(owner).fetch_all(db).await
}

/// The character that the user chose last, in one game or in any.
pub async fn active_character(
    db: &mut SqliteConnection,
    table: TableId,
    owner: UserId,
    game: Option<&str>,
) -> sqlx::Result<Option<RecordRow>> {
    sqlx::query_as(
        "SELECT * FROM records
         WHERE table_id = +? AND kind = 'character' AND owner = +? AND game = coalesce(?, game)
         ORDER BY chosen DESC LIMIT 1",
    )
    .bind(table)
    .bind(owner)
    .bind(game)
    .fetch_optional(db)
    .await
}

/// Makes this character its owner's active one.
pub async fn choose(db: &mut SqliteConnection, table: TableId, id: RecordId) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE records SET chosen = 1 + (
             SELECT max(chosen) FROM records AS own
             WHERE own.table_id = records.table_id AND own.kind = 'character' AND own.owner = records.owner)
         WHERE id = ? AND table_id = ?",
    );
    query.bind(id).bind(table).execute(db).await.map(drop)
}

/// Keeps the row's id if it has one, as when an undo brings a record back.
pub async fn insert(db: &mut SqliteConnection, table: TableId, row: &RecordRow) -> sqlx::Result<RecordId> {
    let query = sqlx::query(
        "INSERT INTO records (id, table_id, game, kind, owner, slot, chosen, revision, version, state, touched_at)
         VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    );
    let query = query.bind(row.id).bind(table).bind(&row.game).bind(&row.kind).bind(row.owner).bind(&row.slot);
    let query = query.bind(row.chosen).bind(row.revision).bind(row.version).bind(&row.state).bind(row.touched_at);
    Ok(RecordId(query.execute(db).await?.last_insert_rowid()))
}

/// Writes `row` over the revision before it. Fails if that is not the one stored: the record was deleted
/// or saved through another copy, and a change would be lost.
pub async fn update(db: &mut SqliteConnection, table: TableId, row: &RecordRow) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE records SET slot = ?1, version = ?2, state = ?3, touched_at = ?4, revision = ?5
         WHERE id = ?6 AND table_id = ?7 AND revision = ?5 - 1",
    );
    let query = query.bind(&row.slot).bind(row.version).bind(&row.state).bind(row.touched_at).bind(row.revision);
    match query.bind(row.id).bind(table).execute(db).await?.rows_affected() {
        0 => Err(sqlx::Error::RowNotFound),
        _ => Ok(()),
    }
}

pub async fn delete(db: &mut SqliteConnection, table: TableId, id: RecordId) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM records WHERE id = ? AND table_id = ?");
    query.bind(id).bind(table).execute(db).await.map(drop)
}
