//! The words of a workbook: headings, types and titles, in either language, whatever their case, accents and plural.

use std::{collections::HashMap, sync::LazyLock};

use crate::{
    games::yaht6::records::Column,
    rules::yaht6::character::GearKind,
    table::{Phrase, phrase, phrase_for},
    text::{Language, Word, fold},
};

/// A longer text is a sentence.
const HEADING_BYTES: usize = 60;

/// What a row is.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Npc,
    /// With no kind, it keeps the one that the catalogue gives it.
    Item(Option<GearKind>),
}

impl Thing {
    /// As a type's cell may have it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Npc => "npc",
            Self::Item(kind) => kind.map_or("item", GearKind::word),
        }
    }

    /// The more precise of the two, unless they disagree.
    pub fn with(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Item(None), item @ Self::Item(_)) | (item @ Self::Item(_), Self::Item(None)) => Some(item),
            _ => (self == other).then_some(self),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Column(Column),
    /// As `Nom du monstre`.
    NameOf(Thing),
    /// As `Monstre`, which heads the names unless another column does.
    Noun(Thing),
}

/// What each word of these messages means.
pub struct Lexicon<T>(HashMap<String, T>);

impl<T: Copy> Lexicon<T> {
    pub fn new(meanings: impl IntoIterator<Item = (Phrase, T)>) -> Self {
        let mut known = HashMap::new();
        for (words, meaning) in meanings {
            for words in Language::ALL.iter().map(|language| fold(&language.plain(words.clone()))) {
                known.extend(words.split(' ').map(|word| (singular(word).to_owned(), meaning)));
            }
        }
        Self(known)
    }

    pub fn get(&self, folded: &str) -> Option<T> {
        self.0.get(singular(folded)).copied()
    }
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word)
}

static THINGS: LazyLock<Lexicon<Thing>> = LazyLock::new(|| {
    let kinds = GearKind::ALL.iter().map(|kind| (Phrase::from(*kind), Thing::Item(Some(*kind))));
    Lexicon::new(kinds.chain([
        (phrase!("prep-type.npc"), Thing::Npc),
        (phrase!("prep-type.foes"), Thing::Npc),
        (phrase!("prep-type.items"), Thing::Item(None)),
        (phrase!("prep-type.armours"), Thing::Item(Some(GearKind::Armour))),
        (phrase!("prep-type.fairies"), Thing::Item(Some(GearKind::Fairy))),
    ]))
});

static COLUMNS: LazyLock<Lexicon<Column>> = LazyLock::new(|| {
    let spellings =
        |column: &Column| [(Phrase::from(*column), *column), (phrase_for!("column-aliases", *column), *column)];
    Lexicon::new(Column::ALL.iter().flat_map(spellings))
});

#[derive(Clone, Copy, PartialEq)]
enum Aside {
    Filler,
    And,
    Total,
    /// Also an ordinary word, as in `Potion moyenne`.
    Sum,
}

static ASIDES: LazyLock<Lexicon<Aside>> = LazyLock::new(|| {
    Lexicon::new([
        (phrase!("prep-words.fillers"), Aside::Filler),
        (phrase!("prep-words.and"), Aside::And),
        (phrase!("prep-words.totals"), Aside::Total),
        (phrase!("prep-words.sums"), Aside::Sum),
    ])
});

/// Those that say something: `Points de vie max.` is `vie`.
fn words(folded: &str) -> impl Iterator<Item = &str> {
    let all = folded.split(|letter: char| !letter.is_alphanumeric());
    all.filter(|word| !word.is_empty() && ASIDES.get(word) != Some(Aside::Filler))
}

pub fn kind_of(typed: &str) -> Option<Thing> {
    THINGS.get(&fold(typed))
}

/// Of a tab or a section, as `Liste des armes`. Google Sheets names a CSV file `Workbook - Tab`.
pub fn kind_of_title(title: &str) -> Option<Thing> {
    let title = fold(title);
    let of_part = |part: &str| {
        let mut words = words(part);
        let (thing, next) = (THINGS.get(words.next()?)?, words.next());
        let is_mixed = |next| ASIDES.get(next) == Some(Aside::And) || thing == Thing::Item(Some(GearKind::Other));
        (!next.is_some_and(is_mixed) && !part.contains('&')).then_some(thing)
    };
    title.split(" - ").find_map(of_part)
}

/// `Armes` heads a section, whereas `Fée` and `Masque de Majora` may be things.
pub fn is_category(title: &str) -> bool {
    let title = fold(title);
    let is_plural = words(&title).next().is_some_and(|word| word.ends_with('s'));
    kind_of_title(&title).is_some_and(|thing| is_plural || thing == Thing::Npc && words(&title).count() == 1)
}

/// As `Sous-total forêt`, or `Moyenne`.
pub fn is_total(label: &str) -> bool {
    let label = fold(label);
    let asides: Vec<_> = words(&label).map(|word| ASIDES.get(word)).collect();
    asides == [Some(Aside::Sum)] || [asides.first(), asides.last()].contains(&Some(&Some(Aside::Total)))
}

pub fn heading(text: &str) -> Option<Heading> {
    if text.is_empty() || text.len() > HEADING_BYTES {
        return None;
    }
    let text = fold(text).replace('.', "");
    let (label, unit) = text.split_once(['(', '[']).unwrap_or((&text, ""));
    let meaning = |word| COLUMNS.get(word).map(Heading::Column).or_else(|| THINGS.get(word).map(Heading::Noun));
    let mut meanings = words(label).map(meaning).collect::<Option<Vec<_>>>()?;
    meanings.dedup();
    let is_in_hearts =
        || text.contains(['♥', '❤']) || words(unit).any(|word| COLUMNS.get(word) == Some(Column::Hearts));
    use {Column::*, Heading::Column as Of};
    match meanings[..] {
        [] | [Of(Hp)] if is_in_hearts() => Some(Of(Hearts)),
        [only] => Some(only),
        [Of(Name), Heading::Noun(thing)] | [Heading::Noun(thing), Of(Name)] => Some(Heading::NameOf(thing)),
        [Of(Name), Of(place @ (Shop | Encounter))] | [Of(place @ (Shop | Encounter)), Of(Name)] => Some(Of(place)),
        [Of(Count), Of(counted @ (Hearts | Hp | Loot))] | [Of(Hp), Of(counted @ Hearts)] => Some(Of(counted)),
        [Of(Count), Heading::Noun(_)] => Some(Of(Count)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_is_known_by_the_words_that_matter() {
        for (column, spellings) in [
            (Some(Column::Hp), &["PV max", "Vie", "Points de vie", "P.V.", "Max HP", "Hit points"][..]),
            (Some(Column::Hearts), &["♥", "Vie (cœurs)", "Nombre de cœurs", "COEUR", "Vie en cœurs"]),
            (Some(Column::Count), &["Qté", "Qty", "Quantité en stock", "Nb de monstres"]),
            (Some(Column::Price), &["Prix en rubis", "Price (rupees)", "Rubis", "Prix 💎", "Prix unitaire"]),
            (Some(Column::Shop), &["Nom de la boutique", "Shop name"]),
            (Some(Column::Note), &["Description", "Notes du MJ"]),
            (Some(Column::Loot), &["Dés de butin", "Butin (d6)"]),
            (None, &["Prix total", "Résistance au feu", "Nom du joueur", "Type d'arme", "PV actuels", "Max"]),
        ] {
            for spelling in spellings {
                assert!(heading(spelling) == column.map(Heading::Column), "{spelling}");
            }
        }
    }
}
