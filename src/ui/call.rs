//! One interaction, as a handler sees it.

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    str::FromStr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures::{FutureExt, future::BoxFuture};
use serenity::all::Attachment;
use tokio::time::{Instant, timeout, timeout_at};

use super::{
    Access, Answer, Button, Door, Emojis, Envelope, Form, Input, Interaction, Reply, Services,
    card_locks::Turn,
    courier::{self, Courier},
    reply::{Redraw, Role},
    rest::RestError,
    say,
    services::Edit,
};
use crate::{
    store::TableId,
    table::{
        Actor, EntryId, Error, Id, Phrase, Player, Posted, Result, Secret, Stored, Tap, Tx, View, phrase, refusal,
    },
    text::Language,
};

/// poise's data is the [`Call`], so a command starts with `ctx.data().act(…)`.
pub type Context<'a> = poise::Context<'a, Call, Error>;
pub type Command = poise::Command<Call, Error>;

/// How long a new message may keep the pressed card's next click waiting, so that messages come in order.
const LONGEST_HOLD: Duration = Duration::from_secs(1);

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
    /// The pressed card's.
    turn: Option<Turn>,
    has_replied: bool,
    /// Once an action has committed.
    changed: Option<TableId>,
    has_lost_a_message: bool,
    /// The action's entry if it can be undone, and then the card that it posted.
    undoable: Option<EntryId>,
    card: Option<Posted>,
    /// The pressed card, if its answer could not redraw it.
    to_mend: Option<Edit>,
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
            courier: Courier::new(
                services.rest.clone(),
                Arc::clone(&services.shut_threads),
                services.application,
                envelope,
                interaction,
            ),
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
                let answer = reply.answer.unwrap_or(self.progress().answer);
                let mut delivery = pin!(self.send_one(answer, reply));
                let outcome = match timeout(LONGEST_HOLD, &mut delivery).await {
                    Ok(outcome) => outcome,
                    Err(_) => {
                        self.progress().turn.take_if(|_| answer != Answer::Redraw);
                        delivery.await
                    }
                };
                self.account_for(outcome);
            }
            Ok(())
        })
    }

    fn account_for(&self, delivery: std::result::Result<(), RestError>) {
        if let Err(error) = delivery {
            tracing::warn!(%error, "a reply was lost");
            self.progress().has_lost_a_message = true;
        }
    }

    async fn send_one(&self, answer: Answer, reply: Reply) -> std::result::Result<(), RestError> {
        let (runs, channel, user) = (&self.services.runs, self.courier.channel(), self.actor.player.id);
        let role = reply.role;
        self.progress().has_replied = true;
        if answer == Answer::Redraw {
            return self.redraw(reply).await;
        }
        let line = (role == Role::SmallChange).then(|| reply.content.clone());
        if let Some((card, text)) = line.as_ref().and_then(|line| runs.extend(channel, user, line)) {
            let _turn = self.services.locks.lock(card.message).await;
            let run = reply.menu.into_iter().fold(Reply::text(text), Reply::with_menu);
            let edit = courier::edit(card, &run.into_message().await).until(Instant::now());
            if self.services.rest.send(edit).await.is_ok() {
                return Ok(());
            }
        }
        if answer == Answer::Public {
            runs.end(channel);
        }
        let is_card = role == Role::Lasting || (reply.is_card() && self.progress().undoable.is_some());
        if role == Role::Lasting {
            // It will have to be edited, so its thread had better be open.
            self.actor.private_thread.inspect(|thread| self.services.shut_threads.suspect(*thread));
        }
        let (reply, summons) = if answer == Answer::Public { reply.with_summons() } else { (reply, None) };
        let place = self.courier.deliver(answer, &reply.into_message().await, is_card).await?;
        match (place, line) {
            (Some(card), Some(line)) => runs.start(user, card, line),
            (Some(card), None) if is_card => self.progress().card = Some(card),
            _ => {}
        }
        let Some(summons) = summons else { return Ok(()) };
        self.courier.deliver(answer, &summons.into_message().await, false).await.map(drop)
    }

    async fn redraw(&self, reply: Reply) -> std::result::Result<(), RestError> {
        let draft = self.courier.pressed().map(|card| self.services.locks.draft(card.message));
        let message = reply.into_message().await;
        let Err(error) = self.courier.deliver(Answer::Redraw, &message, false).await else { return Ok(()) };
        let Some((card, draft)) = self.courier.card_to_mend(&error).zip(draft) else { return Err(error) };
        // The click counted, so its card must show it.
        tracing::warn!(%error, "a click could not be answered; its card is edited instead");
        self.progress().to_mend = Some(Edit { card, message, draft });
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
            if let Some(card) = self.courier.pressed().filter(|card| takes_turns || card.is_private) {
                let turn = self.services.locks.lock(card.message).await;
                self.progress().turn = Some(turn);
            }
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            let outcome = outcome.unwrap_or_else(|_| Err(Error::Fault("a handler panicked".to_owned())));
            if let Err(error) = &outcome {
                self.explain(error).await;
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

    /// What is left once the answer is sent, and the pressed card free.
    async fn follow_through(&self) {
        let (posted, to_mend, refreshes) = {
            let mut progress = self.progress();
            (
                progress.undoable.take().zip(progress.card),
                progress.to_mend.take(),
                std::mem::take(&mut progress.refreshes),
            )
        };
        if let Some((entry, card)) = posted
            && let Err(error) = self.services.tables.remember_card(entry, card).await
        {
            tracing::warn!(%error, "a card's place could not be saved");
        }
        if let Some(edit) = to_mend {
            self.account_for(self.services.edit(&edit).await.map(drop));
        }
        for (card, draw) in refreshes {
            if let Err(error) = self.refresh(card, draw).await {
                tracing::warn!(%error, "a card could not be refreshed");
            }
        }
        if let Err(error) = self.tell_of_shut_thread().await {
            tracing::warn!(%error, "a GM could not be told of a shut thread");
        }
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
        let (edit, ()) = self.services.draw(card, async { Ok((draw(self.read().await?).await?, ())) }).await?;
        self.services.edit(&edit).await.map(drop).map_err(|error| Error::Fault(error.to_string()))
    }

    fn language_of(&self, answer: Answer, view: &View) -> Language {
        if self.is_private(answer) { self.actor.language } else { view.language() }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
