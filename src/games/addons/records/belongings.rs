//! Characters, artefacts and gauges: what has a name at the table, and travels in its exports.

use super::{GAME, wording};
use crate::{
    games::namesakes::Namesakes,
    rules::addons::{self, Artefact, Character, Gauge, Nature, Refusal, Trait},
    table::{
        CHARACTER, Claim, FieldError, Kind, Phrase, Player, Record, Result, Secret, Sheet, Slot, Stored, UserId, View,
        imposed_on, phrase, refusal,
    },
    text::{find_named, fold},
};

type Validated = std::result::Result<(), FieldError>;

fn invalid(field: impl Into<String>, why: Refusal) -> FieldError {
    FieldError::at(field, why.into())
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
        let most = i64::from(Self::MAX_POUVOIR);
        if i64::from(self.pouvoir).abs() > most {
            return Err(invalid("pouvoir", Refusal::OutOfRange { least: -most, most }));
        }
        self.check().map_err(|(at, why)| invalid(format!("traits[{at}]"), why))
    }
}

impl Sheet for Character {
    fn missing(player: &Player, is_own: bool) -> Phrase {
        phrase!("addons-no-character", own = is_own, player = player)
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

impl Secret for Gauge {}

pub async fn active_named(view: &View, name: &str) -> Result<Stored<Character>> {
    let sheets = view.all_active::<Character>().await?;
    let found = Namesakes::among(view, &sheets).await?.find(name, &sheets)?;
    found.cloned().ok_or_else(|| refusal!("addons-unknown-character", name = name))
}

pub async fn gauge_named(view: &View, name: &str) -> Result<Stored<Gauge>> {
    let gauges = view.list::<Gauge>(None).await?;
    let found = find_named(name, gauges.iter().map(|gauge| (&*gauge.name, gauge)));
    found.ok().flatten().cloned().ok_or_else(|| refusal!("addons-unknown-gauge", name = name))
}

/// An item with a zone serves the other characters too.
pub fn is_shared(each: &Trait) -> bool {
    matches!(each.nature, Nature::Item { zone: Some(_), .. })
}

/// The player's traits of these kinds and their artefacts, then the items that others share, with their values.
pub async fn at_hand(view: &View, player: UserId, kinds: &[addons::Kind]) -> Result<Vec<(String, i8)>> {
    let (sheets, named) = (view.all_active::<Character>().await?, |each: &Trait| (each.name.to_string(), each.value));
    let own = sheets.iter().find(|sheet| sheet.owner() == Some(player));
    let mut found: Vec<_> =
        kinds.iter().flat_map(|kind| own.into_iter().flat_map(|sheet| sheet.of_kind(*kind))).map(named).collect();
    let artefacts = view.list::<Artefact>(Some(player)).await?;
    let shared = sheets.iter().flat_map(|sheet| sheet.traits()).filter(|each| is_shared(each)).map(named);
    for (name, value) in artefacts.iter().map(|each| (each.name.to_string(), each.value)).chain(shared) {
        if found.iter().all(|(known, _)| fold(known) != fold(&name)) {
            found.push((name, value));
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{games::addons::records::Settings, table::import_sample};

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
}
