//! A rolled expression with as much of its working as fits, and a player's macros.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::{
    actions::Throw,
    records::{Kept, Macro, Request},
};
use crate::{
    dice::notation::{Die, Expression, MAX_DICE, MAX_LENGTH, MAX_REPEATS, MAX_SIDES, Pool, Roll, Warning},
    games::Topic,
    table::{Phrase, Visibility, Visit, phrase},
    text::{Language, Name},
    ui::{Button, Card, Reply, limits, plain, say},
};

const MAX_BUTTON_ID: usize = 100;
/// Of the title. The lines under it have every total.
const TOTALS: usize = 100;
/// Of a spelling, so that every warning fits on the card.
const SHOWN: usize = 100;

/// Anyone may press it, and rolls in their own name.
#[derive(Serialize, Deserialize)]
pub struct Again(pub Kept);

impl Button for Again {
    const SCOPE: &'static str = "dice";
}

pub fn fits_its_button(request: &Request) -> bool {
    Again(Kept::Inline(request.clone())).id().encode_utf16().count() <= MAX_BUTTON_ID
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    EachDie,
    EachPool,
    Totals,
}

/// The card of dice that were just asked for.
pub fn first_card(visit: &Visit, throw: &Throw, kept: Kept, visibility: Visibility) -> Reply {
    let language = if visibility == Visibility::Public { visit.language() } else { visit.actor().language };
    card(language, throw, &Again(kept)).to(visibility.answer())
}

pub fn card(language: Language, Throw { heading, expression, rolls }: &Throw, again: &Again) -> Reply {
    let describe = |detail: Detail| describe(language, expression, rolls, detail);
    let mut fuller = [Detail::EachDie, Detail::EachPool].into_iter().map(describe);
    let description =
        fuller.find(|text| text.chars().count() <= limits::CARD_TEXT).unwrap_or_else(|| describe(Detail::Totals));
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
    let author = heading;
    let frame = Card::new().author(author).title(format!("🎲 {title}")).description(description).colour(colour);
    Reply::card(frame).buttons(vec![again.button(plain!(language, "dice-again"))]).with_menu(language)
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
    lines.extend(warning_lines(language, expression));
    if detail != Detail::EachDie {
        lines.push(say!(language, "dice-shortened"));
    }
    lines.join("\n")
}

fn each_die(pool: &Pool, dice: &[Die]) -> String {
    let face = |die: &Die| if die.counts() { pool.face(die) } else { format!("~~{}~~", pool.face(die)) };
    format!("[{}]", dice.iter().map(face).collect::<Vec<_>>().join(", "))
}

/// What an expression may have been meant to do.
pub fn warnings(expression: &Expression) -> Vec<Phrase> {
    let shown = |spelling: String| limits::clip(&spelling, SHOWN);
    let word = |warning| match warning {
        Warning::Unclear => phrase!("dice-warning.unclear"),
        Warning::NotCounted(meant) => phrase!("dice-warning.not-counted", meant = shown(meant)),
        Warning::Slashes(meant) => phrase!("dice-warning.slashes", meant = shown(meant)),
        Warning::Exclamation(meant) => phrase!("dice-warning.exclamation", meant = shown(meant)),
        Warning::SpacedCount(meant) => phrase!("dice-warning.spaced-count", meant = shown(meant)),
        Warning::SpacedDrop(meant) => phrase!("dice-warning.spaced-drop", meant = shown(meant)),
        Warning::EachDie(meant) => phrase!("dice-warning.each-die", meant = shown(meant)),
        Warning::ExplodesOn(meant) => phrase!("dice-warning.explodes-on", meant = shown(meant)),
        Warning::Times(meant) => phrase!("dice-warning.times", meant = shown(meant)),
        Warning::Signed(meant) => phrase!("dice-warning.signed", meant = shown(meant)),
    };
    expression.warnings().into_iter().map(word).collect()
}

fn warning_lines(language: Language, expression: &Expression) -> impl Iterator<Item = String> {
    warnings(expression).into_iter().map(move |warning| format!("⚠️ {}", language.say(warning)))
}

pub fn saved(language: Language, name: &Name, read: &Expression, replaces: bool) -> Reply {
    let understood = limits::clip(&read.to_string(), MAX_LENGTH);
    let mut lines = vec![say!(language, "macro-saved", name = name, dice = understood, replaces = replaces)];
    lines.extend(warning_lines(language, read));
    Reply::text(lines.join("\n"))
}

pub fn macros(language: Language, macros: &[Macro]) -> Reply {
    if macros.is_empty() {
        return Reply::text(say!(language, "macro-none"));
    }
    let lines = |width: usize| {
        let shown = |text: &str| language.say(limits::clip(text, width));
        let line = |saved: &Macro| format!("**{}** · {}", shown(&saved.name), shown(&saved.expression));
        macros.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let text = [MAX_LENGTH, 64].map(lines).into_iter().find(|text| text.chars().count() <= limits::CARD_TEXT);
    Reply::card(Card::new().title(plain!(language, "macro-title")).description(text.unwrap_or_else(|| lines(32))))
}

pub fn topic(language: Language) -> Topic {
    let body = say!(language, "dice-topic.body", dice = MAX_DICE, sides = MAX_SIDES, repeats = MAX_REPEATS);
    Topic { title: plain!(language, "dice-topic"), body }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Seeded,
        text::{Line, Word},
    };

    #[test]
    fn a_long_result_loses_detail_but_no_total() {
        let widest = format!("50#-20d9999{}x99999999<0", "k".repeat(370));
        for typed in ["1000d1000000", "50#20d2!k1>1", &format!("50#d6{}", "+1".repeat(197)), &widest] {
            let expression: Expression = typed.parse().unwrap();
            let rolls = expression.roll(&mut Seeded::new(1)).unwrap();
            let again = Again(Kept::Inline(Request(Line::new("d6").unwrap(), None)));
            let throw = Throw { heading: "é".repeat(300), expression, rolls: rolls.clone() };
            for language in Language::ALL {
                let reply = card(*language, &throw, &again);
                limits::assert_fits(&reply);
                let text = reply.to_text();
                assert!(text.ends_with(&say!(*language, "dice-shortened")), "{text}");
                let totals = text
                    .lines()
                    .skip_while(|line| line.starts_with("-#") || line.starts_with("###"))
                    .skip(1)
                    .zip(&rolls);
                assert_eq!(
                    totals.filter(|(line, roll)| line.contains(&format!("**{}**", roll.total))).count(),
                    rolls.len()
                );
            }
        }
    }

    #[test]
    fn the_longest_list_fits() {
        let longest =
            || Macro { name: Name::new(&"*".repeat(64)).unwrap(), expression: Line::new(&"*".repeat(400)).unwrap() };
        let list: Vec<_> = (0..25).map(|_| longest()).collect();
        limits::assert_fits(&macros(Language::French, &list));
    }
}
