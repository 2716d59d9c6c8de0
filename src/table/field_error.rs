//! What is wrong in a file, and where, in words that its editor understands.

use serde::{Deserializer, de::DeserializeOwned};

use super::{Arg, Error, Phrase, phrase, refusal};

/// How much of a file's own text an error repeats.
const QUOTED_CHARACTERS: usize = 100;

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
        let dot: &str = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        Self { field: format!("{path}{dot}{}", self.field), ..self }
    }

    /// Deserialises JSON, and words serde's complaint if there is one.
    pub fn read<'de, T: DeserializeOwned>(from: impl Deserializer<'de, Error = serde_json::Error>) -> Result<T, Self> {
        serde_path_to_error::deserialize(from).map_err(|error| {
            let cause: &serde_json::Error = error.inner();
            let said: String = cause.to_string();
            let place: String = format!(" at line {} column {}", cause.line(), cause.column());
            let said: &str = said.strip_suffix(&place).unwrap_or(&said);
            let path: String = error.path().to_string();
            match (between(said, "missing field `", "`"), path.as_str()) {
                (Some(field), ".") => Self::at(field, phrase!("field-missing")),
                (Some(field), path) => Self::at(field, phrase!("field-missing")).within(path),
                (None, ".") => Self::at("", word(said)),
                (None, path) => Self::at(path, word(said)),
            }
        })
    }
}

impl From<FieldError> for Error {
    fn from(error: FieldError) -> Self {
        refusal!("file-flaw", field = quote(&error.field), why = error.why)
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    text.strip_prefix(start)?.strip_suffix(end)
}

fn quote(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let kept: String = letters.by_ref().take(QUOTED_CHARACTERS).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}

/// serde gives its errors only as English text. What it expected comes last, after the file's own text.
fn word(said: &str) -> Phrase {
    let (found, expected): (&str, &str) = said.rsplit_once(", expected ").unwrap_or((said, ""));
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    if found.starts_with("unknown field `") {
        phrase!("field-unknown", known = known)
    } else if let Some(typed) = between(found, "unknown variant `", "`") {
        phrase!("field-unknown-word", typed = quote(typed), known = known)
    } else if let Some(figures) = said.strip_prefix("expected one of ") {
        phrase!("field-one-of", known = figures.replace('`', ""))
    } else if found.starts_with("invalid length ") {
        match expected.split(' ').find_map(|word| word.parse::<u32>().ok()) {
            Some(length) => phrase!("field-length", length = length),
            None => phrase!("field-length-other"),
        }
    } else if found.starts_with("invalid value: integer") {
        // The range of the Rust type would mislead: the game's own is narrower.
        phrase!("field-out-of-range")
    } else if found.starts_with("invalid type: ") || found.starts_with("invalid value: ") {
        kind(expected).map_or_else(|| phrase!("field-wrong-kind"), |kind| phrase!("field-expected", kind = kind))
    } else if let Some(kind) = said.strip_prefix("expected ").and_then(kind) {
        phrase!("field-expected", kind = kind)
    } else if let Some(limit) = between(said, "this text is longer than ", " characters") {
        phrase!("text-too-long", limit = limit)
    } else if said == "this text is blank" {
        phrase!("text-blank")
    } else if said.starts_with("data did not match any variant") {
        phrase!("field-wrong-kind")
    } else {
        phrase!("field-invalid", cause = quote(said))
    }
}

/// What serde expected, if it is one of its own kinds or ours.
fn kind(expected: &str) -> Option<Arg> {
    let starts = |starts: &[&str]| starts.iter().any(|start| expected.starts_with(start));
    let kind: Phrase = match expected.strip_prefix("a nonzero ").unwrap_or(expected) {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i8" | "i16" | "i32" | "i64" => phrase!("field-kind.integer"),
        "a boolean" => phrase!("field-kind.boolean"),
        "a string" | "string or map" => phrase!("field-kind.text"),
        "a Discord id" => phrase!("field-kind.id"),
        "a moment" => phrase!("field-kind.moment"),
        _ if starts(&["a sequence", "an array", "a tuple", "tuple"]) => phrase!("field-kind.list"),
        _ if starts(&["a map", "struct "]) => phrase!("field-kind.object"),
        _ => return None,
    };
    Some(kind.into())
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;
    use crate::{
        table::{Audience, UserId},
        text::{Language, Line},
    };

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Item {
        name: Line<4>,
        power: Option<u8>,
        pair: Option<[bool; 2]>,
        seen: Option<Audience>,
        owner: Option<UserId>,
    }

    #[test]
    fn each_usual_error_names_its_field_in_french() {
        for (item, field, why) in [
            (json!({}), "[0].name", "Ce champ manque."),
            (json!({"nom": 1}), "[0].nom", "Les champs possibles sont : name, power, pair, seen, owner."),
            (json!({"name": 3}), "[0].name", "un texte entre guillemets"),
            (json!({"name": " "}), "[0].name", "Ce texte est vide."),
            (json!({"name": "Excalibur"}), "[0].name", "à 4 caractères"),
            (json!({"power": 300}), "[0].power", "trop grand ou trop petit"),
            (json!({"power": "1, expected u16"}), "[0].power", "un nombre entier"),
            (json!({"pair": [true]}), "[0].pair", "exactement 2 éléments"),
            (json!({"pair": [true, 1]}), "[0].pair[1]", "true ou false"),
            (json!({"seen": "tous"}), "[0].seen", "table, private, gms"),
            (json!({"owner": "Ana"}), "[0].owner", "un identifiant Discord"),
            (json!(4), "[0]", "un objet"),
        ] {
            let text = json!([item]).to_string();
            let error = FieldError::read::<Vec<Item>>(&mut serde_json::Deserializer::from_str(&text)).unwrap_err();
            assert_eq!(FieldError::read::<Vec<Item>>(json!([item])).as_ref(), Err(&error));
            let said = Language::French.plain(error.why).replace('\u{a0}', " ");
            assert!(error.field == field && said.contains(why), "{item}: {}: {said}", error.field);
        }
    }
}
