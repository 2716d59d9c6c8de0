//! `/gm screen`, `/gm start` and `/gm end`, in whatever game the table plays.

use crate::{
    campaign::{self, StoppingPoint, evenings},
    games,
    table::{Result, Secrecy, Story, Tx, Undo},
    ui::{self, Answer, Command, Context, Door, Reply},
};

pub fn group() -> Command {
    ui::group("gm", vec![screen(), start(), end()])
}

#[poise::command(slash_command)]
async fn screen(ctx: Context<'_>) -> Result {
    ctx.data().read().await?.require_gm()?;
    ctx.data().open(Door::Gm).await
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Result {
    ctx.data().with_secrecy(Secrecy::Open).act(Answer::Public, |tx, _| async move { begin(&tx).await }).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>, story: Option<StoppingPoint>) -> Result {
    ctx.data().act(Answer::Public, |tx, _| async move { finish(&tx, story).await }).await
}

/// An evening that was never ended gets its recap first, so forgetting costs nothing.
pub async fn begin(tx: &Tx) -> Result<Reply> {
    let (game, lens) = (games::played(tx), tx.table_lens());
    let party = game.situation(&lens).await?.party;
    let (number, forgotten) = evenings::start(tx, &party, game.evenings_played(tx).await?).await?;
    let told = tx.tell(Story::opening(game.start_evening(tx, number).await?), Undo::Gm).await?;
    let opening = campaign::opening(&lens, &party, told.open).await?;
    let Some(forgotten) = forgotten else { return Ok(opening) };
    Ok(campaign::recap(&lens, &party, forgotten).await?.then_public(opening))
}

pub async fn finish(tx: &Tx, story: Option<StoppingPoint>) -> Result<Reply> {
    let (game, lens) = (games::played(tx), tx.table_lens());
    let party = game.situation(&lens).await?.party;
    let ended = evenings::end(tx, &party, story).await?;
    game.end_evening(tx, campaign::recap(&lens, &party, ended).await?).await
}
