//! Running a panel that is made of pages and steps: each step acts once, then its page is drawn again.

use futures::future::{BoxFuture, FutureExt};

use super::{Call, Control, Form, Input, PanelPage, Pen, Press, Reply};
use crate::{
    table::{Error, Phrase, Result, Tap, Tx, View, refusal},
    text::Language,
};

/// What a panel's pages show and do. Each checks the presser's rights, through its screen or its action.
pub trait Pages: PanelPage {
    fn draw(pen: &Pen<Self>) -> impl Future<Output = Result<Reply>> + Send;

    /// `picked` is the option that opened it, if a menu did.
    fn form(pen: &Pen<Self>, step: Self::Step, picked: Input<'_>) -> impl Future<Output = Result<Form>> + Send;

    fn act(self, tx: &Tx, step: Self::Step, input: Input<'_>) -> impl Future<Output = Result<Outcome<Self>>> + Send;

    fn open(self, call: &Call) -> BoxFuture<'_, Result> {
        Control::Go(self).press(call).boxed()
    }
}

/// What follows a step.
pub struct Outcome<P> {
    page: Option<P>,
    news: Option<Phrase>,
    aside: Vec<Phrase>,
    card: Option<Reply>,
}

impl<P> Outcome<P> {
    pub const QUIET: Self = Self { page: None, news: None, aside: Vec::new(), card: None };

    /// A line for the table.
    pub fn news(news: impl Into<Option<Phrase>>) -> Self {
        Self { news: news.into(), ..Self::QUIET }
    }

    /// Lines above the page, for the actor alone.
    pub fn aside(aside: Vec<Phrase>) -> Self {
        Self { aside, ..Self::QUIET }
    }

    /// A new message, which is public unless it says otherwise.
    pub fn card(card: Reply) -> Self {
        Self { card: Some(card), ..Self::QUIET }
    }

    /// The panel goes on to another page.
    pub fn on(self, page: P) -> Self {
        Self { page: Some(page), ..self }
    }
}

impl<P: Pages> Press for Control<P> {
    const TAKES_TURNS: bool = false;

    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Go(page) => call.panel(|view, language| show(view, language, page, None)).await,
            Self::Turn(page, step, part) => {
                call.panel(|view, language| show(view, language, page, Some((step, part)))).await
            }
            Self::Ask(page, step) => {
                let pen = pen(call.read().await?, call.actor().language, page, None).await?;
                let form = P::form(&pen, step, call.input()).await?;
                drop(pen);
                call.ask(form).await
            }
            Self::Do(page, step, _) => take(call, call.tap(&self), page, step).await,
            Self::Fill(page, step, _) => take(call, call.tap(&self), page, step).await.map_err(|error| match error {
                // The form has closed, so what was typed in it is handed back.
                Error::Refused(why) => {
                    let typed: Vec<_> = call.values().iter().filter(|text| !text.trim().is_empty()).cloned().collect();
                    refusal!("form-refused", why = why, typed = typed.join(" | "))
                }
                other => other,
            }),
        }
    }
}

fn take<P: Pages>(call: &Call, tap: Tap, page: P, step: P::Step) -> BoxFuture<'_, Result> {
    let work = move |tx: Tx, language: Language| async move {
        if !tx.is_new(tap).await? {
            return Ok(show((*tx).clone(), language, page, None).await?.outdated(language));
        }
        let Outcome { page: next, news, aside, card } = page.act(&tx, step, call.input()).await?;
        let mut panel = show((*tx).clone(), language, next.unwrap_or(page), None).await?;
        if !aside.is_empty() {
            panel = panel.saying(language.lines(aside));
        }
        Ok(card.into_iter().fold(panel.then_tell(tx.language(), news), Reply::then_post))
    };
    call.act(call.in_private(), work).boxed()
}

async fn pen<P: Pages>(view: View, language: Language, page: P, turned: Option<(P::Step, usize)>) -> Result<Pen<P>> {
    Ok(Pen { taps: view.taps().await?, view, language, page, turned })
}

fn show<P: Pages>(
    view: View,
    language: Language,
    page: P,
    turned: Option<(P::Step, usize)>,
) -> BoxFuture<'static, Result<Reply>> {
    async move { P::draw(&pen(view, language, page, turned).await?).await }.boxed()
}
