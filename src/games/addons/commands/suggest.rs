//! Autocomplete.

use crate::{
    campaign::Namesakes,
    games::addons::records::{self, Settings},
    rules::addons::{Artefact, Character, Gauge, Kind},
    table::{Lens, Result},
    text::{fold, matches},
    ui::{Context, Suggestions, limits, read_or_default, suggest, suggest_from, typed_player, typed_sheet, typed_text},
};

pub async fn skill(ctx: Context<'_>, typed: &str) -> Suggestions {
    // A roll for an ally aims at their trait, but with the player's own skills.
    let sheet = if typed_text(ctx, "trait").is_some() { ally_or_own(ctx).await } else { own(ctx).await };
    let settings = read_or_default(ctx, |lens| async move { Settings::seen(&lens).await }).await;
    let language = ctx.data().actor().language;
    suggest(typed, settings.skills(sheet.as_ref()).into_iter().map(|(_, name)| language.plain(name)))
}

pub async fn any_trait(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, traits(ally_or_own(ctx).await, &[Kind::Calamity, Kind::Desagrement, Kind::Addon, Kind::Item]))
}

pub async fn addon(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, traits(own(ctx).await, &[Kind::Addon]))
}

pub async fn combinable(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| at_hand(ctx, lens, &[Kind::Addon, Kind::Item])).await
}

pub async fn items(ctx: Context<'_>, typed: &str) -> Suggestions {
    continue_list(typed, read_or_default(ctx, |lens| at_hand(ctx, lens, &[Kind::Item])).await)
}

pub async fn character(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, active_names).await
}

pub async fn characters(ctx: Context<'_>, typed: &str) -> Suggestions {
    continue_list(typed, read_or_default(ctx, active_names).await)
}

pub async fn artefact(ctx: Context<'_>, typed: &str) -> Suggestions {
    let artefacts = read_or_default(ctx, |lens| async move { lens.list_all::<Artefact>().await }).await;
    suggest(typed, artefacts.iter().map(|each| each.name.to_string()))
}

pub async fn gauge(ctx: Context<'_>, typed: &str) -> Suggestions {
    let gauges = read_or_default(ctx, |lens| async move { lens.list::<Gauge>(None).await }).await;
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
    let Some(name) = typed_text(ctx, "for") else { return own(ctx).await };
    let named = |lens: Lens| async move {
        let sheets = lens.all_active::<Character>().await?;
        Ok(Namesakes::among(&lens, &sheets).await?.find(name, &sheets)?.and_then(|sheet| sheet.figures.clone()))
    };
    read_or_default(ctx, named).await
}

async fn own(ctx: Context<'_>) -> Option<Character> {
    typed_sheet::<Character>(ctx).await?.figures
}

fn traits(sheet: Option<Character>, kinds: &[Kind]) -> Vec<String> {
    let traits = kinds.iter().flat_map(|kind| sheet.iter().flat_map(|sheet| sheet.of_kind(*kind)));
    traits.map(|each| each.name.to_string()).collect()
}

async fn at_hand(ctx: Context<'_>, lens: Lens, kinds: &[Kind]) -> Result<Vec<String>> {
    Ok(records::at_hand(&lens, typed_player(ctx), kinds).await?.into_iter().map(|(name, _)| name).collect())
}

async fn active_names(lens: Lens) -> Result<Vec<String>> {
    let sheets = lens.all_active::<Character>().await?;
    let namesakes = Namesakes::among(&lens, &sheets).await?;
    Ok(sheets.iter().map(|sheet| namesakes.label(sheet)).collect())
}
