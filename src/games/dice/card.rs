//! A rolled expression, with as much of its working as fits.

use serenity::all::{Colour, CreateEmbed, CreateEmbedAuthor};

use super::warnings;
use crate::{
    dice::notation::{Die, Expression, Pool, Roll},
    table::{Phrase, phrase},
    text::Language,
    ui::{limits, plain, say},
};

/// Of the title. The lines under it have every total.
const TOTALS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    EachDie,
    EachPool,
    Totals,
}

pub fn draw(language: Language, heading: &str, expression: &Expression, rolls: &[Roll]) -> CreateEmbed {
    let describe = |detail: Detail| describe(language, expression, rolls, detail);
    let mut fuller = [Detail::EachDie, Detail::EachPool].into_iter().map(describe);
    let description =
        fuller.find(|text| text.chars().count() <= limits::DESCRIPTION).unwrap_or_else(|| describe(Detail::Totals));
    let total = limits::clip(&language.plain(total(expression, rolls)), TOTALS);
    let successes = rolls.iter().filter(|roll| roll.success() == Some(true)).count();
    let (title, colour) = match (rolls.len(), rolls.first().and_then(Roll::success)) {
        _ if expression.is_list() => (total, Colour::BLURPLE),
        (_, None) => (total, Colour::BLURPLE),
        (1, Some(success)) => (
            format!("{total} · {}", plain!(language, "dice-verdict", success = success)),
            if success { Colour::DARK_GREEN } else { Colour::RED },
        ),
        (count, Some(_)) => (plain!(language, "dice-successes", n = successes, rolls = count), Colour::BLURPLE),
    };
    CreateEmbed::new()
        .author(CreateEmbedAuthor::new(limits::clip(heading, limits::TITLE)))
        .title(format!("🎲 {title}"))
        .description(description)
        .colour(colour)
}

/// Repeats add up, and unlike rolls are listed.
pub fn total(expression: &Expression, rolls: &[Roll]) -> Phrase {
    if expression.is_list() {
        phrase!("dice-totals", totals = rolls.iter().map(|roll| roll.total).collect::<Vec<_>>())
    } else {
        phrase!("dice-total", total = Roll::sum(rolls))
    }
}

fn describe(language: Language, expression: &Expression, rolls: &[Roll], detail: Detail) -> String {
    let mut lines = vec![format!("`{expression}`")];
    for roll in rolls {
        let total = format!("**{}**", roll.total);
        let working = match detail {
            Detail::EachDie => expression.working(roll, &total, each_die),
            Detail::EachPool => expression.working(roll, &total, |pool, dice| format!("[{}]", pool.value(dice))),
            Detail::Totals => total,
        };
        let mark = roll.success().map_or("", |success| if success { " ✅" } else { " ❌" });
        lines.push(working + mark);
    }
    lines.extend(warnings(expression).into_iter().map(|warning| format!("⚠️ {}", language.say(warning))));
    if detail != Detail::EachDie {
        lines.push(say!(language, "dice-shortened"));
    }
    lines.join("\n")
}

fn each_die(pool: &Pool, dice: &[Die]) -> String {
    let face = |die: &Die| if die.counts() { pool.face(die) } else { format!("~~{}~~", pool.face(die)) };
    format!("[{}]", dice.iter().map(face).collect::<Vec<String>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Seeded, text::Word, ui::Reply};

    #[test]
    fn a_long_result_loses_detail_but_no_total() {
        let widest = format!("50#-20d9999{}x99999999<0", "k".repeat(370));
        for typed in ["1000d1000000", "50#20d2!k1>1", &format!("50#d6{}", "+1".repeat(197)), &widest] {
            let expression: Expression = typed.parse().unwrap();
            let rolls = expression.roll(&mut Seeded::new(1)).unwrap();
            for language in Language::ALL {
                let reply = Reply::card(draw(*language, &"é".repeat(300), &expression, &rolls));
                limits::assert_fits(&reply);
                let text = reply.to_json()["embeds"][0]["description"].as_str().unwrap().to_owned();
                assert!(text.ends_with(&say!(*language, "dice-shortened")), "{text}");
                let totals = text.lines().skip(1).zip(&rolls);
                assert_eq!(
                    totals.filter(|(line, roll)| line.contains(&format!("**{}**", roll.total))).count(),
                    rolls.len()
                );
            }
        }
    }
}
