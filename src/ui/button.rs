//! A control's id is an address: a scope, then what to do, as JSON. All state is in the database.

use serde::{Serialize, de::DeserializeOwned};

use super::{Menu, MenuOption, PushButton};

/// The controls of a public card, or the way to a page.
///
/// Anyone can read or forge an id: it holds no secret, and whatever answers it checks the presser's rights.
pub trait Button: Serialize + DeserializeOwned + Send + 'static {
    const SCOPE: &'static str;

    fn id(&self) -> String {
        [Self::SCOPE, &serde_json::to_string(self).expect("a button is plain data")].join(":")
    }

    /// A grey button; chain `style` for another colour.
    fn button(&self, label: impl AsRef<str>) -> PushButton {
        PushButton::new(self.id(), label.as_ref())
    }

    /// The same as an option, for [`Menu::of_controls`].
    fn option(&self, label: impl AsRef<str>) -> MenuOption {
        MenuOption::new(label, self.id())
    }

    /// A menu of plain values, read with `Input::pick` or `Input::picks`.
    fn menu(&self, placeholder: String, options: Vec<MenuOption>) -> Menu {
        Menu::new(self.id(), &placeholder, Some(options))
    }
}
