//! The controls that several pages of the GM's panel share.

use crate::{
    games::{namesakes::Namesakes, yaht6::actions::wording},
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::Character,
    },
    table::{Result, UserId, View},
    text::{Language, Line, Word},
    ui::{Button, ButtonStyle, Field, MenuOption, PushButton, Row, plain},
};

pub const GM_COLOUR: u32 = 0x9b_59_b6;
/// The value of the option that names nobody, or nothing, in particular.
pub const NONE: &str = "none";

/// Whom a GM may call on: the one chosen first, then those who have a character.
pub async fn players(view: &View, chosen: Option<UserId>) -> Result<Vec<MenuOption>> {
    let sheets = view.all_active::<Character>().await?;
    let namesakes = Namesakes::among(view, &sheets).await?;
    let sheet_of = |user| sheets.iter().find(|sheet| sheet.owner() == Some(user));
    let mut seats = view.seats().await?;
    seats.retain(|seat| !seat.is_gm || sheet_of(seat.player.id).is_some() || chosen == Some(seat.player.id));
    seats.sort_by_cached_key(|seat| (chosen != Some(seat.player.id), sheet_of(seat.player.id).is_none()));
    let options = seats.into_iter().map(|seat| seat.player).map(|player| {
        let option = match sheet_of(player.id) {
            Some(sheet) => MenuOption::new(namesakes.label(sheet), player.id.0).description(&player.name),
            None => MenuOption::new(&player.name, player.id.0),
        };
        option.icon("👤").selected(chosen == Some(player.id))
    });
    Ok(options.collect())
}

pub async fn table_and_players(view: &View, language: Language, chosen: Option<UserId>) -> Result<Vec<MenuOption>> {
    let table = MenuOption::new(plain!(language, "gm-panel.everyone"), NONE).icon("👥").selected(chosen.is_none());
    Ok([vec![table], players(view, chosen).await?].concat())
}

pub fn attribute_menu(language: Language, pick: &impl Button, chosen: Attributes) -> Row {
    let option = |&attribute: &Attribute| {
        let option = MenuOption::new(language.plain(attribute), attribute.word());
        option.icon(wording::dot(attribute)).selected(chosen.contains(attribute))
    };
    let menu = pick.menu(plain!(language, "heading-attributes"), Attribute::ALL.iter().map(option).collect());
    Row::Menu(menu.min_values(1).max_values(4))
}

pub fn send_button(language: Language, send: &impl Button) -> PushButton {
    send.button(plain!(language, "gm-panel.send")).icon("📣").style(ButtonStyle::Primary)
}

pub fn action_field(language: Language, action: Option<&Line<200>>) -> Field {
    let field = Field::new(plain!(language, "gm-panel.action"), "action").required(false).max_length(200);
    field.value(action.map_or("", |action| action))
}

/// For a figure that is 0 when it is left blank.
pub fn modifier_field(label: String, id: &str, modifier: i32) -> Field {
    let field = Field::new(label, id).required(false).max_length(5).placeholder("0");
    if modifier == 0 { field } else { field.value(modifier) }
}
