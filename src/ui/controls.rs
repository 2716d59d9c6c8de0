//! Buttons, menus and forms, as twilight's components. Each text is shortened to what Discord takes.

use serde::Serialize;
use twilight_model::channel::message::component::{
    ActionRow, Button, Component, SelectMenu, SelectMenuOption, SelectMenuType, TextInput, TextInputStyle,
};
pub use twilight_model::channel::message::{EmojiReactionType as Emoji, component::ButtonStyle};

use super::limits::{self, clip};

#[derive(Clone)]
pub struct PushButton(Button);

impl PushButton {
    pub(super) fn new(id: String, label: &str) -> Self {
        let (custom_id, label, style) = (Some(id), Some(clip(label, limits::LABEL)), ButtonStyle::Secondary);
        Self(Button { custom_id, label, style, disabled: false, emoji: None, id: None, sku_id: None, url: None })
    }

    pub fn style(self, style: ButtonStyle) -> Self {
        Self(Button { style, ..self.0 })
    }

    pub fn emoji(self, emoji: Emoji) -> Self {
        Self(Button { emoji: Some(emoji), ..self.0 })
    }

    /// A standard emoji, such as 🎲.
    pub fn icon(self, icon: &str) -> Self {
        self.emoji(Emoji::Unicode { name: icon.to_owned() })
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self(Button { disabled, ..self.0 })
    }
}

impl From<PushButton> for Component {
    fn from(button: PushButton) -> Self {
        Self::Button(button.0)
    }
}

#[derive(Clone)]
pub struct Menu(SelectMenu);

impl Menu {
    /// With no options, it lists the server's members.
    pub(super) fn new(custom_id: String, placeholder: &str, options: Option<Vec<MenuOption>>) -> Self {
        Self(SelectMenu {
            custom_id,
            placeholder: Some(clip(placeholder, limits::PLACEHOLDER)),
            kind: if options.is_some() { SelectMenuType::Text } else { SelectMenuType::User },
            options: options.map(|options| options.into_iter().map(|option| option.0).collect()),
            channel_types: None,
            default_values: None,
            disabled: false,
            id: None,
            max_values: None,
            min_values: None,
            required: None,
        })
    }

    pub fn min_values(self, least: u8) -> Self {
        Self(SelectMenu { min_values: Some(least), ..self.0 })
    }

    /// Any number of its options may be picked at once.
    pub fn several(self) -> Self {
        let most = self.len() as u8;
        self.max_values(most)
    }

    pub(super) fn len(&self) -> usize {
        self.0.options.as_ref().map_or(0, Vec::len)
    }

    pub fn max_values(self, most: u8) -> Self {
        Self(SelectMenu { max_values: Some(most), ..self.0 })
    }
}

#[derive(Clone)]
pub struct MenuOption(SelectMenuOption);

impl MenuOption {
    pub fn new(label: impl AsRef<str>, value: impl ToString) -> Self {
        let (label, value) = (clip(label.as_ref(), limits::CHOICE_TEXT), value.to_string());
        Self(SelectMenuOption { label, value, default: false, description: None, emoji: None })
    }

    pub fn description(self, text: impl AsRef<str>) -> Self {
        Self(SelectMenuOption { description: Some(clip(text.as_ref(), limits::CHOICE_TEXT)), ..self.0 })
    }

    pub fn emoji(self, emoji: Emoji) -> Self {
        Self(SelectMenuOption { emoji: Some(emoji), ..self.0 })
    }

    pub fn icon(self, icon: &str) -> Self {
        self.emoji(Emoji::Unicode { name: icon.to_owned() })
    }

    pub fn selected(self, default: bool) -> Self {
        Self(SelectMenuOption { default, ..self.0 })
    }
}

#[derive(Clone)]
pub enum Row {
    Buttons(Vec<PushButton>),
    Menu(Menu),
}

impl From<Row> for Component {
    fn from(row: Row) -> Self {
        let components = match row {
            Row::Buttons(buttons) => buttons.into_iter().map(Self::from).collect(),
            Row::Menu(menu) => vec![Self::SelectMenu(menu.0)],
        };
        Self::ActionRow(ActionRow { components, id: None })
    }
}

/// As few rows as hold these buttons, filled evenly: six make two rows of three.
pub fn button_rows(buttons: Vec<PushButton>) -> Vec<Row> {
    let rows = buttons.len().div_ceil(limits::ROW_BUTTONS).max(1);
    buttons.chunks(buttons.len().div_ceil(rows).max(1)).map(|row| Row::Buttons(row.to_vec())).collect()
}

/// Up to five text fields, which its control reads in order from `Call::input`. Choices go on a panel.
#[derive(Serialize)]
pub struct Form {
    custom_id: String,
    title: String,
    components: Vec<Component>,
}

impl Form {
    pub(super) fn new(custom_id: String, title: &str, fields: Vec<Field>) -> Self {
        let row = |field: Field| ActionRow { components: vec![Component::TextInput(field.0)], id: None }.into();
        Self { custom_id, title: clip(title, limits::FORM_TEXT), components: fields.into_iter().map(row).collect() }
    }
}

pub struct Field(TextInput);

#[expect(deprecated, reason = "a field in a row carries its own label")]
impl Field {
    /// One line, required.
    pub fn new(label: impl AsRef<str>, id: impl ToString) -> Self {
        Self(TextInput {
            label: Some(clip(label.as_ref(), limits::FORM_TEXT)),
            custom_id: id.to_string(),
            style: TextInputStyle::Short,
            required: Some(true),
            id: None,
            max_length: None,
            min_length: None,
            placeholder: None,
            value: None,
        })
    }
}

impl Field {
    /// For a whole number, read with `Input::figure`.
    pub fn figure(label: impl AsRef<str>, id: impl ToString) -> Self {
        Self::new(label, id).max_length(11)
    }

    pub fn required(self, required: bool) -> Self {
        Self(TextInput { required: Some(required), ..self.0 })
    }

    pub fn max_length(self, most: u16) -> Self {
        Self(TextInput { max_length: Some(most), ..self.0 })
    }

    pub fn placeholder(self, text: impl AsRef<str>) -> Self {
        Self(TextInput { placeholder: Some(clip(text.as_ref(), limits::CHOICE_TEXT)), ..self.0 })
    }

    /// What it holds when it opens.
    pub fn value(self, text: impl ToString) -> Self {
        Self(TextInput { value: Some(text.to_string()).filter(|text| !text.is_empty()), ..self.0 })
    }
}
