//! Drawing a page's controls, and its lists of any size.

use std::sync::atomic::{AtomicU8, Ordering};

use super::{
    Link, Page,
    page::{Address, Turn},
};
use crate::{
    table::{Arg, Lens, Phrase, Result, Seen, Shown, phrase},
    text::{Language, Word},
    ui::{ButtonStyle, Door, Excerpt, Menu, MenuOption, PushButton, Reply, Row, address, button_rows, limits},
};

/// A label is a phrase, a word, or a user's text.
pub struct Pen<P> {
    pub language: Language,
    page: P,
    turn: Turn,
    mark: String,
    lists: AtomicU8,
}

/// One of a page's lists, which the reader turns.
pub struct List<'a, P> {
    pen: &'a Pen<P>,
    number: u8,
    /// The part to show, from 0. It may be past the end, if the list has shrunk.
    pub wanted: usize,
}

impl<P: Page> Pen<P> {
    pub(super) fn new(page: P, language: Language, turn: Turn) -> Self {
        Self { language, page, turn, mark: address::new_mark(), lists: AtomicU8::new(0) }
    }

    /// For a test to draw a page's parts without a database.
    #[cfg(test)]
    pub fn sample(page: P, language: Language) -> Self {
        Self::new(page, language, Turn::FIRST)
    }

    fn id(&self, step: &P::Step) -> String {
        address::marked(&Address::of(&self.page, self.turn, Some(step)), &self.mark)
    }

    pub fn go(&self, page: impl Into<Link>, label: impl Into<Arg>) -> PushButton {
        PushButton::new(page.into().id, &self.language.plain(label)).in_place()
    }

    pub fn back(&self, page: impl Into<Link>) -> PushButton {
        self.go(page, phrase!("back"))
    }

    pub fn door(&self, door: Door) -> PushButton {
        door.labelled(self.language).in_place()
    }

    pub fn act(&self, step: P::Step, label: impl Into<Arg>) -> PushButton {
        PushButton::new(self.id(&step), &self.language.plain(label))
    }

    /// Its step says what it sets, so that a double tap does not set it back.
    pub fn switch(&self, set: impl Fn(bool) -> P::Step, is_on: bool, label: Phrase) -> PushButton {
        self.act(set(!is_on), label).lit(is_on)
    }

    /// A switch that is kept only in the page's address.
    pub fn mode(&self, page: impl Fn(bool) -> P, is_on: bool, label: Phrase) -> PushButton {
        self.go(page(!is_on), label).lit(is_on)
    }

    /// The mode that `Page::secrecy` reads.
    pub fn in_secret(&self, page: impl Fn(bool) -> P, is_on: bool) -> PushButton {
        self.mode(page, is_on, phrase!("in-secret")).icon("🤫")
    }

    /// Asks before something is lost. `others` stand between the red button and the way out.
    pub fn confirmation(
        &self,
        question: Phrase,
        (step, label): (P::Step, Phrase),
        others: Vec<PushButton>,
        way_out: impl Into<Link>,
    ) -> Reply {
        let (proceed, cancel) =
            (self.act(step, label).style(ButtonStyle::Danger), self.go(way_out, phrase!("table-cancel")));
        Reply::news(self.language, question).buttons([vec![proceed], others, vec![cancel]].concat())
    }

    /// An option that takes a step. If that step has a form, it costs a tap more than a button would.
    pub fn option(&self, step: P::Step, label: impl Into<Arg>) -> MenuOption {
        MenuOption::new(self.language.plain(label), self.id(&step))
    }

    /// An option that leads to a page.
    pub fn option_to(&self, page: impl Into<Link>, label: impl Into<Arg>) -> MenuOption {
        MenuOption::new(self.language.plain(label), address::marked(&page.into().id, ""))
    }

    /// An option for each word.
    pub fn words<W: Word>(&self, step: impl Fn(W) -> P::Step, chosen: Option<W>) -> Vec<MenuOption> {
        W::ALL.iter().map(|word| self.option(step(*word), *word).selected(chosen == Some(*word))).collect()
    }

    /// Of any length, or nothing if it is empty. List the latest used first.
    pub fn menu(&self, hint: Phrase, options: impl IntoIterator<Item = MenuOption>) -> Vec<Row> {
        let (options, turns) = self.part_of(options.into_iter().collect(), limits::CHOICES);
        self.short_menu(hint, options).into_iter().chain(button_rows(turns)).collect()
    }

    /// For what is already one part of a list.
    pub fn short_menu(&self, hint: Phrase, options: impl IntoIterator<Item = MenuOption>) -> Option<Row> {
        Menu::of_controls(self.language.plain(hint), options).map(Row::Menu)
    }

    /// Any of its first 25 options may be picked. These are plain `MenuOption`s, which the step reads with `Input::picks`.
    pub fn several(
        &self,
        step: P::Step,
        hint: Phrase,
        least: u8,
        options: impl IntoIterator<Item = MenuOption>,
    ) -> Option<Row> {
        let options: Vec<_> = options.into_iter().take(limits::CHOICES).collect();
        let menu = |options| Menu::new(self.id(&step), &self.language.plain(hint), Some(options));
        (!options.is_empty()).then(|| Row::Menu(menu(options).several().min_values(least)))
    }

    /// The server's members. The step reads its pick with `Input::member`.
    pub fn members(&self, step: P::Step, hint: Phrase) -> Row {
        Row::Menu(Menu::new(self.id(&step), &self.language.plain(hint), None))
    }

    /// The next of the page's lists. Those below are built on it.
    pub fn list(&self) -> List<'_, P> {
        let number = self.lists.fetch_add(1, Ordering::Relaxed);
        List { pen: self, number, wanted: if self.turn.list == number { self.turn.part.into() } else { 0 } }
    }

    /// The items to show now, and the buttons to the others.
    pub fn part_of<T>(&self, items: Vec<T>, size: usize) -> (Vec<T>, Vec<PushButton>) {
        let (list, count) = (self.list(), items.len().div_ceil(size).max(1));
        let number = list.wanted.min(count - 1);
        (items.into_iter().skip(number * size).take(size).collect(), list.turns(number, count))
    }

    /// The same for lines of markdown, as many as a phone shows.
    pub fn text(&self, lines: &[String]) -> (Excerpt, Vec<PushButton>) {
        let list = self.list();
        let excerpt = Excerpt::of(lines, list.wanted);
        let turns = list.turns(excerpt.number, excerpt.count);
        (excerpt, turns)
    }

    /// The same for a GM's library, of which only a menu's worth is read.
    pub async fn library<T: Shown>(&self, lens: &Lens) -> Result<(Vec<Seen<T>>, Vec<PushButton>)> {
        let list = self.list();
        let batch = lens.batch(list.wanted).await?;
        Ok((batch.records, list.turns(batch.number, batch.pages)))
    }
}

impl<P: Page> List<'_, P> {
    /// Buttons to the parts on either side of the one shown.
    pub fn turns(&self, shown: usize, count: usize) -> Vec<PushButton> {
        let button = |(part, label): (usize, String)| {
            let turn = Turn { list: self.number, part: part.try_into().unwrap_or(u16::MAX) };
            // With a mark, since the first part of two lists is one address.
            let mark = char::from(b'a' + self.number % 26).to_string();
            PushButton::new(address::marked(&Address::of(&self.pen.page, turn, None), &mark), &label)
        };
        Excerpt::neighbours(self.pen.language, shown, count).map(button).collect()
    }
}
