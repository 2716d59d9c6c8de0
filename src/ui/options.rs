//! The types of commands' options. Each tells Discord its own limits.

use std::{borrow::Cow, ops::Deref};

use poise::{ChoiceParameter, CommandParameterChoice, SlashArgError, SlashArgument};
use serenity::all::{
    CommandInteraction, CommandOptionType, Context as Serenity, CreateCommandOption, ResolvedValue, async_trait,
};

use super::{Command, Context};
use crate::{
    table::{Error, Player, Result, refusal},
    text::{Language, Line, Word},
};

type Extracted<T> = std::result::Result<T, SlashArgError>;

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

/// A whole number from `MIN` to `MAX`. Give a range that serves twice a name: `type Bonus = Within<i16, -99, 99>`.
#[derive(Clone, Copy)]
pub struct Within<T, const MIN: i64, const MAX: i64>(pub T);

#[async_trait]
impl<T: TryFrom<i64>, const MIN: i64, const MAX: i64> SlashArgument for Within<T, MIN, MAX> {
    async fn extract(serenity: &Serenity, command: &CommandInteraction, value: &ResolvedValue<'_>) -> Extracted<Self> {
        let number = Some(i64::extract(serenity, command, value).await?).filter(|number| (MIN..=MAX).contains(number));
        let number = number.and_then(|number| number.try_into().ok());
        number.map(Self).ok_or_else(|| SlashArgError::new_command_structure_mismatch("out of range"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::Integer).min_number_value(MIN as f64).max_number_value(MAX as f64)
    }
}

/// Up to `MAX` characters, as they were typed. A [`Line`] is also tidied, and refused if it is blank.
pub struct Text<const MAX: u16>(pub String);

impl<const MAX: u16> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[async_trait]
impl<const MAX: u16> SlashArgument for Text<MAX> {
    async fn extract(serenity: &Serenity, command: &CommandInteraction, value: &ResolvedValue<'_>) -> Extracted<Self> {
        String::extract(serenity, command, value).await.map(Self)
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::String).max_length(MAX)
    }
}

#[async_trait]
impl<const MAX: usize> SlashArgument for Line<MAX> {
    async fn extract(serenity: &Serenity, command: &CommandInteraction, value: &ResolvedValue<'_>) -> Extracted<Self> {
        Self::new(&String::extract(serenity, command, value).await?).map_err(refuse)
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::String).max_length(MAX as u16)
    }
}

/// Takes an optional [`Choice`], [`Within`] or [`Text`] out of its wrapping.
pub trait Given<T> {
    fn given(self) -> Option<T>;
}

impl<W> Given<W> for Option<Choice<W>> {
    fn given(self) -> Option<W> {
        self.map(|choice| choice.0)
    }
}

impl<T, const MIN: i64, const MAX: i64> Given<T> for Option<Within<T, MIN, MAX>> {
    fn given(self) -> Option<T> {
        self.map(|number| number.0)
    }
}

impl<const MAX: u16> Given<String> for Option<Text<MAX>> {
    fn given(self) -> Option<String> {
        self.map(|text| text.0)
    }
}

fn refuse(why: impl Into<Error>) -> SlashArgError {
    SlashArgError::new_parse(Box::new(why.into()), String::new())
}

/// Unlike serenity's `Member`, this costs no REST call.
#[async_trait]
impl SlashArgument for Player {
    async fn extract(_: &Serenity, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Extracted<Self> {
        match value {
            ResolvedValue::User(user, _) if user.bot => Err(refuse(refusal!("bots-do-not-play"))),
            ResolvedValue::User(user, member) => {
                let nick = member.and_then(|member| member.nick.as_deref());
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
