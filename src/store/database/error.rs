//! What can go wrong with the database.

use std::io::{self, ErrorKind};

use sqlx::migrate::MigrateError;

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

impl OpenError {
    pub fn is_disk_full(&self) -> bool {
        match self {
            Self::File(error) => error.kind() == ErrorKind::StorageFull,
            Self::Sqlite(error) => trouble(error) == ErrorKind::StorageFull,
            _ => false,
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        match trouble(&error) {
            ErrorKind::InvalidData => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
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
