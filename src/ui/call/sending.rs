//! Sending a reply and all that follows it: further messages, and the other cards that it redraws.

use std::{pin::pin, time::Duration};

use futures::{FutureExt, future::BoxFuture};
use tokio::time::{Instant, timeout};

use super::Call;
use crate::{
    table::{Error, Posted, Result},
    ui::{
        Answer, Reply, courier,
        reply::{Redraw, Role},
        rest::RestError,
        services::Edit,
    },
};

/// How long a new message may keep the pressed card's next click waiting, so that messages come in order.
const LONGEST_HOLD: Duration = Duration::from_secs(1);

impl Call {
    /// Sends the answer, then its follow-ups. One that is lost stops neither the others nor the handler.
    pub fn send(&self, mut reply: Reply) -> BoxFuture<'_, Result> {
        self.progress().refreshes.append(&mut reply.refreshes);
        let follow_ups = std::mem::take(&mut reply.follow_ups);
        Box::pin(async move {
            let replies = std::iter::once(reply).chain(follow_ups).filter(|reply| reply.role != Role::Silent);
            for reply in replies.collect::<Vec<_>>() {
                let answer = reply.answer.unwrap_or(self.progress().answer);
                self.leave_no_menu_stuck(answer == Answer::Redraw).await;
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

    /// Comes before any other message, since only the first response can reach the pressed one.
    async fn leave_no_menu_stuck(&self, is_about_to_redraw: bool) {
        let has_redrawn = std::mem::replace(&mut self.progress().has_redrawn, true);
        if self.input.is_from_menu
            && !has_redrawn
            && !is_about_to_redraw
            && let Err(error) = self.courier.reset_menu().await
        {
            tracing::warn!(%error, "a menu could not be reset");
        }
    }

    fn account_for(&self, delivery: std::result::Result<(), RestError>) {
        if let Err(error) = delivery {
            tracing::warn!(%error, "a reply was lost");
            self.progress().has_lost_a_message = true;
        }
    }

    async fn send_one(&self, answer: Answer, reply: Reply) -> std::result::Result<(), RestError> {
        let (runs, channel, user) = (&self.services.runs, self.courier.channel(), self.actor.player.id);
        let (role, live) = (reply.role, reply.live.clone());
        let has_replied = std::mem::replace(&mut self.progress().has_replied, true);
        if self.is_private(answer) {
            return self.send_privately(answer, reply).await;
        }
        if answer == Answer::Redraw {
            self.progress().live.extend(live.zip(self.posted()));
            return self.redraw(self.leading_on(reply).await).await;
        }
        let line = (role == Role::SmallChange).then(|| reply.content.clone());
        // Editing an earlier message would leave the interaction unanswered.
        if let Some((card, text)) =
            line.as_ref().filter(|_| has_replied).and_then(|line| runs.extend(channel, user, line))
        {
            let _turn = self.services.locks.lock(card.message).await;
            let run = self.leading_on(reply.menu.into_iter().fold(Reply::text(text), Reply::with_menu)).await;
            let edit = courier::edit(card, &run.into_message().await).until(Instant::now());
            if self.services.rest.send(edit).await.is_ok() {
                return Ok(());
            }
        }
        runs.end(channel);
        let is_card = role == Role::Lasting || (reply.is_card() && self.progress().undoable.is_some());
        if role == Role::Lasting {
            // It will have to be edited, so its thread had better be open.
            self.actor.private_thread.inspect(|thread| self.services.shut_threads.suspect(*thread));
        }
        let (reply, summons) = self.leading_on(reply).await.with_summons();
        let place = self.courier.deliver(answer, &reply.into_message().await, is_card).await?;
        self.progress().live.extend(live.zip(place));
        match (place, line) {
            (Some(card), Some(line)) => runs.start(user, card, line),
            (Some(card), None) if is_card => self.progress().card = Some(card),
            _ => {}
        }
        let Some(summons) = summons else { return Ok(()) };
        self.courier.deliver(answer, &summons.into_message().await, false).await.map(drop)
    }

    /// A public card that has Menu also has the ways on of its place. It is sent without them if they cannot be read.
    pub(super) async fn leading_on(&self, reply: Reply) -> Reply {
        if reply.menu.is_none() {
            return reply;
        }
        let Ok(Some(view)) = self.services.tables.existing_view(&self.actor).boxed().await else { return reply };
        reply.with_ways_on((self.services.ways_on)(view.table_lens()).await.unwrap_or_default())
    }

    pub(super) async fn redraw(&self, reply: Reply) -> std::result::Result<(), RestError> {
        let draft = self.courier.pressed().map(|card| self.services.locks.draft(card.message));
        let reply = if self.is_private(Answer::Redraw) { reply } else { reply.over(&self.components) };
        let message = reply.into_message().await;
        let Err(error) = self.courier.deliver(Answer::Redraw, &message, false).await else { return Ok(()) };
        let Some((card, draft)) = self.courier.card_to_mend(&error).zip(draft) else { return Err(error) };
        // The click counted, so its card must show it.
        tracing::warn!(%error, "a click could not be answered; its card is edited instead");
        self.progress().to_mend = Some(Edit { card, message, draft });
        Ok(())
    }

    /// What is left once the answer is sent, and the pressed card free.
    pub(super) async fn follow_through(&self) {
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
        let live = std::mem::take(&mut self.progress().live);
        if !live.is_empty()
            && let Err(error) = self.services.tables.keep_live(&self.actor, self.interaction, live).await
        {
            tracing::warn!(%error, "a live card's place could not be saved");
        }
        if let Some(edit) = to_mend {
            self.account_for(self.services.edit(&edit).await.map(drop));
        }
        for (card, draw) in refreshes {
            if let Err(error) = self.refresh(card, draw).await {
                tracing::warn!(%error, "a card could not be refreshed");
            }
        }
        self.remove_old_panels().await;
        if let Err(error) = self.tell_of_shut_thread().await {
            tracing::warn!(%error, "a GM could not be told of a shut thread");
        }
    }

    async fn refresh(&self, card: Posted, draw: Redraw) -> Result {
        let drawing = async {
            let lens = self.read().await?.table_lens_on(card).await?;
            let reply = draw(lens.clone()).await?;
            let ways_on = if reply.menu.is_some() { (self.services.ways_on)(lens).await } else { Ok(Vec::new()) };
            Ok((reply.with_ways_on(ways_on.unwrap_or_default()), ()))
        };
        let (edit, ()) = self.services.draw(card, drawing).await?;
        self.services.edit(&edit).await.map(drop).map_err(|error| Error::Fault(error.to_string()))
    }
}
