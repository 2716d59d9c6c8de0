//! The private panel on which a player sets a roll up.

use serde::{Deserialize, Serialize};

use super::{pieces::titled, roll::tool_label};
use crate::{
    games::yaht6::{
        actions::wording,
        records::{Composition, CompositionStamp, Tool},
    },
    rules::yaht6::{attribute::Attribute, character::Character},
    table::{Result, View, Visibility, phrase_for},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Door, MenuOption, Reply, Row, picker, plain, say},
};

const COLOUR: u32 = 0x58_65_f2;
/// An item's option is its name after this, so that none can be taken for "no item".
pub const ITEM_PREFIX: &str = "item:";

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ComposerButton {
    Aim,
    Item,
    /// A page of items.
    Page(usize),
    Boost,
    Show(Visibility),
    Throw(CompositionStamp, Visibility),
}

impl Button for ComposerButton {
    const SCOPE: &'static str = "compose";
}

pub async fn panel(view: &View, language: Language, page: usize) -> Result<Reply> {
    let draft = Composition::of(view).await?;
    let (choices, sheet) = (&draft.choices, draft.sheet.as_deref());
    let is_private = choices.visibility == Visibility::Private;
    let name = sheet.map_or_else(|| view.me().name.clone(), |sheet| sheet.name.to_string());
    let title = say!(language, "roll-title", who = &name, private = is_private);

    let toggle = ComposerButton::Show(if is_private { Visibility::Public } else { Visibility::Private });
    let throw = ComposerButton::Throw(draft.stamp, choices.visibility).button(plain!(language, "composer-throw"));
    let main = vec![
        throw.icon("🎲").style(ButtonStyle::Primary),
        toggle.button(plain!(language, "composer-toggle", private = is_private)),
    ];
    let create = sheet.is_none().then(|| Door::Sheet.button(plain!(language, "composer-create")));
    Ok(Reply::card(titled(&title, &summary(&draft, language), COLOUR))
        .rows([attribute_menu(&draft, language)])
        .rows(sheet.map(|sheet| item_menu(sheet, draft.tool.as_ref(), language, page)).unwrap_or_default())
        .rows(sheet.and_then(|sheet| boost_menu(sheet.max_boost(), choices.boost, language)))
        .buttons(main)
        .buttons(create.into_iter().chain([Door::Back.labelled(language)]).collect()))
}

/// What Throw will start.
fn summary(draft: &Composition, language: Language) -> String {
    let choices = &draft.choices;
    let attribute = |each: Attribute| format!("{} {}", wording::dot(each), with_base(draft, each, language));
    let notes = [
        draft.tool.as_ref().map(|tool| say!(language, "roll-item", item = &tool.name)),
        (choices.boost > 0).then(|| say!(language, "roll-boost", degrees = choices.boost)),
        (choices.visibility == Visibility::Private).then(|| say!(language, "composer-private")),
        draft.sheet.is_none().then(|| say!(language, "composer-no-sheet")),
    ];
    choices.aim.iter().map(attribute).chain(notes.into_iter().flatten()).collect::<Vec<_>>().join("\n")
}

/// `Power 20`, with the item's base if it has one.
fn with_base(draft: &Composition, attribute: Attribute, language: Language) -> String {
    let of_tool = draft.tool.as_ref().and_then(|tool| tool.bases.get(&attribute).copied());
    let base = of_tool.or_else(|| draft.sheet.as_ref().map(|sheet| sheet.bases()[attribute]));
    let name = language.plain(attribute);
    base.map_or_else(|| name.clone(), |base| format!("{name} {base}"))
}

/// Nothing is ticked, so that a pick replaces the attributes with none to untick first.
fn attribute_menu(draft: &Composition, language: Language) -> Row {
    let option = |&each: &Attribute| {
        MenuOption::new(with_base(draft, each, language), each.word())
            .icon(wording::dot(each))
            .description(language.plain(phrase_for!("composer-wants", each)))
    };
    let options = Attribute::ALL.iter().map(option).collect();
    Row::Menu(ComposerButton::Aim.menu(plain!(language, "composer-attributes"), options).min_values(1).max_values(4))
}

/// The chosen item comes first, then the equipped ones.
fn item_menu(sheet: &Character, chosen: Option<&Tool>, language: Language, page: usize) -> Vec<Row> {
    let is_chosen = |tool: &Tool| chosen.is_some_and(|chosen| chosen.name == tool.name);
    let mut tools = Tool::all_of(sheet);
    tools.sort_by_key(|tool| !is_chosen(tool));
    let option = |tool: &Tool| {
        MenuOption::new(tool_label(tool, language), format!("{ITEM_PREFIX}{}", tool.name)).selected(is_chosen(tool))
    };
    let none = chosen.map(|_| MenuOption::new(plain!(language, "roll-no-item"), "none"));
    let options = none.into_iter().chain(tools.iter().map(option)).collect();
    picker(language, &ComposerButton::Item, plain!(language, "roll-change-item"), options, page, ComposerButton::Page)
}

fn boost_menu(most: u8, chosen: u8, language: Language) -> Option<Row> {
    let option = |degrees: u8| {
        let label = plain!(language, "check-boost", degrees = degrees, chosen = false);
        MenuOption::new(label, degrees).selected(chosen > 0 && degrees == chosen)
    };
    let options = (0..=most).map(option).collect();
    (most > 0).then(|| Row::Menu(ComposerButton::Boost.menu(plain!(language, "composer-boost"), options)))
}
