//! The one door to a table's state.

use std::{
    sync::{Arc, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use sqlx::SqliteConnection;
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use super::{Actor, Ahead, Error, Place, Result, journal::Draft};
use crate::{
    dice::Dice,
    store::{
        Database, Postponed, TableId, Transaction,
        interactions::{self, Claim},
        keys::{Found, Key},
        records::{self, RecordRow},
        seats,
        tables::{self, TableRow},
    },
    text::{Language, Word},
};

/// Every table that this process serves.
pub struct Tables {
    pub database: Database,
    pub dice: Dice,
}

#[derive(Debug)]
pub enum Access {
    Read,
    /// Applied at most once for this interaction.
    Write {
        interaction: i64,
        ahead: Ahead,
    },
}

/// One action at one table. Nothing that it does lasts unless [`Tx::finish`] is reached.
///
/// It is a shared handle so that a handler's future can own it, free of lifetimes.
#[derive(Clone)]
pub struct Tx(Arc<Action>);

struct Action {
    /// None if it only reads.
    interaction: Option<i64>,
    table: TableRow,
    actor: Actor,
    now: i64,
    dice: Dice,
    line: Mutex<Option<Line>>,
    draft: std::sync::Mutex<Draft>,
}

/// An action's line to the database, which makes as few trips as it can.
struct Line {
    transaction: Transaction,
    /// Read with the table, and good until anything else is asked.
    read_ahead: Found,
    /// A record as it was before the last write took it out of its slot, which is therefore free.
    moved_out: Option<RecordRow>,
    /// Written before anything else is asked.
    postponed: Postponed,
}

impl Line {
    fn new(transaction: Transaction) -> Self {
        Self { transaction, read_ahead: Found::new(), moved_out: None, postponed: Postponed::default() }
    }

    /// Drops what a write may make untrue.
    fn forget(&mut self) {
        self.read_ahead.clear();
        self.moved_out = None;
    }

    async fn catch_up(&mut self) -> sqlx::Result<()> {
        self.postponed.run(&mut self.transaction).await
    }
}

impl Tables {
    /// Seconds since 1970.
    pub fn now() -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
    }

    /// Finds the actor's table, opening it in their language if they are its first user.
    pub async fn begin(&self, actor: &Actor, access: Access) -> Result<Tx> {
        let ((line, table), interaction): ((Line, TableRow), Option<i64>) = match access {
            Access::Read => (self.begin_reading(actor).await?, None),
            Access::Write { interaction, ahead } => {
                (self.begin_writing(actor, interaction, ahead).await?, Some(interaction))
            }
        };
        Ok(Tx(Arc::new(Action {
            interaction,
            table,
            actor: actor.clone(),
            now: Self::now(),
            dice: self.dice.share(),
            line: Mutex::new(Some(line)),
            draft: std::sync::Mutex::default(),
        })))
    }

    async fn begin_reading(&self, actor: &Actor) -> Result<(Line, TableRow)> {
        let mut snapshot: Transaction = self.database.read().await?;
        if let Some(table) = tables::at(&mut snapshot, actor.place, actor.player.id).await? {
            return Ok((Line::new(snapshot), table));
        }
        drop(snapshot);
        let mut transaction: Transaction = self.database.write().await?;
        let table: TableRow = table_of(&mut transaction, actor).await?;
        transaction.commit().await?;
        Ok((Line::new(self.database.read().await?), table))
    }

    async fn begin_writing(&self, actor: &Actor, interaction: i64, ahead: Ahead) -> Result<(Line, TableRow)> {
        let claim: Option<Claim> =
            interactions::claim(&self.database, interaction, actor.place, actor.player.id, ahead.0).await?;
        let Claim { mut transaction, table, found } = claim.ok_or(Error::Duplicate)?;
        let table: TableRow = match table {
            Some(table) => table,
            None => table_of(&mut transaction, actor).await?,
        };
        if table.seat_name.as_ref() != Some(&actor.player.name) {
            seats::sit(&mut transaction, table.id, actor.player.id, &actor.player.name).await?;
        }
        Ok((Line { read_ahead: found, ..Line::new(transaction) }, table))
    }
}

async fn table_of(db: &mut SqliteConnection, actor: &Actor) -> Result<TableRow> {
    Ok(match tables::at(db, actor.place, actor.player.id).await? {
        Some(table) => table,
        None => tables::open_default(db, actor.place, actor.player.id, actor.language.word()).await?,
    })
}

impl Tx {
    /// Writes the journal and commits.
    pub async fn finish(self) -> Result {
        if let Some(interaction) = self.0.interaction {
            self.write_journal(interaction).await?;
        }
        let Line { transaction, postponed, .. } = self.0.line.lock().await.take().expect("an action finishes once");
        Ok(transaction.commit_with(postponed).await?)
    }

    pub fn actor(&self) -> &Actor {
        &self.0.actor
    }

    /// In a DM, the table is the actor's own.
    pub fn is_gm(&self) -> bool {
        self.0.table.is_gm || self.0.actor.place == Place::Direct
    }

    /// None for a server's default table, and in a DM.
    pub fn table_name(&self) -> Option<&str> {
        self.0.table.name.as_deref()
    }

    /// The language of the table's public messages.
    pub fn language(&self) -> Language {
        Language::from_word(&self.0.table.language).unwrap_or(Language::English)
    }

    pub async fn set_language(&self, language: Language) -> Result {
        Ok(tables::set_language(&mut *self.db().await?, self.table(), language.word()).await?)
    }

    /// Seconds since 1970, fixed for the whole action.
    pub fn now(&self) -> i64 {
        self.0.now
    }

    /// Dice that have thrown nothing yet.
    pub fn dice(&self) -> Dice {
        self.0.dice.share()
    }

    pub(super) fn table(&self) -> TableId {
        self.0.table.id
    }

    async fn line(&self) -> MappedMutexGuard<'_, Line> {
        MutexGuard::map(self.0.line.lock().await, |line| line.as_mut().expect("an action ends with its commit"))
    }

    /// What the key finds, if that is known without asking.
    pub(super) async fn read_ahead(&self, key: &Key) -> Option<Option<RecordRow>> {
        let found: &mut Found = &mut self.line().await.read_ahead;
        let place: usize = found.iter().position(|(each, _)| each == key)?;
        Some(found.swap_remove(place).1)
    }

    /// The connection, with every earlier write made.
    pub(super) async fn db(&self) -> sqlx::Result<MappedMutexGuard<'_, SqliteConnection>> {
        let mut line: MappedMutexGuard<'_, Line> = self.line().await;
        line.forget();
        line.catch_up().await?;
        Ok(MappedMutexGuard::map(line, |line| &mut *line.transaction))
    }

    /// If the write fails, so does a later step of the action, or its commit.
    pub(super) async fn postpone(&self, write: impl FnOnce(&mut Postponed)) -> sqlx::Result<()> {
        let mut line: MappedMutexGuard<'_, Line> = self.line().await;
        line.forget();
        if line.postponed.is_full() {
            line.catch_up().await?;
        }
        write(&mut line.postponed);
        Ok(())
    }

    /// A new slot may be taken, which the caller must hear of at once.
    pub(super) async fn overwrite(&self, old: &RecordRow, row: &RecordRow) -> sqlx::Result<()> {
        let is_free: bool = self.line().await.moved_out.as_ref().is_some_and(|left| left.has_slot_of(row));
        self.postpone(|later| records::update(later, self.table(), old, row)).await?;
        if row.slot != old.slot {
            if row.slot.is_some() && !is_free {
                self.line().await.catch_up().await?;
            }
            self.line().await.moved_out = Some(old.clone());
        }
        Ok(())
    }

    pub(super) fn draft(&self) -> std::sync::MutexGuard<'_, Draft> {
        self.0.draft.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
