//! `/table`: who runs it, in which language and in which channels, and what becomes of its data.

mod channels;
mod erase;
mod hindrances;
mod seats;
mod transfer;

pub use erase::Erasing;
pub use seats::seat_label;
pub use transfer::Replacing;

use crate::{
    table::{Entry, Phrase, Place, Player, Result, Tx, View, phrase, refusal},
    text::Language,
    ui::{self, Answer, Choice, Command, Context, Reply},
};

pub fn group() -> Command {
    ui::group(
        "table",
        vec![
            channels::show(),
            appoint(),
            dismiss(),
            seats::unseat(),
            language(),
            sheets(),
            channels::open(),
            channels::link(),
            channels::unlink(),
            transfer::export(),
            transfer::import(),
            erase::forget(),
            erase::erase(),
            erase::close(),
        ],
    )
}

#[poise::command(slash_command)]
async fn appoint(ctx: Context<'_>, user: Player) -> Result {
    ctx.data().announce(|tx| set_gm(tx, user, true)).await
}

#[poise::command(slash_command)]
async fn dismiss(ctx: Context<'_>, user: Player) -> Result {
    ctx.data().announce(|tx| set_gm(tx, user, false)).await
}

pub async fn set_gm(tx: Tx, user: Player, is_gm: bool) -> Result<Phrase> {
    if tx.actor().place == Place::Direct {
        return Err(refusal!("table-direct"));
    }
    require_manager(&tx)?;
    if !tx.set_gm(&user, is_gm).await? {
        return Err(refusal!("table-gm-unchanged", gm = is_gm, user = &user));
    }
    let news = phrase!("table-gm-changed", gm = is_gm, by = tx.me(), user = &user);
    tx.note(Entry::public(news.clone()).about(user.id));
    Ok(news)
}

#[poise::command(slash_command)]
async fn language(ctx: Context<'_>, language: Choice<Language>) -> Result {
    let Choice(language) = language;
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            require_manager(&tx)?;
            tx.set_language(language).await?;
            let news = phrase!("table-language-set", language = language);
            tx.note(Entry::public(news.clone()).about(None));
            Ok(Reply::text(language.say(news)))
        })
        .await
}

#[poise::command(slash_command)]
async fn sheets(ctx: Context<'_>, closed: bool) -> Result {
    ctx.data()
        .announce(|tx| async move {
            tx.close_sheets(closed).await?.ok_or_else(|| refusal!("sheets-already", closed = closed))
        })
        .await
}

/// Managing the server lets you set the table up, but shows you none of its secrets.
fn require_manager(view: &View) -> Result {
    if view.is_gm() || view.actor().manages_server { Ok(()) } else { Err(refusal!("table-managers-only")) }
}
