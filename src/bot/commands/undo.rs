//! `/undo`: at once when it is clear what is meant, from a short list otherwise.

use serde::{Deserialize, Serialize};

use super::{confirm::done_and_told, log};
use crate::{
    games,
    table::{Phrase, Posted, RecordId, Result, Undoable, Undone, View, phrase, refusal},
    text::Language,
    ui::{Answer, Button, Call, Card, Context, Door, Press, Reply, Row, plain, say, unmark},
};

/// One row each.
const OFFERED: usize = 5;
/// How many blocked actions the list holds besides.
const EXPLAINED: usize = 3;

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>, choose: Option<bool>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let mut actions = tx.undoables().await?;
            let latest = actions.first().ok_or_else(|| refusal!("undo-nothing"))?;
            if choose == Some(true) {
                return offer(&tx, language, &actions, None).await;
            }
            if let Some(why) = tx.obstacle_to(latest, &games::portable()).await? {
                let refusal = phrase!("undo-refused", what = latest.entry.phrase.clone(), why = why);
                return offer(&tx, language, &actions[1..], Some(refusal)).await;
            }
            if let Some(doubt) = tx.doubt_about(latest).await? {
                return offer(&tx, language, &actions, Some(doubt)).await;
            }
            let Undone { news, is_public, card, restored } = tx.undo(actions.remove(0), &games::portable()).await?;
            let reply = if is_public {
                Reply::news(tx.language(), news).to(Answer::Public)
            } else {
                Reply::news(language, news)
            };
            mending(&tx, reply, card, &restored).await
        })
        .await
}

/// The list, from a panel.
pub async fn list(call: &Call) -> Result {
    call.show(call.in_private(), |view, language| async move {
        let actions = view.undoables().await?;
        let preface = actions.is_empty().then(|| phrase!("undo-nothing"));
        Ok(offer(&view, language, &actions, preface).await?.buttons(vec![Door::Back.labelled(language)]))
    })
    .await
}

/// Names the action that it undoes, so a second click finds nothing left to do.
#[derive(Serialize, Deserialize)]
pub struct UndoButton(i64);

impl Button for UndoButton {
    const SCOPE: &'static str = "undo";
}

impl Press for UndoButton {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, language| async move {
            let Some(action) = tx.undoable(self.0).await? else {
                return Ok(Reply::text(say!(language, "undo-already")));
            };
            let Undone { news, is_public, card, restored } = tx.undo(action, &games::portable()).await?;
            let reply = if is_public { done_and_told(&tx, language, news) } else { Reply::news(language, news) };
            mending(&tx, reply, card, &restored).await
        })
        .await
    }
}

/// The card of an undone action says so, and loses its buttons. The games see to their other cards.
async fn mending(
    view: &View,
    mut reply: Reply,
    card: Option<(Posted, Phrase)>,
    restored: &[RecordId],
) -> Result<Reply> {
    for game in games::ALL {
        reply = game.follow_undo(view, restored, reply).await?;
    }
    let Some((card, epitaph)) = card else { return Ok(reply) };
    Ok(reply.then_refresh(card, |view| async move { Ok(Reply::news(view.language(), epitaph)) }))
}

/// The latest actions. One that cannot be undone now says why, in place of a button.
async fn offer(view: &View, language: Language, actions: &[Undoable], preface: Option<Phrase>) -> Result<Reply> {
    let (mut lines, mut rows, mut blocked) = (Vec::new(), Vec::new(), 0);
    for action in actions {
        let what = log::one_line(language, &action.entry.phrase);
        match view.obstacle_to(action, &games::portable()).await? {
            None if rows.len() < OFFERED => {
                let number = rows.len() + 1;
                lines.push(format!("**{number}.** {what} (<t:{}:R>)", action.entry.at));
                let label = plain!(language, "undo-button", number = number, what = unmark(&what));
                rows.push(Row::Buttons(vec![UndoButton(action.action).button(label)]));
            }
            Some(why) if rows.len() < OFFERED && blocked < EXPLAINED => {
                blocked += 1;
                lines.push(format!("⛔ {what}\n-# {}", log::one_line(language, &why)));
            }
            _ => {}
        }
    }
    let preface = preface.map(|why| language.say(why)).unwrap_or_default();
    if rows.is_empty() && !preface.is_empty() {
        return Ok(Reply::text(preface));
    }
    let card = Card::new().title(plain!(language, "undo-title"));
    Ok(Reply::card(card.description(lines.join("\n"))).saying(preface).rows(rows))
}
