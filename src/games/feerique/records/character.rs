//! A player's character.

use super::game::GAME;
use crate::{
    rules::feerique::{Character, MAX_ESSENCE, MAX_GIFTS},
    rules::secrets::Secretive,
    table::{
        self, CHARACTER, FieldError, Kind, Phrase, Player, Reader, Record, SeenSheet, Sheet, Shown, Slot, Stored, View,
        imposed_apart, imposed_on, phrase, validate_public,
    },
};

impl Record for Character {
    const KIND: Kind = Kind { game: GAME, name: CHARACTER };
    const LIMIT: Option<usize> = Some(25);
    const HAS_SECRETS: bool = true;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn follow(&mut self, before: Self, in_secret: bool) {
        Secretive::follow(self, &before, in_secret);
    }

    fn imposed(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).0
    }

    fn imposed_in_secret(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).1
    }

    fn validate(&mut self) -> Result<(), FieldError> {
        if self.essence > MAX_ESSENCE {
            return Err(FieldError::at("essence", phrase!("feerique-out-of-range", least = 0, most = MAX_ESSENCE)));
        }
        for (field, gifts) in [("affinities", &self.affinities), ("powers", &self.powers)] {
            if gifts.len() > MAX_GIFTS {
                return Err(FieldError::at(field, phrase!("feerique-too-many-gifts", limit = MAX_GIFTS)));
            }
            for (index, gift) in gifts.iter().enumerate() {
                let field = format!("{field}[{index}].name");
                if !gift.can_be_named() {
                    return Err(FieldError::at(field, phrase!("feerique-gift-separator")));
                }
                if self.gifts().filter(|other| other.name.is(&gift.name)).count() > 1 {
                    return Err(FieldError::at(field, phrase!("feerique-gift-twice", name = &gift.name)));
                }
            }
        }
        validate_public(self)
    }
}

/// Falls and blows wear the Essence down, and the sheet keeps no maximum to compare it with.
fn burdens(sheet: &Character) -> Option<Phrase> {
    imposed_on(&sheet.name, [phrase!("feerique-panel.essence", n = sheet.essence).into()])
}

impl Sheet for Character {
    fn missing(player: &Player, is_own: bool) -> Phrase {
        phrase!("feerique-no-sheet", own = is_own, player = player)
    }
}

impl Shown for Character {
    type Seen = SeenSheet<Self>;

    async fn seen_by(sheet: Stored<Self>, reader: Reader, view: &View) -> table::Result<Option<Self::Seen>> {
        let known = view.known_to(reader, sheet.owner(), &*sheet).await?;
        Ok(Some(SeenSheet::new(known.name.clone(), known, sheet.owner(), reader)))
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::table::import_sample;

    fn file() -> Value {
        json!({"name": "*".repeat(64), "might": -99, "resistance": -99, "deftness": -99, "vigilance": -99})
    }

    pub fn longest() -> Character {
        let gifts = |letters: &str| -> Vec<Value> {
            letters
                .chars()
                .map(|letter| json!({"name": format!("{letter}{}", "*".repeat(63)), "rating": -99}))
                .collect()
        };
        let mut file = file();
        (file["affinities"], file["powers"]) =
            (gifts("abcdefghijklmnopqrst").into(), gifts("0123456789αβγδεζηθικ").into());
        serde_json::from_value(file).unwrap()
    }

    #[test]
    fn an_import_names_the_field_at_fault() {
        let gift = |name| json!({"name": name, "rating": 1});
        for (key, value, field) in [
            ("might", json!(100), "might"),
            ("essence", json!(10_000), "essence"),
            ("powers", json!([gift("Vol"), gift("vol")]), "powers[0].name"),
            ("affinities", json!([gift("Eau, feu")]), "affinities[0].name"),
            ("affinities", json!(vec![gift("Eau"); 21]), "affinities"),
        ] {
            let mut file = file();
            file[key] = value;
            assert_eq!(import_sample::<Character>(file).unwrap_err().field, field);
        }
    }
}
