//! What several cards have in common.

use serenity::all::{Colour, CreateActionRow, CreateButton, CreateSelectMenuOption};

use crate::{
    games::addons::records::{DATA, Settings, wording},
    rules::addons::{Character, Kind},
    table::Phrase,
    text::Language,
    ui::{Button, limits},
};

pub const COLOUR: Colour = Colour::TEAL;

/// A button for each control that is on offer.
pub fn buttons(language: Language, offers: &[(bool, impl Button, Phrase)]) -> Vec<CreateButton> {
    let offered = offers.iter().filter(|(is_offered, ..)| *is_offered);
    offered.map(|(_, control, label)| control.button(language.plain(label.clone()))).collect()
}

/// A row for the menu, unless it has no options.
pub fn menu(control: impl Button, hint: String, options: Vec<CreateSelectMenuOption>) -> Option<CreateActionRow> {
    (!options.is_empty()).then(|| CreateActionRow::SelectMenu(control.menu(hint, options)))
}

pub fn option(label: &str, value: impl Into<String>) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(limits::clip(label, limits::CHOICE_TEXT), value)
}

/// Each option's value is its skill's position.
pub fn skill_options(
    settings: &Settings,
    sheet: Option<&Character>,
    language: Language,
) -> Vec<CreateSelectMenuOption> {
    settings.skills(sheet, language).into_iter().map(|(at, name)| option(&name, at.to_string())).collect()
}

/// The items of which one must make way for a calamity, if any must.
pub fn droppable(sheet: &Character, language: Language) -> Vec<CreateSelectMenuOption> {
    let items = sheet.of_kind(Kind::Item).filter(|_| sheet.is_crowded(DATA.item_slots()));
    items.map(|item| option(&language.plain(wording::describe(item)), &*item.name)).collect()
}
