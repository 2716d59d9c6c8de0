//! Erasing a player's data, or a table's. None of it can be undone, so each asks first.

use futures::FutureExt;
use serde::{Deserialize, Serialize};

use super::transfer::send_file;
use crate::{
    bot::pages::Cancelled,
    campaign::asides,
    games,
    table::{Lens, Phrase, Place, Result, Tx, Visit, phrase, refusal},
    ui::{Context, Input, Next, Page, Pen, Reply},
};

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>) -> Result {
    ctx.data().open(Erasing::Actor).await
}

#[poise::command(slash_command)]
pub async fn erase(ctx: Context<'_>) -> Result {
    ctx.data().open(Erasing::Contents).await
}

#[poise::command(slash_command)]
pub async fn close(ctx: Context<'_>) -> Result {
    ctx.data().open(Erasing::Table).await
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Erasing {
    Actor,
    Contents,
    Table,
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// For a table, with its journal's position: that names both the table and the state that the GM saw.
    Proceed(Option<i64>),
    Export,
}

impl Page for Erasing {
    const NAME: &'static str = "erase";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let question = match self {
            Self::Actor => {
                let proceed = (Step::Proceed(None), phrase!("table-forget-yes"));
                return Ok(pen.confirmation(phrase!("table-forget-ask"), proceed, Vec::new(), Cancelled));
            }
            Self::Contents => phrase!("table-erase-ask"),
            Self::Table => phrase!("table-close-ask", name = closable(&lens)?),
        };
        lens.require_gm()?;
        let proceed = (Step::Proceed(Some(lens.journal_position().await?)), phrase!("table-erase-yes"));
        Ok(pen.confirmation(question, proceed, vec![pen.act(Step::Export, phrase!("table-export-first"))], Cancelled))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        let Step::Proceed(position) = step else { return Ok(Next::hand_over(|call| send_file(call).boxed())) };
        let news = match self {
            Self::Actor => erase_actor(tx).await?,
            _ if position != Some(tx.journal_position().await?) => return Err(refusal!("table-erase-stale")),
            Self::Contents => {
                let news = phrase!("table-erased", by = tx.me());
                tx.erase_contents(news.clone()).await.map(|()| Some(news))?
            }
            Self::Table => {
                let news = phrase!("table-closed", by = tx.me(), name = closable(tx)?);
                tx.erase_table().await.map(|()| Some(news))?
            }
        };
        let news = news.map_or_else(Reply::silence, |news| Reply::news(tx.language(), news).with_menu(tx.language()));
        Ok(Next::done(tx.actor().language).post(news).then_run(|call| call.services().tables.sweep().map(Ok).boxed()))
    }
}

/// There is no news if the actor had no more than a seat.
async fn erase_actor(tx: &Tx) -> Result<Option<Phrase>> {
    let mut imposed = tx.imposed_on_actor(&games::portable()).await?;
    if !imposed.is_empty() && tx.actor().private_thread.is_some() {
        return Err(refusal!("table-forget-unseen"));
    }
    imposed.retain(|_| tx.table_lens().reader().may_read_sheet(Some(tx.me().id)));
    for game in games::ALL {
        game.bequeath(tx).await?;
    }
    asides::forget_actor(tx).await?;
    let had_more = tx.erase_actor().await?;
    // That table is theirs, and bears their id.
    if tx.actor().place == Place::Direct {
        tx.erase_table().await?;
    }
    // Said in the channel, so that nobody slips away from a GM, but not journalled.
    let news = phrase!("table-forgotten", player = tx.me());
    Ok(had_more
        .then(|| if imposed.is_empty() { news } else { phrase!("imposed-gone", news = news, imposed = imposed) }))
}

fn closable(visit: &Visit) -> Result<&str> {
    visit.table_name().ok_or_else(|| refusal!("table-close-main"))
}
