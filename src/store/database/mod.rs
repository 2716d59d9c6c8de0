//! Opening the database, and lending its connections.

mod copies;
mod error;
pub(super) mod file;
mod writer;

use std::{
    fs::File,
    ops::{Deref, DerefMut},
    path::Path,
};

use sqlx::{ConnectOptions, Connection, Sqlite, SqliteConnection, SqlitePool, sqlite::SqlitePoolOptions};
use tokio::sync::Mutex;

pub use copies::Copies;
pub use error::{OpenError, trouble};
use file::MIGRATIONS;
use writer::{Turn, Writer};

const READERS: u32 = 3;

pub struct Database {
    writer: Writer,
    readers: SqlitePool,
    /// Held while an [offstage](super::offstage) table is being written.
    pub(super) drafting: Mutex<()>,
    _lock: File,
}

/// Rolled back when dropped without a commit.
pub enum Transaction {
    Read(sqlx::Transaction<'static, Sqlite>),
    Write(Turn),
}

impl Database {
    /// Creates the file and its folder if need be, and migrates it.
    pub async fn open(path: &Path, copies: Copies) -> Result<Self, OpenError> {
        let lock = file::lock(path)?;
        Copies::require_not_lost(path).await?;
        if !path.exists() {
            super::private::create(path)?;
        }
        let is_current = back_up_if_outdated(path, copies).await?;
        let mut connection = file::writing(path).connect().await?;
        if !is_current {
            MIGRATIONS.run(&mut connection).await?;
        }
        let readers = (SqlitePoolOptions::new().max_connections(READERS))
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(file::reading(path));
        let writer = Writer::new(connection, file::writing(path), readers.clone());
        Ok(Self { writer, readers, drafting: Mutex::default(), _lock: lock })
    }

    /// Writers take turns, in the order in which they ask.
    pub async fn write(&self) -> sqlx::Result<Transaction> {
        self.writer.turn().await.map(Transaction::Write)
    }

    /// A snapshot, which no writer delays.
    pub async fn read(&self) -> sqlx::Result<Transaction> {
        self.readers.begin().await.map(Transaction::Read)
    }

    /// Folds the write-ahead log into the file, which is then the whole database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Says whether the file is up to date. It is only read, so one that is refused stays untouched.
async fn back_up_if_outdated(path: &Path, copies: Copies) -> Result<bool, OpenError> {
    let mut db = file::reading(path).connect().await?;
    let schema = file::schema(&mut db).await?;
    db.close().await?;
    if let file::Schema::Outdated { next } = schema {
        copies.make_before_upgrade(path, next).await?;
    }
    Ok(schema == file::Schema::Current)
}

impl Transaction {
    /// Returns once the changes are on the disk.
    pub async fn commit(self) -> sqlx::Result<()> {
        match self {
            Self::Read(snapshot) => snapshot.commit().await,
            Self::Write(turn) => turn.commit().await,
        }
    }
}

impl Deref for Transaction {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        match self {
            Self::Read(snapshot) => snapshot,
            Self::Write(turn) => turn.connection(),
        }
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        match self {
            Self::Read(snapshot) => snapshot,
            Self::Write(turn) => turn.connection_mut(),
        }
    }
}
