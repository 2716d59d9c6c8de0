//! A panel as a list of pages and a list of steps. A [`Pen`] draws a page's controls; `ui::pages` runs them.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Button, Door, Field, Form, MenuOption, PushButton, Row, limits, picker, switch};
use crate::{
    table::{Arg, Phrase, View, phrase},
    text::{Language, Word},
};

/// One page of a panel, as an address.
pub trait PanelPage: Copy + Serialize + DeserializeOwned + Send + Sync + 'static {
    const SCOPE: &'static str;
    /// What can be done on the panel's pages.
    type Step: Copy + PartialEq + Serialize + DeserializeOwned + Send + Sync;
}

/// The numbers in `Do` and `Fill` are [`View::taps`].
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Control<P: PanelPage> {
    Go(P),
    /// Shows another part of that step's menu.
    Turn(P, P::Step, usize),
    Do(P, P::Step, u32),
    /// Opens the form that comes back as `Fill`.
    Ask(P, P::Step),
    Fill(P, P::Step, u32),
}

impl<P: PanelPage> Button for Control<P> {
    const SCOPE: &'static str = P::SCOPE;
}

pub struct Pen<P: PanelPage> {
    pub view: View,
    pub language: Language,
    pub page: P,
    pub(super) taps: u32,
    pub(super) turned: Option<(P::Step, usize)>,
}

impl<P: PanelPage> Pen<P> {
    pub fn go(&self, page: P, label: impl Into<Arg>) -> PushButton {
        Control::Go(page).button(self.language.plain(label))
    }

    pub fn back(&self, page: P) -> PushButton {
        self.go(page, phrase!("back"))
    }

    pub fn door(&self, door: Door) -> PushButton {
        door.labelled(self.language)
    }

    pub fn act(&self, step: P::Step, label: impl Into<Arg>) -> PushButton {
        Control::Do(self.page, step, self.taps).button(self.language.plain(label))
    }

    /// A button that opens the step's form.
    pub fn ask(&self, step: P::Step, label: impl Into<Arg>) -> PushButton {
        Control::Ask(self.page, step).button(self.language.plain(label))
    }

    pub fn switch(&self, set: impl Fn(bool) -> P::Step, is_on: bool, label: Phrase) -> PushButton {
        switch(|on| Control::Do(self.page, set(on), self.taps), is_on, self.language.plain(label))
    }

    /// A switch that is only kept in the page's address.
    pub fn mode(&self, page: impl Fn(bool) -> P, is_on: bool, label: Phrase) -> PushButton {
        switch(|on| Control::Go(page(on)), is_on, self.language.plain(label))
    }

    pub fn option(&self, label: impl Into<Arg>, value: impl ToString) -> MenuOption {
        MenuOption::new(self.language.plain(label), value)
    }

    /// An option for each word, read with `Input::word`.
    pub fn words<W: Word>(&self, chosen: Option<W>) -> impl Iterator<Item = MenuOption> {
        W::ALL.iter().map(move |word| self.option(*word, word.word()).selected(chosen == Some(*word)))
    }

    /// Of any length, or nothing if it is empty.
    pub fn menu(&self, step: P::Step, hint: Phrase, options: impl IntoIterator<Item = MenuOption>) -> Vec<Row> {
        self.picker(&Control::Do(self.page, step, self.taps), step, hint, options.into_iter().collect())
    }

    /// The same, when a pick opens the step's form.
    pub fn asking(&self, step: P::Step, hint: Phrase, options: impl IntoIterator<Item = MenuOption>) -> Vec<Row> {
        self.picker(&Control::Ask(self.page, step), step, hint, options.into_iter().collect())
    }

    /// Any of its first 25 options may be picked, or none.
    pub fn several(&self, step: P::Step, hint: Phrase, options: impl IntoIterator<Item = MenuOption>) -> Option<Row> {
        let options: Vec<_> = options.into_iter().take(limits::CHOICES).collect();
        let menu = Control::Do(self.page, step, self.taps).menu(self.language.plain(hint), options);
        (menu.len() > 0).then(|| Row::Menu(menu.several().min_values(0)))
    }

    fn picker(&self, pick: &Control<P>, step: P::Step, hint: Phrase, options: Vec<MenuOption>) -> Vec<Row> {
        let part = self.turned.filter(|(turned, _)| *turned == step).map_or(0, |(_, part)| part);
        picker(self.language, pick, self.language.plain(hint), options, part, |part| {
            Control::Turn(self.page, step, part)
        })
    }

    /// An optional line of a form.
    pub fn text(&self, id: &str, label: impl Into<Arg>, value: impl ToString) -> Field {
        Field::new(self.language.plain(label), id).required(false).value(value)
    }

    pub fn name(&self, value: &str) -> Field {
        self.text("name", phrase!("panel.name"), value).required(true).max_length(64)
    }

    /// It may be left blank if it opens so, unless it is then made `required`.
    pub fn figure(&self, id: &str, label: impl Into<Arg>, value: Option<i32>) -> Field {
        let field = Field::figure(self.language.plain(label), id).required(value.is_some());
        value.into_iter().fold(field, Field::value)
    }

    /// A form that comes back to this page, as that step.
    pub fn form(&self, step: P::Step, title: impl Into<Arg>, fields: Vec<Field>) -> Form {
        Control::Fill(self.page, step, self.taps).form(self.language.plain(title), fields)
    }
}
