//! The one door to a table's state.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{Arc, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use sqlx::SqliteConnection;
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use super::{Actor, Ahead, Error, Place, Result, journal::Draft, line::Line};
use crate::{
    dice::Dice,
    store::{
        Database, TableId, Transaction,
        interactions::{self, Claim},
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
        let Claim { mut transaction, table, found, next_id } = claim.ok_or(Error::Duplicate)?;
        let table: TableRow = match table {
            Some(table) => table,
            None => table_of(&mut transaction, actor).await?,
        };
        if table.seat_name.as_ref() != Some(&actor.player.name) {
            seats::sit(&mut transaction, table.id, actor.player.id, &actor.player.name).await?;
        }
        Ok((Line::new(transaction).knowing(found, next_id), table))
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
        let line: Line = self.0.line.lock().await.take().expect("an action finishes once");
        Ok(line.commit().await?)
    }

    /// Does `work` while SQLite's thread is busy with [`Self::finish`].
    pub async fn finish_while<T>(self, work: impl FnOnce() -> T) -> Result<T> {
        // A panic must not cut short a commit that other actions may share.
        let (saved, done) = tokio::join!(biased; self.finish(), async { catch_unwind(AssertUnwindSafe(work)) });
        saved.map(|()| done.unwrap_or_else(|panic| resume_unwind(panic)))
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

    pub(super) async fn line(&self) -> MappedMutexGuard<'_, Line> {
        MutexGuard::map(self.0.line.lock().await, |line| line.as_mut().expect("an action ends with its commit"))
    }

    /// The connection, with every earlier write made.
    pub(super) async fn db(&self) -> sqlx::Result<MappedMutexGuard<'_, SqliteConnection>> {
        let mut line: MappedMutexGuard<'_, Line> = self.line().await;
        line.catch_up().await?;
        Ok(MappedMutexGuard::map(line, Line::connection))
    }

    pub(super) fn draft(&self) -> std::sync::MutexGuard<'_, Draft> {
        self.0.draft.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_beside_the_commit_does_not_cut_it_short() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db")).await.unwrap();
        let (tables, actor) = (Tables { database, dice: Dice::default() }, Actor::sample());
        let begin = || tables.begin(&actor, Access::Write { interaction: 1, ahead: Ahead::default() });
        let tx = begin().await.unwrap();
        tx.note(crate::table::Entry::public(crate::table::phrase!("back")));
        let finish = tx.finish_while(|| panic!("a card that cannot be drawn"));
        assert!(AssertUnwindSafe(finish).catch_unwind().await.is_err());
        assert!(matches!(begin().await, Err(Error::Duplicate)));
    }
}
