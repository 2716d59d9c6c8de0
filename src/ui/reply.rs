//! What a screen hands back: a message, where it goes, and what follows it.

use futures::{FutureExt, future::BoxFuture};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, MessageFlags};

use super::{limits, picture, rest::Upload};
use crate::{
    table::{Phrase, Posted, Result, View, Visibility},
    text::Language,
};

/// Where an answer goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    /// A new message for the whole channel, in the table's language.
    Public,
    /// A new message for the actor alone, in their language.
    #[default]
    Private,
    /// In place of the message whose button was pressed.
    Redraw,
}

impl Visibility {
    pub fn answer(self) -> Answer {
        match self {
            Self::Public => Answer::Public,
            Self::Private => Answer::Private,
        }
    }
}

enum File {
    Bytes(Vec<u8>),
    /// Drawn as a PNG once the action has committed.
    Svg(String),
}

pub(super) type Redraw = Box<dyn FnOnce(View) -> BoxFuture<'static, Result<Reply>> + Send + Sync>;

#[derive(Default)]
pub struct Reply {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    file: Option<(String, File)>,
    pub(super) answer: Option<Answer>,
    pub(super) follow_ups: Vec<Reply>,
    pub(super) refreshes: Vec<(Posted, Redraw)>,
}

/// A reply as Discord's API takes it. It is whole, since an edit keeps whatever is left out, and is
/// parsed afresh for mentions.
#[derive(Serialize)]
pub(super) struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Value>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip)]
    file: Option<Upload>,
}

impl Message {
    pub fn file(&self) -> Option<&Upload> {
        self.file.as_ref()
    }

    /// For a new message: an edit cannot change who sees it.
    pub fn with_flags(&self, flags: Option<MessageFlags>) -> impl Serialize {
        #[derive(Serialize)]
        struct Flagged<'a> {
            #[serde(flatten)]
            message: &'a Message,
            #[serde(skip_serializing_if = "Option::is_none")]
            flags: Option<MessageFlags>,
        }
        Flagged { message: self, flags }
    }
}

impl Reply {
    /// Markdown, shortened to what Discord takes.
    pub fn text(content: impl AsRef<str>) -> Self {
        Self::default().saying(content)
    }

    pub fn news(language: Language, news: Phrase) -> Self {
        Self::text(language.say(news))
    }

    pub fn card(embed: CreateEmbed) -> Self {
        Self { embeds: vec![embed], ..Self::default() }
    }

    /// Text above the card.
    pub fn saying(self, content: impl AsRef<str>) -> Self {
        Self { content: limits::clip(content.as_ref(), limits::CONTENT), ..self }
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
    pub fn picture(self, name: &str, svg: String) -> Self {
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
        let later = std::mem::take(&mut next.follow_ups);
        self.follow_ups.extend(std::iter::once(next).chain(later));
        self
    }

    /// Then redraws another public card, from the state at that moment and under that card's lock.
    pub fn then_refresh<F>(mut self, card: Posted, draw: impl FnOnce(View) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<Self>> + Send + 'static,
    {
        self.refreshes.push((card, Box::new(move |view| draw(view).boxed())));
        self
    }

    pub(super) fn has_controls(&self) -> bool {
        !self.rows.is_empty()
    }

    /// A picture that cannot be drawn is left out: the card's text says what matters.
    pub(super) async fn into_message(self) -> Message {
        let Self { content, mut embeds, rows, file, .. } = self;
        let file = match file {
            Some((name, File::Bytes(bytes))) => Some(Upload { name, bytes }),
            Some((name, File::Svg(svg))) => match picture::draw(svg).await {
                Ok(bytes) => {
                    let card = embeds.pop();
                    embeds.extend(card.map(|card| card.attachment(&name)));
                    Some(Upload { name, bytes })
                }
                Err(error) => {
                    tracing::error!(%error, "a picture could not be drawn");
                    None
                }
            },
            None => None,
        };
        let attachments = file.iter().map(|file| json!({ "id": "0", "filename": file.name })).collect();
        Message { content, embeds, components: rows, attachments, allowed_mentions: CreateAllowedMentions::new(), file }
    }

    #[cfg(test)]
    pub fn to_json(&self) -> Value {
        json!({ "content": self.content, "embeds": self.embeds, "components": self.rows })
    }
}

/// As few rows as hold these buttons, filled evenly: six make two rows of three.
pub fn button_rows(buttons: Vec<CreateButton>) -> Vec<CreateActionRow> {
    let rows = buttons.len().div_ceil(limits::ROW_BUTTONS).max(1);
    let width = buttons.len().div_ceil(rows).max(1);
    let mut buttons = buttons.into_iter();
    let next_row = || (buttons.len() > 0).then(|| CreateActionRow::Buttons(buttons.by_ref().take(width).collect()));
    std::iter::from_fn(next_row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_picture_that_cannot_be_drawn_is_left_out_of_its_card() {
        let card = |svg: &str| Reply::card(CreateEmbed::new().title("Aria")).picture("sheet.png", svg.to_owned());
        let drawn =
            json!(card(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#).into_message().await);
        assert_eq!(drawn["embeds"][0]["image"]["url"], "attachment://sheet.png");
        let spoilt = json!(card("<svg").into_message().await);
        assert!(spoilt["embeds"][0]["title"] == "Aria" && !spoilt.to_string().contains("sheet.png"));
    }

    #[test]
    fn a_follow_up_brings_its_own_follow_ups_and_refreshes() {
        let card = serde_json::from_value(json!({"channel": "1", "message": "2"})).unwrap();
        let next =
            Reply::text("b").then_private(Reply::text("c")).then_refresh(card, |_| async { Ok(Reply::text("d")) });
        let reply = Reply::text("a").then_public(next);
        let sent: Vec<_> = reply.follow_ups.iter().map(|each| (each.content.as_str(), each.answer.unwrap())).collect();
        assert_eq!((sent, reply.refreshes.len()), (vec![("b", Answer::Public), ("c", Answer::Private)], 1));
    }
}
