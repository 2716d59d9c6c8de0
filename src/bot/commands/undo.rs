//! `/undo`: at once when it is clear what is meant, from a short list otherwise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{confirm::done_and_told, log};
use crate::{
    games,
    table::{Phrase, Result, Undoable, Undone, View, phrase, refusal},
    text::Language,
    ui::{Answer, Button, Call, Card, Context, Door, Press, Reply, Row, plain, say, unmark},
};

/// One row each.
const OFFERED: usize = 5;
/// How many of the blocked actions say why.
const EXPLAINED: usize = 3;
/// These two keep the list within a message.
const ROW_CHARACTERS: usize = 320;
const BLOCKED_CHARACTERS: usize = 1400;

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>, choose: Option<bool>) -> Result {
    let call = ctx.data();
    call.act(Answer::Private, |tx, language| async move {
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
        let undone = tx.undo(actions.remove(0), &games::portable()).await?;
        let news = undone.news.clone();
        let reply = if undone.is_public {
            Reply::news(tx.language(), news).to(Answer::Public)
        } else {
            Reply::news(language, news)
        };
        mending(call, &tx, reply, undone).await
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
            let undone = tx.undo(action, &games::portable()).await?;
            let news = undone.news.clone();
            let reply = if undone.is_public { done_and_told(&tx, language, news) } else { Reply::news(language, news) };
            mending(call, &tx, reply, undone).await
        })
        .await
    }
}

/// The card that an undone action posted says so, and loses its buttons. The one that it was pressed on is as it was.
async fn mending(call: &Call, view: &View, mut reply: Reply, undone: Undone) -> Result<Reply> {
    let mut redrawn = Vec::from_iter(undone.card.map(|(card, epitaph)| (card, Reply::news(view.language(), epitaph))));
    for game in games::ALL {
        reply = game.follow_undo(view, &undone.restored, reply).await?;
        if let Some((card, record)) = undone.pressed {
            redrawn.extend(game.card(view, call.emojis(), record).await?.map(|drawn| (card, drawn)));
        }
    }
    Ok(redrawn.into_iter().fold(reply, |reply, (card, drawn)| reply.then_refresh(card, |_| async { Ok(drawn) })))
}

/// The latest actions. One that cannot be undone now has no button, and the first of those say why.
async fn offer(view: &View, language: Language, actions: &[Undoable], preface: Option<Phrase>) -> Result<Reply> {
    let (mut offered, mut blocked) = (Vec::new(), Vec::new());
    for (place, action) in actions.iter().enumerate() {
        let what = account(language, view.account_of(action).await?);
        match view.obstacle_to(action, &games::portable()).await? {
            Some(why) => blocked.push((place, what, why)),
            None => offered.push((place, what)),
        }
        if offered.len() == OFFERED {
            break;
        }
    }
    let preface = preface.map(|why| language.say(why)).unwrap_or_default();
    if offered.is_empty() && !preface.is_empty() {
        return Ok(Reply::text(preface));
    }

    let (mut lines, mut rows) = (BTreeMap::new(), Vec::new());
    for ((place, what), number) in offered.iter().zip(1_u8..) {
        let Undoable { action, entry, .. } = &actions[*place];
        let alike: Vec<_> = offered.iter().filter(|(_, other)| other == what).map(|(place, _)| place).collect();
        let when = if alike.len() == 1 {
            format!("<t:{}:R>", entry.at)
        } else {
            let (nth, by) = (alike.iter().filter(|other| **other >= place).count(), view.name_of(entry.actor).await?);
            format!("{}, <t:{}:T>", say!(language, "undo-alike", nth = nth, count = alike.len(), by = by), entry.at)
        };
        lines.insert(*place, format!("**{number}.** {what} ({when})"));
        let label = plain!(language, "undo-button", number = number, what = unmark(what));
        rows.push(Row::Buttons(vec![UndoButton(*action).button(label)]));
    }
    let mut room = BLOCKED_CHARACTERS;
    for (nth, (place, what, why)) in blocked.iter().enumerate() {
        let why = if nth < EXPLAINED { format!("\n-# {}", log::one_line(language, why)) } else { String::new() };
        let line = format!("⛔ {what}{why}");
        let Some(left) = room.checked_sub(line.chars().count()) else {
            lines.insert(actions.len(), say!(language, "undo-more-blocked", n = blocked.len() - nth));
            break;
        };
        room = left;
        lines.insert(*place, line);
    }
    let card = Card::new().title(plain!(language, "undo-title"));
    Ok(Reply::card(card.description(Vec::from_iter(lines.into_values()).join("\n"))).saying(preface).rows(rows))
}

/// An action on one line. A long one loses its middle, since its end is its outcome.
fn account(language: Language, entries: Vec<Phrase>) -> String {
    let mut lines: Vec<_> = entries.iter().map(|entry| log::one_line(language, entry)).collect();
    lines.dedup();
    let line = lines.join(" · ");
    if line.chars().count() <= ROW_CHARACTERS {
        return line;
    }
    let letters: Vec<char> = unmark(&line).chars().collect();
    let half = ROW_CHARACTERS / 2;
    if letters.len() <= ROW_CHARACTERS {
        return language.say(String::from_iter(letters));
    }
    language.say(String::from_iter(letters[..half].iter().chain(&['…']).chain(&letters[letters.len() - half..])))
}
