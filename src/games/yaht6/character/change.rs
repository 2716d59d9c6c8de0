//! What every change to a sheet shares: whose it is, and how the table hears of it.

use serenity::all::{ResolvedValue, Unresolved};

use crate::{
    rules::yaht6::character::Character,
    table::{Entry, Phrase, Player, Result, Stored, Tx, Undo, UserId},
    text::Language,
    ui::{Answer, Context, Reply, limits},
};

/// The actor's sheet, or that of the player whom a GM names.
pub async fn sheet_for(tx: &Tx, player: Option<Player>) -> Result<Stored<Character>> {
    super::of(tx, &tx.acting_for(player).await?).await
}

/// Saves the sheet and journals the news, for its author to undo.
pub async fn record(tx: &Tx, sheet: &mut Stored<Character>, news: &Phrase) -> Result {
    tx.note(Entry::public(news.clone()).about(sheet.owner()).undo(Undo::Actor));
    tx.save(sheet).await
}

pub fn announce(language: Language, news: Phrase) -> Reply {
    Reply::text(limits::clip(&language.say(news), limits::CONTENT))
}

/// Like [`record`], with the reply that tells the table.
pub async fn publish(tx: &Tx, sheet: &mut Stored<Character>, news: Phrase) -> Result<Reply> {
    record(tx, sheet, &news).await?;
    Ok(announce(tx.language(), news))
}

/// The whole of a command that changes one sheet and nothing else.
pub async fn apply(
    ctx: Context<'_>,
    player: Option<Player>,
    change: impl FnOnce(&mut Character) -> Result<Phrase> + Send,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let mut sheet = sheet_for(&tx, player).await?;
            let news = change(&mut sheet)?;
            publish(&tx, &mut sheet, news).await
        })
        .await
}

/// Whom a command that is still being typed is about.
pub fn player_typed(ctx: Context<'_>) -> UserId {
    let options = if let Context::Application(command) = ctx { command.args } else { &[] };
    let named = options.iter().find_map(|option| match option.value {
        ResolvedValue::User(user, _) if option.name == "player" => Some(user.id.into()),
        ResolvedValue::Unresolved(Unresolved::User(id)) if option.name == "player" => Some(id.into()),
        _ => None,
    });
    named.unwrap_or(ctx.data().actor().player.id)
}

/// That player's sheet, for suggestions. Anyone at the table may read it.
pub async fn sheet_typed(ctx: Context<'_>) -> Option<Character> {
    let sheet: Option<Stored<Character>> = ctx.data().read().await.ok()?.active(player_typed(ctx)).await.ok()?;
    sheet.map(Stored::into_value)
}
