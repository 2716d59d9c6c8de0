//! Opening the database, and lending its connections.

pub(super) mod file;
mod postponed;
mod writer;

use std::{
    fs::File,
    io::{self, ErrorKind},
    ops::{Deref, DerefMut},
    path::Path,
};

use sqlx::{
    ConnectOptions, Connection, Sqlite, SqliteConnection, SqlitePool,
    migrate::MigrateError,
    sqlite::{SqliteArguments, SqlitePoolOptions, SqliteRow},
};

use file::MIGRATIONS;
pub use postponed::Postponed;
use writer::{Turn, Writer};

const READERS: u32 = 3;

pub struct Database {
    writer: Writer,
    readers: SqlitePool,
    _lock: File,
}

/// Rolled back when dropped without a commit.
pub enum Transaction {
    Read(sqlx::Transaction<'static, Sqlite>),
    Write(Turn),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another process holds the database")]
    InUse,
    #[error("the database comes from a newer version")]
    Newer,
    #[error("the database belongs to another program")]
    Foreign,
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Sqlite(sqlx::Error),
    #[error(transparent)]
    Migration(#[from] MigrateError),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        match Database::trouble(&error) {
            ErrorKind::InvalidData => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
}

impl Database {
    /// Creates the file and its folder if need be, and migrates it.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let lock: File = file::lock(path)?;
        let is_current: bool = path.exists() && back_up_if_outdated(path).await?;
        let mut connection: SqliteConnection = file::writing(path).connect().await?;
        if !is_current {
            MIGRATIONS.run(&mut connection).await?;
        }
        let readers: SqlitePool = (SqlitePoolOptions::new().max_connections(READERS))
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(file::reading(path));
        Ok(Self { writer: Writer::new(connection, file::writing(path), readers.clone()), readers, _lock: lock })
    }

    /// Writers take turns, in the order in which they ask.
    pub async fn write(&self) -> sqlx::Result<Transaction> {
        Ok(self.write_starting_with("", SqliteArguments::default()).await?.0)
    }

    /// Also runs these statements and returns their rows, in the same trip to SQLite's thread.
    pub(super) async fn write_starting_with(
        &self,
        sql: &str,
        arguments: SqliteArguments,
    ) -> sqlx::Result<(Transaction, Vec<SqliteRow>)> {
        let (turn, rows) = self.writer.turn(sql, arguments).await?;
        Ok((Transaction::Write(turn), rows))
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

    /// The cause of an error, where it is one that the host can mend.
    pub fn trouble(error: &sqlx::Error) -> ErrorKind {
        let code: Option<u32> = error.as_database_error().and_then(|cause| cause.code()?.parse().ok());
        // SQLite's primary result codes are the low byte.
        match (error, code.map(|code| code & 0xff)) {
            (sqlx::Error::Io(cause), _) => cause.kind(),
            (sqlx::Error::PoolTimedOut, _) | (_, Some(5)) => ErrorKind::ResourceBusy,
            (_, Some(8)) => ErrorKind::ReadOnlyFilesystem,
            (_, Some(11)) => ErrorKind::InvalidData,
            (_, Some(13)) => ErrorKind::StorageFull,
            _ => ErrorKind::Other,
        }
    }
}

/// Says whether the file is up to date. It is only read, so one that is refused stays untouched.
async fn back_up_if_outdated(path: &Path) -> Result<bool, OpenError> {
    let mut db: SqliteConnection = file::reading(path).connect().await?;
    let schema: file::Schema = file::schema(&mut db).await?;
    if let file::Schema::Outdated { next } = schema {
        let copy = path.with_added_extension(format!("before-v{next}"));
        file::copy(&mut db, &copy).await?;
        tracing::info!("the database is about to be upgraded; a backup is in {}", copy.display());
    }
    db.close().await?;
    Ok(schema == file::Schema::Current)
}

impl Transaction {
    /// Returns once the changes are on the disk.
    pub async fn commit(self) -> sqlx::Result<()> {
        self.commit_with(Postponed::default()).await
    }

    /// Makes these last writes first.
    pub async fn commit_with(self, mut last: Postponed) -> sqlx::Result<()> {
        match self {
            Self::Read(mut snapshot) => last.run(&mut snapshot).await,
            Self::Write(turn) => turn.commit(last).await,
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
