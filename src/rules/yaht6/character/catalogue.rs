//! The perks and flaws that exist: the book's, the host's, and a table's own.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::text::{Line, Localized, Name, words};

pub const MAX_ORDER: u8 = 3;

words! {
    pub enum Side as "side" {
        Perk = "perk",
        Flaw = "flaw",
    }
}

words! {
    /// The perks and flaws that change a rule, each under its id.
    pub enum Effect as "effect" {
        Generous = "le-coeur-sur-la-main",
        Rich = "tingle-tingle-kololin-pah",
        SeesDifficulties = "its-over-9000",
        LongLife = "viva-la-vida",
        SoundWaves = "sound-waves",
        PerfectDark = "perfect-dark",
        StoneHeart = "coeur-de-pierre",
        Heartbreaker = "creve-coeur",
        Outcast = "eternel-paria",
        Hybrid = "hybride",
        FromScratch = "from-scratch",
    }
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub id: Name,
    pub name: Name,
    pub side: Side,
    pub is_racial: bool,
    pub order: u8,
    pub description: Localized,
    /// What it adds to the sheet.
    pub power: i8,
    pub hearts: u8,
    pub once_per_session: bool,
    /// Asks for the detail that its holder chooses.
    pub question: Option<Localized>,
    /// A reminder when creation ends.
    pub start: Option<Localized>,
}

/// In the order of the book's tables.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "File")]
pub struct Catalogue(Vec<Definition>);

impl Catalogue {
    pub fn iter(&self) -> impl Iterator<Item = &Definition> {
        self.0.iter()
    }

    /// The perks or the flaws that any race may take.
    pub fn table(&self, side: Side) -> impl Iterator<Item = &Definition> {
        self.iter().filter(move |known| known.side == side && !known.is_racial)
    }

    /// Whatever the case and accents, since a sheet may spell one of the table's own otherwise.
    pub fn get(&self, id: &Name) -> Option<&Definition> {
        self.iter().find(|known| known.id.is(id))
    }

    /// By name or by id, as someone typed it.
    pub fn named(&self, typed: &str) -> Option<&Definition> {
        self.iter().find(|known| known.id.is(typed) || known.name.is(typed))
    }

    /// The id stands in for the name of one that has since left the catalogue.
    pub fn name_of<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.get(id).map_or(id, |known| &known.name)
    }

    pub fn with(&self, more: impl IntoIterator<Item = Definition>) -> Self {
        Self(self.iter().cloned().chain(more.into_iter().filter(|new| self.get(&new.id).is_none())).collect())
    }

    #[cfg(test)]
    pub fn book() -> Self {
        toml::from_str(include_str!("../../../../config/traits.toml")).unwrap()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    perks: IndexMap<String, Entry>,
    flaws: IndexMap<String, Entry>,
    racial: IndexMap<String, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Name,
    #[serde(deserialize_with = "order")]
    order: u8,
    description: Sentence,
    #[serde(default)]
    power: i8,
    #[serde(default)]
    hearts: u8,
    #[serde(default)]
    once_per_session: bool,
    question: Option<Sentence>,
    start: Option<Sentence>,
}

/// Short enough for a menu.
#[derive(Deserialize)]
#[serde(try_from = "Localized")]
struct Sentence(Localized);

impl TryFrom<Localized> for Sentence {
    type Error = crate::text::LineError;

    fn try_from(text: Localized) -> Result<Self, Self::Error> {
        Line::<100>::new(&text.en).and(Line::<100>::new(&text.fr)).map(|_| Self(text))
    }
}

fn order<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    let order = u8::deserialize(from)?;
    (1..=MAX_ORDER).contains(&order).then_some(order).ok_or_else(|| serde::de::Error::custom("an order is 1, 2 or 3"))
}

impl TryFrom<File> for Catalogue {
    type Error = String;

    fn try_from(file: File) -> Result<Self, String> {
        let mut catalogue = Self(Vec::new());
        let sections =
            [(Side::Perk, false, file.perks), (Side::Flaw, false, file.flaws), (Side::Perk, true, file.racial)];
        for (side, is_racial, entries) in sections {
            for (id, Entry { name, order, description, power, hearts, once_per_session, question, start }) in entries {
                if catalogue.named(&id).or(catalogue.named(&name)).is_some() {
                    return Err(format!("{id}: another perk or flaw has this id or this name"));
                }
                catalogue.0.push(Definition {
                    id: Name::new(&id).map_err(|error| format!("{id}: {error}"))?,
                    name,
                    side,
                    is_racial,
                    order,
                    description: description.0,
                    power,
                    hearts,
                    once_per_session,
                    question: question.map(|question| question.0),
                    start: start.map(|start| start.0),
                });
            }
        }
        Ok(catalogue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::yaht6::race::Races, text::Word};

    #[test]
    fn the_book_has_thirty_of_each_in_three_orders_and_a_perk_for_each_race() {
        let book = Catalogue::book();
        for side in Side::ALL {
            let orders: Vec<_> = book.table(*side).map(|known| known.order).collect();
            assert_eq!(orders, [vec![1; 15], vec![2; 12], vec![3; 3]].concat());
        }
        let races: Races = toml::from_str(include_str!("../../../../config/races.toml")).unwrap();
        let racial: Vec<_> = book.iter().filter(|known| known.is_racial).map(|known| &known.id).collect();
        assert_eq!(racial, races.all().iter().map(|race| &race.perk).collect::<Vec<_>>());
        assert!(Effect::ALL.iter().all(|effect| book.iter().any(|known| &*known.id == effect.word())));
        let once: Vec<_> = book.iter().filter(|known| known.once_per_session).map(|known| &*known.name).collect();
        assert_eq!(once, ["Oracle des secrets", "Moments de grâce", "Prescience", "Moments de faiblesse"]);
    }
}
