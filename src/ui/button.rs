//! A button's id is an address: a scope, then what to do, as JSON. All state is in the database.

use serde::{Serialize, de::DeserializeOwned};

use super::{Field, Form, Menu, MenuOption, PushButton};

/// The buttons, menus and forms of one card.
///
/// Posted buttons outlive releases, so a scope and the JSON shape of its type never change. Anyone
/// can read or forge an id: it holds no secret, and its `Press` checks the presser's rights.
pub trait Button: Serialize + DeserializeOwned + Send + 'static {
    const SCOPE: &'static str;

    fn id(&self) -> String {
        [Self::SCOPE, &serde_json::to_string(self).expect("a button is plain data")].join(":")
    }

    /// A grey button; chain `style` for another colour.
    fn button(&self, label: impl AsRef<str>) -> PushButton {
        PushButton::new(self.id(), label.as_ref())
    }

    /// A menu for one choice, read with `Call::pick`.
    fn menu(&self, placeholder: String, options: Vec<MenuOption>) -> Menu {
        Menu::new(self.id(), &placeholder, Some(options))
    }

    /// A menu of the server's members, read with `Call::picked_player`.
    fn member_menu(&self, placeholder: String) -> Menu {
        Menu::new(self.id(), &placeholder, None)
    }

    /// A form that comes back to this address.
    fn form(&self, title: impl AsRef<str>, fields: Vec<Field>) -> Form {
        Form::new(self.id(), title.as_ref(), fields)
    }
}
