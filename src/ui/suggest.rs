//! Autocomplete: what to offer while a command is being typed.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue, Unresolved};

use super::{Context, limits};
use crate::{
    table::{Lens, Result, Seen, Shown, UserId},
    text::{Word, fold, matches},
};

pub type Suggestions = CreateAutocompleteResponse;

/// Suggests the names that fit what was typed, those that start with it first.
pub fn suggest(typed: &str, names: impl IntoIterator<Item = String>) -> Suggestions {
    let start = fold(typed);
    let mut names: Vec<String> = names.into_iter().filter(|name| matches(name, typed)).collect();
    names.sort_by_cached_key(|name| !fold(name).starts_with(&start));
    let choice = |name: &String| AutocompleteChoice::from(limits::clip(name, limits::CHOICE_TEXT));
    Suggestions::new().set_choices(names.iter().take(limits::CHOICES).map(choice).collect())
}

/// What `read` finds at the table. Autocomplete has no way to refuse, so any error gives nothing.
pub async fn read_or_default<T: Default, F>(ctx: Context<'_>, read: impl FnOnce(Lens) -> F) -> T
where
    F: Future<Output = Result<T>>,
{
    let found = async { read(ctx.data().read().await?.own_lens()).await }.await;
    found.inspect_err(|error| tracing::debug!(%error, "nothing to suggest")).unwrap_or_default()
}

/// [`suggest`], among the names that `read` finds at the table.
pub async fn suggest_from<F>(ctx: Context<'_>, typed: &str, read: impl FnOnce(Lens) -> F) -> Suggestions
where
    F: Future<Output = Result<Vec<String>>>,
{
    suggest(typed, read_or_default(ctx, read).await)
}

/// The active character of whoever the command is about, if the actor may act for them.
pub async fn typed_sheet<S: Shown>(ctx: Context<'_>) -> Option<S::Seen> {
    let player = typed_player(ctx);
    let sheet = |lens: Lens| async move {
        lens.require_owner(Some(player)).await?;
        lens.active::<S>(player).await
    };
    read_or_default(ctx, sheet).await.map(Seen::into_value)
}

/// The `player` option if it is filled in, or else whoever is typing.
pub fn typed_player(ctx: Context<'_>) -> UserId {
    match typed(ctx, "player") {
        Some(ResolvedValue::User(user, _)) => user.id.into(),
        Some(ResolvedValue::Unresolved(Unresolved::User(id))) => (*id).into(),
        _ => ctx.data().actor().player.id,
    }
}

/// A text option that is already filled in.
pub fn typed_text<'a>(ctx: Context<'a>, option: &str) -> Option<&'a str> {
    if let ResolvedValue::String(text) = typed(ctx, option)? { Some(text) } else { None }
}

/// A [`Choice`](super::Choice) that is already made.
pub fn typed_choice<W: Word>(ctx: Context<'_>, option: &str) -> Option<W> {
    let ResolvedValue::Integer(place) = typed(ctx, option)? else { return None };
    W::ALL.get(usize::try_from(*place).ok()?).copied()
}

fn typed<'a>(ctx: Context<'a>, option: &str) -> Option<&'a ResolvedValue<'a>> {
    let poise::Context::Application(command) = ctx else { return None };
    command.args.iter().find(|each| each.name == option).map(|each| &each.value)
}
