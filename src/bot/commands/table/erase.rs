//! Erasing a player's data, or a table's. None of it can be undone, so each asks first.

use serde::{Deserialize, Serialize};

use super::TransferButton;
use crate::{
    bot::commands::confirm::{confirm, done_and_told, with_imposed},
    games,
    table::{Phrase, Place, Result, Tx, UserId, View, phrase, refusal},
    text::Language,
    ui::{Answer, Button, Call, Context, Press, Reply, plain, say},
};

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>) -> Result {
    let (user, language) = (ctx.data().actor().player.id, ctx.data().actor().language);
    let proceed = EraseButton::Player(user).button(plain!(language, "table-forget-yes"));
    ctx.data().send(confirm(language, phrase!("table-forget-ask"), proceed, Vec::new())).await
}

#[poise::command(slash_command)]
pub async fn erase(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            ask(&view, language, phrase!("table-erase-ask"), EraseButton::Contents).await
        })
        .await
}

#[poise::command(slash_command)]
pub async fn close(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            ask(&view, language, phrase!("table-close-ask", name = closable(&view)?), EraseButton::Table).await
        })
        .await
}

async fn ask(view: &View, language: Language, question: Phrase, button: fn(i64) -> EraseButton) -> Result<Reply> {
    view.require_gm()?;
    let proceed = button(view.journal_position().await?).button(plain!(language, "table-erase-yes"));
    Ok(confirm(language, question, proceed, vec![TransferButton::export(language)]))
}

/// Says whether the actor had more than a seat.
async fn erase_actor(tx: &Tx) -> Result<bool> {
    for game in games::ALL {
        game.bequeath(tx.clone()).await?;
    }
    let had_more = tx.erase_actor().await?;
    // That table is theirs, and bears their id.
    if tx.actor().place == Place::Direct {
        tx.erase_table().await?;
    }
    Ok(had_more)
}

fn closable(view: &View) -> Result<&str> {
    view.table_name().ok_or_else(|| refusal!("table-close-main"))
}

/// A number is the journal's position: it names both the table and the state that the GM saw.
#[derive(Serialize, Deserialize)]
pub enum EraseButton {
    Player(UserId),
    Contents(i64),
    Table(i64),
}

impl Button for EraseButton {
    const SCOPE: &'static str = "erase";
}

impl Press for EraseButton {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, language| async move {
            let news = match self {
                Self::Player(user) if user != tx.me().id => return Err(refusal!("button-unknown")),
                Self::Player(_) => {
                    let imposed = tx.imposed_on_actor(&games::portable()).await?;
                    if !imposed.is_empty() && tx.actor().private_thread.is_some() {
                        return Err(refusal!("table-forget-unseen"));
                    }
                    if !erase_actor(&tx).await? {
                        return Ok(Reply::text(say!(language, "table-done")));
                    }
                    // Said in the channel, so that nobody slips away from a GM, but not journalled.
                    with_imposed(phrase!("table-forgotten", player = tx.me()), imposed)
                }
                Self::Contents(position) | Self::Table(position) if position != tx.journal_position().await? => {
                    return Err(refusal!("table-erase-stale"));
                }
                Self::Contents(_) => {
                    let news = phrase!("table-erased", by = tx.me());
                    tx.erase_contents(news.clone()).await?;
                    news
                }
                Self::Table(_) => {
                    let news = phrase!("table-closed", by = tx.me(), name = closable(&tx)?);
                    tx.erase_table().await?;
                    news
                }
            };
            Ok(done_and_told(&tx, language, news))
        })
        .await?;
        call.services().tables.sweep().await;
        Ok(())
    }
}
