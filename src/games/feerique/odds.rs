//! `/feerique odds`.

use serenity::all::CreateEmbed;

use super::{
    COLOUR, SCALES,
    skill::{Effort, obstacle, require_one_source, suggest_gifts},
    wording::{self, chance},
};
use crate::{
    rules::feerique::{
        Aspect, Basis, Level, Obstacle, Quality, Score,
        odds::{quality, success},
    },
    table::Result,
    text::{Language, Word},
    ui::{Answer, Choice, Context, Reply, plain, say},
};

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    #[min = -999]
    #[max = 999]
    difficulty: Option<i16>,
    aspect: Option<Choice<Aspect>>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    level: Option<Choice<Level>>,
) -> Result {
    require_one_source(skill, aspect)?;
    let (effort, obstacle) = (Effort { skill, affinities, modifier }, obstacle(difficulty, level, None)?);
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let (me, basis) = (view.me(), aspect.map(|Choice(aspect)| Basis::Plain(aspect)));
            Ok(draw(language, &effort.skill(&view, me, basis).await?.score, obstacle.as_ref()))
        })
        .await
}

/// The chance of each quality; or with no obstacle, of success at each named level.
fn draw(language: Language, skill: &Score, obstacle: Option<&Obstacle>) -> Reply {
    let mut lines = vec![wording::skill(language, skill)];
    let title = match obstacle {
        Some(obstacle) => {
            let lead = skill.total() - obstacle.score().total();
            lines.extend([wording::obstacle(language, obstacle), String::new()]);
            lines.extend(Quality::ALL.iter().rev().map(|each| {
                let figure = chance(language, quality(lead, *each));
                format!("{} {}", wording::mark(*each), say!(language, "feerique-figure", name = *each, value = figure))
            }));
            plain!(language, "feerique-chance", chance = chance(language, success(lead)))
        }
        None => {
            lines.push(String::new());
            lines.extend(SCALES.levels.rows().map(|(level, figure)| {
                let odds = chance(language, success(skill.total() - figure));
                say!(language, "feerique-odds-row", level = level, figure = figure, chance = odds)
            }));
            plain!(language, "feerique-odds-title")
        }
    };
    Reply::card(CreateEmbed::new().title(title).description(lines.join("\n")).colour(COLOUR))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::feerique::sheet, rules::feerique::Source, ui::limits};

    #[test]
    fn the_longest_odds_fit_and_nothing_is_certain() {
        let names = "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,0";
        let skill = sheet::tests::longest().add_gifts(Score::of(Source::Typed, -999), names).unwrap();
        for obstacle in [None, Some(SCALES.named(Level::NearlyImpossible))] {
            Language::ALL.iter().for_each(|language| limits::assert_fits(&draw(*language, &skill, obstacle.as_ref())));
            let card = draw(Language::English, &skill, obstacle.as_ref()).to_json().to_string();
            assert!(card.contains("< 0.1%") && !card.contains("0%"), "{card}");
        }
    }
}
