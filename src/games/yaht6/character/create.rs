use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::{
    games::yaht6::RACES,
    rules::yaht6::{aid::Virtue, character::Character, race::Race},
    table::{Entry, Phrase, Result, Stored, Undo, phrase},
    text::Name,
    ui::{Answer, Choice, Context, Reply},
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
) -> Result {
    let character: Character = Character::new(Name::new(&name)?, race.0, virtue.0);
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let sheet: Stored<Character> = tx.insert(Some(tx.me().id), character).await?;
            let news: Phrase = phrase!(
                "character-created",
                player = tx.me(),
                name = &sheet.name,
                race = &sheet.race,
                virtue = sheet.virtue
            );
            tx.note(Entry::public(news.clone()).undo(Undo::Actor));
            Ok(Reply::text(language.say(news)))
        })
        .await
}
