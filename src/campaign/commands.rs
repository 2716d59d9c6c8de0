//! `/chronicle` and `/whisper`. The campaign's other commands need the table's game, and are in `bot::commands`.

use super::{
    actions::{
        evenings,
        whispers::{self, Whisper},
    },
    pages::Chronicle,
    records::{Evening, StoppingPoint},
    screens::seal_card,
};
use crate::{
    table::{Player, Result, Slot, Tx, phrase, refusal},
    ui::{Answer, Context, Given, Reply, Within},
};

#[poise::command(slash_command)]
pub async fn chronicle(
    ctx: Context<'_>,
    evening: Option<Within<u32, 1, 999_999>>,
    download: Option<bool>,
    story: Option<StoppingPoint>,
) -> Result {
    let (call, number) = (ctx.data(), evening.given());
    if let Some(story) = story {
        let tell = |tx: Tx| async move {
            let last = tx.list::<Evening>(None).await?.pop().ok_or_else(|| refusal!("chronicle.none"))?;
            let evening = evenings::past(&tx, number.unwrap_or(last.number)).await?;
            evenings::tell(&tx, evening, story).await?.ok_or_else(|| refusal!("notebook-known"))
        };
        return call.announce(tell).await;
    }
    if let Some(number) = number
        && call.read().await?.at::<Evening>(None, Slot::Numbered(number)).await?.is_none()
    {
        return Err(refusal!("chronicle-unknown", number = number));
    }
    if download == Some(true) {
        call.show(Answer::Private, Chronicle::file).await
    } else {
        call.open(Chronicle(number)).await
    }
}

/// It answers in private, since anyone can read what was typed for a public answer.
#[poise::command(slash_command)]
pub async fn whisper(ctx: Context<'_>, text: Whisper, player: Option<Player>) -> Result {
    let send = |tx: Tx, _| async move {
        let seal = match player {
            Some(player) if player.id == tx.me().id => return Err(refusal!("whisper-to-self")),
            Some(player) if tx.is_gm() => {
                tx.sit(&player).await?;
                whispers::to_players(&tx, &[player.id], &text, false).await?
            }
            Some(player) if !tx.gms().await?.contains(&player.id) => return Err(refusal!("whisper-gms-only")),
            _ => whispers::to_gms(&tx, &text).await?,
        };
        Ok(Reply::news(tx.actor().language, phrase!("whisper.sent")).then_public(seal_card(tx.language(), &seal)))
    };
    ctx.data().act(Answer::Private, send).await
}
