//! `/trait`: the perks and flaws on a sheet, and the table's own.

use serenity::all::AutocompleteChoice;

use super::options::{Typed, typed_character};
use crate::{
    games::yaht6::{
        actions::traits,
        pages::sheet::vouch_button,
        records::{self, HouseTrait, is_once_per_session},
    },
    rules::yaht6::character::{Catalogue, Character, Definition, Side, Trait},
    table::{Player, Result},
    text::{Name, matches},
    ui::{Answer, Choice, Command, Context, Reply, Suggestions, Text, Within, group, limits, read_or_default, suggest},
};

pub fn all() -> Command {
    group("trait", vec![add(), remove(), use_up(), confirm(), define(), forget()])
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest_gainable"] name: Typed,
    detail: Option<Name>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let language = lens.language();
            let (news, unconfirmed) = traits::gain(&tx, player, &name, detail).await?;
            let confirm = unconfirmed.map(|sheet| vouch_button(language, sheet));
            Ok(Reply::news(language, news).buttons(confirm.into_iter().collect()))
        })
        .await
}

#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[autocomplete = "suggest_held"] name: Typed, player: Option<Player>) -> Result {
    ctx.data().announce(|tx| async move { traits::lose(&tx, player, &name).await }).await
}

#[poise::command(slash_command, rename = "use")]
async fn use_up(ctx: Context<'_>, #[autocomplete = "suggest_unused"] name: Typed, player: Option<Player>) -> Result {
    ctx.data().announce(|tx| async move { traits::use_named(&tx, player, &name).await }).await
}

#[poise::command(slash_command)]
async fn confirm(ctx: Context<'_>, player: Player) -> Result {
    ctx.data().announce(|tx| async move { traits::vouch(&tx, tx.sheet_of(&player).await?).await }).await
}

#[poise::command(slash_command)]
async fn define(
    ctx: Context<'_>,
    #[autocomplete = "suggest_own"] name: Text<64>,
    kind: Choice<Side>,
    order: Within<u8, 1, 3>,
    description: Text<200>,
    once: Option<bool>,
) -> Result {
    let once = once == Some(true);
    ctx.data().announce(|tx| async move { traits::define(&tx, &name, kind.0, order.0, &description, once).await }).await
}

#[poise::command(slash_command)]
async fn forget(ctx: Context<'_>, #[autocomplete = "suggest_own"] name: Typed) -> Result {
    ctx.data().announce(|tx| async move { traits::forget(&tx, &name).await }).await
}

async fn typed_about(ctx: Context<'_>) -> Option<(Catalogue, Character)> {
    let catalogue = read_or_default(ctx, |lens| async move { records::catalogue(&lens).await.map(Some) }).await;
    catalogue.zip(typed_character(ctx).await)
}

/// Each with its order and what it does, since few know sixty names by heart.
async fn suggest_gainable(ctx: Context<'_>, typed: &str) -> Suggestions {
    let Some((catalogue, sheet)) = typed_about(ctx).await else { return Suggestions::new() };
    let language = ctx.data().actor().language;
    let fits = |known: &&Definition| matches(&known.name, typed) && sheet.can_gain(&catalogue, known).is_ok();
    let choice = |known: &Definition| {
        let text = format!("{} {}", traits::headline(known), known.description.get(language));
        AutocompleteChoice::new(limits::clip(&text, limits::CHOICE_TEXT), known.name.to_string())
    };
    Suggestions::new().set_choices(catalogue.iter().filter(fits).take(limits::CHOICES).map(choice).collect())
}

async fn suggest_fitting(ctx: Context<'_>, typed: &str, fits: fn(&Catalogue, &Trait) -> bool) -> Suggestions {
    let Some((catalogue, sheet)) = typed_about(ctx).await else { return Suggestions::new() };
    let held = sheet.all_traits().filter(|(_, held)| fits(&catalogue, held));
    suggest(typed, held.map(|(_, held)| catalogue.name_of(&held.id).to_string()))
}

async fn suggest_held(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_fitting(ctx, typed, |_, _| true).await
}

async fn suggest_unused(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_fitting(ctx, typed, |catalogue, held| is_once_per_session(catalogue, held) && !held.used).await
}

async fn suggest_own(ctx: Context<'_>, typed: &str) -> Suggestions {
    let own = read_or_default(ctx, |lens| async move { lens.list::<HouseTrait>(None).await }).await;
    suggest(typed, own.iter().map(|own| own.name.to_string()))
}
