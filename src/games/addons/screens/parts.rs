//! What several cards have in common.

use serenity::all::Colour;

use crate::{
    games::addons::records::{DATA, Settings, wording},
    rules::addons::{Character, Kind},
    table::Phrase,
    text::Language,
    ui::{Button, MenuOption, PushButton, Row},
};

pub const COLOUR: Colour = Colour::TEAL;

/// A button for each control that is on offer.
pub fn buttons(language: Language, offers: &[(bool, impl Button, Phrase)]) -> Vec<PushButton> {
    let offered = offers.iter().filter(|(is_offered, ..)| *is_offered);
    offered.map(|(_, control, label)| control.button(language.plain(label.clone()))).collect()
}

/// A row for the menu, unless it has no options.
pub fn menu(control: impl Button, hint: String, options: Vec<MenuOption>) -> Option<Row> {
    (!options.is_empty()).then(|| Row::Menu(control.menu(hint, options)))
}

pub fn option(label: &str, value: impl ToString) -> MenuOption {
    MenuOption::new(label, value)
}

/// Each option's value is its skill's position.
pub fn skill_options(settings: &Settings, sheet: Option<&Character>, language: Language) -> Vec<MenuOption> {
    settings.skills(sheet, language).into_iter().map(|(at, name)| option(&name, at.to_string())).collect()
}

/// The items of which one must make way for a calamity, if any must.
pub fn droppable(sheet: &Character, language: Language) -> Vec<MenuOption> {
    let items = sheet.of_kind(Kind::Item).filter(|_| sheet.is_crowded(DATA.item_slots()));
    items.map(|item| option(&language.plain(wording::describe(item)), &*item.name)).collect()
}
