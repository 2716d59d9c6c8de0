//! What the bot answered, as a test reads it.

use std::ops::Deref;
use std::time::Duration;

use serde_json::Value;

use super::Discord;
use super::options::{Typed, find, plain};
use super::transcript::{OnScreen, label};
use super::webhooks::{DEFERRED_MESSAGE, DEFERRED_UPDATE};
use super::world::{Answer, Exchange, File, Id, Intent, Post, Trigger, World, list, prose};

/// A live handle: it shows later edits. Mentions read `@Ana` and `#general`, emojis `:name:`.
#[derive(Clone)]
pub struct Message {
    discord: Discord,
    pub id: Id,
}

/// The answer to one action. It reads as the message that it created or updated.
#[derive(Clone)]
pub struct Reply {
    discord: Discord,
    exchange: Id,
    answer: Answer,
    message: Option<Message>,
}

/// Names a button or a select: by index, or by its whole label, the start of it, or a part of it.
pub trait Pick {
    fn among<'a>(&self, components: &[&'a Value]) -> Typed<&'a Value>;
}

impl Pick for usize {
    fn among<'a>(&self, components: &[&'a Value]) -> Typed<&'a Value> {
        let missing = || format!("there is no component {self} among {}", components.len());
        components.get(*self).copied().ok_or_else(missing)
    }
}

impl Pick for &str {
    fn among<'a>(&self, components: &[&'a Value]) -> Typed<&'a Value> {
        find(self, components, |component| bare_label(component)).copied()
    }
}

impl Pick for &String {
    fn among<'a>(&self, components: &[&'a Value]) -> Typed<&'a Value> {
        self.as_str().among(components)
    }
}

/// Without the emoji, unless that is all there is.
fn bare_label(component: &Value) -> String {
    component["label"].as_str().map_or_else(|| label(component), String::from)
}

impl Message {
    /// All that it says, without its controls.
    pub fn text(&self) -> String {
        self.read(|world, post| world.readable(&prose(&post.body)))
    }

    /// The labels of the buttons, disabled ones included.
    pub fn labels(&self) -> Vec<String> {
        self.read(|_, post| post.body.buttons().into_iter().map(bare_label).collect())
    }

    pub fn enabled_labels(&self) -> Vec<String> {
        self.read(|_, post| {
            post.body.buttons().into_iter().filter(|button| button["disabled"] != true).map(bare_label).collect()
        })
    }

    /// A button's custom id, to `press` later.
    #[track_caller]
    pub fn button(&self, button: impl Pick) -> String {
        let id = self.read(|_, post| button.among(&post.body.buttons()).map(|button| plain(&button["custom_id"])));
        id.expect("a button")
    }

    /// The labels of a select's options.
    #[track_caller]
    pub fn options(&self, select: impl Pick) -> Vec<String> {
        let labels = |select: &Value| list(&select["options"]).iter().map(bare_label).collect();
        self.read(|_, post| select.among(&post.body.selects()).map(labels)).expect("a select")
    }

    pub fn files(&self) -> Vec<File> {
        self.read(|_, post| post.body.files.clone())
    }

    /// Who was notified, as `@Ana`. A deferred answer is an edit, and notifies nobody.
    pub fn pings(&self) -> Vec<String> {
        self.read(|world, post| post.pings.iter().map(|ping| world.readable(ping)).collect())
    }

    pub fn is_private(&self) -> bool {
        self.read(|_, post| post.only_for.is_some())
    }

    pub fn is_deleted(&self) -> bool {
        self.read(|_, post| post.deleted)
    }

    /// The message as Discord would send it, for colours, styles and raw text.
    pub fn json(&self) -> Value {
        self.read(|world, _| world.message_json(self.id))
    }

    /// Deletes the message, as a moderator would.
    pub fn delete(&self) {
        self.discord.catch_up();
        self.discord.world().post(self.id).deleted = true;
    }

    #[track_caller]
    pub fn assert_has(&self, expected: &str) -> &Self {
        let text = self.text();
        assert!(reads(&text, expected), "{expected:?} is missing from:\n{text}");
        self
    }

    #[track_caller]
    pub fn assert_lacks(&self, unwanted: &str) -> &Self {
        let text = self.text();
        assert!(!reads(&text, unwanted), "{unwanted:?} is in:\n{text}");
        self
    }

    /// Waits for an edit that brings this text.
    #[track_caller]
    pub fn wait_for(&self, expected: &str) -> &Self {
        self.discord.wait(&format!("{expected:?} in a message"), |world| {
            world.readable(&prose(&world.posts[&self.id].body)).contains(expected).then_some(self)
        })
    }

    #[track_caller]
    pub fn wait_until_it_lacks(&self, unwanted: &str) -> &Self {
        self.discord.wait(&format!("{unwanted:?} to leave a message"), |world| {
            (!world.readable(&prose(&world.posts[&self.id].body)).contains(unwanted)).then_some(self)
        })
    }

    pub(super) fn room(&self) -> Id {
        self.discord.world().posts[&self.id].room
    }

    fn read<T>(&self, read: impl FnOnce(&World, &Post) -> T) -> T {
        self.discord.catch_up();
        let world = self.discord.world();
        read(&world, &world.posts[&self.id])
    }
}

/// What a job took. A tap is a button, a select or a submitted form.
#[derive(Debug, Default, PartialEq)]
pub struct Cost {
    pub commands: usize,
    pub taps: usize,
    pub public_messages: usize,
}

impl Cost {
    #[track_caller]
    pub fn assert_within(&self, commands: usize, taps: usize, public_messages: usize) {
        let is_within = self.commands <= commands && self.taps <= taps && self.public_messages <= public_messages;
        assert!(is_within, "{self:?} is over {commands} commands, {taps} taps and {public_messages} public messages");
    }
}

impl Discord {
    pub fn cost_of<T>(&self, job: impl FnOnce() -> T) -> (T, Cost) {
        self.catch_up();
        let start = self.world().new_id();
        let outcome = job();
        self.settle();
        let world = self.world();
        let triggers: Vec<_> = world.exchanges.range(start..).map(|(_, exchange)| exchange.intent.trigger).collect();
        let count = |kinds: &[Trigger]| triggers.iter().filter(|trigger| kinds.contains(trigger)).count();
        let is_new = |(id, post): &(&Id, &Post)| **id > start && post.only_for.is_none() && !post.deleted;
        let (commands, taps) = (count(&[Trigger::Command]), count(&[Trigger::Component, Trigger::Modal]));
        (outcome, Cost { commands, taps, public_messages: world.posts.iter().filter(is_new).count() })
    }

    /// The private messages that this user still has on screen, oldest first.
    pub fn panels_of(&self, user: &super::User) -> Vec<Message> {
        self.settle();
        let world = self.world();
        let panels = world.posts.iter().filter(|(_, post)| post.only_for == Some(user.id) && !post.deleted);
        panels.map(|(&id, _)| Message { discord: self.clone(), id }).collect()
    }

    /// A channel's public messages, newest first.
    pub fn messages_in(&self, channel: &super::Channel) -> Vec<Message> {
        self.catch_up();
        self.world().history(channel.id).into_iter().map(|id| Message { discord: self.clone(), id }).collect()
    }
}

impl Reply {
    pub(super) fn new(discord: Discord, exchange: Id, answer: Answer) -> Self {
        let message = match answer {
            Answer::Message(id) => Some(Message { discord: discord.clone(), id }),
            _ => None,
        };
        Self { discord, exchange, answer, message }
    }

    /// Whether the answer redrew the clicked message, rather than posting another.
    pub fn is_update(&self) -> bool {
        self.message.as_ref().is_some_and(|message| self.intent().source == Some(message.id))
    }

    pub fn is_modal(&self) -> bool {
        matches!(self.answer, Answer::Modal(_))
    }

    #[track_caller]
    pub fn modal(&self) -> &Value {
        match &self.answer {
            Answer::Modal(modal) => modal,
            _ => panic!("expected a modal, got:\n{}", self.text()),
        }
    }

    /// Each suggestion's name and value.
    #[track_caller]
    pub fn suggestions(&self) -> Vec<(String, String)> {
        let Answer::Suggestions(choices) = &self.answer else {
            panic!("the answer is not a list of suggestions");
        };
        choices.iter().map(|choice| (plain(&choice["name"]), plain(&choice["value"]))).collect()
    }

    /// The messages that came after the answer.
    pub fn follow_ups(&self) -> Vec<Message> {
        let ids = self.read(|exchange| exchange.follow_ups.clone());
        ids.into_iter().map(|id| Message { discord: self.discord.clone(), id }).collect()
    }

    /// Waits for a follow-up, counted from 0.
    #[track_caller]
    pub fn follow_up(&self, index: usize) -> Message {
        let id =
            self.discord.wait("a follow-up", |world| world.exchanges[&self.exchange].follow_ups.get(index).copied());
        Message { discord: self.discord.clone(), id }
    }

    /// Failed attempts count too.
    pub fn rest_calls(&self) -> usize {
        self.read(|exchange| exchange.rest_calls)
    }

    pub fn was_deferred(&self) -> bool {
        self.read(|exchange| matches!(exchange.response, Some((DEFERRED_MESSAGE | DEFERRED_UPDATE, _))))
    }

    /// The time from the event to the first response.
    pub fn latency(&self) -> Duration {
        self.read(|exchange| exchange.response.map(|(_, took)| took).unwrap_or_default())
    }

    pub(super) fn intent(&self) -> Intent {
        self.read(|exchange| exchange.intent.clone())
    }

    fn read<T>(&self, read: impl FnOnce(&Exchange) -> T) -> T {
        self.discord.catch_up();
        read(&self.discord.world().exchanges[&self.exchange])
    }
}

impl Deref for Reply {
    type Target = Message;

    #[track_caller]
    fn deref(&self) -> &Message {
        self.message.as_ref().expect("the answer is a message, not a modal or suggestions")
    }
}

/// A reader cannot tell French's non-breaking spaces from the others.
fn reads(text: &str, part: &str) -> bool {
    text.replace('\u{a0}', " ").contains(&part.replace('\u{a0}', " "))
}
