//! The options that several commands share, and their suggestions.

use std::borrow::Cow;

use indexmap::IndexSet;
use poise::{ChoiceParameter, CommandParameterChoice};
use serde_json::Value;
use serenity::all::AutocompleteChoice;

use crate::{
    campaign::Stage,
    games::yaht6::{
        actions::typed,
        records::{self, Encounter, RACES, Shop, Tool},
        screens::scales,
    },
    rules::yaht6::{aid::Rank, attribute::Base, character::Character, npc::Npc, race::Race},
    table::{Lens, Result, refusal},
    text::{Name, matches},
    ui::{Context, Suggestions, Text, Within, limits, read_or_default, suggest, suggest_from, typed_sheet, typed_text},
};

/// A name, or some attributes or figures, for an action to read.
pub type Typed = Text<100>;
pub type Figure = Within<Base, 0, 999>;
pub type Modifier = Within<i32, -99, 99>;
pub type Hearts = Within<u32, 1, 99>;
pub type Boost = Within<u8, 0, 2>;
pub type RankNumber = Within<u8, 0, 2>;

pub fn to_rank(number: RankNumber) -> Result<Rank> {
    Rank::try_from(number.0).map_err(|_| refusal!("command-outdated"))
}

/// The races of the game data, a host's own included.
pub struct RaceChoice(pub &'static Race);

impl ChoiceParameter for RaceChoice {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |race: &'static Race| CommandParameterChoice {
            name: Cow::Borrowed(&race.name),
            localizations: Cow::default(),
            __non_exhaustive: (),
        };
        RACES.all().iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        RACES.all().get(index).map(Self)
    }

    fn from_name(name: &str) -> Option<Self> {
        RACES.named(name).map(Self)
    }

    fn name(&self) -> &'static str {
        &self.0.name
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

pub async fn suggest_attributes(ctx: Context<'_>, typed: &str) -> Suggestions {
    let choices = typed::suggestions(ctx.data().actor().language, typed).into_iter().map(AutocompleteChoice::from);
    Suggestions::new().set_choices(choices.collect())
}

/// The steps of the book's scale that start as typed, each with its examples. What else was typed is offered as it is.
pub async fn suggest_difficulties(ctx: Context<'_>, typed: &str) -> Suggestions {
    let attributes = typed::attributes(typed_text(ctx, "attributes").unwrap_or_default()).unwrap_or_default();
    let steps = scales::difficulties(ctx.data().actor().language, typed::aim(&attributes));
    scale_choices(steps, typed, typed.trim().to_owned().into(), |step| step.to_string().into())
}

pub async fn suggest_powers(ctx: Context<'_>, typed: &str) -> Suggestions {
    let own = typed::figure(typed.trim()).map_or(Value::Null, Value::from);
    scale_choices(scales::gear(ctx.data().actor().language), typed, own, Value::from)
}

fn scale_choices(steps: Vec<(i32, String)>, typed: &str, own: Value, value: fn(i32) -> Value) -> Suggestions {
    let typed = typed.trim();
    // Discord picks the first suggestion on Enter, so a figure that is off the scale must come first.
    let is_off_scale = !typed.is_empty() && !own.is_null() && steps.iter().all(|(step, _)| step.to_string() != typed);
    let own = is_off_scale.then(|| AutocompleteChoice::new(limits::clip(typed, limits::CHOICE_TEXT), own));
    let steps = steps.into_iter().filter(|(step, _)| step.to_string().starts_with(typed));
    let choice = |(step, examples)| {
        AutocompleteChoice::new(limits::clip(&format!("{step} · {examples}"), limits::CHOICE_TEXT), value(step))
    };
    Suggestions::new().set_choices(own.into_iter().chain(steps.map(choice)).collect())
}

/// The active character of whoever the command is about, if the actor may act for them.
pub async fn typed_character(ctx: Context<'_>) -> Option<Character> {
    typed_sheet::<Character>(ctx).await?.figures
}

pub async fn ware_names(lens: Lens) -> Result<Vec<String>> {
    Ok(records::ware_names(&lens).await?.iter().map(Name::to_string).collect())
}

pub async fn suggest_wares(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, ware_names).await
}

pub async fn suggest_ware_list(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_in_list(typed, read_or_default(ctx, ware_names).await)
}

pub async fn suggest_foe_list(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_in_list(typed, read_or_default(ctx, prepared_npcs).await)
}

/// For a GM, as are the next two.
pub async fn prepared_npcs(lens: Lens) -> Result<Vec<String>> {
    let npcs = lens.list::<Npc>(None).await?;
    Ok(npcs.iter().filter(|npc| npc.stage == Stage::Prepared).map(|npc| npc.name.to_string()).collect())
}

pub async fn prepared_encounters(lens: Lens) -> Result<Vec<String>> {
    Ok(lens.list::<Encounter>(None).await?.iter().map(|encounter| encounter.name.to_string()).collect())
}

pub async fn prepared_shops(lens: Lens) -> Result<Vec<String>> {
    Ok(lens.list::<Shop>(None).await?.iter().map(|shop| shop.name.to_string()).collect())
}

/// Completes the last name of a list, and keeps what comes before it.
pub fn suggest_in_list(typed: &str, names: Vec<String>) -> Suggestions {
    let last = typed
        .rsplit([',', ';'])
        .next()
        .unwrap_or_default()
        .trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let head = &typed[..typed.len() - last.len()];
    let lists = names.into_iter().filter(|name| matches(name, last)).map(|name| format!("{head}{name}"));
    suggest("", lists.filter(|list| list.chars().count() <= limits::CHOICE_TEXT))
}

/// The items that the actor can roll with.
pub async fn suggest_tools(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sheet = read_or_default(ctx, |lens| async move { lens.active::<Character>(lens.me().id).await }).await;
    suggest(
        typed,
        sheet.iter().flat_map(|sheet| &sheet.figures).flat_map(Tool::all_of).map(|tool| tool.name.to_string()),
    )
}

async fn npc_names(lens: Lens) -> Result<Vec<String>> {
    let names: IndexSet<_> = records::npcs(&lens).await?.iter().map(|npc| npc.name.to_string()).collect();
    Ok(names.into_iter().collect())
}

pub async fn suggest_npcs(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, npc_names).await
}

/// For a command that plays one.
pub async fn suggest_opponents(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(records::npcs_in_reach(&lens).await?.iter().map(|npc| npc.name.to_string()).collect())
    })
    .await
}

/// The parts of the NPC that the command already names.
pub async fn suggest_parts(ctx: Context<'_>, typed: &str) -> Suggestions {
    let name = typed_text(ctx, "npc").unwrap_or_default();
    suggest_from(ctx, typed, |lens| async move {
        Ok(records::seen_npc_named(&lens, name).await?.open()?.parts.iter().map(|part| part.name.to_string()).collect())
    })
    .await
}
