//! What every panel shares: the doors that lead to them, and lists of any size. It knows no game.
//!
//! A panel is a private message that each press redraws: answer its controls with `Call::in_private`.

use serde::{Deserialize, Serialize};

use super::{Button, ButtonStyle, Menu, MenuOption, Page, PushButton, Row, button_rows, limits, plain};
use crate::{
    table::{Batch, Phrase, Stored},
    text::Language,
};

/// The ways into play, from the board or from any card.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Door {
    /// Opens the next four in a new private message.
    Menu,
    Roll,
    Sheet,
    Gm,
    More,
    Undo,
    /// Like `Menu`, in place of a panel.
    Back,
    /// The choice of the table's game.
    Game,
    /// A GM's request for a test, in the games that share that page.
    Check,
    /// The actor's characters, to switch between.
    Characters,
}

impl Button for Door {
    const SCOPE: &'static str = "door";
}

impl Door {
    pub fn labelled(self, language: Language) -> PushButton {
        match self {
            Self::Menu => self.button(plain!(language, "door.menu")),
            Self::Roll => self.button(plain!(language, "door.roll")).icon("🎲").style(ButtonStyle::Primary),
            Self::Sheet => self.button(plain!(language, "door.sheet")),
            Self::Gm => self.button(plain!(language, "door.gm")),
            Self::More => self.button(plain!(language, "door.more")),
            Self::Undo => self.button(plain!(language, "door.undo")).icon("↩️"),
            Self::Game => self.button(plain!(language, "door.game")),
            Self::Check => self.button(plain!(language, "gm-panel.check")).style(ButtonStyle::Primary),
            Self::Characters => self.button(plain!(language, "door.characters")),
            Self::Back => back(language, &self),
        }
    }

    /// The four that the board and Menu have.
    pub fn row(language: Language) -> Row {
        Row::Buttons([Self::Roll, Self::Sheet, Self::Gm, Self::More].map(|door| door.labelled(language)).into())
    }

    /// The door to the step that this refusal says is missing.
    pub(super) fn after(refusal: &Phrase) -> Option<Self> {
        match &*refusal.key {
            "sheet-none" if refusal.args.get("own") == Some(&true.into()) => Some(Self::Sheet),
            "record-gone" | "button-unknown" | "pick-unknown" => Some(Self::Menu),
            _ => None,
        }
    }
}

pub fn back(language: Language, to: &impl Button) -> PushButton {
    to.button(plain!(language, "back"))
}

/// Makes what is done next, on that page, a secret.
pub fn secrecy<B: Button>(language: Language, set: impl Fn(bool) -> B, is_on: bool) -> PushButton {
    switch(set, is_on, plain!(language, "in-secret")).icon("🤫")
}

/// Its address says what it sets, so that a double tap does not set it back.
pub fn switch<B: Button>(set: impl Fn(bool) -> B, is_on: bool, label: String) -> PushButton {
    if is_on { set(false).button(format!("{label} ✓")).style(ButtonStyle::Success) } else { set(true).button(label) }
}

/// A menu over a list of any size: nothing if it is empty, and past 25 options one page of it, with buttons
/// to `turn` to the others. List the latest used first.
pub fn picker<B: Button>(
    language: Language,
    pick: &B,
    placeholder: String,
    options: Vec<MenuOption>,
    page: usize,
    turn: impl Fn(usize) -> B,
) -> Vec<Row> {
    let pages: Vec<_> = options.chunks(limits::CHOICES).collect();
    let Some(last) = pages.len().checked_sub(1) else { return Vec::new() };
    let number = page.min(last);
    paged(language, pick.menu(placeholder, pages[number].to_vec()), (number, pages.len()), turn)
}

/// The same over a library, of which only one page was read.
pub fn batch_picker<T, B: Button>(
    language: Language,
    pick: &impl Button,
    placeholder: String,
    batch: &Batch<T>,
    option: impl Fn(&Stored<T>) -> MenuOption,
    turn: impl Fn(usize) -> B,
) -> Vec<Row> {
    paged(
        language,
        pick.menu(placeholder, batch.records.iter().map(option).collect()),
        (batch.number, batch.pages),
        turn,
    )
}

/// A menu that is one page of so many. Nothing if it is empty.
pub fn paged<B: Button>(
    language: Language,
    menu: Menu,
    (number, count): (usize, usize),
    turn: impl Fn(usize) -> B,
) -> Vec<Row> {
    let turns = button_rows(Page { text: String::new(), number, count }.buttons(language, turn));
    (menu.len() > 0).then_some(Row::Menu(menu)).into_iter().chain(turns).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Reply;

    #[derive(Serialize, Deserialize)]
    struct Turn(Option<usize>);

    impl Button for Turn {
        const SCOPE: &'static str = "test";
    }

    #[test]
    fn a_picker_offers_every_entry_of_a_list_of_any_size() {
        for size in [0, 1, 25, 26, 500_usize] {
            let options: Vec<_> = (0..size).map(|n| MenuOption::new(format!("<{n}>"), n)).collect();
            let page = |page| {
                let rows = picker(Language::French, &Turn(None), "?".into(), options.clone(), page, |n| Turn(Some(n)));
                let reply = Reply::text("List").rows(rows);
                limits::assert_fits(&reply);
                reply.to_json().to_string()
            };
            let shown: String = (0..=size / 25 + 1).map(page).collect();
            assert!((0..size).all(|n| shown.contains(&format!("<{n}>"))), "{size}");
        }
    }
}
