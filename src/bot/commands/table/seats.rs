//! Unseating a player who has left. They are picked among the table's seats, since they may have left the server too.

use serde::{Deserialize, Serialize};
use serenity::all::AutocompleteChoice;

use crate::{
    table::{Player, Result, UserId, View, phrase, refusal},
    text::{Language, find_named, fold, matches},
    ui::{
        Button, Call, Context, Door, MenuOption, Press, Reply, Suggestions, Text, back, limits, picker, plain,
        read_or_default,
    },
};

#[poise::command(slash_command)]
pub async fn unseat(ctx: Context<'_>, #[autocomplete = "seated"] player: Text<200>) -> Result {
    ctx.data().announce(|tx| async move { tx.unseat(find(&tx, &player).await?).await }).await
}

/// The character tells namesakes apart.
fn label((player, character): &(Player, Option<String>)) -> String {
    character.as_ref().map_or_else(|| player.name.clone(), |character| format!("{} · {character}", player.name))
}

async fn seated(ctx: Context<'_>, typed: &str) -> Suggestions {
    let seats = read_or_default(ctx, |view| async move { view.unseatable().await }).await;
    let choice = |seat: &(Player, Option<String>)| {
        AutocompleteChoice::new(limits::clip(&label(seat), limits::CHOICE_TEXT), seat.0.id.0.to_string())
    };
    let fitting = seats.iter().filter(|seat| matches(&label(seat), typed));
    Suggestions::new().set_choices(fitting.take(limits::CHOICES).map(choice).collect())
}

/// By a suggestion's id, a mention, or the name of a player or of their character.
async fn find(view: &View, typed: &str) -> Result<UserId> {
    let seats = view.unseatable().await?;
    if let Ok(id) = typed.trim().trim_matches(['<', '@', '!', '>']).parse().map(UserId)
        && view.seat(id).await?.is_some()
    {
        return Ok(id);
    }
    let mut exact = seats.iter().filter(|(player, _)| fold(&player.name) == fold(typed));
    if let (Some((player, _)), None) = (exact.next(), exact.next()) {
        return Ok(player.id);
    }
    let labels: Vec<String> = seats.iter().map(label).collect();
    let found = find_named(typed, labels.iter().zip(&seats).map(|(label, (player, _))| (&**label, player)))?;
    // A name that two players share means neither.
    let is_shared = seats.iter().any(|(player, _)| fold(&player.name) == fold(typed));
    found.filter(|_| !is_shared).map(|player| player.id).ok_or_else(|| refusal!("unseat-unknown"))
}

#[derive(Serialize, Deserialize)]
pub enum SeatButton {
    Page(usize),
    /// A menu of users' ids.
    Unseat,
}

impl Button for SeatButton {
    const SCOPE: &'static str = "seats";
}

impl Press for SeatButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(number) => call.panel(|view, language| async move { page(&view, language, number).await }).await,
            Self::Unseat => {
                call.act(call.in_private(), |tx, language| async move {
                    let news = tx.unseat(UserId(call.pick()?)).await?;
                    Ok(page(&tx, language, 0).await?.then_tell(tx.language(), news))
                })
                .await
            }
        }
    }
}

async fn page(view: &View, language: Language, number: usize) -> Result<Reply> {
    let seats = view.unseatable().await?;
    let options = seats.iter().map(|seat| MenuOption::new(label(seat), seat.0.id.0)).collect();
    let menu =
        picker(language, &SeatButton::Unseat, plain!(language, "unseat-pick"), options, number, SeatButton::Page);
    Ok(Reply::news(language, phrase!("unseat-ask", anyone = !seats.is_empty()))
        .rows(menu)
        .buttons(vec![back(language, &Door::More)]))
}
