//! An action's line to the database, which makes as few trips to SQLite's thread as it can.

use sqlx::SqliteConnection;

use crate::store::{
    Postponed, RecordId, TableId, Transaction,
    keys::{Found, Key},
    records::{self, CHARACTER, RecordRow},
};

pub(super) struct Line {
    transaction: Transaction,
    known: Known,
    /// Written before anything else is asked.
    postponed: Postponed,
}

/// What need not be asked. It holds until the next write or question.
#[derive(Default)]
struct Known {
    read_ahead: Found,
    next_id: Option<RecordId>,
    /// A record as it was before the last write took it out of its slot.
    moved_out: Option<RecordRow>,
}

impl Known {
    /// Whether this row's slot is sure to be free.
    fn has_room_for(&self, row: &RecordRow) -> bool {
        // A key looks in one game, and a character's name may be taken in another.
        let was_found_empty: bool =
            row.kind != CHARACTER && self.read_ahead.iter().any(|(key, found)| found.is_none() && key.is_slot_of(row));
        row.slot.is_none() || was_found_empty || self.moved_out.as_ref().is_some_and(|left| left.has_slot_of(row))
    }
}

impl Line {
    pub fn new(transaction: Transaction) -> Self {
        Self { transaction, known: Known::default(), postponed: Postponed::default() }
    }

    pub fn knowing(self, read_ahead: Found, next_id: Option<RecordId>) -> Self {
        Self { known: Known { read_ahead, next_id, moved_out: None }, ..self }
    }

    /// What the key finds, if that is known without asking. A record is handed over, so only once.
    pub fn read_ahead(&mut self, key: &Key) -> Option<Option<RecordRow>> {
        let found: &mut Found = &mut self.known.read_ahead;
        let place: usize = found.iter().position(|(each, _)| each == key)?;
        Some(if found[place].1.is_some() { found.swap_remove(place).1 } else { None })
    }

    /// For [`Self::connection`] to see every earlier write.
    pub async fn catch_up(&mut self) -> sqlx::Result<()> {
        self.postponed.run(&mut self.transaction).await
    }

    pub fn connection(&mut self) -> &mut SqliteConnection {
        self.known = Known::default();
        &mut self.transaction
    }

    /// If the write fails, so does a later step of the action, or its commit.
    pub async fn postpone(&mut self, write: impl FnOnce(&mut Postponed)) -> sqlx::Result<()> {
        self.known = Known::default();
        if self.postponed.is_full() {
            self.catch_up().await?;
        }
        write(&mut self.postponed);
        Ok(())
    }

    /// Gives the row its id. If its slot is taken, it fails at once.
    pub async fn insert(&mut self, table: TableId, row: &mut RecordRow) -> sqlx::Result<()> {
        if let Some(id) = self.known.next_id.filter(|_| self.known.has_room_for(row)) {
            row.id = id;
            return self.postpone(|later| records::insert_later(later, table, row)).await;
        }
        self.catch_up().await?;
        row.id = records::insert(self.connection(), table, row).await?;
        Ok(())
    }

    /// If the row moves to a slot that is taken, it fails at once.
    pub async fn overwrite(&mut self, table: TableId, old: &RecordRow, row: &RecordRow) -> sqlx::Result<()> {
        let has_room: bool = self.known.has_room_for(row);
        self.postpone(|later| records::update(later, table, old, row)).await?;
        if row.slot != old.slot {
            if !has_room {
                self.catch_up().await?;
            }
            self.known.moved_out = Some(old.clone());
        }
        Ok(())
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.transaction.commit_with(self.postponed).await
    }
}
