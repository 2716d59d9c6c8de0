//! The GM's page that hands out loot, items, rupees and hearts.

use serde::{Deserialize, Serialize};

use super::items::item_fields;
use crate::{
    games::yaht6::actions::wording,
    rules::yaht6::character::Character,
    table::{Id, Stored},
    text::Language,
    ui::{Button, Card, Door, Field, Form, MenuOption, Reply, back, limits, picker, plain, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum GiveButton {
    Page(usize),
    Pick,
    Open(Id<Character>),
    Crystal,
    /// Opens the form that comes back as `Grant`.
    Ask(Id<Character>, Gift),
    /// For that revision of the sheet.
    Grant(Id<Character>, u32, Gift),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Gift {
    Loot,
    Item,
    Rupees,
    Container,
}

impl Button for GiveButton {
    const SCOPE: &'static str = "scene-give";
}

/// Asks who, among `sheets`, and offers the gifts once one of them is chosen.
pub fn page(language: Language, sheets: &[Stored<Character>], chosen: Option<Id<Character>>, page: usize) -> Reply {
    let place = sheets.iter().position(|sheet| Some(sheet.id()) == chosen);
    let option = |sheet: &Stored<Character>| {
        MenuOption::new(&*sheet.name, sheet.id().raw().0)
            .description(plain!(language, "give-summary", hearts = sheet.hearts.to_string(), rupees = sheet.rupees))
            .selected(Some(sheet.id()) == chosen)
    };
    let (options, page) = (sheets.iter().map(option).collect(), place.map_or(page, |place| place / limits::CHOICES));
    let takers = picker(language, &GiveButton::Pick, plain!(language, "give.pick"), options, page, GiveButton::Page);
    let card = Card::new().title(say!(language, "give.title"));
    let crystal = (!sheets.is_empty()).then(|| GiveButton::Crystal.button(plain!(language, "give.crystal")).icon("🔮"));
    let last = crystal.into_iter().chain([back(language, &Door::Gm)]).collect();
    let Some(sheet) = place.map(|place| &sheets[place]) else {
        let text = say!(language, "give-who", any = !sheets.is_empty());
        return Reply::card(card.description(text)).rows(takers).buttons(last);
    };
    let (id, hearts) = (sheet.id(), wording::hearts(sheet.hearts));
    let text = say!(language, "give-taker", who = &sheet.name, hearts = hearts, rupees = sheet.rupees);
    let container = GiveButton::Grant(id, sheet.revision(), Gift::Container);
    Reply::card(card.description(text))
        .rows(takers)
        .buttons(vec![
            GiveButton::Ask(id, Gift::Loot).button(plain!(language, "give.loot")).icon("💰"),
            GiveButton::Ask(id, Gift::Item).button(plain!(language, "give.item")).icon("🎒"),
        ])
        .buttons(vec![
            GiveButton::Ask(id, Gift::Rupees).button(plain!(language, "give.rupees")).icon("💎"),
            container.button(plain!(language, "give.container")).icon("💖"),
        ])
        .buttons(last)
}

/// None for a gift that has no figure.
pub fn form(language: Language, sheet: &Stored<Character>, gift: Gift) -> Option<Form> {
    let fields = match gift {
        Gift::Container => return None,
        Gift::Loot => vec![Field::figure(plain!(language, "foes-field.loot"), "dice")],
        Gift::Rupees => vec![
            Field::figure(plain!(language, "give.rupees"), "amount"),
            Field::new(plain!(language, "sheet-field.reason"), "reason").required(false).max_length(100),
        ],
        Gift::Item => item_fields(language),
    };
    let title = plain!(language, "give-form", who = &sheet.name);
    Some(GiveButton::Grant(sheet.id(), sheet.revision(), gift).form(title, fields))
}
