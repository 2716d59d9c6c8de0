//! What can go wrong with the database.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
};

use sqlx::migrate::MigrateError;

const NOT_A_DATABASE: u32 = 26;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another process holds the database")]
    InUse,
    #[error("the database comes from a newer version")]
    Newer,
    #[error("the database belongs to another program")]
    Foreign,
    #[error("the database is gone or empty, but its copy {} is not", .0.display())]
    Lost(PathBuf),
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
            _ if code(&error) == Some(NOT_A_DATABASE) => Self::Foreign,
            _ => Self::Sqlite(error),
        }
    }
}

/// The cause of an error, where it is one that the host can mend.
pub fn trouble(error: &sqlx::Error) -> ErrorKind {
    match (error, code(error)) {
        (sqlx::Error::Io(cause), _) => cause.kind(),
        (sqlx::Error::PoolTimedOut, _) | (_, Some(5)) => ErrorKind::ResourceBusy,
        (_, Some(8)) => ErrorKind::ReadOnlyFilesystem,
        (_, Some(11)) => ErrorKind::InvalidData,
        (_, Some(13)) => ErrorKind::StorageFull,
        _ => ErrorKind::Other,
    }
}

/// SQLite's primary result code, which is the low byte.
fn code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xff)
}
