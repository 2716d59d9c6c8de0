//! The chances of a test, before it is rolled.

use super::figures::{self, COLOUR, chance, figure};
use crate::{
    games::feerique::{actions::wording::mark, records::SCALES},
    rules::feerique::{Obstacle, Quality, Score, odds},
    text::{Language, Word},
    ui::{Card, Reply, plain, say},
};

/// The chance of each quality; or with no obstacle, of success at each named level.
pub fn card(language: Language, skill: &Score, obstacle: Option<&Obstacle>) -> Reply {
    let mut lines = vec![figures::skill(language, skill)];
    let title = match obstacle {
        Some(obstacle) => {
            let lead = skill.total() - obstacle.score().total();
            lines.extend([figures::obstacle(language, obstacle), String::new()]);
            lines.extend(Quality::ALL.iter().rev().map(|each| {
                format!(
                    "{} {}",
                    mark(*each.margins().end()),
                    figure(language, *each, chance(language, odds::quality(lead, *each)))
                )
            }));
            plain!(language, "feerique-chance", chance = chance(language, odds::success(lead)))
        }
        None => {
            lines.push(String::new());
            lines.extend(SCALES.levels.rows().map(|(level, figure)| {
                let odds = chance(language, odds::success(skill.total() - figure));
                say!(language, "feerique-odds-row", level = level, figure = figure, chance = odds)
            }));
            plain!(language, "feerique-odds-title")
        }
    };
    Reply::card(Card::new().title(title).description(lines.join("\n")).colour(COLOUR))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::feerique::records,
        rules::feerique::{Level, Source},
        ui::limits,
    };

    #[test]
    fn the_longest_odds_fit_and_nothing_is_certain() {
        let names = "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,0";
        let skill = records::tests::longest().add_gifts(Score::of(Source::Typed, -999), names).unwrap();
        for obstacle in [None, Some(SCALES.named(Level::NearlyImpossible))] {
            Language::ALL.iter().for_each(|language| limits::assert_fits(&card(*language, &skill, obstacle.as_ref())));
            let card = card(Language::English, &skill, obstacle.as_ref()).to_json().to_string();
            assert!(card.contains("< 0.1%") && !card.contains("0%"), "{card}");
        }
    }
}
