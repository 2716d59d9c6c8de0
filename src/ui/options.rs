//! The options that many commands share.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice, SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue, async_trait};

use super::{Command, Context};
use crate::{
    table::{Player, Result},
    text::{Language, Word},
};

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
