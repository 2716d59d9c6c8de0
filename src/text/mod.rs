//! Text as people type and save it. Every layer reads it through here, so they all forgive the
//! same variations.

mod decode;
mod fold;
pub mod grid;
mod key;
mod language;
mod line;
pub mod markdown;
mod names;
mod word;

pub use decode::{Decoded, decode};
pub use fold::{fold, matches};
pub use key::Key;
pub use language::{Language, Localized};
pub use line::{Line, LineError, Name};
pub use names::{Ambiguous, find_named};
pub use word::Word;
pub(crate) use word::{deserialize_word, words};
