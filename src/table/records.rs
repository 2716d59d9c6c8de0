//! Reading and changing records inside an action.

use super::{CHARACTER, Error, Id, Kind, Record, RecordId, Result, Stored, Tx, UserId, refusal};
use crate::{
    store::{
        keys::Key,
        records::{self, RecordRow},
    },
    text::fold,
};

impl Tx {
    /// The record that a button points at. Refused if it is gone, or at another table.
    pub async fn get<T: Record>(&self, id: Id<T>) -> Result<Stored<T>> {
        self.try_get(id).await?.ok_or_else(|| refusal!("record-gone"))
    }

    pub async fn try_get<T: Record>(&self, id: Id<T>) -> Result<Option<Stored<T>>> {
        self.by_key(Key::Id(id.raw())).await
    }

    async fn by_key<T: Record>(&self, key: Key) -> Result<Option<Stored<T>>> {
        self.row(key).await?.filter(|row| row.is(T::KIND)).map(Stored::read).transpose()
    }

    async fn row(&self, key: Key) -> sqlx::Result<Option<RecordRow>> {
        if let Some(known) = self.line().await.read_ahead(&key) {
            return Ok(known);
        }
        let (db, table) = (&mut *self.db().await?, self.table());
        match key {
            Key::Id(id) => records::by_id(db, table, id).await,
            Key::Slot { kind, owner, slot } => records::by_slot(db, table, kind, owner, &slot).await,
            Key::Active { game, owner } => records::active_character(db, table, owner, Some(game)).await,
        }
    }

    /// The owner's record in that [slot](Record::slot). No owner means the table itself.
    pub async fn find<T: Record>(&self, owner: Option<UserId>, slot: &str) -> Result<Option<Stored<T>>> {
        self.by_key(Key::Slot { kind: T::KIND, owner, slot: fold(slot) }).await
    }

    /// One owner's records that have a slot, in alphabetical order.
    pub async fn list<T: Record>(&self, owner: Option<UserId>) -> Result<Vec<Stored<T>>> {
        let rows: Vec<RecordRow> = records::of_owner(&mut *self.db().await?, self.table(), T::KIND, owner).await?;
        rows.into_iter().map(Stored::read).collect()
    }

    /// Every owner's records that have a slot.
    pub async fn list_all<T: Record>(&self) -> Result<Vec<Stored<T>>> {
        let rows: Vec<RecordRow> = records::of_kind(&mut *self.db().await?, self.table(), T::KIND).await?;
        rows.into_iter().map(Stored::read).collect()
    }

    /// The user's active character in `T`'s game.
    pub async fn active<T: Record>(&self, user: UserId) -> Result<Option<Stored<T>>> {
        self.by_key(Key::Active { game: T::KIND.game, owner: user }).await
    }

    /// Each player's active character in `T`'s game.
    pub async fn all_active<T: Record>(&self) -> Result<Vec<Stored<T>>> {
        let mut rows: Vec<RecordRow> = records::of_kind(&mut *self.db().await?, self.table(), T::KIND).await?;
        rows.dedup_by_key(|row| row.owner);
        rows.sort_by(|left, right| left.slot.cmp(&right.slot));
        rows.into_iter().map(Stored::read).collect()
    }

    /// The game and the id of the character that the user chose last.
    pub async fn active_in_any_game(&self, user: UserId) -> Result<Option<(String, RecordId)>> {
        let row: Option<RecordRow> =
            records::active_character(&mut *self.db().await?, self.table(), user, None).await?;
        Ok(row.map(|row| (row.game, row.id)))
    }

    /// Makes a character its owner's active one.
    pub async fn activate(&self, character: RecordId) -> Result {
        Ok(records::choose(&mut *self.db().await?, self.table(), character).await?)
    }

    /// A record that is alone of its kind for its owner, such as a game's settings.
    pub async fn single<T: Record>(&self, owner: Option<UserId>) -> Result<Option<T>> {
        Ok(self.find(owner, "").await?.map(Stored::into_value))
    }

    /// Stores the record, in place of any that has its slot.
    pub async fn put<T: Record>(&self, owner: Option<UserId>, value: T) -> Result<Stored<T>> {
        let existing: Option<Stored<T>> = match value.slot() {
            Some(slot) => self.find(owner, slot).await?,
            None => None,
        };
        let Some(mut stored) = existing else { return self.insert(owner, value).await };
        stored.value = value;
        self.save(&mut stored).await?;
        Ok(stored)
    }

    /// Refused if the slot is taken or the owner is at the limit. A new character becomes active.
    pub async fn insert<T: Record>(&self, owner: Option<UserId>, value: T) -> Result<Stored<T>> {
        let state: String = serde_json::to_string(&value)?;
        let row: RecordRow = RecordRow::new(T::KIND, owner, value.slot().map(fold), T::VERSION, state, self.now());
        self.require_room(T::KIND, owner, T::LIMIT).await?;
        let row: RecordRow = self.insert_row(row, value.slot(), T::UNDOABLE).await?;
        Ok(Stored { row, value })
    }

    pub(super) async fn require_room(&self, kind: Kind, owner: Option<UserId>, limit: Option<usize>) -> Result {
        if let Some(limit) = limit
            && records::of_owner(&mut *self.db().await?, self.table(), kind, owner).await?.len() >= limit
        {
            return Err(refusal!("record-limit", limit = limit));
        }
        Ok(())
    }

    pub(super) async fn insert_row(&self, mut row: RecordRow, name: Option<&str>, undoable: bool) -> Result<RecordRow> {
        self.line().await.insert(self.table(), &mut row).await.map_err(|error| name_taken(error, name))?;
        if row.kind == CHARACTER {
            self.activate(row.id).await?;
        }
        if undoable {
            self.track(row.id, None, Some(&row));
        }
        Ok(row)
    }

    /// Writes the record back, unless it has not changed.
    pub async fn save<T: Record>(&self, stored: &mut Stored<T>) -> Result {
        let state: String = serde_json::to_string(&stored.value)?;
        if state == stored.row.state {
            return Ok(());
        }
        let name: Option<&str> = stored.value.slot();
        stored.row = self.update_row(&stored.row, T::VERSION, state, name, T::UNDOABLE).await?;
        Ok(())
    }

    pub(super) async fn update_row(
        &self,
        old: &RecordRow,
        version: u32,
        state: String,
        name: Option<&str>,
        undoable: bool,
    ) -> Result<RecordRow> {
        let row: RecordRow = RecordRow {
            slot: name.map(fold),
            revision: old.revision + 1,
            version,
            state,
            touched_at: self.now(),
            ..old.clone()
        };
        self.line().await.overwrite(self.table(), old, &row).await.map_err(|error| name_taken(error, name))?;
        if undoable {
            self.track(row.id, Some(old), Some(&row));
        }
        Ok(row)
    }

    pub async fn delete<T: Record>(&self, stored: Stored<T>) -> Result {
        records::delete(&mut *self.db().await?, self.table(), stored.row.id).await?;
        if T::UNDOABLE {
            self.track(stored.row.id, Some(&stored.row), None);
        }
        Ok(())
    }
}

fn name_taken(error: sqlx::Error, name: Option<&str>) -> Error {
    match (error.as_database_error(), name) {
        (Some(cause), Some(name)) if cause.is_unique_violation() => refusal!("name-taken", name = name),
        _ => error.into(),
    }
}
