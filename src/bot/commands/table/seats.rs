//! `/table unseat`. Its option is text, since a player who has left the server can no longer be mentioned.

use serenity::all::AutocompleteChoice;

use crate::{
    games,
    table::{Lens, Player, Result, Tx, UserId, refusal},
    text::{find_named, fold, matches},
    ui::{Answer, Context, Reply, Suggestions, Text, limits, read_or_default},
};

#[poise::command(slash_command)]
pub async fn unseat(ctx: Context<'_>, #[autocomplete = "seated"] player: Text<200>) -> Result {
    let unseat = |tx: Tx, lens: Lens| async move {
        let news = Reply::news(lens.language(), tx.unseat(find(&tx.own_lens(), &player).await?).await?);
        Ok(news.with_menu(lens.language()).then_post(games::played(&tx).follow_change(&tx, ctx.data().emojis()).await?))
    };
    ctx.data().act(Answer::Public, unseat).await
}

/// The character tells namesakes apart.
pub fn seat_label((player, character): &(Player, Option<String>)) -> String {
    character.as_ref().map_or_else(|| player.name.clone(), |character| format!("{} · {character}", player.name))
}

async fn seated(ctx: Context<'_>, typed: &str) -> Suggestions {
    let seats = read_or_default(ctx, |lens| async move { lens.unseatable().await }).await;
    let choice = |seat: &(Player, Option<String>)| {
        AutocompleteChoice::new(limits::clip(&seat_label(seat), limits::CHOICE_TEXT), seat.0.id.0.to_string())
    };
    let fitting = seats.iter().filter(|seat| matches(&seat_label(seat), typed));
    Suggestions::new().set_choices(fitting.take(limits::CHOICES).map(choice).collect())
}

/// By a suggestion's id, a mention, or the name of a player or of their character.
async fn find(lens: &Lens, typed: &str) -> Result<UserId> {
    let seats = lens.unseatable().await?;
    if let Ok(id) = typed.trim().trim_matches(['<', '@', '!', '>']).parse().map(UserId)
        && lens.seat(id).await?.is_some()
    {
        return Ok(id);
    }
    let mut exact = seats.iter().filter(|(player, _)| fold(&player.name) == fold(typed));
    if let (Some((player, _)), None) = (exact.next(), exact.next()) {
        return Ok(player.id);
    }
    let labels: Vec<String> = seats.iter().map(seat_label).collect();
    let found = find_named(typed, labels.iter().zip(&seats).map(|(label, (player, _))| (&**label, player)))?;
    // A name that two players share means neither.
    let is_shared = seats.iter().any(|(player, _)| fold(&player.name) == fold(typed));
    found.filter(|_| !is_shared).map(|player| player.id).ok_or_else(|| refusal!("unseat-unknown"))
}
