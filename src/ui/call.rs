//! One interaction, as a handler sees it.

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    str::FromStr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures::{FutureExt, future::BoxFuture};
use serenity::all::{ApplicationId, Attachment};
use tokio::time::{Instant, timeout_at};

use super::{
    Access, Answer, Button, Door, Emojis, Envelope, Form, Input, Interaction, Reply,
    card_locks::CardLocks,
    courier::{self, Courier},
    reply::{Redraw, Role},
    rest::{Rest, RestError},
    runs::Runs,
};
use crate::{
    store::TableId,
    table::{
        Actor, EntryId, Error, Id, Phrase, Player, Posted, Result, Secret, Stored, Tables, Tap, Tx, View, phrase,
        refusal,
    },
    text::Language,
};

/// poise's data is the [`Call`], so a command starts with `ctx.data().act(…)`.
pub type Context<'a> = poise::Context<'a, Call, Error>;
pub type Command = poise::Command<Call, Error>;

/// What every interaction shares.
pub struct Services {
    pub tables: Tables,
    pub rest: Rest,
    pub emojis: Emojis,
    pub application: ApplicationId,
    pub locks: CardLocks,
    runs: Runs,
}

impl Services {
    pub fn new(tables: Tables, rest: Rest, application: ApplicationId) -> Self {
        Self { tables, rest, emojis: Emojis::default(), application, locks: CardLocks::default(), runs: Runs::new() }
    }

    /// Edits a public message of ours, in one attempt.
    pub async fn edit_once(&self, card: Posted, reply: Reply) -> std::result::Result<(), RestError> {
        self.rest.send(courier::edit(card, &reply.into_message().await).until(Instant::now())).await.map(drop)
    }
}

pub struct Call {
    services: Arc<Services>,
    actor: Actor,
    access: Access,
    interaction: i64,
    values: Vec<String>,
    picked_player: Option<Player>,
    courier: Courier,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    answer: Answer,
    /// Once an action has committed.
    changed: Option<TableId>,
    has_lost_a_message: bool,
    /// The action's entry if it can be undone, and then the card that it posted.
    undoable: Option<EntryId>,
    card: Option<Posted>,
    refreshes: Vec<(Posted, Redraw)>,
}

impl Call {
    /// None if the interaction names no user.
    pub fn new(services: Arc<Services>, envelope: &Envelope, interaction: &Interaction) -> Option<Self> {
        Some(Self {
            actor: interaction.actor(Language::of_locale(&envelope.locale))?,
            access: interaction.access(),
            interaction: envelope.id.get().cast_signed(),
            values: interaction.values(),
            picked_player: interaction.picked_player(),
            courier: Courier::new(services.rest.clone(), services.application, envelope, interaction),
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

    /// The options picked in a menu, or a form's fields in order.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    pub fn input(&self) -> Input<'_> {
        Input(&self.values)
    }

    /// The option picked in a menu.
    pub fn pick<T: FromStr>(&self) -> Result<T> {
        self.picks().into_iter().next().ok_or_else(|| refusal!("pick-unknown"))
    }

    /// The options picked in a menu of several, in the order picked.
    pub fn picks<T: FromStr>(&self) -> Vec<T> {
        self.values.iter().filter_map(|value| value.parse().ok()).collect()
    }

    /// This press of that control, for [`Tx::is_new`].
    pub fn tap(&self, control: &impl Button) -> Tap {
        Tap(control.id(), self.values.clone())
    }

    pub fn picked_player(&self) -> Result<Player> {
        self.picked_player.clone().ok_or_else(|| refusal!("bots-do-not-play"))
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

    /// The usual handler: one action, committed, then its reply. `work` is given the language of
    /// whoever will read it.
    pub async fn act<F>(&self, answer: Answer, work: impl FnOnce(Tx, Language) -> F) -> Result
    where
        F: Future<Output = Result<Reply>>,
    {
        self.declare(answer);
        let tx = self.services.tables.begin(&self.actor, self.interaction).boxed().await?;
        let reply = work(tx.clone(), self.language_of(answer, &tx)).await?;
        let reply =
            if tx.is_hushed() { reply.hushed(answer, self.is_private(answer), self.actor.language) } else { reply };
        self.commit(tx).boxed().await?;
        self.send(reply).await
    }

    /// An action whose whole answer is its news, told to the table.
    pub async fn announce<F>(&self, action: impl FnOnce(Tx) -> F) -> Result
    where
        F: Future<Output = Result<Phrase>>,
    {
        self.announce_or_hush(None, action).await
    }

    /// The same, for a command with a `secret` option.
    pub async fn announce_or_hush<F>(&self, secret: Option<bool>, action: impl FnOnce(Tx) -> F) -> Result
    where
        F: Future<Output = Result<Phrase>>,
    {
        self.act(Answer::unless_secret(secret), |tx, language| async move {
            tx.set_secret(secret);
            Ok(Reply::news(language, action(tx).await?).with_menu(language))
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

    /// Shows a page of a panel.
    pub async fn panel<F>(&self, draw: impl FnOnce(View, Language) -> F) -> Result
    where
        F: Future<Output = Result<Reply>>,
    {
        self.show(self.in_private(), draw).await
    }

    /// Answers a Peek button.
    pub async fn peek<S: Secret>(&self, id: Id<S>, draw: impl FnOnce(&Stored<S>, Language) -> Reply) -> Result {
        self.show(Answer::Private, |view, language| async move { Ok(draw(&view.peek(id).await?, language)) }).await
    }

    /// Like [`Self::act`], for a handler that changes nothing.
    pub async fn show<F>(&self, answer: Answer, work: impl FnOnce(View, Language) -> F) -> Result
    where
        F: Future<Output = Result<Reply>>,
    {
        self.declare(answer);
        let view = self.read().await?;
        let language = self.language_of(answer, &view);
        let reply = work(view, language).await?;
        self.send(reply).await
    }

    /// For a handler that has slow work to do between reading and [`Self::send`]. Drop it before that work.
    pub fn read(&self) -> BoxFuture<'_, Result<View>> {
        self.services.tables.view(&self.actor).boxed()
    }

    /// Says where the answer will go, since a deferral fixes that. Until then it is private.
    pub fn declare(&self, answer: Answer) {
        self.progress().answer = answer;
    }

    /// Sends the answer, then its follow-ups. One that is lost stops neither the others nor the handler.
    pub fn send(&self, mut reply: Reply) -> BoxFuture<'_, Result> {
        self.progress().refreshes.append(&mut reply.refreshes);
        let follow_ups = std::mem::take(&mut reply.follow_ups);
        Box::pin(async move {
            for reply in std::iter::once(reply).chain(follow_ups).filter(|reply| reply.role != Role::Silent) {
                if let Err(error) = self.send_one(reply).await {
                    tracing::warn!(%error, "a reply was lost");
                    self.progress().has_lost_a_message = true;
                }
            }
            Ok(())
        })
    }

    async fn send_one(&self, reply: Reply) -> std::result::Result<(), RestError> {
        let (runs, channel, user) = (&self.services.runs, self.courier.channel(), self.actor.player.id);
        let (answer, role) = (reply.answer.unwrap_or(self.progress().answer), reply.role);
        let line = (role == Role::SmallChange).then(|| reply.content.clone());
        if let Some((card, text)) = line.as_ref().and_then(|line| runs.extend(channel, user, line)) {
            let _turn = self.services.locks.lock(card.message).await;
            let run = reply.menu.into_iter().fold(Reply::text(text), Reply::with_menu);
            if self.services.edit_once(card, run).await.is_ok() {
                return Ok(());
            }
        }
        if answer == Answer::Public {
            runs.end(channel);
        }
        let is_card = role == Role::Lasting || (reply.is_card() && self.progress().undoable.is_some());
        let place = self.courier.deliver(answer, reply.into_message().await, is_card).await?;
        match (place, line) {
            (Some(card), Some(line)) => runs.start(user, card, line),
            (Some(card), None) if is_card => self.progress().card = Some(card),
            _ => {}
        }
        Ok(())
    }

    /// Where a [lasting](Reply::lasting) message was posted, if the bot will be able to edit it.
    pub fn placed(&self) -> Option<Posted> {
        self.progress().card
    }

    /// The table that an action has changed.
    pub fn changed_table(&self) -> Option<TableId> {
        self.progress().changed
    }

    /// Answers with a form. Nothing slow may come first, since a form cannot be deferred.
    pub async fn ask(&self, form: Form) -> Result {
        self.courier.open_form(form).boxed().await.ok_or_else(|| refusal!("too-slow"))?.map_err(|error| {
            tracing::warn!(%error, "a form was lost");
            Error::Undelivered
        })
    }

    /// Runs a handler to its end, in its card's turn. It is deferred if it is slow, and whatever goes
    /// wrong in it is answered in private, then returned.
    pub async fn serve(&self, handler: BoxFuture<'_, Result>, takes_turns: bool) -> Result {
        let mut work = pin!(async {
            let _turn = match self.courier.pressed().filter(|card| takes_turns || card.is_private) {
                Some(card) => Some(self.services.locks.lock(card.message).await),
                None => None,
            };
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            let outcome = outcome.unwrap_or_else(|_| Err(Error::Fault("a handler panicked".to_owned())));
            if let Err(error) = &outcome {
                self.explain(error).await;
            }
            outcome
        });
        let outcome = match timeout_at(self.courier.time_to_defer(), &mut work).await {
            Ok(outcome) => outcome,
            Err(_) => tokio::join!(self.courier.defer(|| self.progress().answer).boxed(), work).1,
        };
        let changed = self.changed_table();
        let progress = std::mem::replace(&mut *self.progress(), Progress { changed, ..Progress::default() });
        if let (Some(entry), Some(card)) = (progress.undoable, progress.card)
            && let Err(error) = self.services.tables.remember_card(entry, card).boxed().await
        {
            tracing::warn!(%error, "a card's place could not be saved");
        }
        for (card, draw) in progress.refreshes {
            if let Err(error) = self.refresh(card, draw).boxed().await {
                tracing::warn!(%error, "a card could not be refreshed");
            }
        }
        outcome.and(if progress.has_lost_a_message { Err(Error::Undelivered) } else { Ok(()) })
    }

    /// Tells the actor, in private, what went wrong.
    pub async fn explain(&self, error: &Error) {
        let Some(why) = error.explanation() else { return };
        // "Try again" would have them do it twice.
        let why = if self.changed_table().is_some() { phrase!("fault-after-saving") } else { why };
        let way_on = Door::after(&why).map(|door| door.labelled(self.actor.language));
        let _always_ok =
            self.send(Reply::news(self.actor.language, why).buttons(Vec::from_iter(way_on)).to(Answer::Private)).await;
    }

    async fn commit(&self, tx: Tx) -> Result {
        let table = tx.table();
        let undoable = tx.commit().await?;
        let mut progress = self.progress();
        (progress.changed, progress.undoable) = (Some(table), undoable);
        Ok(())
    }

    async fn refresh(&self, card: Posted, draw: Redraw) -> Result {
        let _turn = self.services.locks.lock(card.message).await;
        let message = draw(self.read().await?).await?.into_message().await;
        self.courier.edit(card, &message).await.map_err(|error| Error::Fault(error.to_string()))
    }

    fn language_of(&self, answer: Answer, view: &View) -> Language {
        if self.is_private(answer) { self.actor.language } else { view.language() }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
