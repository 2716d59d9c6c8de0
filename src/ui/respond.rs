//! The one place that replies: in order for each card, within Discord's deadline, and never mute.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    pin::pin,
    sync::{Arc, PoisonError, Weak},
    time::Duration,
};

use futures::{FutureExt, future::BoxFuture};
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateModal, Interaction, InteractionId, MessageFlags, MessageId};
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::{Instant, timeout_at},
};

use super::{
    Answer, Call, Posted, Reply,
    body::Body,
    picture,
    reply::{File, Redraw},
    rest::{Request, RestError},
};
use crate::table::{Error, Result, phrase};

/// Discord waits this long for the first response.
const DEADLINE: Duration = Duration::from_secs(3);
/// Leaves the deferral time to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// Then an interaction's token no longer serves.
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const UNKNOWN_MESSAGE: u32 = 10008;
const ALREADY_ANSWERED: u32 = 40060;

/// Discord's kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Modal = 9,
}

#[derive(Serialize)]
struct FirstResponse<T> {
    r#type: u8,
    data: T,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// Discord now expects an edit of this.
    Deferred(Answer),
    Answered,
}

pub(super) struct Responder {
    id: InteractionId,
    token: String,
    received: Instant,
    stage: Mutex<Stage>,
    plans: std::sync::Mutex<Plans>,
}

struct Plans {
    answer: Answer,
    refreshes: Vec<(Posted, Redraw)>,
}

impl Responder {
    pub fn new(interaction: &Interaction) -> Self {
        Self {
            id: interaction.id(),
            token: interaction.token().to_owned(),
            received: Instant::now(),
            stage: Mutex::new(Stage::Unanswered),
            plans: std::sync::Mutex::new(Plans { answer: Answer::Private, refreshes: Vec::new() }),
        }
    }

    fn plans(&self) -> std::sync::MutexGuard<'_, Plans> {
        self.plans.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One queue for each card that is being pressed. A click acts, draws and sends in its turn, so
/// the last drawing to reach Discord is the latest.
#[derive(Default)]
pub(super) struct CardLocks(std::sync::Mutex<HashMap<MessageId, Weak<Mutex<()>>>>);

impl CardLocks {
    async fn lock(&self, card: MessageId) -> OwnedMutexGuard<()> {
        let queue: Arc<Mutex<()>> = {
            let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if queues.len() == queues.capacity() {
                queues.retain(|_, queue| queue.strong_count() > 0);
            }
            let queue: Arc<Mutex<()>> = queues.get(&card).and_then(Weak::upgrade).unwrap_or_default();
            queues.insert(card, Arc::downgrade(&queue));
            queue
        };
        queue.lock_owned().await
    }
}

impl Call {
    /// Runs a handler to its end. It is deferred if it is slow, and whatever goes wrong in it is
    /// answered in private, then returned.
    pub async fn serve(&self, handler: BoxFuture<'_, Result>) -> Result {
        let mut work = pin!(async {
            let _turn: Option<OwnedMutexGuard<()>> = match self.source {
                Some(source) => Some(self.host.locks.lock(source.posted.message).await),
                None => None,
            };
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            let outcome: Result = outcome.unwrap_or_else(|_| Err(Error::Fault("a handler panicked".to_owned())));
            if let Err(error) = &outcome {
                self.explain(error).boxed().await;
            }
            outcome
        });
        let outcome: Result = match timeout_at(self.responder.received + DEFER_AFTER, &mut work).await {
            Ok(outcome) => outcome,
            Err(_) => tokio::join!(self.defer().boxed(), work).1,
        };
        let refreshes: Vec<(Posted, Redraw)> = std::mem::take(&mut self.responder.plans().refreshes);
        for (card, draw) in refreshes {
            if let Err(error) = self.refresh(card, draw).boxed().await {
                tracing::warn!(%error, "a card could not be refreshed");
            }
        }
        outcome
    }

    /// Says where the answer will go, since a deferral fixes that. Until then it is private.
    pub fn declare(&self, answer: Answer) {
        self.responder.plans().answer = answer;
    }

    /// Sends the answer, then its follow-ups.
    pub async fn send(&self, mut reply: Reply) -> Result {
        let declared: Answer = self.responder.plans().answer;
        self.responder.plans().refreshes.append(&mut reply.refreshes);
        let follow_ups: Vec<Reply> = std::mem::take(&mut reply.follow_ups);
        for message in std::iter::once(reply).chain(follow_ups) {
            let answer: Answer = match message.answer.unwrap_or(declared) {
                Answer::Redraw if self.source.is_none() => Answer::Private,
                answer => answer,
            };
            let file: Upload = upload(&message).await?;
            // The action stands, so an apology that says otherwise would mislead.
            if let Err(error) = self.deliver(answer, message.body(), file).await {
                tracing::warn!(%error, "a reply was lost");
                break;
            }
        }
        Ok(())
    }

    /// Answers with a modal. Nothing slow may come first, since a modal cannot be deferred.
    pub async fn ask(&self, modal: CreateModal) -> Result {
        let mut stage = self.responder.stage.lock().await;
        if *stage != Stage::Unanswered {
            return Err(Error::Refused(phrase!("too-slow")));
        }
        *stage = Stage::Answered;
        if let Err(error) = self.callback(Callback::Modal, modal, None).await {
            tracing::warn!(%error, "a modal was lost");
        }
        Ok(())
    }

    /// Tells the actor, in private, why nothing happened.
    pub async fn explain(&self, error: &Error) {
        let Some(phrase) = error.explanation() else { return };
        let text: String = super::limits::clip(&self.actor().language.say(phrase), super::limits::CONTENT);
        if let Err(error) = self.deliver(Answer::Private, Reply::text(text).body(), None).await {
            tracing::warn!(%error, "a refusal was lost");
        }
    }

    async fn defer(&self) {
        let mut stage = self.responder.stage.lock().await;
        if *stage != Stage::Unanswered {
            return;
        }
        // After a deferred update, a click can still be answered anywhere.
        let (callback, answer, data): (Callback, Answer, Value) = match (self.source, self.responder.plans().answer) {
            (Some(_), _) => (Callback::DeferredUpdate, Answer::Redraw, json!({})),
            (None, Answer::Public) => (Callback::DeferredMessage, Answer::Public, json!({})),
            (None, _) => (Callback::DeferredMessage, Answer::Private, json!({ "flags": MessageFlags::EPHEMERAL })),
        };
        match self.callback(callback, &data, None).await {
            Err(error) if !error.is_uncertain() => tracing::warn!(%error, "a deferral was lost"),
            // If it did not arrive, it is too late for any other first response.
            _ => *stage = Stage::Deferred(answer),
        }
    }

    async fn deliver(&self, answer: Answer, mut body: Body<'_>, file: Upload) -> Sent {
        const ORIGINAL: &str = "/messages/@original";
        let mut stage = self.responder.stage.lock().await;
        let before: Stage = std::mem::replace(&mut *stage, Stage::Answered);
        let is_edit: bool = before == Stage::Deferred(answer);
        if answer == Answer::Private && !is_edit {
            body.flags = Some(MessageFlags::EPHEMERAL);
        }
        let sent: Sent = match before {
            Stage::Deferred(_) if is_edit => self.webhook(Method::PATCH, ORIGINAL, Some(&body), file.clone()).await,
            Stage::Unanswered if answer == Answer::Redraw => self.callback(Callback::Update, &body, file.clone()).await,
            Stage::Unanswered => return self.callback(Callback::Message, &body, file).await,
            Stage::Deferred(_) | Stage::Answered => {
                // A follow-up would fill the placeholder, and take its visibility.
                if matches!(before, Stage::Deferred(Answer::Public | Answer::Private)) {
                    done_if(UNKNOWN_MESSAGE, self.webhook(Method::DELETE, ORIGINAL, None, None).await)?;
                }
                return self.webhook(Method::POST, "", Some(&body), file).await;
            }
        };
        match (sent, self.posted()) {
            // The click counted, so its card must show it.
            (Err(error), Some(card)) if answer == Answer::Redraw && !error.is(UNKNOWN_MESSAGE) => {
                tracing::warn!(%error, "a click could not be answered; its card is edited instead");
                self.edit(card, &body, file).await
            }
            (sent, _) => sent,
        }
    }

    async fn callback(&self, kind: Callback, data: impl Serialize, file: Upload) -> Sent {
        let Responder { id, token, received, .. } = &self.responder;
        let request: Request = Request::new(Method::POST, &format!("/interactions/{id}/{token}/callback"))
            .json(FirstResponse { r#type: kind as u8, data })
            .file(file)
            .until(*received + DEADLINE)
            .urgent();
        done_if(ALREADY_ANSWERED, self.host.rest.send(request).await.map(drop))
    }

    async fn webhook(&self, method: Method, path: &str, body: Option<&Body<'_>>, file: Upload) -> Sent {
        let Responder { token, received, .. } = &self.responder;
        let mut request: Request = Request::new(method, &format!("/webhooks/{}/{token}{path}", self.host.application));
        if let Some(body) = body {
            request = request.json(body).file(file);
        }
        self.host.rest.send(request.until(*received + TOKEN_LIFE)).await.map(drop)
    }

    /// Needs no interaction, but the bot must see the channel.
    async fn edit(&self, card: Posted, body: &Body<'_>, file: Upload) -> Sent {
        let path: String = format!("/channels/{}/messages/{}", card.channel, card.message);
        self.host.rest.send(Request::new(Method::PATCH, &path).json(body).file(file)).await.map(drop)
    }

    async fn refresh(&self, card: Posted, draw: Redraw) -> Result {
        let _turn: OwnedMutexGuard<()> = self.host.locks.lock(card.message).await;
        let reply: Reply = draw(self.read().await?).await?;
        let file: Upload = upload(&reply).await?;
        self.edit(card, &reply.body(), file).await.map_err(|error| Error::Fault(error.to_string()))
    }
}

type Sent = std::result::Result<(), RestError>;

/// Discord refuses with `code` when an attempt that seemed to fail had gone through.
fn done_if(code: u32, sent: Sent) -> Sent {
    sent.or_else(|error| if error.is(code) { Ok(()) } else { Err(error) })
}

type Upload = Option<(String, Vec<u8>)>;

async fn upload(reply: &Reply) -> Result<Upload> {
    Ok(match &reply.file {
        Some((name, File::Bytes(bytes))) => Some((name.clone(), bytes.clone())),
        Some((name, File::Svg(svg))) => Some((name.clone(), picture::draw(svg.clone()).await?)),
        None => None,
    })
}
