//! `/character create` and `/character resume`.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use super::card;
use crate::{
    games::yaht6::{RACES, character::change},
    rules::yaht6::{aid::Virtue, character::Character, race::Race},
    table::{Entry, Player, Result, Undo, phrase, refusal},
    text::Name,
    ui::{Answer, Choice, Context},
};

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

#[poise::command(slash_command)]
pub async fn create(
    ctx: Context<'_>,
    #[max_length = 64] name: String,
    race: RaceChoice,
    virtue: Choice<Virtue>,
    player: Option<Player>,
) -> Result {
    let character = Character::new(Name::new(&name)?, race.0, virtue.0);
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let sheet = tx.insert(Some(player.id), character).await?;
            let news = phrase!(
                "character-created",
                player = &player,
                name = &sheet.name,
                race = &sheet.race,
                virtue = sheet.virtue
            );
            tx.note(Entry::public(news.clone()).about(player.id).undo(Undo::Actor));
            let text = language.say(phrase!("creation-playable", news = news));
            Ok(card::current(&tx, language, &sheet, 0).await?.saying(text))
        })
        .await
}

#[poise::command(slash_command)]
pub async fn resume(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let sheet = change::sheet_for(&tx, player).await?;
            if sheet.creation.is_none() {
                return Err(refusal!("creation-over", who = &sheet.name));
            }
            card::current(&tx, language, &sheet, 0).await
        })
        .await
}
