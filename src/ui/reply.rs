//! What a screen hands back: a message, where it goes, and what follows it. Every message is Components V2,
//! but for a new one that notifies someone: a phone would show no text for it.

use futures::{FutureExt, future::BoxFuture};
use serde::Serialize;
use serde_json::{Value, json};
use twilight_model::channel::message::{Component, MessageFlags};

use super::{Card, Door, PushButton, Row, button_rows, card, limits, picture, rest::Upload, say};
use crate::{
    table::{CardRole, Lens, Phrase, Picture, Posted, Result, Secrecy, UserId, Visibility},
    text::Language,
};

/// What a message without Components V2 can hold, in characters and in rows.
const CLASSIC_TEXT: usize = 2000;
const CLASSIC_ROWS: usize = 5;
/// In characters. A longer text would lose more by being narrowed than a row takes.
const BRIEF_NEWS: usize = 280;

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

impl Secrecy {
    /// For a command: anyone can open a public answer's header and read what was typed.
    pub fn answer(self) -> Answer {
        if self == Self::Secret { Answer::Private } else { Answer::Public }
    }
}

impl Visibility {
    pub fn answer(self) -> Answer {
        match self {
            Self::Public => Answer::Public,
            Self::Private => Answer::Private,
        }
    }
}

#[derive(Clone)]
enum File {
    Bytes(Vec<u8>),
    Picture(Vec<u8>),
    /// Drawn as a PNG once the action has committed.
    Svg(String),
}

pub(super) type Redraw = Box<dyn FnOnce(Lens) -> BoxFuture<'static, Result<Reply>> + Send + Sync>;

#[derive(Default)]
pub struct Reply {
    pub(super) content: String,
    card: Option<Card>,
    rows: Vec<Row>,
    /// The language of its Menu button, if it has one.
    pub(super) menu: Option<Language>,
    notified: Vec<UserId>,
    files: Vec<(String, File)>,
    thumbnail: Option<Picture>,
    /// The message that this redraws has that thumbnail, and no other file.
    keeps_thumbnail: bool,
    pub(super) answer: Option<Answer>,
    pub(super) role: Role,
    pub(super) is_fleeting: bool,
    pub(super) live: Option<CardRole>,
    pub(super) follow_ups: Vec<Reply>,
    pub(super) refreshes: Vec<(Posted, Redraw)>,
}

/// What is special about a message's delivery.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    #[default]
    Plain,
    /// It may be added to the previous one.
    SmallChange,
    /// The handler needs to know where it was posted.
    Lasting,
    /// There is no message, only what follows.
    Silent,
}

/// A reply as Discord's API takes it. It is whole, since an edit keeps whatever is left out, and is
/// parsed afresh for mentions.
pub(super) struct Message {
    components: Vec<Component>,
    /// The same as text above rows, if it notifies someone. Its first edit makes it V2 for good.
    classic: Option<(String, Vec<Component>)>,
    notified: Vec<UserId>,
    files: Vec<Upload>,
    keeps_files: bool,
}

impl Message {
    pub fn files(&self) -> &[Upload] {
        &self.files
    }

    pub fn notifies(&self) -> bool {
        self.classic.is_some()
    }

    pub fn to_post(&self, is_private: bool) -> impl Serialize {
        let v2 = MessageFlags::IS_COMPONENTS_V2;
        match &self.classic {
            _ if is_private => self.body(&self.components, v2 | MessageFlags::EPHEMERAL, json!({})),
            // A link in a user's text would unfold.
            Some((content, rows)) => self.body(rows, MessageFlags::SUPPRESS_EMBEDS, json!({ "content": content })),
            None => self.body(&self.components, v2, json!({})),
        }
    }

    /// Also empties the content of a message that notified, which V2 cannot have.
    pub fn to_edit(&self) -> impl Serialize {
        self.body(&self.components, MessageFlags::IS_COMPONENTS_V2, json!({ "content": null }))
    }

    fn body<'a>(&self, components: &'a [Component], flags: MessageFlags, mut rest: Value) -> impl Serialize + use<'a> {
        #[derive(Serialize)]
        struct Body<'a> {
            components: &'a [Component],
            flags: MessageFlags,
            #[serde(flatten)]
            rest: Value,
        }
        if !self.keeps_files {
            let file = |(at, file): (usize, &Upload)| json!({ "id": at.to_string(), "filename": file.name });
            rest["attachments"] = self.files.iter().enumerate().map(file).collect();
        }
        rest["allowed_mentions"] = json!({ "parse": [], "users": self.notified });
        Body { components, flags, rest }
    }
}

impl Reply {
    /// Markdown.
    pub fn text(content: impl AsRef<str>) -> Self {
        Self::default().saying(content)
    }

    pub fn news(language: Language, news: Phrase) -> Self {
        Self::text(language.say(news))
    }

    pub fn card(card: Card) -> Self {
        Self { card: Some(card), ..Self::default() }
    }

    /// For an action that comes after its interaction's answer.
    pub fn silence() -> Self {
        Self { role: Role::Silent, ..Self::default() }
    }

    /// A silence that brings nothing with it.
    pub(super) fn is_nothing(&self) -> bool {
        self.role == Role::Silent && self.follow_ups.is_empty() && self.refreshes.is_empty()
    }

    /// Text above the card.
    pub fn saying(self, content: impl AsRef<str>) -> Self {
        Self { content: content.as_ref().to_owned(), ..self }
    }

    /// Adds lines above that text.
    pub(super) fn prefaced(self, lines: String) -> Self {
        let content = [lines, self.content].join("\n").trim().to_owned();
        Self { content, ..self }
    }

    /// Puts the button first, unless one of its own leads to the same place.
    pub(super) fn leading_on(mut self, button: Option<PushButton>) -> Self {
        let is_there = |button: &PushButton| self.rows.iter().any(|row| row.has(button));
        let row = button.filter(|button| !is_there(button)).map(|button| Row::Buttons(vec![button]));
        self.rows.splice(0..0, row);
        self
    }

    /// Adds the button to the first message that is sent and has room for it.
    pub(super) fn offering(mut self, button: Option<PushButton>) -> Self {
        let Some(button) = button else { return self };
        let takes_it = |reply: &Self| reply.role != Role::Silent && reply.has_room_for(2);
        if takes_it(&self) {
            self.rows.push(Row::Buttons(vec![button]));
        } else if let Some(next) = self.follow_ups.iter_mut().find(|next| takes_it(next)) {
            next.rows.push(Row::Buttons(vec![button]));
        }
        self
    }

    /// Puts these on a row of their own, if they fit.
    pub(super) fn with_ways_on(self, buttons: Vec<PushButton>) -> Self {
        if self.has_room_for(buttons.len() + 1) { self.buttons(buttons) } else { self }
    }

    /// Whether that many more components would fit.
    pub(super) fn has_room_for(&self, more: usize) -> bool {
        card::count(&self.components()) + more <= limits::COMPONENTS
    }

    /// Mentions those who are awaited. Only a new public message notifies them.
    pub fn notifying(self, users: impl IntoIterator<Item = UserId>) -> Self {
        Self { notified: users.into_iter().take(limits::CHOICES).collect(), ..self }
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Adds these on new rows, or nothing if there are none.
    pub fn buttons(self, buttons: Vec<PushButton>) -> Self {
        self.rows(button_rows(buttons))
    }

    /// Ends its controls with Menu, so that nobody has to scroll up or type to carry on.
    pub fn with_menu(self, language: Language) -> Self {
        Self { menu: Some(language), ..self }
    }

    /// For a page that Menu opens on: the four doors end it, and Undo stands where the way to Menu did. Where they would
    /// not fit, More does, which has them.
    pub fn with_doors(mut self, language: Language) -> Self {
        let [menu, undo, more] = [Door::Menu, Door::Undo, Door::More].map(|door| door.labelled(language).in_place());
        let has = |reply: &Self, button: &PushButton| reply.rows.iter().any(|row| row.has(button));
        if has(&self, &more) {
            return self;
        }
        let mut doors = Vec::from(Door::MAIN.map(|door| door.labelled(language).in_place()));
        doors.retain(|door| !has(&self, door));
        let has_room = self.has_room_for(doors.len() + 1);
        let instead = if has_room { Some(undo).filter(|undo| !has(&self, undo)) } else { Some(more) };
        self.rows.retain_mut(|row| row.replace(&menu, instead.clone()));
        if has_room { self.buttons(doors) } else { self }
    }

    pub fn file(mut self, name: &str, bytes: Vec<u8>) -> Self {
        self.files.push((name.to_owned(), File::Bytes(bytes)));
        self
    }

    /// Shows a picture at the foot of the card. `name` ends in `.png`.
    pub fn picture(mut self, name: &str, svg: String) -> Self {
        self.files.push((name.to_owned(), File::Svg(svg)));
        self
    }

    /// The same for ten at most of those that the table keeps.
    pub fn pictures(mut self, pictures: Vec<Picture>) -> Self {
        self.files.extend(pictures.into_iter().map(|Picture { name, bytes }| (name, File::Picture(bytes))));
        self
    }

    /// Beside the card's title. It is only an ornament, so it is left out wherever it would cost something.
    pub fn thumbnail(self, thumbnail: Option<Picture>) -> Self {
        Self { thumbnail, ..self }
    }

    /// For an edit of the public card that has these `components`: a click never uploads its thumbnail again.
    pub(super) fn over(mut self, components: &str) -> Self {
        let is_there = |thumbnail: &Picture| components.contains(&thumbnail.name);
        // A gallery or a file would stay behind, unseen.
        let has_others = [r#""items""#, r#""file""#].iter().any(|field| components.contains(field));
        self.keeps_thumbnail = self.files.is_empty() && !has_others && self.thumbnail.as_ref().is_some_and(is_there);
        self.thumbnail.take_if(|_| !self.keeps_thumbnail);
        self
    }

    /// Sends this elsewhere than the handler declared, having learnt better from the table.
    pub fn to(self, answer: Answer) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// If it is private, its reader's next panel deletes it. So it must be within reach again, as every page is.
    pub fn fleeting(self) -> Self {
        self.fleeting_if(true)
    }

    pub fn fleeting_if(self, is_fleeting: bool) -> Self {
        Self { is_fleeting, ..self }
    }

    /// Once it is sent, `Call::placed` says where it stands.
    pub fn lasting(self) -> Self {
        Self { role: Role::Lasting, ..self }
    }

    /// Once it is posted, `Lens::live_card` says where it stands.
    pub fn live(self, role: CardRole) -> Self {
        Self { live: Some(role), ..self.lasting() }
    }

    /// Then posts another message, for the whole channel.
    pub fn then_public(self, next: Self) -> Self {
        self.then(next.to(Answer::Public))
    }

    /// Then tells the channel of a small change made from a panel. Several in a row share one message.
    pub fn then_tell(self, language: Language, news: impl Into<Option<Phrase>>) -> Self {
        let Some(news) = news.into() else { return self };
        self.then_public(Self { role: Role::SmallChange, ..Self::news(language, news).with_menu(language) })
    }

    /// Then posts another message, for the actor alone.
    pub fn then_private(self, next: Self) -> Self {
        self.then(next.to(Answer::Private))
    }

    /// Then posts another message, which is public unless it says otherwise.
    pub fn then_post(self, next: Self) -> Self {
        if next.answer.is_some() { self.then(next) } else { self.then_public(next) }
    }

    /// What was to follow `next` still does.
    fn then(mut self, mut next: Self) -> Self {
        self.refreshes.append(&mut next.refreshes);
        let later = std::mem::take(&mut next.follow_ups);
        self.follow_ups.extend((next.role != Role::Silent).then_some(next).into_iter().chain(later));
        self
    }

    /// Then redraws another public card, for the table, from the state at that moment and under that card's lock.
    pub fn then_refresh<F>(mut self, card: Posted, draw: impl FnOnce(Lens) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<Self>> + Send + 'static,
    {
        self.refreshes.push((card, Box::new(move |lens| draw(lens).boxed())));
        self
    }

    /// The same for the actor alone, in place of every new message that was meant for the channel.
    /// `is_private` if the declared answer is.
    pub(super) fn hushed(mut self, declared: Answer, is_private: bool, language: Language) -> Self {
        let marked = |text: &str| format!("{text}\n{}", say!(language, "hushed")).trim_start().to_owned();
        let hush = |reply: Self| match reply.answer.unwrap_or(declared) {
            Answer::Public if reply.role != Role::Silent => {
                let content = marked(&reply.content);
                Self { content, notified: Vec::new(), role: Role::Plain, ..reply.to(Answer::Private) }
            }
            _ => reply,
        };
        if declared == Answer::Private && self.follow_ups.is_empty() {
            self.content = marked(&self.content);
        }
        for next in std::mem::take(&mut self.follow_ups) {
            if next.role == Role::SmallChange && is_private && self.role != Role::Silent {
                self.content = marked(&next.content);
            } else {
                self.follow_ups.push(hush(next));
            }
        }
        hush(self)
    }

    /// More than a line of news: it has a frame, or controls besides Menu.
    pub(super) fn is_card(&self) -> bool {
        self.card.is_some() || !self.rows.is_empty()
    }

    /// A public message that is too rich to notify anyone leaves that to a second, of one line.
    pub(super) fn with_summons(mut self) -> (Self, Option<Self>) {
        if self.notified.is_empty() || self.classic().is_some() {
            return (self, None);
        }
        let line = limits::clip(self.opening().0.lines().next().unwrap_or_default(), CLASSIC_TEXT / 2);
        let summons = Self { menu: self.menu, ..Self::text(line).notifying(std::mem::take(&mut self.notified)) };
        (self, Some(summons))
    }

    /// What a notification shows first, and what is left of the card.
    fn opening(&self) -> (String, Card) {
        let mut card = self.card.clone().unwrap_or_default();
        (if self.content.is_empty() { card.take_headline() } else { self.content.clone() }, card)
    }

    /// None if it notifies nobody, or needs Components V2.
    fn classic(&self) -> Option<(String, Vec<Component>)> {
        if self.notified.is_empty() || !self.files.is_empty() {
            return None;
        }
        let ((opening, card), rows) = (self.opening(), with_menu(self.rows.clone(), self.menu));
        let text = format!("{}{opening}\n{}", mentions(&self.notified), card.quoted()?).trim_end().to_owned();
        (text.encode_utf16().count() <= CLASSIC_TEXT && rows.len() <= CLASSIC_ROWS).then_some((text, rows))
    }

    /// A picture that cannot be drawn is left out: the card's text says what matters.
    pub(super) async fn into_message(mut self) -> Message {
        for (name, file) in std::mem::take(&mut self.files) {
            let File::Svg(svg) = file else {
                self.files.push((name, file));
                continue;
            };
            let png = picture::draw(svg).await.inspect_err(|error| tracing::error!(%error, "a picture is left out"));
            self.files.extend(png.map(|png| (name, File::Picture(png))));
        }
        let classic = self.classic();
        if classic.is_some() || self.card.is_none() || !self.has_room_for(0) {
            self.thumbnail = None;
        }
        let (components, keeps_files) = (self.components(), self.keeps_thumbnail && self.thumbnail.is_some());
        let thumbnail = self.thumbnail.filter(|_| !keeps_files).map(|Picture { name, bytes }| Upload { name, bytes });
        let files = self.files.into_iter().filter_map(|(name, file)| match file {
            File::Bytes(bytes) | File::Picture(bytes) => Some(Upload { name, bytes }),
            File::Svg(_) => None,
        });
        let files = thumbnail.into_iter().chain(files).collect();
        Message { components, classic, notified: self.notified, files, keeps_files }
    }

    fn components(&self) -> Vec<Component> {
        if let Some(news) = self.beside_menu().filter(|_| self.files.is_empty()) {
            return vec![news];
        }
        let names = |is_attached: bool| {
            let files = self.files.iter().filter(move |(_, file)| matches!(file, File::Bytes(_)) == is_attached);
            files.map(|(name, _)| name.as_str())
        };
        let gallery = card::gallery(names(false), self.card.as_ref());
        let body = match self.card.clone() {
            Some(card) => Some(card.into_component(self.thumbnail.as_ref().map(|it| &*it.name), gallery)),
            None => gallery,
        };
        let parts = card::text(mentions(&self.notified) + &self.content).into_iter().chain(body);
        let parts = parts.chain(names(true).map(card::file));
        let mut components: Vec<_> = parts.chain(with_menu(self.rows.clone(), self.menu)).collect();
        card::fit(&mut components);
        components
    }

    /// A few lines of news have Menu at their side, which spares them a row.
    fn beside_menu(&self) -> Option<Component> {
        let text = mentions(&self.notified) + &self.content;
        let is_brief = !self.is_card() && text.chars().count() <= BRIEF_NEWS;
        card::section(text, Door::Menu.labelled(self.menu.filter(|_| is_brief)?))
    }

    #[cfg(test)]
    pub fn to_json(&self) -> Value {
        json!({ "components": self.components() })
    }
}

fn with_menu(mut rows: Vec<Row>, menu: Option<Language>) -> Vec<Component> {
    if let Some(menu) = menu.map(|language| Door::Menu.labelled(language)) {
        match rows.iter_mut().rfind(|row| matches!(row, Row::Buttons(_))) {
            // If the row wraps on a phone, that costs no more than another.
            Some(Row::Buttons(buttons)) if buttons.len() < 4 => buttons.push(menu),
            _ => rows.push(Row::Buttons(vec![menu])),
        }
    }
    rows.into_iter().map(Component::from).collect()
}

fn mentions(users: &[UserId]) -> String {
    users.iter().map(|user| format!("<@{}> ", user.0.cast_unsigned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_picture_that_cannot_be_drawn_is_left_out_of_its_card() {
        let sent = async |svg: &str| {
            let card = Reply::card(Card::new().title("Aria")).picture("sheet.png", svg.to_owned());
            json!(card.into_message().await.to_post(false)).to_string()
        };
        let drawn = sent(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#).await;
        assert!(drawn.contains("attachment://sheet.png"));
        let spoilt = sent("<svg").await;
        assert!(spoilt.contains("Aria") && !spoilt.contains("sheet.png"));
    }

    #[tokio::test]
    async fn a_card_too_long_for_a_notification_is_followed_by_a_line_that_notifies() {
        let sent = async |reply: Reply| json!(reply.into_message().await.to_post(false));
        let card = |text: &str| Reply::card(Card::new().title("Round 2").description(text)).notifying([UserId(7)]);
        let (short, summons) = card("Go").with_summons();
        assert!(summons.is_none());
        assert_eq!(sent(short).await["content"], "<@7> **Round 2**\n>>> Go");
        let (long, summons) = card(&"é".repeat(3000)).with_summons();
        assert!(!sent(long).await.to_string().contains("<@7>"));
        assert_eq!(sent(summons.unwrap()).await["content"], "<@7> **Round 2**");
    }

    #[test]
    fn too_much_text_is_taken_from_the_longest_part() {
        let reply = Reply::card(Card::new().description("é".repeat(5000)).footer("foot")).saying("head");
        limits::assert_fits(&reply);
        assert!(reply.to_text().starts_with("head\né") && reply.to_text().ends_with("é…\n-# foot"));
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
