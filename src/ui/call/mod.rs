//! One interaction, as a handler sees it.

mod asking;
mod private;
mod sending;
mod threads;

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures::{FutureExt, future::BoxFuture};
use serenity::all::Attachment;
use tokio::time::timeout_at;

use super::{
    Access, Answer, Emojis, Envelope, Input, Interaction, Reply, Services, Whispering, card_locks::Turn,
    courier::Courier, reply::Redraw, rest::Request, say, services::Edit,
};
use crate::{
    store::TableId,
    table::{Actor, CardRole, Committed, EntryId, Error, Lens, Phrase, Posted, Result, Secrecy, Tx, View, refusal},
    text::Language,
};

/// poise's data is the [`Call`], so a command starts with `ctx.data().act(…)`.
pub type Context<'a> = poise::Context<'a, Call, Error>;
pub type Command = poise::Command<Call, Error>;

pub struct Call {
    services: Arc<Services>,
    actor: Actor,
    access: Access,
    interaction: i64,
    input: Input,
    courier: Courier,
    /// Those of the pressed message, in JSON.
    components: String,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    answer: Answer,
    secrecy: Secrecy,
    /// Where a form that the handler asks for comes back, if not to the control that was pressed.
    address: Option<String>,
    has_explained: bool,
    /// The pressed message has been edited, or soon will be.
    has_redrawn: bool,
    /// The pressed card's.
    turn: Option<Turn>,
    has_replied: bool,
    /// Once an action has committed.
    changed: Option<TableId>,
    has_lost_a_message: bool,
    /// The action's entry if it can be undone, and then the card that it posted.
    undoable: Option<EntryId>,
    card: Option<Posted>,
    live: Vec<(CardRole, Posted)>,
    /// The pressed card, if its answer could not redraw it.
    to_mend: Option<Edit>,
    refreshes: Vec<(Posted, Redraw)>,
    /// They delete the panels that this interaction's have replaced.
    removals: Vec<Request>,
}

/// What a committed action's audience means for its messages.
pub(super) struct Hush {
    /// The table's.
    pub language: Language,
    is_hushed: bool,
    sign: Option<Phrase>,
    whisper: Option<Whispering>,
}

impl Hush {
    pub fn apply(self, call: &Call, reply: Reply, answer: Answer) -> Reply {
        let reply =
            if self.is_hushed { reply.hushed(answer, call.is_private(answer), call.actor.language) } else { reply };
        let whisper = self.whisper.map(|whisper| whisper.offer(call.actor.language));
        reply.offering(whisper).then_tell(self.language, self.sign)
    }
}

impl Call {
    /// None if the interaction names no user.
    pub fn new(services: Arc<Services>, envelope: &Envelope, interaction: &Interaction) -> Option<Self> {
        Some(Self {
            actor: interaction.actor(Language::of_locale(&envelope.locale))?,
            access: interaction.access(),
            interaction: envelope.id.get().cast_signed(),
            input: Input::new(interaction, Arc::clone(&services.emojis)),
            courier: Courier::new(
                services.rest.clone(),
                Arc::clone(&services.shut_threads),
                services.application,
                envelope,
                interaction,
            ),
            components: interaction.message.iter().flat_map(|it| &it.components).map(|it| it.get()).collect(),
            progress: Mutex::default(),
            services,
        })
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    pub fn access(&self) -> Access {
        self.access
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    pub fn emojis(&self) -> &Emojis {
        &self.services.emojis
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    /// The pressed message, if the bot will be able to edit it later.
    pub fn posted(&self) -> Option<Posted> {
        self.courier.editable_card()
    }

    /// Whether the actor alone sees an answer sent there.
    pub fn is_private(&self, answer: Answer) -> bool {
        match answer {
            Answer::Public => false,
            Answer::Private => true,
            Answer::Redraw => self.courier.pressed().is_none_or(|card| card.is_private),
        }
    }

    /// In place of the pressed message if it is the presser's alone, so that nothing private lands on a
    /// shared one.
    pub fn in_private(&self) -> Answer {
        if self.is_private(Answer::Redraw) { Answer::Redraw } else { Answer::Private }
    }

    /// Where a page goes: in place of the panel that was pressed, or else in a new private message.
    pub fn on_panel(&self) -> Answer {
        if self.input.parts().is_on_panel { self.in_private() } else { Answer::Private }
    }

    /// For whoever reads an answer sent there.
    pub fn lens(&self, view: &View, answer: Answer) -> Lens {
        if self.is_private(answer) { view.own_lens() } else { view.table_lens() }
    }

    /// What the actor asks for the action that follows.
    pub fn with_secrecy(&self, secrecy: impl Into<Secrecy>) -> &Self {
        self.progress().secrecy = secrecy.into();
        self
    }

    /// The usual handler: one action, committed, then its reply. `work` is given the lens of whoever will read it.
    pub async fn act<F>(&self, answer: Answer, work: impl FnOnce(Tx, Lens) -> F) -> Result
    where
        F: Future<Output = Result<Reply>>,
    {
        self.declare(answer);
        let (reply, hush) = self.transact(|tx| work(tx.clone(), self.lens(&tx, answer))).await?;
        self.send(hush.apply(self, reply, answer)).await
    }

    pub(super) async fn transact<T, F>(&self, work: impl FnOnce(Tx) -> F) -> Result<(T, Hush)>
    where
        F: Future<Output = Result<T>>,
    {
        let tx = self.begin().boxed().await?;
        let outcome = work(tx.clone()).await?;
        Ok((outcome, self.commit(tx).boxed().await?))
    }

    /// An action that sends nothing, such as one that notes what Discord has answered.
    pub async fn quietly<T, F>(&self, work: impl FnOnce(Tx) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        self.transact(work).await.map(|(outcome, _)| outcome)
    }

    /// An action whose whole answer is its news, told to the table.
    pub async fn announce<F>(&self, action: impl FnOnce(Tx) -> F) -> Result
    where
        F: Future<Output = Result<Phrase>>,
    {
        let answer = self.progress().secrecy.answer();
        self.act(answer, |tx, lens| async move {
            Ok(Reply::news(lens.language(), action(tx).await?).with_menu(lens.language()))
        })
        .await
    }

    /// An attached file of at most `limit` bytes.
    pub async fn download(&self, file: &Attachment, limit: usize) -> Result<Vec<u8>> {
        let too_large = || refusal!("file-too-large", limit = limit >> 20);
        if file.size as usize > limit {
            return Err(too_large());
        }
        let bytes = self.services.rest.download(&file.url, limit).await.map_err(|error| {
            tracing::warn!(%error, "a file could not be downloaded");
            refusal!("file-unreachable")
        })?;
        bytes.ok_or_else(too_large)
    }

    /// Like [`Self::act`], for a handler that changes nothing.
    pub async fn show<F>(&self, answer: Answer, draw: impl FnOnce(Lens) -> F) -> Result
    where
        F: Future<Output = Result<Reply>>,
    {
        self.declare(answer);
        let lens = self.lens(&self.read().await?, answer);
        self.send(draw(lens).await?.fleeting()).await
    }

    /// For a handler that has slow work to do between reading and [`Self::send`]. Drop it before that work.
    pub fn read(&self) -> BoxFuture<'_, Result<View>> {
        self.services.tables.view(&self.actor).boxed()
    }

    /// Says where the answer will go, since a deferral fixes that. Until then it is private.
    pub fn declare(&self, answer: Answer) {
        self.progress().answer = answer;
    }

    /// Where a [lasting](Reply::lasting) message was posted, if the bot will be able to edit it.
    pub fn placed(&self) -> Option<Posted> {
        self.progress().card
    }

    /// The table that an action has changed.
    pub fn changed_table(&self) -> Option<TableId> {
        self.progress().changed
    }

    /// Runs a handler to its end, in its card's turn. It is deferred if it is slow, and whatever goes
    /// wrong in it is answered in private, then returned.
    pub async fn serve(&self, handler: BoxFuture<'_, Result>, takes_turns: bool) -> Result {
        let mut work = pin!(async {
            if let Some(card) = self.courier.pressed().filter(|card| takes_turns || card.is_private) {
                let turn = self.services.locks.lock(card.message).await;
                self.progress().turn = Some(turn);
            }
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            let outcome = match outcome.unwrap_or_else(|_| Err(Error::Fault("a handler panicked".to_owned()))) {
                Err(Error::Asking) => self.open_form().boxed().await,
                outcome => outcome,
            };
            if let Err(error) = &outcome {
                self.explain(error, None).boxed().await;
            }
            self.progress().turn = None;
            outcome
        });
        let outcome = match timeout_at(self.courier.time_to_defer(), &mut work).await {
            Ok(outcome) => outcome,
            Err(_) => tokio::join!(self.courier.defer(|| self.progress().answer).boxed(), work).1,
        };
        self.follow_through().boxed().await;
        outcome.and(if self.progress().has_lost_a_message { Err(Error::Undelivered) } else { Ok(()) })
    }

    /// Where the table has no GM, anyone will do.
    async fn tell_of_shut_thread(&self) -> Result {
        let Services { tables, rest, application, shut_threads, .. } = &*self.services;
        let thread =
            self.actor.private_thread.filter(|it| self.progress().has_replied && shut_threads.is_suspected(*it));
        let Some(thread) = thread else { return Ok(()) };
        let Some(view) = tables.existing_view(&self.actor).await? else { return Ok(()) };
        let is_concerned = view.is_gm() || !view.has_gm().await?;
        drop(view);
        if !is_concerned || !shut_threads.confirm(rest, thread).await {
            return Ok(());
        }
        let notice = format!("{} <@{application}>", say!(self.actor.language, "thread-shut"));
        self.send(Reply::text(notice).to(Answer::Private)).await
    }

    async fn begin(&self) -> Result<Tx> {
        let (tables, secrecy) = (&self.services.tables, self.progress().secrecy);
        match self.changed_table() {
            // An undo of the first action must not take this one's entries along.
            Some(_) => tables.resume(&self.actor, -self.interaction, secrecy).await,
            None => tables.begin(&self.actor, self.interaction, secrecy).await,
        }
    }

    async fn commit(&self, tx: Tx) -> Result<Hush> {
        let (table, language) = (tx.table(), tx.language());
        let Committed { undoable, is_hushed, sign, kept_from } = tx.commit().await?;
        let mut progress = self.progress();
        (progress.changed, progress.undoable) = (Some(table), undoable);
        let whisper = kept_from.map(|player| Whispering(Some(player), self.interaction));
        Ok(Hush { language, is_hushed, sign, whisper })
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
