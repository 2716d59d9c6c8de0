use futures::future::BoxFuture;

use super::Link;
use crate::{
    table::{Phrase, Result, phrase},
    text::Language,
    ui::{Call, Door, Reply},
};

pub(super) type Errand = Box<dyn for<'a> FnOnce(&'a Call) -> BoxFuture<'a, Result> + Send + Sync>;

/// What follows a step. The panel is drawn once the step has committed.
pub struct Next {
    pub(super) panel: Panel,
    pub(super) asides: Vec<Phrase>,
    pub(super) news: Vec<Phrase>,
    pub(super) cards: Vec<Reply>,
    pub(super) errand: Option<Errand>,
}

/// What becomes of the panel.
pub(super) enum Panel {
    Redrawn,
    /// On the last part of its first list.
    RedrawnAtEnd,
    /// With its lists turned as they were.
    Altered(Link),
    Turned(Link),
    Replaced(Box<Reply>),
    Left,
}

impl Next {
    fn new(panel: Panel) -> Self {
        Self { panel, asides: Vec::new(), news: Vec::new(), cards: Vec::new(), errand: None }
    }

    pub fn stay() -> Self {
        Self::new(Panel::Redrawn)
    }

    /// To show what was just added to the page's first list.
    pub fn stay_at_end() -> Self {
        Self::new(Panel::RedrawnAtEnd)
    }

    /// The same page with other fields. Its lists stay turned as they were.
    pub fn stay_on(page: impl Into<Link>) -> Self {
        Self::new(Panel::Altered(page.into()))
    }

    pub fn to(page: impl Into<Link>) -> Self {
        Self::new(Panel::Turned(page.into()))
    }

    /// The panel's job is done, and this takes its place.
    pub fn end(last_words: Reply) -> Self {
        Self::new(Panel::Replaced(Box::new(last_words)))
    }

    /// The same, with a word and the Menu.
    pub fn done(language: Language) -> Self {
        let menu = Door::Menu.labelled(language).in_place();
        Self::end(Reply::news(language, phrase!("table-done")).buttons(vec![menu]).fleeting())
    }

    /// Play goes on on this card, so the panel is not redrawn.
    pub fn leave_for(card: Reply) -> Self {
        Self::new(Panel::Left).post(card)
    }

    /// The step found things other than they were drawn, and did nothing.
    pub fn outdated() -> Self {
        Self::stay().saying([phrase!("panel-outdated")])
    }

    /// Lines above the page, for the actor alone.
    pub fn saying(mut self, asides: impl IntoIterator<Item = Phrase>) -> Self {
        self.asides.extend(asides);
        self
    }

    /// A line for the table. Several in a row share one message.
    pub fn tell(mut self, news: impl Into<Option<Phrase>>) -> Self {
        self.news.extend(news.into());
        self
    }

    /// A new message, which is public unless it says otherwise. `Reply::silence` only brings its refreshes.
    pub fn post(mut self, card: Reply) -> Self {
        self.cards.extend((!card.is_nothing()).then_some(card));
        self
    }

    /// Slow work, such as a file to fetch or to send. It runs once the rest is sent, and may end in one more action.
    pub fn then_run(
        self,
        errand: impl for<'a> FnOnce(&'a Call) -> BoxFuture<'a, Result> + Send + Sync + 'static,
    ) -> Self {
        Self { errand: Some(Box::new(errand)), ..self }
    }

    /// The same, when that work gives the answer.
    pub fn hand_over(errand: impl for<'a> FnOnce(&'a Call) -> BoxFuture<'a, Result> + Send + Sync + 'static) -> Self {
        Self::new(Panel::Left).then_run(errand)
    }
}
