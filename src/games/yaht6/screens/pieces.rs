//! What several cards are made of.

use crate::{
    games::yaht6::{actions::wording, records::is_once_per_session},
    rules::yaht6::{
        attribute::{Attribute, Base, PerAttribute},
        character::{Catalogue, Character, Effect, Side, Trait},
        damage::{Element, Vulnerabilities},
    },
    table::{Phrase, phrase},
    text::{Language, Word},
    ui::{Card, plain, say},
};

pub fn titled(title: &str, text: &str, colour: u32) -> Card {
    Card::new().title(title).description(text).colour(colour)
}

/// Attributes two to a line, then vulnerabilities in small.
pub fn figure_lines(language: Language, attributes: PerAttribute<Base>, weak: Vulnerabilities) -> Vec<String> {
    let attributes: Vec<_> = attributes.to_bases().into_iter().collect();
    let pairs = attributes.chunks(2).map(|pair| attribute_lines(language, pair.to_vec()));
    pairs
        .chain([format!("-# {}", vulnerability_lines(language, weak))])
        .map(|lines| lines.replace('\n', " · "))
        .collect()
}

/// One to a line, in their colours.
pub fn attribute_lines(language: Language, bases: impl IntoIterator<Item = (Attribute, Base)>) -> String {
    let line = |(attribute, base): (Attribute, Base)| {
        format!("{} {} **{base}**", wording::dot(attribute), language.say(attribute))
    };
    bases.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// One to a line.
pub fn vulnerability_lines(language: Language, all: Vulnerabilities) -> String {
    let line = |element: &Element| {
        say!(language, "vulnerability", kind = element.word(), element = *element, percent = all[*element].percent())
    };
    Element::ALL.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub const GM_COLOUR: u32 = 0x9b_59_b6;
pub const SHEET_COLOUR: u32 = 0x6d_4f_c2;

/// Its name, with the player's detail, its counter, and whether it awaits a GM.
pub fn trait_label(catalogue: &Catalogue, sheet: &Character, held: &Trait) -> Phrase {
    let awaits = sheet.awaits_confirmation() && held.id.is(Effect::SeesDifficulties.word());
    let remarks: Vec<_> = [
        held.detail.as_ref().map(|detail| phrase!("trait-detail", detail = detail)),
        is_once_per_session(catalogue, held).then(|| phrase!("trait-uses", left = u8::from(!held.used))),
        awaits.then(|| phrase!("trait-unconfirmed")),
    ]
    .into_iter()
    .flatten()
    .collect();
    phrase!("trait-label", name = catalogue.name_of(&held.id), count = remarks.len(), remarks = remarks)
}

/// As many of these as a short field holds, and how many more there are.
pub fn abridged(language: Language, entries: impl ExactSizeIterator<Item = String>) -> String {
    const ROOM: usize = 600;
    let (count, mut length) = (entries.len(), 0);
    let fits = |entry: &String| {
        length += entry.chars().count() + 3;
        length <= ROOM
    };
    let mut shown: Vec<_> = entries.take_while(fits).collect();
    if shown.len() < count {
        shown.push(say!(language, "sheet-more", n = count - shown.len()));
    }
    shown.join(" · ")
}

/// A card's fields for the perks and the flaws, where there are any.
pub fn trait_fields(language: Language, catalogue: &Catalogue, sheet: &Character) -> Vec<(String, String)> {
    let field = |side: &Side| {
        let labels = sheet.traits(*side).iter().map(|held| language.say(trait_label(catalogue, sheet, held)));
        (plain!(language, "trait-heading", side = side.word()), abridged(language, labels))
    };
    Side::ALL.iter().filter(|side| !sheet.traits(**side).is_empty()).map(field).collect()
}
