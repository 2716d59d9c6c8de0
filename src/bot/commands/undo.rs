//! `/undo`: at once when it is clear what is meant, from a short list otherwise.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateActionRow, CreateEmbed};

use super::{announce, log, portable, tell};
use crate::{
    table::{Audience, Phrase, Result, Tx, Undoable, phrase, refusal},
    text::Language,
    ui::{Answer, Button, Call, Context, Reply, limits, plain, say, unmark},
};

/// One row each.
const OFFERED: usize = 5;

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>, choose: Option<bool>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let latest: Undoable = tx.undoables().await?.into_iter().next().ok_or_else(|| refusal!("undo-nothing"))?;
            if choose == Some(true) {
                return offer(&tx, language, String::new()).await;
            }
            let hesitation: Option<Phrase> = match tx.obstacle_to(&latest, &portable()).await? {
                Some(why) => Some(phrase!("undo-refused", what = latest.entry.phrase.clone(), why = why)),
                None => tx.doubt_about(&latest).await?,
            };
            if let Some(why) = hesitation {
                return offer(&tx, language, language.say(why)).await;
            }
            let is_public: bool = latest.entry.audience == Audience::Table;
            let news: Phrase = tx.undo(latest, &portable()).await?;
            Ok(if is_public { tell(tx.language(), news).to(Answer::Public) } else { tell(language, news) })
        })
        .await
}

/// Names the action that it undoes, so a second click finds nothing left to do.
#[derive(Serialize, Deserialize)]
pub struct UndoButton(i64);

impl Button for UndoButton {
    const SCOPE: &'static str = "undo";

    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, language| async move {
            let Some(action) = tx.undoable(self.0).await? else {
                return Ok(Reply::text(say!(language, "undo-already")));
            };
            let is_public: bool = action.entry.audience == Audience::Table;
            let news: Phrase = tx.undo(action, &portable()).await?;
            Ok(if is_public { announce(&tx, language, news) } else { tell(language, news) })
        })
        .await
    }
}

/// The latest actions that the actor can undo now.
async fn offer(tx: &Tx, language: Language, preface: String) -> Result<Reply> {
    let mut actions: Vec<Undoable> = Vec::new();
    for action in tx.undoables().await? {
        if actions.len() < OFFERED && tx.obstacle_to(&action, &portable()).await?.is_none() {
            actions.push(action);
        }
    }
    let preface: String = limits::clip(&preface, limits::CONTENT);
    if actions.is_empty() {
        return if preface.is_empty() { Err(refusal!("undo-nothing")) } else { Ok(Reply::text(preface)) };
    }
    let (mut lines, mut rows): (Vec<String>, Vec<CreateActionRow>) = (Vec::new(), Vec::new());
    for (number, action) in (1_u8..).zip(&actions) {
        let what: String = log::one_line(language, &action.entry.phrase);
        lines.push(format!("**{number}.** {what} (<t:{}:R>)", action.entry.at));
        let label: String = plain!(language, "undo-button", number = number, what = unmark(&what));
        rows.push(CreateActionRow::Buttons(vec![UndoButton(action.action).button(label)]));
    }
    let card: CreateEmbed = CreateEmbed::new().title(plain!(language, "undo-title")).description(lines.join("\n"));
    Ok(Reply::card(card).saying(preface).rows(rows))
}
