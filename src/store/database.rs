//! Opening the database, and lending its connections.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{
    Sqlite, SqlitePool,
    migrate::MigrateError,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

const READERS: u32 = 3;
/// How long another program, such as a backup, may hold the file before an action gives up.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// Rolled back when dropped without a commit.
pub type Transaction = sqlx::Transaction<'static, Sqlite>;

pub struct Database {
    /// One connection: writers queue here, in order, rather than inside SQLite.
    writer: SqlitePool,
    readers: SqlitePool,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another process holds the database")]
    InUse,
    #[error("the database comes from a newer version")]
    Newer,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(MigrateError),
}

impl Database {
    /// Creates the file and its folder if need be, and migrates it.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let lock: File = lock(path)?;
        let options: SqliteConnectOptions = SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT);
        let writing: SqliteConnectOptions = (options.clone().create_if_missing(true))
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let writer: SqlitePool = pool(1).connect_with(writing).await?;
        sqlx::migrate!().run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            other => OpenError::Migration(other),
        })?;
        let readers: SqlitePool = pool(READERS).connect_lazy_with(options.read_only(true));
        Ok(Self { writer, readers, _lock: lock })
    }

    pub async fn write(&self) -> sqlx::Result<Transaction> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    /// A snapshot, which no writer delays.
    pub async fn read(&self) -> sqlx::Result<Transaction> {
        self.readers.begin().await
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

fn pool(connections: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
}

/// The system frees the lock when the process ends, however it ends.
fn lock(database: &Path) -> Result<File, OpenError> {
    let path: PathBuf = database.with_added_extension("lock");
    let file: File = File::options().create(true).append(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
