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
use serde_json::{Value, json};
use serenity::all::{CreateModal, Interaction, InteractionId, MessageId};
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::{Instant, timeout_at},
};

use super::{
    Answer, Call, Posted, Reply, picture,
    reply::{File, Redraw},
    rest::{Request, RestError},
};
use crate::table::{Error, Phrase, Result, phrase};

/// Discord waits this long for the first response.
const DEADLINE: Duration = Duration::from_secs(3);
/// Leaves the deferral time to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
const EPHEMERAL: u64 = 64;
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
    /// answered in private.
    pub async fn serve(&self, handler: BoxFuture<'_, Result>) {
        let mut work = pin!(async {
            let _turn: Option<OwnedMutexGuard<()>> = match self.source {
                Some(source) => Some(self.host.locks.lock(source.posted.message).await),
                None => None,
            };
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            if let Err(error) = outcome.unwrap_or_else(|_| Err(Error::Fault("a handler panicked".to_owned()))) {
                self.explain(error).await;
            }
        });
        if timeout_at(self.responder.received + DEFER_AFTER, &mut work).await.is_err() {
            tokio::join!(self.defer(), work);
        }
        let refreshes: Vec<(Posted, Redraw)> = std::mem::take(&mut self.responder.plans().refreshes);
        for (card, draw) in refreshes {
            if let Err(error) = self.refresh(card, draw).await {
                tracing::warn!(%error, "a card could not be refreshed");
            }
        }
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
            let (json, file) = prepare(message).await?;
            // The action stands, so an apology that says otherwise would mislead.
            if let Err(error) = self.deliver(answer, json, file).await {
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
        if let Err(error) = self.callback(Callback::Modal, serde_json::to_value(modal)?, None).await {
            tracing::warn!(%error, "a modal was lost");
        }
        Ok(())
    }

    async fn explain(&self, error: Error) {
        let phrase: Phrase = match error {
            Error::Duplicate => return,
            Error::Refused(phrase) => phrase,
            Error::Database(_) => {
                tracing::error!(%error, "an action failed");
                phrase!("fault-database")
            }
            Error::Fault(_) => {
                tracing::error!(%error, "an action failed");
                phrase!("fault")
            }
        };
        let text: String = super::limits::clip(&self.actor().language.say(phrase), super::limits::CONTENT);
        if let Err(error) = self.deliver(Answer::Private, Reply::text(text).to_json(), None).await {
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
            (None, _) => (Callback::DeferredMessage, Answer::Private, json!({ "flags": EPHEMERAL })),
        };
        match self.callback(callback, data, None).await {
            Ok(()) => *stage = Stage::Deferred(answer),
            Err(error) => tracing::warn!(%error, "a deferral was lost"),
        }
    }

    async fn deliver(&self, answer: Answer, mut json: Value, file: Upload) -> std::result::Result<(), RestError> {
        let mut stage = self.responder.stage.lock().await;
        let webhook: String = format!("/webhooks/{}/{}", self.host.application, self.responder.token);
        let original: String = format!("{webhook}/messages/@original");
        let before: Stage = std::mem::replace(&mut *stage, Stage::Answered);
        if before == Stage::Deferred(answer) {
            return self.host.rest.send(Request::new(Method::PATCH, &original).json(json).file(file)).await.map(drop);
        }
        if answer == Answer::Private {
            json["flags"] = EPHEMERAL.into();
        }
        match before {
            Stage::Unanswered if answer == Answer::Redraw => return self.callback(Callback::Update, json, file).await,
            Stage::Unanswered => return self.callback(Callback::Message, json, file).await,
            // A follow-up would fill the placeholder, and take its visibility.
            Stage::Deferred(Answer::Public | Answer::Private) => {
                self.host.rest.send(Request::new(Method::DELETE, &original)).await?;
            }
            Stage::Deferred(Answer::Redraw) | Stage::Answered => {}
        }
        self.host.rest.send(Request::new(Method::POST, &webhook).json(json).file(file)).await.map(drop)
    }

    async fn callback(&self, kind: Callback, data: Value, file: Upload) -> std::result::Result<(), RestError> {
        let Responder { id, token, received, .. } = &self.responder;
        let request: Request = Request::new(Method::POST, &format!("/interactions/{id}/{token}/callback"))
            .json(json!({ "type": kind as u8, "data": data }))
            .file(file)
            .until(*received + DEADLINE);
        match self.host.rest.send(request).await {
            // An attempt that seemed to fail had gone through.
            Err(RestError::Refused { body, .. }) if body.code == ALREADY_ANSWERED => Ok(()),
            other => other.map(drop),
        }
    }

    async fn refresh(&self, card: Posted, draw: Redraw) -> Result {
        let _turn: OwnedMutexGuard<()> = self.host.locks.lock(card.message).await;
        let (json, file) = prepare(draw(self.read().await?).await?).await?;
        let path: String = format!("/channels/{}/messages/{}", card.channel, card.message);
        let sent = self.host.rest.send(Request::new(Method::PATCH, &path).json(json).file(file)).await;
        sent.map(drop).map_err(|error| Error::Fault(error.to_string()))
    }
}

type Upload = Option<(String, Vec<u8>)>;

async fn prepare(reply: Reply) -> Result<(Value, Upload)> {
    let json: Value = reply.to_json();
    let file: Upload = match reply.file {
        Some((name, File::Bytes(bytes))) => Some((name, bytes)),
        Some((name, File::Svg(svg))) => Some((name, picture::draw(svg).await?)),
        None => None,
    };
    Ok((json, file))
}
