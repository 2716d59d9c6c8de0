//! Buttons and menus, as twilight's components. Each text is shortened to what Discord takes.

use twilight_model::channel::message::component::{
    ActionRow, Button, Component, SelectMenu, SelectMenuOption, SelectMenuType,
};
pub use twilight_model::channel::message::{EmojiReactionType as Emoji, component::ButtonStyle};

use super::{
    address,
    limits::{self, clip},
};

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

    /// On a panel: the page that it leads to takes that panel's place.
    pub fn in_place(self) -> Self {
        Self(Button { custom_id: self.0.custom_id.map(|id| address::marked(&id, "")), ..self.0 })
    }

    /// As a switch that is on.
    pub fn lit(self, is_on: bool) -> Self {
        let label = self.0.label.as_ref().filter(|_| is_on).map(|label| clip(&format!("{label} ✓"), limits::LABEL));
        if is_on { Self(Button { label, style: ButtonStyle::Success, ..self.0 }) } else { self }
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
            placeholder: Some(clip(placeholder, limits::PLACEHOLDER)).filter(|text| !text.is_empty()),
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

    /// Each of its first 25 options acts as a button would. None if there is none.
    pub fn of_controls(hint: String, options: impl IntoIterator<Item = MenuOption>) -> Option<Self> {
        let options: Vec<_> = options.into_iter().take(limits::CHOICES).collect();
        Some(Self::new(address::of_menu(&hint, &options.first()?.0.value), &hint, Some(options)))
    }

    /// In a form.
    pub(super) fn into_field(self, is_required: bool) -> Component {
        Component::SelectMenu(SelectMenu { required: Some(is_required), ..self.min_values(is_required.into()).0 })
    }

    pub fn min_values(self, least: u8) -> Self {
        Self(SelectMenu { min_values: Some(least), ..self.0 })
    }

    /// Any number of its options may be picked at once.
    pub fn several(self) -> Self {
        let most = self.0.options.as_ref().map_or(0, Vec::len) as u8;
        self.max_values(most)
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

    /// As [`PushButton::in_place`].
    pub fn in_place(self) -> Self {
        Self(SelectMenuOption { value: address::marked(&self.0.value, ""), ..self.0 })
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

impl Row {
    pub(super) fn has(&self, button: &PushButton) -> bool {
        matches!(self, Self::Buttons(buttons) if buttons.iter().any(|each| each.0.custom_id == button.0.custom_id))
    }

    /// Puts `new`, or nothing, in place of the button that leads where `old` does. False if the row is left empty.
    pub(super) fn replace(&mut self, old: &PushButton, new: Option<PushButton>) -> bool {
        let Self::Buttons(buttons) = self else { return true };
        if let Some(place) = buttons.iter().position(|each| each.0.custom_id == old.0.custom_id) {
            buttons.splice(place..=place, new);
        }
        !buttons.is_empty()
    }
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
