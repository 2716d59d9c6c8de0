//! What a view hands back: serenity's builders, and where they go.

use futures::{FutureExt, future::BoxFuture};
use serenity::all::{CreateActionRow, CreateButton, CreateEmbed};

use super::{Call, Posted, body::Body, button_rows};
use crate::table::{Result, Tx};

/// Where an answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A new message for the whole channel, in the table's language.
    Public,
    /// A new message for the actor alone, in their language.
    Private,
    /// In place of the message whose button was pressed.
    Redraw,
}

/// In place of the pressed message if it is the presser's alone, so that nothing private lands on a
/// shared one.
pub fn in_private(call: &Call) -> Answer {
    if call.is_private(Answer::Redraw) { Answer::Redraw } else { Answer::Private }
}

pub(super) enum File {
    Bytes(Vec<u8>),
    /// Drawn as a PNG once the action has committed.
    Svg(String),
}

pub(super) type Redraw = Box<dyn FnOnce(Tx) -> BoxFuture<'static, Result<Reply>> + Send + Sync>;

#[derive(Default)]
pub struct Reply {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    pub(super) file: Option<(String, File)>,
    pub(super) answer: Option<Answer>,
    pub(super) follow_ups: Vec<Reply>,
    pub(super) refreshes: Vec<(Posted, Redraw)>,
}

/// A reply, or a closure that draws one. That runs while SQLite saves the action, which spares both
/// threads a wait, and frees the writer sooner.
pub trait Draw<'a>: Sized + 'a {
    fn later(self) -> Later<'a>;
}

pub(super) type Later<'a> = Box<dyn FnOnce() -> Reply + Send + 'a>;

impl<'a> Draw<'a> for Reply {
    fn later(self) -> Later<'a> {
        Box::new(|| self)
    }
}

impl<'a, F: FnOnce() -> Reply + Send + 'a> Draw<'a> for F {
    fn later(self) -> Later<'a> {
        Box::new(self)
    }
}

impl Reply {
    pub fn text(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn card(embed: CreateEmbed) -> Self {
        Self { embeds: vec![embed], ..Self::default() }
    }

    /// Text above the card.
    pub fn saying(self, content: impl Into<String>) -> Self {
        Self { content: content.into(), ..self }
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = CreateActionRow>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Adds these on new rows, or nothing if there are none.
    pub fn buttons(self, buttons: Vec<CreateButton>) -> Self {
        self.rows(button_rows(buttons))
    }

    pub fn file(self, name: &str, bytes: Vec<u8>) -> Self {
        Self { file: Some((name.to_owned(), File::Bytes(bytes))), ..self }
    }

    /// Shows a picture at the foot of the card. `name` ends in `.png`.
    pub fn picture(mut self, name: &str, svg: String) -> Self {
        let card: Option<CreateEmbed> = self.embeds.pop();
        self.embeds.extend(card.map(|card| card.attachment(name)));
        Self { file: Some((name.to_owned(), File::Svg(svg))), ..self }
    }

    /// Sends this elsewhere than the handler declared, having learnt better from the table.
    pub fn to(self, answer: Answer) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// Then posts another message, for the whole channel.
    pub fn then_public(self, next: Self) -> Self {
        self.then(next.to(Answer::Public))
    }

    /// Then posts another message, for the actor alone.
    pub fn then_private(self, next: Self) -> Self {
        self.then(next.to(Answer::Private))
    }

    /// What was to follow `next` still does.
    fn then(mut self, mut next: Self) -> Self {
        self.refreshes.append(&mut next.refreshes);
        let later: Vec<Self> = std::mem::take(&mut next.follow_ups);
        self.follow_ups.extend(std::iter::once(next).chain(later));
        self
    }

    /// Then redraws another public card, from the state at that moment and under that card's lock.
    pub fn then_refresh<F>(mut self, card: Posted, draw: impl FnOnce(Tx) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<Self>> + Send + 'static,
    {
        self.refreshes.push((card, Box::new(move |tx| draw(tx).boxed())));
        self
    }

    pub(super) fn body(&self) -> Body<'_> {
        Body::new(&self.content, &self.embeds, &self.rows, self.file.as_ref().map(|(name, _)| name.as_str()))
    }

    #[cfg(test)]
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self.body()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_follow_up_brings_its_own_follow_ups_and_refreshes() {
        let card = Posted { channel: 1.into(), message: 2.into() };
        let next =
            Reply::text("b").then_private(Reply::text("c")).then_refresh(card, |_| async { Ok(Reply::text("d")) });
        let reply = Reply::text("a").then_public(next);
        let sent: Vec<_> = reply.follow_ups.iter().map(|each| (each.content.as_str(), each.answer.unwrap())).collect();
        assert_eq!((sent, reply.refreshes.len()), (vec![("b", Answer::Public), ("c", Answer::Private)], 1));
    }
}
