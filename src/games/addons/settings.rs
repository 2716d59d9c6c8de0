//! What the whole table shares: the pot, and how the game is played. Anyone may look; a GM changes it.

use super::{
    hero::announce,
    records::{Evening, Settings},
};
use crate::{
    rules::addons::{Category, CategoryName, Mode, split},
    table::{Arg, Error, Phrase, Record, Result, Undo, phrase, refusal},
    ui::{Answer, Choice, Context, Reply},
};

#[poise::command(slash_command)]
pub async fn pot(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 50]
    players: Option<u8>,
    #[min = 0]
    #[max = 999]
    dice: Option<u16>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut evening = Evening::of(&tx).await?;
            if let Some(players) = players {
                evening = evening.next(players);
            }
            evening.pot.dice = dice.unwrap_or(evening.pot.dice);
            let mode = Settings::of(&tx).await?.mode;
            let news = phrase!("addons-pot", n = evening.pot.dice, players = evening.pot.players, mode = mode);
            if players.is_none() && dice.is_none() {
                return Ok(Reply::text(language.say(news)));
            }
            tx.require_gm()?;
            tx.put(None, evening).await?;
            Ok(announce(&tx, language, None, news, Undo::Gm))
        })
        .await
}

#[poise::command(slash_command)]
pub async fn table(
    ctx: Context<'_>,
    mode: Option<Choice<Mode>>,
    fumbles: Option<bool>,
    #[max_length = 300] categories: Option<String>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut settings = Settings::of(&tx).await?;
            if mode.is_none() && fumbles.is_none() && categories.is_none() {
                return Ok(Reply::text(language.say(summary(&settings))));
            }
            tx.require_gm()?;
            settings.mode = mode.map_or(settings.mode, |Choice(mode)| mode);
            settings.fumbles = fumbles.unwrap_or(settings.fumbles);
            if let Some(list) = categories {
                settings.categories = (list.trim() != "0").then(|| read_categories(&list)).transpose()?;
            }
            settings.validate().map_err(|error| Error::Refused(error.why))?;
            let news = summary(&settings);
            tx.put(None, settings).await?;
            Ok(announce(&tx, language, None, news, Undo::Gm))
        })
        .await
}

fn read_categories(list: &str) -> Result<[CategoryName; Category::COUNT]> {
    let names: Option<Vec<CategoryName>> = split(list).map(|name| CategoryName::new(name).ok()).collect();
    names.and_then(|names| names.try_into().ok()).ok_or_else(|| refusal!("addons-categories-invalid"))
}

fn summary(settings: &Settings) -> Phrase {
    let categories: Vec<Arg> = Category::all().map(|category| settings.category(category)).collect();
    phrase!("addons-settings", mode = settings.mode, fumbles = settings.fumbles, categories = categories)
}
