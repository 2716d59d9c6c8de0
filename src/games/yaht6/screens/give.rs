//! The GM's page that hands out loot, items, rupees and hearts.

use serde::{Deserialize, Serialize};

use super::items::{item_fields, ware_picker};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::wording,
            records::{self, WarePage},
        },
    },
    rules::yaht6::character::Character,
    table::{Id, Result, Stored, View},
    text::Language,
    ui::{Button, Card, Door, Field, Form, MenuOption, Reply, Row, back, limits, picker, plain, say, secrecy},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum GiveButton {
    Page(usize),
    Pick,
    /// On that page of the catalogue. From here on, the flag says whether it is given in secret.
    Open(Id<Character>, usize, bool),
    Crystal,
    /// Opens the form that comes back as `Grant`.
    Ask(Id<Character>, Gift, bool),
    /// For that revision of the sheet.
    Grant(Id<Character>, u32, Gift, bool),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Gift {
    Loot,
    Item,
    Rupees,
    Container,
    /// The menu of the catalogue.
    Wares,
}

impl Button for GiveButton {
    const SCOPE: &'static str = "scene-give";
}

async fn takers(
    view: &View,
    language: Language,
    sheets: &[Stored<Character>],
    chosen: Option<Id<Character>>,
    page: usize,
) -> Result<Vec<Row>> {
    let namesakes = Namesakes::among(view, sheets).await?;
    let option = |sheet: &Stored<Character>| {
        MenuOption::new(namesakes.label(sheet), sheet.id().raw().0)
            .description(plain!(language, "give-summary", hearts = sheet.hearts.to_string(), rupees = sheet.rupees))
            .selected(Some(sheet.id()) == chosen)
    };
    Ok(picker(
        language,
        &GiveButton::Pick,
        plain!(language, "give.pick"),
        sheets.iter().map(option).collect(),
        page,
        GiveButton::Page,
    ))
}

/// Asks who.
pub async fn list(view: &View, language: Language, page: usize) -> Result<Reply> {
    let sheets = records::party(view).await?;
    let crystal = (!sheets.is_empty()).then(|| GiveButton::Crystal.button(plain!(language, "give.crystal")).icon("🔮"));
    let text = say!(language, "give-who", any = !sheets.is_empty());
    Ok(Reply::card(Card::new().title(say!(language, "give.title")).description(text))
        .rows(takers(view, language, &sheets, None, page).await?)
        .buttons(crystal.into_iter().chain([back(language, &Door::Gm)]).collect()))
}

/// The gifts for that character, or the list if it is no longer in play.
pub async fn gifts(view: &View, language: Language, id: Id<Character>, page: usize, is_secret: bool) -> Result<Reply> {
    let sheets = records::party(view).await?;
    let Some(place) = sheets.iter().position(|sheet| sheet.id() == id) else { return list(view, language, 0).await };
    let sheet = &sheets[place];
    let text =
        say!(language, "give-taker", who = &sheet.name, hearts = wording::hearts(sheet.hearts), rupees = sheet.rupees);
    let (ask, grant) =
        (|gift| GiveButton::Ask(id, gift, is_secret), |gift| GiveButton::Grant(id, sheet.revision(), gift, is_secret));
    let turn = |page| GiveButton::Open(id, page, is_secret);
    let wares = WarePage::of(view, page).await?;
    Ok(Reply::card(Card::new().title(say!(language, "give.title")).description(text))
        .rows(takers(view, language, &sheets, Some(id), place / limits::CHOICES).await?)
        .rows(ware_picker(language, &grant(Gift::Wares), plain!(language, "give.wares"), &wares, turn))
        .buttons(vec![
            ask(Gift::Loot).button(plain!(language, "give.loot")).icon("💰"),
            ask(Gift::Item).button(plain!(language, "give.item")).icon("🎒"),
            ask(Gift::Rupees).button(plain!(language, "give.rupees")).icon("💎"),
        ])
        .buttons(vec![
            grant(Gift::Container).button(plain!(language, "give.container")).icon("💖"),
            secrecy(language, |on| GiveButton::Open(id, page, on), is_secret),
        ])
        .buttons(vec![back(language, &Door::Gm)]))
}

/// None for a gift that has no figure.
pub fn form(language: Language, sheet: &Stored<Character>, gift: Gift, is_secret: bool) -> Option<Form> {
    let fields = match gift {
        Gift::Container | Gift::Wares => return None,
        Gift::Loot => vec![Field::figure(plain!(language, "foes-field.loot"), "dice")],
        Gift::Rupees => vec![
            Field::figure(plain!(language, "give.rupees"), "amount"),
            Field::new(plain!(language, "sheet-field.reason"), "reason").required(false).max_length(100),
        ],
        Gift::Item => item_fields(language),
    };
    let title = plain!(language, "give-form", who = &sheet.name);
    Some(GiveButton::Grant(sheet.id(), sheet.revision(), gift, is_secret).form(title, fields))
}
