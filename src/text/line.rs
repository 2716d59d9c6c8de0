use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

use super::fold;

/// One line typed by a user: never blank, and at most `MAX` characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Line<const MAX: usize>(String);

/// What a character, an item or anything else at the table is called.
pub type Name = Line<64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("this text is blank")]
    Blank,
    #[error("this text is longer than {limit} characters")]
    TooLong { limit: usize },
}

impl<const MAX: usize> Line<MAX> {
    /// Keeps the text as typed, but for stray spaces and invisible controls.
    pub fn new(typed: &str) -> Result<Self, LineError> {
        // A direction override would flip the rest of the sentence that quotes this text.
        let is_override = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let words: Vec<&str> = typed
            .split(|c: char| c.is_whitespace() || c.is_control() || is_override(c) || c == '\u{feff}')
            .filter(|word| !word.is_empty())
            .collect();
        let line = words.join(" ");
        if line.chars().count() > MAX {
            Err(LineError::TooLong { limit: MAX })
        } else if fold(&line).is_empty() {
            Err(LineError::Blank)
        } else {
            Ok(Self(line))
        }
    }

    /// Whether `typed` is this text, whatever its case, accents and apostrophes.
    pub fn is(&self, typed: &str) -> bool {
        fold(&self.0) == fold(typed)
    }
}

impl<const MAX: usize> TryFrom<String> for Line<MAX> {
    type Error = LineError;

    fn try_from(typed: String) -> Result<Self, LineError> {
        Self::new(&typed)
    }
}

impl<const MAX: usize> Deref for Line<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Line<MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_but_kept_as_typed() {
        let name = Name::new(" Zélie\n\u{202e}d’Ordon ").unwrap();
        assert_eq!(&*name, "Zélie d’Ordon");
        assert!(name.is("zelie D'ORDON"));
    }

    #[test]
    fn the_limit_counts_characters() {
        assert!(Name::new(&"é".repeat(64)).is_ok());
        assert_eq!(Name::new(&"é".repeat(65)), Err(LineError::TooLong { limit: 64 }));
        assert_eq!(Name::new(" \u{200b} "), Err(LineError::Blank));
    }
}
