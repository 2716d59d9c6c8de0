//! What Addons keeps at a table from one evening to the next.

use serde::{Deserialize, Serialize};

use super::{GAME, wording};
use crate::{
    rules::addons::{self, Artefact, Category, CategoryName, Character, Gauge, Mode, Pot, Refusal},
    table::{CHARACTER, Claim, FieldError, Kind, Phrase, Record, Result, Slot, UserId, View, imposed_on, phrase},
    text::fold,
};

type Validated = std::result::Result<(), FieldError>;

fn invalid(field: impl Into<String>, why: Refusal) -> FieldError {
    FieldError { field: field.into(), why: why.into() }
}

impl Record for Character {
    const KIND: Kind = Kind { game: GAME, name: CHARACTER };
    const LIMIT: Option<usize> = Some(25);

    fn imposed(&self) -> Option<Phrase> {
        let calamities = self.of_kind(addons::Kind::Calamity).map(wording::describe);
        let debt = (self.pouvoir < 0).then(|| phrase!("addons-pouvoir", n = self.pouvoir));
        imposed_on(&self.name, calamities.chain(debt).map(Into::into))
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> Validated {
        let most: i64 = Self::MAX_POUVOIR.into();
        if i64::from(self.pouvoir).abs() > most {
            return Err(invalid("pouvoir", Refusal::OutOfRange { least: -most, most }));
        }
        self.check().map_err(|(at, why)| invalid(format!("traits[{at}]"), why))
    }
}

impl Record for Artefact {
    const KIND: Kind = Kind { game: GAME, name: "artefact" };
    const LIMIT: Option<usize> = Some(12);

    fn imposed(&self) -> Option<Phrase> {
        Some(phrase!("addons-artefact-named", name = &self.name, value = self.value))
    }

    /// It passes from hand to hand, and is found by its name alone.
    fn claims(&self, _owner: Option<UserId>) -> Vec<Claim> {
        vec![Claim::Name(fold(&self.name))]
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> Validated {
        self.check().map_err(|why| invalid(if matches!(why, Refusal::Separator(_)) { "name" } else { "value" }, why))
    }
}

impl Record for Gauge {
    const KIND: Kind = Kind { game: GAME, name: "gauge" };
    const LIMIT: Option<usize> = Some(15);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> Validated {
        self.check().map_err(|(field, why)| invalid(field, why))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub mode: Mode,
    pub fumbles: bool,
    /// None for those of the configuration.
    pub categories: Option<[CategoryName; Category::COUNT]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { mode: Mode::default(), fumbles: true, categories: None }
    }
}

impl Settings {
    pub async fn of(view: &View) -> Result<Self> {
        Ok(view.single(None).await?.unwrap_or_default())
    }
}

impl Record for Settings {
    const KIND: Kind = Kind { game: GAME, name: "settings" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }

    fn validate(&mut self) -> Validated {
        let names: &[CategoryName] = self.categories.as_ref().map_or(&[], |names| names);
        let is_repeated = |(at, name): (usize, &CategoryName)| names[..at].iter().any(|earlier| earlier.is(name));
        if names.iter().enumerate().any(is_repeated) {
            return Err(FieldError { field: "categories".to_owned(), why: phrase!("addons-categories-invalid") });
        }
        Ok(())
    }
}

/// The common pot, since the GM last filled it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Evening {
    number: u32,
    pub pot: Pot,
    /// How many players have rolled.
    arrived: u8,
}

/// A player's part in the last evening in which they rolled.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Presence {
    evening: u32,
    pub fumbles_in_a_row: u8,
}

impl Evening {
    pub async fn of(view: &View) -> Result<Self> {
        Ok(view.single(None).await?.unwrap_or_default())
    }

    pub fn next(&self, players: u8) -> Self {
        Self { number: self.number.wrapping_add(1), pot: Pot::for_players(players), arrived: 0 }
    }

    /// Also returns the d6s that a newcomer brings, unless the pot was filled with them in mind.
    pub fn attend(&mut self, last: Option<Presence>) -> (Presence, Option<u16>) {
        if let Some(presence) = last.filter(|last| last.evening == self.number) {
            return (presence, None);
        }
        self.arrived = self.arrived.saturating_add(1);
        let share = (self.arrived > self.pot.players).then(|| self.pot.welcome());
        (Presence { evening: self.number, fumbles_in_a_row: 0 }, share)
    }
}

impl Record for Evening {
    const KIND: Kind = Kind { game: GAME, name: "pot" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Record for Presence {
    const KIND: Kind = Kind { game: GAME, name: "presence" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::table::import_sample;

    fn fault<T: Record>(document: Value) -> Option<String> {
        import_sample::<T>(document).err().map(|error| error.field)
    }

    #[test]
    fn a_file_is_held_to_the_rules_and_the_field_at_fault_is_named() {
        let elf = |value: i8, category: u8| json!({"name": "Elfe", "value": value, "kind": {"addon": {"category": category, "dimension": "physical"}}});
        let hero = |traits: Value| fault::<Character>(json!({"name": "Zélie", "traits": traits}));
        assert_eq!(hero(json!([elf(7, 8)])), None);
        assert_eq!(hero(json!([elf(10, 1)])).unwrap(), "traits[0]");
        assert_eq!(hero(json!([elf(7, 1), elf(7, 2)])).unwrap(), "traits[1]");
        assert_eq!(hero(json!([elf(7, 9)])).unwrap(), "traits[0].kind.addon.category");
        let worn = json!({"name": "Épée", "value": 1, "kind": {"item": {"uses": {"permanent": {"used": 255}}}}});
        assert_eq!(hero(json!([worn])).unwrap(), "traits[0]");
        assert_eq!(fault::<Character>(json!({"name": "Zélie", "pouvoir": i32::MIN})).unwrap(), "pouvoir");
        assert_eq!(fault::<Artefact>(json!({"name": "Graal", "value": 0})).unwrap(), "value");
        assert_eq!(fault::<Gauge>(json!({"name": "Porte", "objective": 3, "progress": 4})).unwrap(), "progress");
        assert_eq!(fault::<Gauge>(json!({"name": "Porte", "objective": 3, "tiers": [{"at": 4}]})).unwrap(), "tiers");
        assert_eq!(fault::<Settings>(json!({"categories": vec!["Même"; 8]})).unwrap(), "categories");
    }

    #[test]
    fn those_whom_the_gm_counted_bring_no_second_share() {
        let mut evening = Evening::default().next(2);
        let (first, share) = evening.attend(None);
        let later = [None, Some(first.clone()), None, None].map(|last| evening.attend(last).1);
        assert_eq!((share, later), (None, [None, None, Some(2), Some(1)]));
        assert_eq!(evening.next(0).attend(Some(first)).1, Some(4));
    }
}
