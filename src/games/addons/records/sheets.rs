//! Characters and artefacts.

use serde::{Deserialize, Serialize};

use super::{
    GAME,
    wording::{self, invalid},
};
use crate::{
    campaign::Namesakes,
    rules::addons::{self, Artefact, Character, Nature, Refusal, Trait},
    rules::secrets::Secretive,
    table::{
        CHARACTER, Claim, FieldError, Id, Kind, Lens, Phrase, Player, Reader, Record, Result, SeenSheet, Sheet, Shown,
        Slot, Stored, UserId, View, imposed_apart, imposed_on, phrase, refusal, shown_whole, validate_public,
    },
    text::fold,
};

type Validated = std::result::Result<(), FieldError>;

impl Record for Character {
    const KIND: Kind = Kind { game: GAME, name: CHARACTER };
    const LIMIT: Option<usize> = Some(25);
    const HAS_SECRETS: bool = true;

    fn follow(&mut self, before: Self, in_secret: bool) {
        Secretive::follow(self, &before, in_secret);
    }

    fn imposed(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).0
    }

    fn imposed_in_secret(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).1
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> Validated {
        let most = i64::from(Self::MAX_POUVOIR);
        if i64::from(self.pouvoir).abs() > most {
            return Err(invalid("pouvoir", Refusal::OutOfRange { least: -most, most }));
        }
        self.check().map_err(|(at, why)| invalid(format!("traits[{at}]"), why))?;
        validate_public(self)
    }
}

fn burdens(sheet: &Character) -> Option<Phrase> {
    let calamities = sheet.of_kind(addons::Kind::Calamity).map(wording::describe);
    let debt = (sheet.pouvoir < 0).then(|| phrase!("addons-pouvoir", n = sheet.pouvoir));
    imposed_on(&sheet.name, calamities.chain(debt).map(Into::into))
}

impl Sheet for Character {
    fn missing(player: &Player, is_own: bool) -> Phrase {
        phrase!("addons-no-character", own = is_own, player = player)
    }
}

impl Shown for Character {
    type Seen = SeenSheet<Self>;

    async fn seen_by(sheet: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Self::Seen>> {
        let known = view.known_to(reader, sheet.owner(), &*sheet).await?;
        Ok(Some(SeenSheet::new(known.name.clone(), known, sheet.owner(), reader)))
    }
}

/// The addons that a character lately had, so that erasing one and writing it elsewhere is still a move.
#[derive(Serialize, Deserialize)]
pub struct ErasedAddons {
    pub character: Id<Character>,
    pub addons: Vec<Trait>,
}

impl Record for ErasedAddons {
    const KIND: Kind = Kind { game: GAME, name: "erased" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// A character, read for the items that have a zone. These are offered to everyone, even from a closed sheet.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Lender(Character);

impl Record for Lender {
    const KIND: Kind = Character::KIND;
    const VERSION: u32 = Character::VERSION;
}

impl Shown for Lender {
    type Seen = Vec<Trait>;

    async fn seen_by(lender: Stored<Self>, _: Reader, _: &View) -> Result<Option<Vec<Trait>>> {
        Ok(Some(lender.0.traits().iter().filter(|each| is_shared(each)).cloned().collect()))
    }
}

shown_whole!(|reader, owner| reader.may_read_sheet(owner); Artefact);

impl Record for Artefact {
    const KIND: Kind = Kind { game: GAME, name: "artefact" };
    const LIMIT: Option<usize> = Some(12);

    fn imposed(&self) -> Option<Phrase> {
        Some(phrase!("addons-artefact-named", name = &self.name, value = self.value))
    }

    fn is_on_a_sheet(&self) -> bool {
        true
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

pub async fn active_named(view: &View, name: &str) -> Result<Stored<Character>> {
    let sheets = view.all_active::<Character>().await?;
    let found = Namesakes::among(view, &sheets).await?.find(name, &sheets)?;
    found.cloned().ok_or_else(|| refusal!("addons-unknown-character", name = name))
}

/// The same, to work on one of its traits. A closed sheet is refused, or its traits could be guessed one by one.
pub async fn readable_named(view: &View, name: &str) -> Result<Stored<Character>> {
    let sheet = active_named(view, name).await?;
    view.own_lens().see(sheet.clone()).await?.open()?;
    Ok(sheet)
}

/// An item with a zone serves the other characters too.
pub fn is_shared(each: &Trait) -> bool {
    matches!(each.nature, Nature::Item { zone: Some(_), .. })
}

/// The player's traits of these kinds and their artefacts, then the items that others share, with their values.
pub async fn at_hand(lens: &Lens, player: UserId, kinds: &[addons::Kind]) -> Result<Vec<(String, i8)>> {
    let own = lens.active::<Character>(player).await?.and_then(|sheet| sheet.into_value().figures);
    let named = |each: &Trait| (each.name.to_string(), each.value);
    let mut found: Vec<_> =
        kinds.iter().flat_map(|kind| own.iter().flat_map(|sheet| sheet.of_kind(*kind))).map(named).collect();
    let (artefacts, lenders) = (lens.list::<Artefact>(Some(player)).await?, lens.all_active::<Lender>().await?);
    let shared = lenders.iter().flat_map(|items| items.iter()).map(named);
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
    use crate::{games::addons::records::Settings, rules::addons::Gauge, table::import_sample};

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
