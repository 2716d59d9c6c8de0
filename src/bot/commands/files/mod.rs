//! The files that carry a character or a table. `docs/files.md` describes them.

mod format;
mod read;
mod write;
pub mod zipped;

#[cfg(test)]
mod tests;

pub use format::{CHARACTER_BYTES, ENTRIES, FILE_BYTES, TABLE_BYTES};
pub use read::{read_character, read_table};
use serenity::all::Attachment;
use tokio::sync::{Mutex, MutexGuard};
pub use write::{TableWriter, write_character};

use crate::{
    table::{Error, Phrase, Result, off_thread, phrase},
    text::{Decoded, decode, fold},
    ui::Call,
};

/// The text of an attached file, however its editor saved it.
pub async fn download(call: &Call, file: &Attachment, limit: usize) -> Result<Decoded> {
    let bytes = call.download(file, limit).await?;
    off_thread(move || Ok(decode(&bytes))).await
}

/// A whole table or log is held in memory, and keeps a database connection while it is read. So they take turns.
pub async fn whole_table_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::const_new(());
    TURN.lock().await
}

/// Adds how the file was read, if that was a [guess](Decoded::guess).
pub fn with_guess(news: Phrase, guess: Option<&str>) -> Phrase {
    match guess {
        Some(encoding) => phrase!("file-guessed", news = news, encoding = encoding),
        None => news,
    }
}

/// A wrong guess may be the very reason why a file is refused.
pub fn refused_with_guess(error: Error, guess: Option<&str>) -> Error {
    match error {
        Error::Refused(why) if why != phrase!("file-foreign") => Error::Refused(with_guess(why, guess)),
        other => other,
    }
}

/// A file name that Discord and every system keep as it is.
pub fn name(title: &str) -> String {
    let folded = fold(title);
    let words: Vec<&str> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.yaht6.json", if words.is_empty() { "export".to_owned() } else { words.join("-") })
}
