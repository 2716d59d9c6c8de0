//! What every interaction shares, and the editing of public cards, which needs no interaction.

use std::sync::Arc;

use futures::future::BoxFuture;
use serenity::all::ApplicationId;
use tokio::time::Instant;

use super::{
    Emojis, PushButton, Reply,
    card_locks::{CardLocks, Draft},
    courier,
    panels::Panels,
    reply::Message,
    rest::{Request, Rest, RestError},
    runs::Runs,
    shut_threads::ShutThreads,
};
use crate::{
    table::{Lens, Phrase, Posted, Result, Tables},
    text::Language,
};

/// False if a later drawing has taken this one's place.
type Sent = std::result::Result<bool, RestError>;

/// The button of the step that a refusal says is missing, if it says so.
type NextStep = fn(&Phrase, Language) -> Option<PushButton>;

/// The buttons that every card with Menu has, for as long as something goes on in its place, such as a fight.
type WaysOn = fn(Lens) -> BoxFuture<'static, Result<Vec<PushButton>>>;

pub struct Services {
    pub tables: Tables,
    pub rest: Rest,
    pub emojis: Arc<Emojis>,
    pub application: ApplicationId,
    pub(super) next_step: NextStep,
    pub(super) ways_on: WaysOn,
    pub(super) locks: CardLocks,
    pub(super) runs: Runs,
    pub(super) panels: Panels,
    pub(super) shut_threads: Arc<ShutThreads>,
}

/// A new drawing of a public card of ours.
pub struct Edit {
    pub(super) card: Posted,
    pub(super) message: Message,
    pub(super) draft: Draft,
}

impl Services {
    pub fn new(tables: Tables, rest: Rest, application: ApplicationId, next_step: NextStep, ways_on: WaysOn) -> Self {
        let (emojis, locks, shut_threads) = (Arc::default(), CardLocks::default(), Arc::new(ShutThreads::new()));
        Self {
            tables,
            rest,
            emojis,
            application,
            next_step,
            ways_on,
            locks,
            runs: Runs::new(),
            panels: Panels::new(),
            shut_threads,
        }
    }

    /// Draws a card in its turn, so after any click that is under way. `drawing` may bring something else along.
    pub async fn draw<T>(&self, card: Posted, drawing: impl Future<Output = Result<(Reply, T)>>) -> Result<(Edit, T)> {
        let _turn = self.locks.lock(card.message).await;
        let (reply, other) = drawing.await?;
        Ok((
            Edit { card, message: reply.thumbnail(None).into_message().await, draft: self.locks.draft(card.message) },
            other,
        ))
    }

    /// Makes one attempt.
    pub async fn edit_once(&self, edit: &Edit) -> Sent {
        self.send(edit, courier::edit(edit.card, &edit.message).until(Instant::now())).await
    }

    /// The same, with retries.
    pub(super) async fn edit(&self, edit: &Edit) -> Sent {
        self.send(edit, courier::edit(edit.card, &edit.message)).await
    }

    async fn send(&self, edit: &Edit, request: Request) -> Sent {
        let outcome = request.retrying(|| self.attempt(&edit.draft, &request)).await;
        outcome.inspect_err(|error| self.shut_threads.note(edit.card.channel, error))
    }

    /// The card is held only while the request travels, so its clicks wait for no rate limit.
    async fn attempt(&self, draft: &Draft, request: &Request) -> Sent {
        while draft.is_latest() {
            self.rest.admit(request).await?;
            if let Some(_turn) = draft.turn_at_once().await
                && draft.is_latest()
            {
                return self.rest.exchange(request).await.map(|_| true);
            }
        }
        Ok(false)
    }
}
