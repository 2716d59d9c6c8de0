//! The one connection that writes. Actions take turns on it, and those that were waiting together
//! share one commit, since syncing the disk is the dearest part of a click.
//!
//! The queue is a fair mutex. An action that has finished goes to the back of it, and the first to come
//! round again commits for all those that ran in between. Alone, it comes round at once.
//!
//! A batch is one SQLite transaction, with a savepoint for each action after the first, so a refused
//! action rolls back alone. No action is told that it is saved before its batch is.

use std::{io, sync::Arc, time::Duration};

use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool, sqlite::SqliteConnectOptions};
use tokio::{
    sync::{Mutex, OwnedMutexGuard, oneshot},
    time::timeout,
};

use super::trouble;

/// Bounds how long the first action of a batch waits for the others.
const LARGEST_BATCH: usize = 32;
/// Behind a locked file, the queue would otherwise outlive its interactions.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Writer(Arc<Mutex<Desk>>);

struct Desk {
    /// None when it has to be opened again.
    connection: Option<SqliteConnection>,
    options: SqliteConnectOptions,
    readers: SqlitePool,
    /// The finished actions that await the commit. Between turns, a transaction is open exactly
    /// when there are some.
    batch: Vec<oneshot::Sender<sqlx::Result<()>>>,
}

/// One action's hold on the connection.
pub struct Turn(Option<OwnedMutexGuard<Desk>>);

impl Writer {
    pub fn new(connection: SqliteConnection, options: SqliteConnectOptions, readers: SqlitePool) -> Self {
        Self(Arc::new(Mutex::new(Desk { connection: Some(connection), options, readers, batch: Vec::new() })))
    }

    pub async fn turn(&self) -> sqlx::Result<Turn> {
        let queue = timeout(LONGEST_WAIT, Arc::clone(&self.0).lock_owned());
        let mut desk = queue.await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        if desk.connection.is_none() {
            desk.reopen().await?;
        }
        let opening = match desk.batch.len() {
            // A file that was opened read-only lets a transaction begin, and only refuses a write.
            0 => "BEGIN IMMEDIATE; DELETE FROM interactions WHERE false",
            1 => "SAVEPOINT action",
            _ => "RELEASE action; SAVEPOINT action",
        };
        // From here on, a task that is cancelled rolls back.
        let mut turn = Turn(Some(desk));
        if let Err(error) = sqlx::query(opening).execute(turn.connection_mut()).await {
            turn.end().abandon(&error).await;
            return Err(error);
        }
        Ok(turn)
    }

    pub async fn close(&self) {
        self.0.lock().await.close().await;
    }
}

impl Desk {
    async fn reopen(&mut self) -> sqlx::Result<()> {
        // A process's connections share the log's index, which stays read-only until all have closed.
        while let Some(reader) = self.readers.try_acquire() {
            reader.close().await?;
        }
        self.connection = Some(self.options.connect().await?);
        Ok(())
    }

    async fn close(&mut self) {
        if let Some(connection) = self.connection.take()
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    async fn run(&mut self, sql: &'static str) -> sqlx::Result<()> {
        let connection = self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)?;
        sqlx::query(sql).execute(connection).await.map(drop)
    }

    async fn commit(&mut self) {
        match self.run("COMMIT").await {
            Ok(()) => self.tell_batch(|| Ok(())),
            Err(error) => self.abandon(&error).await,
        }
    }

    async fn undo_action(&mut self) {
        let sql = if self.batch.is_empty() { "ROLLBACK" } else { "ROLLBACK TO action" };
        if let Err(error) = self.run(sql).await {
            self.abandon(&error).await;
        }
    }

    /// Gives up the whole batch, as SQLite itself may have done after a disk error.
    async fn abandon(&mut self, error: &sqlx::Error) {
        let trouble = trouble(error);
        // It fails when there is nothing left to roll back.
        let _ = self.run("ROLLBACK").await;
        // A file that was opened read-only stays so. A full disk, however, might not reopen.
        if trouble == io::ErrorKind::ReadOnlyFilesystem || error.as_database_error().is_none() {
            self.close().await;
        }
        self.tell_batch(|| Err(io::Error::new(trouble, error.to_string()).into()));
    }

    fn tell_batch(&mut self, outcome: impl Fn() -> sqlx::Result<()>) {
        for action in self.batch.drain(..) {
            // Only a stopping bot no longer listens.
            let _ = action.send(outcome());
        }
    }
}

impl Turn {
    pub(super) fn connection(&self) -> &SqliteConnection {
        self.0.as_ref().and_then(|desk| desk.connection.as_ref()).expect("a turn has the connection")
    }

    pub(super) fn connection_mut(&mut self) -> &mut SqliteConnection {
        self.0.as_mut().and_then(|desk| desk.connection.as_mut()).expect("a turn has the connection")
    }

    pub(super) async fn commit(self) -> sqlx::Result<()> {
        let mut desk = self.end();
        let queue = Arc::clone(OwnedMutexGuard::mutex(&desk));
        let (sender, mut outcome) = oneshot::channel();
        desk.batch.push(sender);
        if desk.batch.len() >= LARGEST_BATCH {
            desk.commit().await;
        }
        drop(desk);
        let told = tokio::select! {
            biased;
            told = &mut outcome => told,
            mut desk = queue.lock() => {
                if !desk.batch.is_empty() {
                    desk.commit().await;
                }
                drop(desk);
                outcome.await
            }
        };
        told.unwrap_or(Err(sqlx::Error::PoolClosed))
    }

    fn end(mut self) -> OwnedMutexGuard<Desk> {
        self.0.take().expect("a turn ends once")
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some(mut desk) = self.0.take() {
            tokio::spawn(async move { desk.undo_action().await });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::{super::Database, *};

    #[derive(Clone, Copy)]
    enum Ending {
        Commit,
        Refuse,
        /// As SQLite does on a disk error.
        LoseTransaction,
    }

    /// Queues one action for each ending, then says which were told that they were saved, which
    /// were, and how many commits that took.
    async fn run_together(endings: &[Ending]) -> (Vec<i64>, Vec<i64>, usize) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db"), crate::store::Copies { kept: 0 }).await.unwrap();
        let mut gate = database.write().await.unwrap();
        let (commit, commits) = std::sync::mpsc::channel();
        gate.lock_handle().await.unwrap().set_commit_hook(move || commit.send(()).is_ok());
        drop(gate);
        let actions = (1..).zip(endings).map(async |(id, ending): (i64, _)| {
            let mut action = database.write().await.unwrap();
            sqlx::query("INSERT INTO interactions VALUES (?)").bind(id).execute(&mut *action).await.unwrap();
            match ending {
                Ending::Commit => action.commit().await.ok().map(|()| id),
                Ending::Refuse => None,
                Ending::LoseTransaction => sqlx::query("ROLLBACK").execute(&mut *action).await.map(|_| None).unwrap(),
            }
        });
        let told = join_all(actions).await.into_iter().flatten().collect();
        let mut snapshot = database.read().await.unwrap();
        let saved = sqlx::query_scalar("SELECT id FROM interactions").fetch_all(&mut *snapshot).await.unwrap();
        (told, saved, commits.try_iter().count())
    }

    #[tokio::test]
    async fn waiting_actions_share_a_commit_and_a_refused_one_rolls_back_alone() {
        use Ending::*;
        assert_eq!(run_together(&[Refuse, Commit, Refuse, Commit, Refuse]).await, (vec![2, 4], vec![2, 4], 1));
    }

    #[tokio::test]
    async fn a_lost_batch_is_reported_to_each_of_its_actions_and_the_next_one_is_saved() {
        use Ending::*;
        assert_eq!(run_together(&[Commit, Commit, LoseTransaction, Commit]).await, (vec![4], vec![4], 1));
    }

    #[tokio::test]
    async fn a_full_disk_is_named_and_the_next_action_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db"), crate::store::Copies { kept: 0 }).await.unwrap();
        let open_table = async |name: String| {
            let mut action = database.write().await?;
            sqlx::query("PRAGMA max_page_count = 1").execute(&mut *action).await?;
            sqlx::query("INSERT INTO tables VALUES (1, 1, NULL, ?, 'en')").bind(name).execute(&mut *action).await?;
            action.commit().await
        };
        let error = open_table("large".repeat(10_000)).await.unwrap_err();
        assert_eq!(trouble(&error), io::ErrorKind::StorageFull);
        open_table("small".to_owned()).await.unwrap();
    }

    #[tokio::test]
    async fn a_long_queue_is_saved_in_several_batches() {
        let (told, saved, commits) = run_together(&[Ending::Commit; 2 * LARGEST_BATCH + 1]).await;
        assert_eq!((told.len(), &told, commits), (2 * LARGEST_BATCH + 1, &saved, 3));
    }
}
