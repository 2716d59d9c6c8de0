//! What is wrong in a file, and where.

use std::collections::HashSet;

use serde::de::DeserializeOwned;

use super::{Error, Phrase, phrase, refusal};
use crate::text::fold;

/// How much of a file's own text an error repeats.
const QUOTED_CHARACTERS: usize = 400;

/// Why a record from a file is refused.
#[derive(Debug, PartialEq)]
pub struct FieldError {
    /// The path within the record, such as `items[2].power`.
    pub field: String,
    pub why: Phrase,
}

impl FieldError {
    pub fn at(field: impl Into<String>, why: Phrase) -> Self {
        Self { field: field.into(), why }
    }

    /// The same error, seen from the document that holds this one at `path`.
    pub fn within(self, path: &str) -> Self {
        let dot = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        Self { field: format!("{path}{dot}{}", self.field), ..self }
    }

    /// Refuses a list in which two names are the same, since a command could reach only the first.
    pub fn if_repeated<'a>(list: &str, names: impl IntoIterator<Item = &'a str>) -> Result<(), Self> {
        let mut seen = HashSet::new();
        match names.into_iter().enumerate().find(|(_, name)| !seen.insert(fold(name))) {
            Some((at, name)) => Err(Self::at(format!("{list}[{at}]"), phrase!("field-listed-twice", name = name))),
            None => Ok(()),
        }
    }

    /// Reads JSON that may be part of a file, so the place of an error is its field and not its line.
    pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Self> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
            let field = if error.path().iter().len() == 0 { String::new() } else { error.path().to_string() };
            Self::at(field, phrase!("field-unreadable", cause = Self::cause(error.inner())))
        })
    }

    /// The library's own words, less the position that it adds to them.
    pub fn cause(error: &serde_json::Error) -> String {
        quote(error.to_string().trim_end_matches(&format!(" at line {} column {}", error.line(), error.column())))
    }
}

impl From<FieldError> for Error {
    fn from(FieldError { field, why }: FieldError) -> Self {
        if field.is_empty() {
            return refusal!("file-invalid", why = why);
        }
        refusal!("file-field", field = quote(&field), why = why)
    }
}

fn quote(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let kept: String = letters.by_ref().take(QUOTED_CHARACTERS).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}
