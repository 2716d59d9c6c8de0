//! A first reading that keeps nothing: is this JSON, of a size that can be held, with no field twice?
//! serde would take the last of two fields in silence, and lose what someone typed in the first.

use std::{cell::Cell, collections::HashSet, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::{
    bot::commands::FILE_BYTES,
    table::{Phrase, Result, phrase, refusal},
    ui::limits,
};

const DEPTH: u32 = 32;
/// A value takes far more memory than its text, so it counts for at least this many bytes.
const VALUE_WEIGHT: usize = 6;
const VALUES: usize = 1_500_000;

/// What this JSON counts for in a file. One that weighs [`FILE_BYTES`] has fewer than [`VALUES`].
pub fn weight(json: &str) -> usize {
    const { assert!(FILE_BYTES / VALUE_WEIGHT + super::ENTRIES as usize <= VALUES) };
    json.len().max(VALUE_WEIGHT * json.matches([',', '[', '{']).count())
}

pub fn check(text: &str) -> Result {
    let (values, why): (Cell<usize>, Cell<Option<Phrase>>) = Default::default();
    let mut from = serde_json::Deserializer::from_str(text);
    let outcome = Walk { depth: 0, values: &values, why: &why }.deserialize(&mut from).and_then(|()| from.end());
    outcome.map_err(|error| {
        let why: Phrase = why.take().unwrap_or_else(|| match error.to_string() {
            _ if error.is_eof() => phrase!("file-cut-short"),
            said if said.starts_with("trailing comma") => phrase!("file-trailing-comma"),
            _ => phrase!("file-not-json"),
        });
        refusal!("file-syntax", line = error.line(), why = why)
    })
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    depth: u32,
    values: &'a Cell<usize>,
    /// Why the walk stopped, since serde's errors hold only text.
    why: &'a Cell<Option<Phrase>>,
}

impl Walk<'_> {
    fn within_limits<E: Error>(self) -> std::result::Result<(), E> {
        if self.depth > DEPTH || self.values.get() > VALUES {
            return self.stop(phrase!("file-too-intricate", depth = DEPTH, values = VALUES));
        }
        Ok(())
    }

    fn stop<E: Error>(self, why: Phrase) -> std::result::Result<(), E> {
        self.why.set(Some(why));
        Err(E::custom("stopped"))
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> std::result::Result<(), D::Error> {
        self.values.set(self.values.get() + 1);
        from.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

macro_rules! accept {
    ($($visit:ident($($kind:ty)?)),+) => {$(
        fn $visit<E: Error>(self $(, _: $kind)?) -> std::result::Result<(), E> {
            self.within_limits()
        }
    )+};
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        self.within_limits()?;
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<(), A::Error> {
        self.within_limits()?;
        let mut seen: HashSet<String> = HashSet::new();
        while let Some(field) = fields.next_key::<String>()? {
            if let Some(field) = seen.replace(field) {
                return self.stop(phrase!("file-field-twice", field = limits::clip(&field, limits::LABEL)));
            }
            fields.next_value_seed(self)?;
        }
        Ok(())
    }
}
