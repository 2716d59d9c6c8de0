//! Autocomplete. It reads only what the whole table may see.

use crate::{
    games::{
        addons::records::{self, Settings, active_named},
        namesakes::Namesakes,
    },
    rules::addons::{Artefact, Character, Gauge, Kind},
    table::{Result, View},
    text::{fold, matches},
    ui::{Context, Suggestions, limits, read_or_default, suggest, suggest_from, typed_player, typed_sheet, typed_text},
};

pub async fn skill(ctx: Context<'_>, typed: &str) -> Suggestions {
    // A roll for an ally aims at their trait, but with the player's own skills.
    let sheet = if typed_text(ctx, "trait").is_some() { ally_or_own(ctx).await } else { typed_sheet(ctx).await };
    let settings = read_or_default(ctx, |view| async move { Settings::of(&view).await }).await;
    suggest(typed, settings.skills(sheet.as_ref(), ctx.data().actor().language).into_iter().map(|(_, name)| name))
}

pub async fn any_trait(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, traits(ally_or_own(ctx).await, &[Kind::Calamity, Kind::Desagrement, Kind::Addon, Kind::Item]))
}

pub async fn addon(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, traits(typed_sheet(ctx).await, &[Kind::Addon]))
}

pub async fn combinable(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| at_hand(ctx, view, &[Kind::Addon, Kind::Item])).await
}

pub async fn items(ctx: Context<'_>, typed: &str) -> Suggestions {
    continue_list(typed, read_or_default(ctx, |view| at_hand(ctx, view, &[Kind::Item])).await)
}

pub async fn character(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, active_names).await
}

pub async fn characters(ctx: Context<'_>, typed: &str) -> Suggestions {
    continue_list(typed, read_or_default(ctx, active_names).await)
}

pub async fn artefact(ctx: Context<'_>, typed: &str) -> Suggestions {
    let artefacts = read_or_default(ctx, |view| async move { view.list_all::<Artefact>().await }).await;
    suggest(typed, artefacts.iter().map(|each| each.name.to_string()))
}

pub async fn gauge(ctx: Context<'_>, typed: &str) -> Suggestions {
    let gauges = read_or_default(ctx, |view| async move { view.list::<Gauge>(None).await }).await;
    suggest(typed, gauges.iter().map(|each| each.name.to_string()))
}

/// Completes the last name of a list.
fn continue_list(typed: &str, names: Vec<String>) -> Suggestions {
    let Some((done, last)) = typed.rsplit_once(',') else { return suggest(typed, names) };
    let is_new = |name: &&String| !done.split(',').any(|each| fold(each) == fold(name));
    let fitting = names.iter().filter(is_new).filter(|name| matches(name, last));
    let lists = fitting.map(|name| format!("{done}, {name}"));
    suggest("", lists.filter(|list| list.chars().count() <= limits::CHOICE_TEXT))
}

/// The sheet of the character that the `for` option names, or else the player's.
async fn ally_or_own(ctx: Context<'_>) -> Option<Character> {
    let Some(name) = typed_text(ctx, "for") else { return typed_sheet(ctx).await };
    read_or_default(ctx, |view| async move { Ok(Some(active_named(&view, name).await?.into_value())) }).await
}

fn traits(sheet: Option<Character>, kinds: &[Kind]) -> Vec<String> {
    let traits = kinds.iter().flat_map(|kind| sheet.iter().flat_map(|sheet| sheet.of_kind(*kind)));
    traits.map(|each| each.name.to_string()).collect()
}

async fn at_hand(ctx: Context<'_>, view: View, kinds: &[Kind]) -> Result<Vec<String>> {
    Ok(records::at_hand(&view, typed_player(ctx), kinds).await?.into_iter().map(|(name, _)| name).collect())
}

async fn active_names(view: View) -> Result<Vec<String>> {
    let sheets = view.all_active::<Character>().await?;
    let namesakes = Namesakes::among(&view, &sheets).await?;
    Ok(sheets.iter().map(|sheet| namesakes.label(sheet)).collect())
}
