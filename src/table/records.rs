//! Reading and changing records.

use super::{CHARACTER, Error, Id, Kind, Record, RecordId, Result, Slot, Stored, Tx, UserId, View, refusal};
use crate::store::records::{self, RecordRow};

/// A record, for a control that must act once. Such a control carries the revision that it was drawn for.
pub enum Drawn<T> {
    Current(Stored<T>),
    /// A double click, or someone was quicker: the control does nothing but redraw its card.
    Outdated(Stored<T>),
}

impl View {
    /// The record that a button points at. Refused if it is gone, or at another table.
    pub async fn get<T: Record>(&self, id: Id<T>) -> Result<Stored<T>> {
        self.try_get(id).await?.ok_or_else(|| refusal!("record-gone"))
    }

    /// Like [`Self::get`], and says whether the record is still at that revision.
    pub async fn as_drawn<T: Record>(&self, id: Id<T>, revision: u32) -> Result<Drawn<T>> {
        let record = self.get(id).await?;
        Ok(if record.revision() == revision { Drawn::Current(record) } else { Drawn::Outdated(record) })
    }

    pub async fn try_get<T: Record>(&self, id: Id<T>) -> Result<Option<Stored<T>>> {
        read(records::by_id(&mut *self.db().await, self.table(), id.raw()).await?)
    }

    /// The owner's record in that [slot](Record::slot). No owner means the table itself.
    pub async fn find<T: Record>(&self, owner: Option<UserId>, slot: &str) -> Result<Option<Stored<T>>> {
        self.at(owner, Slot::Named(slot)).await
    }

    /// The same, for any kind of slot.
    pub async fn at<T: Record>(&self, owner: Option<UserId>, slot: Slot<'_>) -> Result<Option<Stored<T>>> {
        let Some(key) = slot.key() else { return Ok(None) };
        read(records::by_slot(&mut *self.db().await, self.table(), T::KIND, owner, &key).await?)
    }

    /// One owner's records that have a slot, in alphabetical order.
    pub async fn list<T: Record>(&self, owner: Option<UserId>) -> Result<Vec<Stored<T>>> {
        let rows = records::of_owner(&mut *self.db().await, self.table(), T::KIND, owner).await?;
        rows.into_iter().map(Stored::read).collect()
    }

    /// Every owner's records that have a slot.
    pub async fn list_all<T: Record>(&self) -> Result<Vec<Stored<T>>> {
        let rows = records::of_kind(&mut *self.db().await, self.table(), T::KIND).await?;
        rows.into_iter().map(Stored::read).collect()
    }

    /// The user's active character in `T`'s game.
    pub async fn active<T: Record>(&self, user: UserId) -> Result<Option<Stored<T>>> {
        read(records::active_character(&mut *self.db().await, self.table(), user, Some(T::KIND.game)).await?)
    }

    /// Each player's active character in `T`'s game, unless that player was unseated.
    pub async fn all_active<T: Record>(&self) -> Result<Vec<Stored<T>>> {
        let rows = records::party(&mut *self.db().await, self.table(), T::KIND).await?;
        rows.into_iter().map(Stored::read).collect()
    }

    /// The game and the id of the character that the user chose last.
    pub async fn active_in_any_game(&self, user: UserId) -> Result<Option<(String, RecordId)>> {
        let row = records::active_character(&mut *self.db().await, self.table(), user, None).await?;
        Ok(row.map(|row| (row.game, row.id)))
    }

    /// The owner's [only](super::Slot::Only) record of that kind.
    pub async fn only<T: Record>(&self, owner: Option<UserId>) -> Result<Option<Stored<T>>> {
        self.find(owner, "").await
    }

    /// What the actor chose last time, in a composer.
    pub async fn remembered<T: Record + Default>(&self) -> Result<T> {
        Ok(self.single(Some(self.me().id)).await?.unwrap_or_default())
    }

    /// The same as [`Self::only`], when it is not to be changed.
    pub async fn single<T: Record>(&self, owner: Option<UserId>) -> Result<Option<T>> {
        Ok(self.only(owner).await?.map(Stored::into_value))
    }
}

impl Tx {
    /// Makes a character its owner's active one.
    pub async fn activate(&self, character: RecordId) -> Result {
        Ok(records::choose(&mut *self.db().await, self.table(), character).await?)
    }

    /// Stores the record, in place of any that has its slot.
    pub async fn put<T: Record>(&self, owner: Option<UserId>, value: T) -> Result<Stored<T>> {
        let Some(mut stored) = self.at(owner, value.slot()).await? else { return self.insert(owner, value).await };
        stored.value = value;
        self.save(&mut stored).await?;
        Ok(stored)
    }

    /// Refused if the slot is taken or the owner is at the limit. A new character becomes active.
    pub async fn insert<T: Record>(&self, owner: Option<UserId>, value: T) -> Result<Stored<T>> {
        self.require_room(T::KIND, owner, T::LIMIT, 1).await?;
        self.insert_unchecked(owner, value).await
    }

    pub(super) async fn insert_unchecked<T: Record>(&self, owner: Option<UserId>, value: T) -> Result<Stored<T>> {
        self.note_change(owner, &value, None);
        let row =
            RecordRow::new(T::KIND, owner, value.slot().key(), T::VERSION, serde_json::to_string(&value)?, self.now());
        Ok(Stored { row: self.insert_row(row, value.slot().name(), T::UNDOABLE).await?, value })
    }

    pub(super) async fn require_room(
        &self,
        kind: Kind,
        owner: Option<UserId>,
        limit: Option<usize>,
        more: usize,
    ) -> Result {
        if let Some(limit) = limit
            && records::count(&mut *self.db().await, self.table(), kind, owner, "").await? as usize + more > limit
        {
            return Err(refusal!("record-limit", limit = limit));
        }
        Ok(())
    }

    pub(super) async fn insert_row(&self, mut row: RecordRow, name: Option<&str>, undoable: bool) -> Result<RecordRow> {
        row.id =
            records::insert(&mut *self.db().await, self.table(), &row).await.map_err(|error| explain(error, name))?;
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
        let mut state = serde_json::to_string(&stored.value)?;
        if state == stored.row.state {
            return Ok(());
        }
        let before = T::HAS_SECRETS.then(|| stored.as_saved()).transpose()?;
        self.note_change(stored.owner(), &stored.value, before.as_ref());
        if let Some(before) = before {
            stored.value.follow(before, self.is_secret());
            state = serde_json::to_string(&stored.value)?;
        }
        stored.row = self.update_row(&stored.row, T::VERSION, state, stored.value.slot(), T::UNDOABLE).await?;
        Ok(())
    }

    pub(super) async fn update_row(
        &self,
        old: &RecordRow,
        version: u32,
        state: String,
        slot: Slot<'_>,
        undoable: bool,
    ) -> Result<RecordRow> {
        let row = RecordRow {
            slot: slot.key(),
            revision: old.revision + 1,
            version,
            state,
            touched_at: self.now(),
            ..old.clone()
        };
        records::update(&mut *self.db().await, self.table(), &row)
            .await
            .map_err(|error| explain(error, slot.name()))?;
        if undoable {
            self.track(row.id, Some(old), Some(&row));
        }
        Ok(row)
    }

    pub async fn delete<T: Record>(&self, stored: Stored<T>) -> Result {
        self.note_change(stored.owner(), &stored.value, None);
        records::delete(&mut *self.db().await, self.table(), stored.row.id).await?;
        if T::UNDOABLE {
            self.track(stored.row.id, Some(&stored.row), None);
        }
        Ok(())
    }
}

fn read<T: Record>(row: Option<RecordRow>) -> Result<Option<Stored<T>>> {
    row.filter(|row| row.is(T::KIND)).map(Stored::read).transpose()
}

/// Why the record of that name could not be written.
fn explain(error: sqlx::Error, name: Option<&str>) -> Error {
    match (&error, name) {
        (sqlx::Error::Database(cause), Some(name)) if cause.is_unique_violation() => {
            refusal!("name-taken", name = name)
        }
        (sqlx::Error::RowNotFound, _) => Error::Fault("a deleted or outdated record was saved".to_owned()),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::{
        dice::Dice,
        store::Database,
        table::{Actor, Tables},
    };

    #[derive(Clone, Debug, Serialize, Deserialize)]
    struct Counter(u8);

    impl Record for Counter {
        const KIND: Kind = Kind { game: "game", name: "counter" };
    }

    #[tokio::test]
    async fn saving_a_deleted_record_or_an_outdated_copy_fails() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db"), crate::store::Copies { kept: 0 }).await.unwrap();
        let tx =
            Tables { database, dice: Dice::default() }.begin(&Actor::sample(), 1, Default::default()).await.unwrap();
        let mut counter = tx.insert(None, Counter(0)).await.unwrap();
        let mut copy = counter.clone();
        (counter.0, copy.0) = (1, 2);
        tx.save(&mut counter).await.unwrap();
        assert!(matches!(tx.save(&mut copy).await, Err(Error::Fault(_))));
        assert_eq!(tx.get(counter.id()).await.unwrap().0, 1);

        tx.delete(counter.clone()).await.unwrap();
        counter.0 = 3;
        assert!(matches!(tx.save(&mut counter).await, Err(Error::Fault(_))));
    }
}
