//! A button's id is an address: a scope, then what to do, as JSON. All state is in the database.

use futures::{FutureExt, future::BoxFuture};
use serde::{Serialize, de::DeserializeOwned};
use serenity::all::{ButtonStyle, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::{Call, limits};
use crate::table::{Result, refusal};

/// The buttons, menus and modals of one card.
///
/// Posted buttons outlive releases, so a scope and the JSON shape of its type never change. Anyone
/// can read or forge an id: it holds no secret, and its [`Press`] checks the presser's rights.
pub trait Button: Serialize + DeserializeOwned + Send + 'static {
    const SCOPE: &'static str;

    fn id(&self) -> String {
        [Self::SCOPE, &serde_json::to_string(self).expect("a button is plain data")].join(":")
    }

    /// A grey button; chain `style` for another colour.
    fn button(&self, label: impl AsRef<str>) -> CreateButton {
        CreateButton::new(self.id()).label(limits::clip(label.as_ref(), limits::LABEL)).style(ButtonStyle::Secondary)
    }

    /// A menu for one choice, which its [`Press`] reads from [`Call::values`].
    fn menu(&self, placeholder: String, options: Vec<CreateSelectMenuOption>) -> CreateSelectMenu {
        CreateSelectMenu::new(self.id(), CreateSelectMenuKind::String { options }).placeholder(placeholder)
    }
}

/// What pressing a [`Button`] does. A screen draws the one, and a door implements the other.
pub trait Press: Button {
    fn press(self, call: &Call) -> impl Future<Output = Result> + Send;
}

/// A [`Button`] type, erased for the router.
#[derive(Clone, Copy)]
pub struct Route {
    pub scope: &'static str,
    pub press: for<'a> fn(&'a Call, &str) -> BoxFuture<'a, Result>,
}

impl Route {
    pub fn of<B: Press>() -> Self {
        Self {
            scope: B::SCOPE,
            press: |call, address| match serde_json::from_str::<B>(address) {
                Ok(button) => button.press(call).boxed(),
                Err(_) => std::future::ready(Err(refusal!("button-unknown"))).boxed(),
            },
        }
    }
}
