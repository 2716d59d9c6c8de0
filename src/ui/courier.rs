//! Gets an interaction's messages to Discord: within its deadline, by another road when one fails, and
//! never twice.

use std::{sync::Arc, time::Duration};

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, InteractionType, MessageFlags, Permissions};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep, timeout_at},
};

use super::{
    Answer, Envelope, Interaction, Reply,
    form::Modal,
    interaction::DEADLINE,
    panels::Removal,
    reply::Message,
    rest::{Request, Rest, RestError},
    shut_threads::ShutThreads,
};
use crate::{
    store::{ChannelId, MessageId},
    table::{Posted, phrase},
    text::Language,
};

/// Leaves the deferral time to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// Then an interaction's token no longer serves.
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// In bytes: about a second of a home uplink. A larger file is never a first response.
const SMALL_FILE: usize = 128 << 10;
/// For a message whose request failed to show in its channel, if it went through all the same.
const SETTLE: Duration = Duration::from_secs(1);
/// For a post in the channel: time for one request to hang and another to go through.
const POST_PATIENCE: Duration = Duration::from_secs(20);
const UNKNOWN_MESSAGE: u32 = 10008;
const UNKNOWN_INTERACTION: u32 = 10062;
const ALREADY_ANSWERED: u32 = 40060;
const ORIGINAL: &str = "/messages/@original";

/// Discord's kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Form = 9,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// Discord now expects an edit of this.
    Deferred(Answer),
    Answered,
    /// No first response is known to have arrived, and without one the token does not serve.
    Unheard,
}

/// The message whose control was pressed.
#[derive(Clone, Copy)]
pub(super) struct Pressed {
    pub message: MessageId,
    pub is_private: bool,
}

pub(super) struct Courier {
    rest: Rest,
    shut_threads: Arc<ShutThreads>,
    application: ApplicationId,
    interaction: InteractionId,
    token: String,
    received: Instant,
    channel: ChannelId,
    rights: Permissions,
    pressed: Option<Pressed>,
    /// Held while a message is on its way.
    sent: Mutex<Sent>,
}

struct Sent {
    stage: Stage,
    /// How many public messages bear this interaction's id.
    public: usize,
    /// How many went by way of the channel.
    posted: usize,
}

/// The message's id, where Discord gave it.
type Delivery = Result<Option<MessageId>, RestError>;

impl Courier {
    pub fn new(
        rest: Rest,
        shut_threads: Arc<ShutThreads>,
        application: ApplicationId,
        envelope: &Envelope,
        interaction: &Interaction,
    ) -> Self {
        Self {
            rest,
            shut_threads,
            application,
            interaction: envelope.id,
            token: envelope.token.clone(),
            received: Instant::now(),
            channel: interaction.channel(),
            rights: interaction.bot_rights(),
            pressed: interaction.message.as_ref().map(|it| Pressed { message: it.id, is_private: it.is_private() }),
            sent: Mutex::new(Sent { stage: Stage::Unanswered, public: 0, posted: 0 }),
        }
    }

    pub fn channel(&self) -> ChannelId {
        self.channel
    }

    pub fn pressed(&self) -> Option<Pressed> {
        self.pressed
    }

    pub fn editable_card(&self) -> Option<Posted> {
        self.pressed.filter(|card| !card.is_private).and_then(|card| self.place(card.message))
    }

    pub fn time_to_defer(&self) -> Instant {
        self.received + DEFER_AFTER
    }

    /// Does nothing once there has been a first response.
    pub async fn defer(&self, declared: impl FnOnce() -> Answer) {
        let mut sent = self.sent.lock().await;
        if sent.stage == Stage::Unanswered {
            // After a deferred update, a click can still be answered anywhere.
            let answer = if self.pressed.is_some() { Answer::Redraw } else { self.possible(declared()) };
            sent.stage = self.acknowledge(answer).await;
        }
    }

    /// None if it is too late for a form.
    pub async fn open_form(&self, form: Modal) -> Option<Result<(), RestError>> {
        let mut sent = self.sent.lock().await;
        if sent.stage != Stage::Unanswered {
            return None;
        }
        sent.stage = Stage::Answered;
        Some(self.first_response(self.callback(Callback::Form, form, false), false).await.map(drop))
    }

    /// A menu shows its last choice, and will not take it again, until its message is edited. An empty edit will do.
    pub async fn reset_menu(&self) -> Result<(), RestError> {
        let mut sent = self.sent.lock().await;
        if sent.stage == Stage::Unanswered {
            let reset = self.first_response(self.callback(Callback::Update, json!({}), false), false).await;
            sent.stage = if reset.as_ref().is_err_and(|it| !it.is_uncertain()) {
                Stage::Unheard
            } else {
                Stage::Deferred(Answer::Redraw)
            };
            return reset.map(drop);
        }
        let reset = self.webhook(Method::PATCH, ORIGINAL).json(json!({})).until(Instant::now() + DEADLINE);
        if sent.stage == Stage::Deferred(Answer::Redraw) { self.id_from(reset).await.map(drop) } else { Ok(()) }
    }

    /// Returns the place of a new public message, which it knows at least with `wants_place`.
    pub async fn deliver(
        &self,
        answer: Answer,
        message: &Message,
        wants_place: bool,
    ) -> Result<Option<Posted>, RestError> {
        let (answer, mut sent) = (self.possible(answer), self.sent.lock().await);
        if answer != Answer::Public {
            return self.by_token(&mut sent.stage, answer, message, false).await.map(|_| None);
        }
        Ok(self.publish(&mut sent, message, wants_place).await?.and_then(|id| self.place(id)))
    }

    /// A new message for the actor alone. Discord gives its id at no further call.
    pub async fn deliver_privately(&self, message: &Message) -> Delivery {
        self.by_token(&mut self.sent.lock().await.stage, Answer::Private, message, self.pressed.is_some()).await
    }

    /// For a private message that this interaction has sent or redrawn.
    pub fn removal(&self, message: MessageId) -> Removal {
        let is_redrawn = self.pressed.is_some_and(|pressed| pressed.message == message);
        let path = if is_redrawn { ORIGINAL.to_owned() } else { format!("/messages/{}", message.0) };
        // With time to travel: Discord bans an address that sends too many spent tokens.
        Removal { request: self.webhook(Method::DELETE, &path), until: self.received + TOKEN_LIFE - POST_PATIENCE }
    }

    /// The pressed card, if the bot's own token can still edit it after this failure to redraw it.
    pub fn card_to_mend(&self, error: &RestError) -> Option<Posted> {
        self.editable_card().filter(|_| !error.is(UNKNOWN_MESSAGE))
    }

    async fn publish(&self, sent: &mut Sent, message: &Message, wants_id: bool) -> Delivery {
        let mut may_post = self.may_post(message);
        if may_post && self.is_better_posted(sent.stage, message) {
            if sent.stage == Stage::Unanswered {
                sent.stage = self.acknowledge(Answer::Redraw).await;
            }
            match self.post_in_channel(sent, message).await {
                Err(error) if !error.is_uncertain() => {
                    tracing::info!(%error, "a message could not be posted in its channel; it is sent as a reply");
                    may_post = false;
                }
                delivery => return delivery,
            }
        }
        match self.by_token(&mut sent.stage, Answer::Public, message, wants_id).await {
            Err(error) if may_post => self.recover(sent, message, error).await,
            delivery => delivery.inspect(|_| sent.public += 1),
        }
    }

    fn may_post(&self, message: &Message) -> bool {
        self.rights.view_channel()
            && self.rights.send_messages()
            && (message.files().is_empty() || self.rights.attach_files())
    }

    fn is_better_posted(&self, stage: Stage, message: &Message) -> bool {
        match stage {
            Stage::Unheard => true,
            // Filling the placeholder in is an edit, which notifies nobody.
            Stage::Deferred(Answer::Public) => message.notifies(),
            // Above a reply to a private message, everyone else reads "Original message was deleted".
            _ => self.pressed.is_some_and(|card| card.is_private),
        }
    }

    async fn by_token(&self, stage: &mut Stage, answer: Answer, message: &Message, wants_id: bool) -> Delivery {
        let new = message.to_post(answer == Answer::Private);
        if *stage == Stage::Unanswered {
            let request = match answer {
                Answer::Redraw => self.callback(Callback::Update, message.to_edit(), false),
                _ => self.callback(Callback::Message, &new, wants_id),
            };
            let first = self.first_response(request.files(message.files()), wants_id);
            // An upload that drags on is dropped for a deferral, and made again with no deadline.
            let delivery = match message.files().iter().map(|file| file.bytes.len()).sum() {
                0 => Some(first.await),
                1..=SMALL_FILE => timeout_at(self.time_to_defer(), first).await.ok(),
                _ => None,
            };
            if let Some(delivery) = delivery {
                *stage = if delivery.is_ok() { Stage::Answered } else { Stage::Unheard };
                return delivery;
            }
            *stage = self.acknowledge(answer).await;
        }
        match *stage {
            Stage::Deferred(deferred) if deferred == answer => {
                let edit = self.webhook(Method::PATCH, ORIGINAL).json(message.to_edit()).files(message.files());
                // Clicks on a public card wait for this, and there is another road to it.
                let is_shared = answer == Answer::Redraw && self.editable_card().is_some();
                let edit = if is_shared { edit.until(Instant::now() + DEADLINE) } else { edit };
                return self.id_from(edit).await.inspect(|_| *stage = Stage::Answered);
            }
            Stage::Deferred(Answer::Redraw) => *stage = Stage::Answered,
            Stage::Deferred(_) => self.drop_placeholder(stage).await?,
            _ => {}
        }
        self.id_from(self.webhook(Method::POST, "").json(&new).files(message.files()).at_most_once()).await
    }

    /// While a deferral's placeholder stands, a follow-up would fill it, and take its visibility.
    async fn drop_placeholder(&self, stage: &mut Stage) -> Result<(), RestError> {
        if matches!(stage, Stage::Deferred(Answer::Public | Answer::Private)) {
            done_if(UNKNOWN_MESSAGE, self.id_from(self.webhook(Method::DELETE, ORIGINAL)).await)?;
            *stage = Stage::Answered;
        }
        Ok(())
    }

    /// A public message that failed goes through the channel instead, once it is sure not to be there.
    async fn recover(&self, sent: &mut Sent, message: &Message, error: RestError) -> Delivery {
        #[derive(Deserialize)]
        struct Recent {
            id: MessageId,
            #[serde(default)]
            interaction_metadata: Value,
            flags: Option<MessageFlags>,
        }
        if error.is_uncertain() && !self.rights.read_message_history() {
            return Err(error);
        }
        if error.is_uncertain() {
            sleep(SETTLE).await;
            let path = format!("/channels/{}/messages?limit=25", self.channel.0);
            let mut ours: Vec<Recent> = self.rest.fetch(Request::new(Method::GET, &path)).await?;
            ours.retain(|recent| {
                let is_placeholder = recent.flags.is_some_and(|flags| flags.contains(MessageFlags::LOADING));
                recent.interaction_metadata["id"] == self.interaction.to_string() && !is_placeholder
            });
            if ours.len() > sent.public {
                (sent.stage, sent.public) = (Stage::Answered, ours.len());
                return Ok(Some(ours[0].id));
            }
        }
        tracing::warn!(%error, "an answer did not arrive; it is posted in its channel instead");
        self.post_in_channel(sent, message).await
    }

    pub async fn post_elsewhere(&self, channel: ChannelId, message: &Message) -> Result<Posted, RestError> {
        #[derive(serde::Deserialize)]
        struct Created {
            id: MessageId,
        }
        let post = self.post(&mut *self.sent.lock().await, channel, message);
        self.rest.fetch(post).await.map(|Created { id }| Posted { channel, message: id })
    }

    fn post(&self, sent: &mut Sent, channel: ChannelId, message: &Message) -> Request {
        let mut body = json!(message.to_post(false));
        sent.posted += 1;
        // With these, Discord takes a repeated request only once.
        (body["nonce"], body["enforce_nonce"]) = (format!("{}-{}", self.interaction, sent.posted).into(), true.into());
        let post = Request::new(Method::POST, &format!("/channels/{}/messages", channel.0));
        post.json(body).files(message.files()).until(Instant::now() + POST_PATIENCE)
    }

    async fn post_in_channel(&self, sent: &mut Sent, message: &Message) -> Delivery {
        let post = self.post(sent, self.channel, message);
        let id = self.id_from(post).await.inspect_err(|error| self.shut_threads.note(self.channel, error))?;
        // If it stays, the next message tries again.
        let _ = self.drop_placeholder(&mut sent.stage).await;
        Ok(id)
    }

    async fn acknowledge(&self, answer: Answer) -> Stage {
        let kind = if answer == Answer::Redraw { Callback::DeferredUpdate } else { Callback::DeferredMessage };
        let data = if answer == Answer::Private { json!({ "flags": MessageFlags::EPHEMERAL }) } else { json!({}) };
        match self.first_response(self.callback(kind, data, false), false).await {
            Err(error) if !error.is_uncertain() => {
                tracing::warn!(%error, "a deferral was lost");
                Stage::Unheard
            }
            // If it did not arrive, it is too late for any other first response.
            _ => Stage::Deferred(answer),
        }
    }

    /// Of two first responses, Discord refuses the later with either of two codes. One of them also means
    /// "too late", and only the original message tells which.
    async fn first_response(&self, request: Request, wants_id: bool) -> Delivery {
        let original = || self.id_from(self.webhook(Method::GET, ORIGINAL).until(Instant::now() + DEADLINE));
        match self.id_from(request.until(self.received + DEADLINE).urgent()).await {
            Err(error) if error.is(ALREADY_ANSWERED) && wants_id => Ok(original().await.unwrap_or_default()),
            Err(error) if error.is(ALREADY_ANSWERED) => Ok(None),
            // A form leaves no message, but its token serves.
            Err(error) if error.is(UNKNOWN_INTERACTION) => done_if(UNKNOWN_MESSAGE, original().await)
                .map_err(|unseen| if unseen.is_uncertain() { unseen } else { error }),
            delivery => delivery,
        }
    }

    async fn id_from(&self, request: Request) -> Delivery {
        let body = self.rest.send(request).await?.bytes().await.unwrap_or_default();
        let answer: Value = serde_json::from_slice(&body).unwrap_or_default();
        Ok(MessageId::deserialize(answer.pointer("/resource/message/id").unwrap_or(&answer["id"])).ok())
    }

    fn callback(&self, kind: Callback, data: impl Serialize, wants_id: bool) -> Request {
        callback(self.interaction, &self.token, kind, data, wants_id)
    }

    fn webhook(&self, method: Method, path: &str) -> Request {
        let path = format!("/webhooks/{}/{}{path}", self.application, self.token);
        Request::new(method, &path).until(self.received + TOKEN_LIFE)
    }

    /// A command has no message to redraw.
    fn possible(&self, answer: Answer) -> Answer {
        if answer == Answer::Redraw && self.pressed.is_none() { Answer::Private } else { answer }
    }

    fn place(&self, message: MessageId) -> Option<Posted> {
        self.rights.view_channel().then_some(Posted { channel: self.channel, message })
    }
}

/// Answers an interaction of which nothing more could be read.
pub async fn apologise(rest: &Rest, envelope: &Envelope) -> Result<(), RestError> {
    if envelope.kind == InteractionType::Autocomplete {
        return Ok(());
    }
    let message = Reply::news(Language::of_locale(&envelope.locale), phrase!("fault-unreadable")).into_message().await;
    let private = message.to_post(true);
    rest.send(callback(envelope.id, &envelope.token, Callback::Message, private, false).urgent()).await.map(drop)
}

pub(super) fn edit(card: Posted, message: &Message) -> Request {
    let path = format!("/channels/{}/messages/{}", card.channel.0, card.message.0);
    Request::new(Method::PATCH, &path).json(message.to_edit()).files(message.files())
}

fn callback(id: InteractionId, token: &str, kind: Callback, data: impl Serialize, wants_id: bool) -> Request {
    #[derive(Serialize)]
    struct FirstResponse<T> {
        r#type: u8,
        data: T,
    }
    let query = if wants_id { "?with_response=true" } else { "" };
    let request = Request::new(Method::POST, &format!("/interactions/{id}/{token}/callback{query}"));
    request.json(FirstResponse { r#type: kind as u8, data })
}

/// Discord refuses with `code` when an attempt that seemed to fail had gone through.
fn done_if(code: u32, delivery: Delivery) -> Delivery {
    delivery.or_else(|error| if error.is(code) { Ok(None) } else { Err(error) })
}
