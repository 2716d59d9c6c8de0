use std::ops::RangeInclusive;

use serenity::all::CreateEmbed;

use super::{COLOUR, hero::no_character, records::Settings, suggest};
use crate::{
    rules::addons::{Character, Odds, Test},
    table::{Result, Stored, refusal},
    text::Language,
    ui::{Answer, Context, Reply, plain, say},
};

/// One for each of the book's levels.
const USUAL_THRESHOLDS: RangeInclusive<u8> = 1..=4;

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[min = -9]
    #[max = 36]
    score: Option<i8>,
    #[min = 1]
    #[max = 20]
    threshold: Option<u8>,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: Option<String>,
) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let settings = Settings::of(&view).await?;
            let score: i8 = match (score, skill) {
                (Some(score), None) => score,
                (None, Some(skill)) => {
                    let sheet: Option<Stored<Character>> = view.active(view.me().id).await?;
                    sheet.ok_or_else(|| no_character(&view, view.me()))?.score(settings.find_skill(&skill)?)
                }
                _ => return Err(refusal!("addons-odds-what")),
            };
            Ok(card(score, threshold.map_or(USUAL_THRESHOLDS, |one| one..=one), &settings, language))
        })
        .await
}

fn card(score: i8, thresholds: RangeInclusive<u8>, settings: &Settings, language: Language) -> Reply {
    let odds = |threshold: u8| Odds::of(Test::of_skill(score, &[], threshold), settings.mode, settings.fumbles);
    let line = |threshold: u8| {
        let Odds { success, success_with_d6s, .. } = odds(threshold);
        let (alone, helped) = (language.percent(success), language.percent(success_with_d6s));
        say!(language, "addons-odds-line", threshold = threshold, alone = alone, helped = helped)
    };
    let mut lines: Vec<String> = thresholds.map(line).collect();
    let Odds { critical, failure, .. } = odds(1);
    let (critical, failure) = (language.percent(critical), language.percent(failure));
    lines.push(say!(language, "addons-odds-rest", critical = critical, failure = failure, mode = settings.mode));
    let card = CreateEmbed::new().title(plain!(language, "addons-odds-title", score = score));
    Reply::card(card.colour(COLOUR).description(lines.join("\n")))
}
