//! `/undo`: at once when it is clear what is meant, from a short list otherwise.

use crate::{
    bot::pages::{UndoList, take_back},
    games,
    table::{Result, phrase, refusal},
    ui::{Answer, Context, Reply},
};

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>, choose: Option<bool>) -> Result {
    let call = ctx.data();
    let lens = call.read().await?.own_lens();
    let latest = lens.undoables().await?.into_iter().next().ok_or_else(|| refusal!("undo-nothing"))?;
    let doubt = match lens.obstacle_to(&latest, &games::portable()).await? {
        Some(why) => Some(phrase!("undo-refused", what = latest.entry.phrase.clone(), why = why)),
        None => lens.doubt_about(&latest).await?,
    };
    drop(lens);
    if choose == Some(true) || doubt.is_some() {
        return call.open_saying(UndoList.into(), Vec::from_iter(doubt.filter(|_| choose != Some(true)))).await;
    }
    call.act(Answer::Private, |tx, lens| async move {
        let Some((news, is_public, mending)) = take_back(&tx, call.emojis(), latest.action).await? else {
            return Err(refusal!("undo-already"));
        };
        let reply = if is_public {
            Reply::news(tx.language(), news).with_menu(tx.language()).to(Answer::Public)
        } else {
            Reply::news(lens.language(), news)
        };
        Ok(reply.then_post(mending))
    })
    .await
}
