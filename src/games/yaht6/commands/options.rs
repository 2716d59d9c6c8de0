//! The options that several commands share, and their suggestions.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};
use serenity::all::AutocompleteChoice;

use crate::{
    games::yaht6::{
        actions::typed,
        records::{self, RACES, Tool},
    },
    rules::yaht6::{aid::Rank, attribute::Base, character::Character, race::Race},
    table::{Result, View, refusal},
    ui::{Context, Suggestions, Text, Within, read_or_default, suggest, suggest_from, typed_text},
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

/// The items that the actor can roll with.
pub async fn suggest_tools(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sheet = read_or_default(ctx, |view| async move { view.active::<Character>(view.me().id).await }).await;
    suggest(typed, sheet.iter().flat_map(|sheet| Tool::all_of(sheet)).map(|tool| tool.name.to_string()))
}

pub async fn npc_names(view: View) -> Result<Vec<String>> {
    Ok(records::npcs(&view).await?.iter().map(|npc| npc.name.to_string()).collect())
}

pub async fn suggest_npcs(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, npc_names).await
}

/// The parts of the NPC that the command already names.
pub async fn suggest_parts(ctx: Context<'_>, typed: &str) -> Suggestions {
    let name = typed_text(ctx, "npc").unwrap_or_default();
    suggest_from(ctx, typed, |view| async move {
        Ok(records::npc_named(&view, name).await?.parts.iter().map(|part| part.name.to_string()).collect())
    })
    .await
}
