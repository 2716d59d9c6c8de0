//! The options that many commands share.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice, SlashArgError, SlashArgument};
use serenity::all::{
    AutocompleteChoice, CommandInteraction, CommandOptionType, CreateAutocompleteResponse, CreateCommandOption,
    ResolvedValue, async_trait,
};

use super::{Answer, Command, Context, limits};
use crate::{
    table::{Audience, Player, Result},
    text::{Language, Word, fold, matches, words},
};

words! {
    /// Who sees a roll. The GMs read private ones in the log.
    #[derive(Default)]
    pub enum Visibility as "visibility" {
        #[default]
        Public = "public",
        Private = "private",
    }
}

impl Visibility {
    pub fn answer(self) -> Answer {
        match self {
            Self::Public => Answer::Public,
            Self::Private => Answer::Private,
        }
    }

    pub fn audience(self) -> Audience {
        match self {
            Self::Public => Audience::Table,
            Self::Private => Audience::Private,
        }
    }
}

/// An option whose choices are a [`Word`]'s, in lower case. Discord knows them by position, so a
/// new word goes last.
#[derive(Clone, Copy, Default)]
pub struct Choice<W>(pub W);

impl<W: Word> ChoiceParameter for Choice<W> {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |word: &W| CommandParameterChoice {
            name: Language::English.plain(*word).to_lowercase().into(),
            localizations: vec![("fr".into(), Language::French.plain(*word).to_lowercase().into())].into(),
            __non_exhaustive: (),
        };
        W::ALL.iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        W::ALL.get(index).copied().map(Self)
    }

    fn from_name(name: &str) -> Option<Self> {
        W::from_word(name).map(Self)
    }

    fn name(&self) -> &'static str {
        self.0.word()
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

/// Unlike serenity's `Member`, this costs no REST call.
#[async_trait]
impl SlashArgument for Player {
    async fn extract(
        _: &serenity::all::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> std::result::Result<Self, SlashArgError> {
        match value {
            ResolvedValue::User(user, _) if user.bot => {
                Err(SlashArgError::new_parse(Box::new(crate::table::refusal!("bots-do-not-play")), String::new()))
            }
            ResolvedValue::User(user, member) => {
                let nick: Option<&str> = member.and_then(|member| member.nick.as_deref());
                Ok(Self { id: user.id.into(), name: nick.unwrap_or(user.display_name()).to_owned() })
            }
            _ => Err(SlashArgError::new_command_structure_mismatch("expected a user")),
        }
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::User)
    }
}

/// A command that only holds others. Groups of the same name merge when they are registered.
pub fn group(name: &'static str, subcommands: Vec<Command>) -> Command {
    // Discord never runs a group, but poise leaves out a command with no action.
    #[poise::command(slash_command)]
    async fn never_run(_: Context<'_>) -> Result {
        Ok(())
    }
    Command { name: name.into(), subcommands, ..never_run() }
}

/// Suggests the names that fit what was typed, those that start with it first.
pub fn suggest(typed: &str, names: impl IntoIterator<Item = String>) -> CreateAutocompleteResponse {
    let start: String = fold(typed);
    let mut names: Vec<String> = names.into_iter().filter(|name| matches(name, typed)).collect();
    names.sort_by_cached_key(|name| !fold(name).starts_with(&start));
    let choice = |name: &String| AutocompleteChoice::from(limits::clip(name, limits::CHOICE_TEXT));
    CreateAutocompleteResponse::new().set_choices(names.iter().take(limits::CHOICES).map(choice).collect())
}
