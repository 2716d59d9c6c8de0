//! `/chronicle`. The campaign's other commands need the table's game, and are in `bot::commands`.

use super::{
    actions::evenings,
    pages::Chronicle,
    records::{Evening, StoppingPoint},
};
use crate::{
    table::{Result, Slot, Tx, refusal},
    ui::{Answer, Context, Given, Within},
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
