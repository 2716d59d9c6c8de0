//! Characters, the perks and flaws that a GM makes up, and what either must be when it comes from a file.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    data::{RACES, TRAITS, kind},
    purpose::check_purpose,
};
use crate::{
    rules::secrets::Secretive,
    rules::yaht6::{
        attribute::{Attribute, Base, MAX_BASE},
        character::{
            Catalogue, Character, Definition, Gear, GearKind, Inventory, Life, MAX_LIVES, MAX_NOTES, MAX_ORDER,
            MAX_REMEDY, MAX_RUPEES, MAX_SONGS, MAX_TRAITS, Side, Trait,
            creation::{BUDGET, Creation},
        },
        health::{HEART, MAX_HEARTS},
    },
    table::{
        Arg, CHARACTER, FieldError, Kind, Lens, Phrase, Player, Reader, Record, Result, SeenSheet, Sheet, Shown, Slot,
        Stored, View, imposed_apart, imposed_on, phrase, shown_whole,
    },
    text::{Line, Localized, Name, Word, fold},
};

impl Record for Character {
    const KIND: Kind = kind(CHARACTER);
    const LIMIT: Option<usize> = Some(25);
    const HAS_SECRETS: bool = true;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        check_sheet(self)?;
        require(!self.has_too_many_racial_perks(&TRAITS), "perks", || phrase!("sheet-racial"))?;
        let Some(seen) = &mut self.public else { return Ok(()) };
        (seen.life, seen.public) = (self.life, None);
        check_sheet(seen).map_err(|error| error.within("public"))
    }

    fn follow(&mut self, before: Self, in_secret: bool) {
        Secretive::follow(self, &before, in_secret);
    }

    fn touches_a_secret(&self, before: &Self) -> bool {
        Self::touches_a_secret(self, before)
    }

    fn imposed(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).0
    }

    fn imposed_in_secret(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).1
    }

    fn takes_a_gm(&self, namesake: Option<&Self>) -> bool {
        namesake.map_or(self.life == Life::Ghost, |old| self.life != old.life || self.lives > old.lives)
    }
}

/// Never what follows death, which is a secret.
fn burdens(sheet: &Character) -> Option<Phrase> {
    let health = match sheet.life {
        Life::Alive if sheet.hearts.is_full() => None,
        Life::Alive => Some(phrase!("item-bar", bar = sheet.hearts.to_string())),
        Life::Dead | Life::Ghost => Some(phrase!("sheet-dead")),
    };
    let flaws = sheet.flaws.iter().map(|flaw| TRAITS.name_of(&flaw.id).into());
    imposed_on(&sheet.name, health.map(Arg::from).into_iter().chain(flaws))
}

impl Sheet for Character {
    fn missing(player: &Player, is_own: bool) -> Phrase {
        phrase!("sheet-none", own = is_own, player = player)
    }
}

/// Its player and the GMs read the truth, and which of it is secret. Others read what the table knows, but a
/// private thread has the true hearts and rupees of those who play in it.
impl Shown for Character {
    type Seen = SeenSheet<Self>;

    async fn seen_by(sheet: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Self::Seen>> {
        let owner = sheet.owner();
        let known = if sheet.public.is_none() || reader.acts_for(owner) {
            sheet.into_value()
        } else if view.is_aside_with(reader, owner).await? {
            Self { hearts: sheet.hearts, rupees: sheet.rupees, ..sheet.as_seen() }
        } else {
            sheet.as_seen()
        };
        Ok(Some(SeenSheet::new(known.name.clone(), known, owner, reader)))
    }
}

/// Whether the actor may read hidden difficulties: a GM, or a confirmed It's over 9000.
pub async fn sees_difficulties(view: &View) -> Result<bool> {
    Ok(view.is_gm() || view.active::<Character>(view.me().id).await?.is_some_and(|sheet| sheet.sees_difficulties()))
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseTrait {
    pub name: Name,
    pub kind: Side,
    pub order: u8,
    pub description: Line<200>,
    #[serde(default)]
    pub once_per_session: bool,
}

impl Record for HouseTrait {
    const KIND: Kind = kind("trait");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        if TRAITS.named(&self.name).is_some() {
            return Err(FieldError::at("name", phrase!("trait-in-book", name = &self.name)));
        }
        within("order", self.order, 1, MAX_ORDER)
    }
}

shown_whole!(to_all: HouseTrait);

impl HouseTrait {
    pub fn definition(&self) -> Definition {
        Definition {
            id: self.name.clone(),
            name: self.name.clone(),
            side: self.kind,
            is_racial: false,
            order: self.order,
            description: Localized { en: self.description.to_string(), fr: self.description.to_string() },
            power: 0,
            hearts: 0,
            once_per_session: self.once_per_session,
            question: None,
            start: None,
        }
    }
}

/// The game's, then the table's own.
pub async fn catalogue(lens: &Lens) -> Result<Catalogue> {
    Ok(TRAITS.with(lens.list::<HouseTrait>(None).await?.iter().map(|own| own.definition())))
}

pub fn is_once_per_session(catalogue: &Catalogue, held: &Trait) -> bool {
    catalogue.get(&held.id).is_some_and(|known| known.once_per_session)
}

type Checked = std::result::Result<(), FieldError>;

fn require(holds: bool, field: &str, why: impl FnOnce() -> Phrase) -> Checked {
    if holds { Ok(()) } else { Err(FieldError::at(field, why())) }
}

pub fn within<N: Into<i64>>(field: &str, figure: N, least: N, most: N) -> Checked {
    let (least, most) = (least.into(), most.into());
    require((least..=most).contains(&figure.into()), field, || phrase!("sheet-range", least = least, most = most))
}

pub fn at_most(field: &str, length: usize, limit: usize) -> Checked {
    require(length <= limit, field, || phrase!("sheet-too-many", limit = limit))
}

fn once(seen: &mut HashSet<String>, field: &str, name: &str) -> Checked {
    require(seen.insert(fold(name)), field, || phrase!("field-listed-twice", name = name))
}

fn bases(path: &str, bases: impl IntoIterator<Item = (Attribute, Base)>) -> Checked {
    bases
        .into_iter()
        .try_for_each(|(attribute, base)| within(&format!("{path}.{}", attribute.word()), base, 0, MAX_BASE))
}

fn check_sheet(sheet: &mut Character) -> Checked {
    bases("attributes", sheet.attributes.to_bases())?;
    within("hearts.max_hp", sheet.hearts.max_hp(), HEART, MAX_HEARTS * HEART)?;
    require(sheet.hearts.max_hp().is_multiple_of(HEART), "hearts.max_hp", || phrase!("sheet-whole-hearts"))?;
    within("hearts.hp", sheet.hearts.hp(), sheet.is_alive().into(), sheet.hearts.max_hp())?;
    if sheet.life == Life::Dead {
        require(sheet.hearts.is_empty(), "hearts.hp", || phrase!("sheet-dead-with-hp"))?;
    }
    within("lives", sheet.lives, 0, MAX_LIVES)?;
    at_most("songs", sheet.songs.len(), MAX_SONGS)?;
    at_most("notes", sheet.notes.len(), MAX_NOTES)?;
    FieldError::if_repeated("songs", sheet.songs.iter().map(|song| &*song.name))?;
    for (place, song) in sheet.songs.iter().enumerate() {
        check_purpose(&format!("songs[{place}].effect"), &song.name, &song.effect)?;
    }
    FieldError::if_repeated("notes", sheet.notes.iter().map(|note| &**note))?;
    if let Some(Creation { step, excluded, pending }) = &sheet.creation {
        at_most("creation.excluded", excluded.len(), BUDGET.into())?;
        FieldError::if_repeated("creation.excluded", excluded.iter().map(|id| &**id))?;
        require(pending.is_some() == step.is_the_gms(), "creation.pending", || phrase!("sheet-pending"))?;
    }
    traits(sheet)?;
    check_belongings(sheet.rupees, &sheet.items)
}

fn traits(sheet: &mut Character) -> Checked {
    let mut seen = HashSet::new();
    for (field, side, list) in [("perks", Side::Perk, &mut sheet.perks), ("flaws", Side::Flaw, &mut sheet.flaws)] {
        at_most(field, list.len(), MAX_TRAITS)?;
        for (place, held) in list.iter_mut().enumerate() {
            let path = format!("{field}[{place}].id");
            // A person writes the name rather than the id.
            if let Some(known) = TRAITS.named(&held.id) {
                require(known.side == side, &path, || {
                    phrase!("sheet-other-side", name = &known.name, side = known.side.word())
                })?;
                held.id = known.id.clone();
            }
            held.confirmed = false;
            once(&mut seen, &path, &held.id)?;
        }
    }
    // Hybride and a change of race tell the two racial perks apart by their order.
    if let Some(race) = RACES.named(&sheet.race) {
        sheet.perks.sort_by_key(|perk| perk.id != race.perk);
    }
    Ok(())
}

pub fn check_belongings(rupees: u32, items: &Inventory) -> Checked {
    within("rupees", rupees, 0, MAX_RUPEES)?;
    at_most("items", items.iter().count(), Inventory::MAX_ITEMS)?;
    let (mut names, mut worn) = (HashSet::new(), HashSet::new());
    for (place, item) in items.iter().enumerate() {
        let (path, kind) = (format!("items[{place}]"), item.kind.kind());
        once(&mut names, &format!("{path}.name"), &item.name)?;
        within(&format!("{path}.quantity"), item.quantity, 1, Inventory::MAX_QUANTITY)?;
        check_gear(&format!("{path}.kind"), &item.kind)?;
        check_purpose(&format!("{path}.effect"), &item.name, &item.effect)?;
        let is_second = item.equipped && matches!(kind, GearKind::Mask | GearKind::Armour) && !worn.insert(kind);
        require(!is_second, &format!("{path}.equipped"), || phrase!("sheet-one-worn"))?;
        let is_worn_remedy = item.equipped && item.kind.remedy().is_some();
        require(!is_worn_remedy, &format!("{path}.equipped"), || phrase!("sheet-remedy-worn"))?;
    }
    Ok(())
}

pub fn check_gear(field: &str, gear: &Gear) -> Checked {
    use Attribute::{Dexterity, Magic, Power};
    let path = &format!("{field}.{}", gear.kind().word());
    match gear {
        Gear::Other | Gear::Mask(None) => Ok(()),
        Gear::Weapon(replaced) => bases(path, replaced.clone()),
        Gear::Armour { power } => bases(path, [(Power, *power)]),
        Gear::Shield { power, hearts } => {
            // An empty one is destroyed.
            within(&format!("{path}.hearts.hp"), hearts.hp(), 1, hearts.max_hp())?;
            bases(path, [(Power, *power)])
        }
        Gear::Mask(Some(mask)) => bases(path, [(Power, mask.power), (Magic, mask.magic), (Dexterity, mask.dexterity)]),
        // One that heals nothing is drunk for its effect.
        Gear::Potion { hp } => within(&format!("{path}.hp"), *hp, 0, MAX_REMEDY),
        Gear::Fairy { hp } => within(&format!("{path}.hp"), *hp, 1, MAX_REMEDY),
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{rules::yaht6::character::Effect, table::import_sample};

    /// Every letter of it needs escaping.
    fn text(length: usize, number: usize) -> String {
        format!("{number:*>length$}")
    }

    /// The book's, and as many of the table's own as there may be.
    pub fn widest_catalogue() -> Catalogue {
        let own = |n| json!({"name": text(64, n), "kind": if n < 50 { "perk" } else { "flaw" }, "order": 1, "description": text(200, n), "once_per_session": true});
        TRAITS.with((0..100).map(|n| serde_json::from_value::<HouseTrait>(own(n)).unwrap().definition()))
    }

    /// A sheet at every limit.
    pub fn longest() -> Character {
        let traits =
            |numbers: std::ops::Range<usize>| numbers.map(|n| json!({"id": text(64, n), "detail": text(64, n)}));
        let figures = json!({"power": 999, "magic": 999, "dexterity": 999, "talent": 999});
        let mask = json!({"mask": {"power": 999, "magic": 999, "dexterity": 999}});
        let item = |n| json!({"name": text(64, n), "kind": if n == 0 { mask.clone() } else { json!({"weapon": figures}) }, "quantity": 9999, "equipped": true});
        let mut sheet: Character = serde_json::from_value(json!({
            "name": text(64, 0), "race": text(64, 0), "virtue": "courage", "profile": "soul", "attributes": figures,
            "vulnerabilities": {"fire": 200}, "hearts": {"hp": 79, "max_hp": 80}, "lives": 99, "rupees": MAX_RUPEES,
            "perks": traits(0..48).chain([Effect::SeesDifficulties, Effect::Outcast].map(|id| json!({"id": id}))).collect::<Value>(),
            "flaws": traits(50..100).collect::<Value>(),
            "items": (0..200).map(item).collect::<Value>(),
            "songs": (0..100).map(|n| text(64, n)).collect::<Value>(),
            "notes": (0..100).map(|n| text(500, n)).collect::<Value>(),
            "creation": {"excluded": (50..54).map(|n| text(64, n)).collect::<Value>()},
        }))
        .unwrap();
        sheet.validate().unwrap();
        Character { life: Life::Dead, ..sheet }
    }

    fn import_with(field: &str, value: Value) -> std::result::Result<Character, FieldError> {
        let mut document = serde_json::to_value(Character::sample(&[])).unwrap();
        document[field] = value;
        import_sample(document)
    }

    #[test]
    fn a_figure_or_a_list_past_its_limit_is_named() {
        let item = |kind| json!([{"name": "a", "kind": kind}]);
        let armour = |name| json!({"name": name, "kind": {"armour": {"power": 1}}, "equipped": true});
        let many = |count: usize, key: &str| (0..count).map(|n| json!({key: n.to_string()})).collect::<Value>();
        for (value, path) in [
            (json!({"power": 1, "magic": -1, "dexterity": 1, "talent": 1}), "attributes.magic"),
            (json!({"hp": 1, "max_hp": 84}), "hearts.max_hp"),
            (json!({"hp": 0, "max_hp": 12}), "hearts.hp"),
            (json!(100), "lives"),
            (json!(1_000_000_000), "rupees"),
            (json!(vec!["a"; 101]), "songs"),
            (json!(vec!["a"; 101]), "notes"),
            (json!({"excluded": vec!["a"; 5]}), "creation.excluded"),
            (many(51, "id"), "flaws"),
            (json!([{"id": "hybride"}, {"id": "HYBRIDE"}]), "perks[1].id"),
            (json!([{"id": "hybride"}, {"id": "Phobie"}]), "perks[1].id"),
            (json!([{"id": "hybride"}]), "flaws[0].id"),
            (json!([{"id": "Sound waves"}, {"id": "Perfect Dark"}]), "perks"),
            (many(201, "name"), "items"),
            (json!([{"name": "Épée"}, {"name": "epee"}]), "items[1].name"),
            (json!([{"name": "a", "quantity": 0}]), "items[0].quantity"),
            (item(json!({"weapon": {"talent": 1000}})), "items[0].kind.weapon.talent"),
            (item(json!({"mask": {"power": 0, "magic": 0, "dexterity": -1}})), "items[0].kind.mask.dexterity"),
            (item(json!({"fairy": {"hp": 0}})), "items[0].kind.fairy.hp"),
            (json!([armour("a"), armour("b")]), "items[1].equipped"),
            (json!([{"name": "a", "kind": {"potion": {"hp": 4}}, "equipped": true}]), "items[0].equipped"),
            (item(json!({"shield": {"power": 1, "hearts": {"hp": 0, "max_hp": 4}}})), "items[0].kind.shield.hearts.hp"),
            (json!(["Épona", "epona"]), "songs[1]"),
            (json!(["a", "b", "A"]), "notes[2]"),
            (json!({"excluded": ["venal", "venal"]}), "creation.excluded[1]"),
            (json!({"step": "gm-flaw"}), "creation.pending"),
            (json!({"step": "perks", "pending": "chanceux"}), "creation.pending"),
        ] {
            assert_eq!(import_with(path.split(['.', '[']).next().unwrap(), value).unwrap_err().field, path);
        }
        assert_eq!(import_with("life", json!("dead")).unwrap_err().field, "hearts.hp");
    }

    #[test]
    fn the_races_own_perk_comes_first() {
        let sheet = import_with("perks", json!([{"id": "Perfect Dark"}, {"id": "Hybride"}, {"id": "Peuple sacré"}]));
        let ids: Vec<_> = sheet.unwrap().perks.iter().map(|perk| perk.id.to_string()).collect();
        assert_eq!(ids, ["peuple-sacre", "perfect-dark", "hybride"]);
    }

    #[test]
    fn a_file_may_name_a_perk_but_never_confirm_it() {
        let sheet = import_with("perks", json!([{"id": "It’s over 9000", "confirmed": true}])).unwrap();
        assert!(sheet.awaits_confirmation() && !sheet.sees_difficulties());
    }
}
