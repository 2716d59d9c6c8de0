//! Autocomplete. It reads only what the whole table may see.

use serenity::all::{CommandDataOption, CommandDataOptionValue, CreateAutocompleteResponse};

use super::records::Settings;
use crate::{
    rules::addons::{Artefact, Character, Gauge, Kind, Nature, Trait},
    table::{Result, Stored, UserId},
    text::{fold, matches},
    ui::{self, Context, limits},
};

#[derive(Clone, Copy)]
enum Names {
    Skills,
    Traits(&'static [Kind]),
    /// These kinds, with the player's artefacts and the items that others share.
    AtHand(&'static [Kind]),
    Characters,
    Artefacts,
    Gauges,
}

pub async fn skill(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::Skills).await)
}

pub async fn any_trait(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::Traits(&[Kind::Calamity, Kind::Desagrement, Kind::Addon, Kind::Item])).await)
}

pub async fn addon(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::Traits(&[Kind::Addon])).await)
}

pub async fn combinable(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::AtHand(&[Kind::Addon, Kind::Item])).await)
}

pub async fn items(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    continue_list(typed, names(ctx, Names::AtHand(&[Kind::Item])).await)
}

pub async fn character(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::Characters).await)
}

pub async fn characters(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    continue_list(typed, names(ctx, Names::Characters).await)
}

pub async fn artefact(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::Artefacts).await)
}

pub async fn gauge(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx, Names::Gauges).await)
}

/// Completes the last name of a list.
fn continue_list(typed: &str, names: Vec<String>) -> CreateAutocompleteResponse {
    let Some((done, last)) = typed.rsplit_once(',') else { return ui::suggest(typed, names) };
    let is_new = |name: &&String| !done.split(',').any(|each| fold(each) == fold(name));
    let fitting = names.iter().filter(is_new).filter(|name| matches(name, last));
    let lists = fitting.map(|name| format!("{done}, {name}"));
    ui::suggest("", lists.filter(|list| list.chars().count() <= limits::CHOICE_TEXT))
}

async fn names(ctx: Context<'_>, which: Names) -> Vec<String> {
    read(ctx, which).await.unwrap_or_else(|error| {
        tracing::warn!(%error, "nothing to suggest");
        Vec::new()
    })
}

async fn read(ctx: Context<'_>, which: Names) -> Result<Vec<String>> {
    let (view, language) = (ctx.data().read().await?, ctx.data().actor().language);
    let player = filled(ctx, "player").and_then(CommandDataOptionValue::as_user_id).map(UserId::from);
    let player = player.unwrap_or(view.me().id);
    // A roll for an ally aims at their trait, with the player's own skills and items.
    let is_about_ally = matches!(which, Names::Traits(_)) || filled(ctx, "trait").is_some();
    let ally = filled(ctx, "for").and_then(CommandDataOptionValue::as_str).filter(|_| is_about_ally);
    let sheet: Option<Stored<Character>> = match ally {
        Some(name) => super::hero::active_named(&view, name).await.ok(),
        None => view.active(player).await?,
    };
    let own = |kinds: &[Kind]| -> Vec<String> {
        let traits = kinds.iter().flat_map(|kind| sheet.iter().flat_map(|sheet| sheet.of_kind(*kind)));
        traits.map(|each| each.name.to_string()).collect()
    };
    Ok(match which {
        Names::Skills => {
            Settings::of(&view).await?.skills(sheet.as_deref(), language).into_iter().map(|(_, name)| name).collect()
        }
        Names::Traits(kinds) => own(kinds),
        Names::AtHand(kinds) => {
            let mut names = own(kinds);
            names.extend(view.list::<Artefact>(Some(player)).await?.iter().map(|each| each.name.to_string()));
            for other in view.all_active::<Character>().await? {
                let is_shared = |each: &&Trait| matches!(each.nature, Nature::Item { zone: Some(_), .. });
                let shared = other.traits().iter().filter(is_shared).map(|each| each.name.to_string());
                names.extend(shared.filter(|name| !names.contains(name)).collect::<Vec<String>>());
            }
            names
        }
        Names::Characters => view.all_active::<Character>().await?.iter().map(|each| each.name.to_string()).collect(),
        Names::Artefacts => view.list_all::<Artefact>().await?.iter().map(|each| each.name.to_string()).collect(),
        Names::Gauges => view.list::<Gauge>(None).await?.iter().map(|each| each.name.to_string()).collect(),
    })
}

/// Another option of the subcommand, as typed so far.
fn filled<'a>(ctx: Context<'a>, name: &str) -> Option<&'a CommandDataOptionValue> {
    let poise::Context::Application(ctx) = ctx else { return None };
    let CommandDataOptionValue::SubCommand(options) = &ctx.interaction.data.options.first()?.value else { return None };
    options.iter().find(|option: &&CommandDataOption| option.name == name).map(|option| &option.value)
}
