//! Perks and flaws at a table: which exist, and how they read.

mod commands;
mod house;

pub use self::{
    commands::{Confirm, group, spend},
    house::HouseTrait,
};
use crate::{
    rules::yaht6::character::{Catalogue, Character, Definition, Effect, Side, Trait},
    store::config::GameData,
    table::{Phrase, Result, View, phrase},
    text::{Language, Word},
    ui::{plain, say},
};

pub static TRAITS: GameData<Catalogue> = GameData::new("traits.toml");

/// The game's, then the table's own.
pub async fn catalogue(view: &View) -> Result<Catalogue> {
    Ok(TRAITS.with(view.list::<HouseTrait>(None).await?.iter().map(|own| own.definition())))
}

/// The book's stars for a perk, and its lozenges for a flaw.
pub fn order(known: &Definition) -> String {
    (if known.side == Side::Perk { "★" } else { "◆" }).repeat(known.order.into())
}

/// Its name, its order and what it does.
pub fn explain(known: &Definition) -> Phrase {
    phrase!("trait-line", name = &known.name, order = order(known), description = &known.description)
}

pub fn is_once_per_session(catalogue: &Catalogue, held: &Trait) -> bool {
    catalogue.get(&held.id).is_some_and(|known| known.once_per_session)
}

/// Its name, with the player's detail, its counter, and whether it awaits a GM.
pub fn label(catalogue: &Catalogue, sheet: &Character, held: &Trait) -> Phrase {
    let awaits = sheet.awaits_confirmation() && held.id.is(Effect::SeesDifficulties.word());
    let remarks: Vec<Phrase> = [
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
pub fn summary(language: Language, entries: impl ExactSizeIterator<Item = String>) -> String {
    const ROOM: usize = 600;
    let (count, mut length) = (entries.len(), 0);
    let fits = |entry: &String| {
        length += entry.chars().count() + 3;
        length <= ROOM
    };
    let mut shown: Vec<String> = entries.take_while(fits).collect();
    if shown.len() < count {
        shown.push(say!(language, "sheet-more", n = count - shown.len()));
    }
    shown.join(" · ")
}

/// An embed's fields for the perks and the flaws, where there are any.
pub fn fields(language: Language, catalogue: &Catalogue, sheet: &Character) -> Vec<(String, String, bool)> {
    let field = |side: &Side| {
        let labels = sheet.traits(*side).iter().map(|held| language.say(label(catalogue, sheet, held)));
        (plain!(language, "trait-heading", side = side.word()), summary(language, labels), false)
    };
    Side::ALL.iter().filter(|side| !sheet.traits(**side).is_empty()).map(field).collect()
}
