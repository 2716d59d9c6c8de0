use std::io::ErrorKind;

use super::{Phrase, phrase};
use crate::{
    store,
    text::{Ambiguous, LineError},
};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Why an interaction did not go as asked. An action that returns one has changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The user is told why, in private.
    #[error("refused: {0:?}")]
    Refused(Phrase),
    /// The handler has stopped to open a form.
    #[error("a form is needed")]
    Asking,
    /// The first delivery gave the answer.
    #[error("the interaction was already applied")]
    Duplicate,
    /// The action stands, but a message about it did not reach Discord.
    #[error("an answer was lost")]
    Undelivered,
    #[error("database: {0}")]
    Database(#[from] sqlx::Error),
    /// Logged whole; the user gets a short apology.
    #[error("{0}")]
    Fault(String),
}

impl Error {
    /// What the user is told, if anything.
    pub fn explanation(&self) -> Option<Phrase> {
        Some(match self {
            Self::Asking | Self::Duplicate | Self::Undelivered => return None,
            Self::Refused(phrase) => phrase.clone(),
            Self::Fault(_) => phrase!("fault"),
            Self::Database(error) => match store::trouble(error) {
                ErrorKind::StorageFull => phrase!("fault-disk-full"),
                ErrorKind::ReadOnlyFilesystem => phrase!("fault-read-only"),
                ErrorKind::ResourceBusy => phrase!("fault-busy"),
                _ => phrase!("fault-database"),
            },
        })
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Fault(format!("stored document: {error}"))
    }
}

impl From<LineError> for Error {
    fn from(error: LineError) -> Self {
        Self::Refused(match error {
            LineError::Blank => phrase!("text-blank"),
            LineError::TooLong { limit } => phrase!("text-too-long", limit = limit),
        })
    }
}

impl From<Ambiguous> for Error {
    fn from(Ambiguous { typed, candidates }: Ambiguous) -> Self {
        const LISTED: usize = 8;
        // A note can be far longer than a name.
        let short = |text: &String| match text.char_indices().nth(64) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.clone(),
        };
        let names: Vec<String> = candidates.iter().take(LISTED).map(short).collect();
        let more = candidates.len() - names.len();
        Self::Refused(phrase!("name-ambiguous", typed = short(&typed), names = names, more = more))
    }
}
