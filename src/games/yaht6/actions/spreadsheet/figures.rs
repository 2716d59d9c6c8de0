//! Figures as people write them. A number is a number: only text has separators and a unit, which must suit its column.

use std::{ops::RangeInclusive, sync::LazyLock};

use super::headings::Lexicon;
use crate::{
    rules::yaht6::{
        damage::Vulnerability,
        health::{HEART, Hp, MAX_BAR_HEARTS},
    },
    table::{Result, phrase, refusal},
    text::{fold, grid::Value},
    ui::limits,
};

const QUOTED: usize = 30;
const HEART_SIGNS: [char; 3] = ['♥', '❤', '♡'];
const QUARTERS: [(&str, &str, f64); 3] = [("¼", "1/4", 0.25), ("½", "1/2", 0.5), ("¾", "3/4", 0.75)];

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    None,
    Hearts,
    Hp,
    Rupees,
    Percent,
    Dice,
    Times,
}

static UNITS: LazyLock<Lexicon<Unit>> = LazyLock::new(|| {
    Lexicon::new([
        (phrase!("prep-units.hearts"), Unit::Hearts),
        (phrase!("prep-units.hp"), Unit::Hp),
        (phrase!("prep-units.rupees"), Unit::Rupees),
        (phrase!("prep-units.dice"), Unit::Dice),
    ])
});

/// Words that stand for a whole figure.
static AMOUNTS: LazyLock<Lexicon<(f64, Unit)>> = LazyLock::new(|| {
    Lexicon::new([
        (phrase!("prep-words.free"), (0.0, Unit::Rupees)),
        (phrase!("prep-words.endless"), (f64::INFINITY, Unit::Times)),
    ])
});

pub fn quoted(typed: &Value) -> String {
    limits::clip(&typed.to_string(), QUOTED)
}

/// `1,000` is a thousand only where the figure is whole.
fn figure(typed: &Value, is_whole: bool) -> Option<(f64, Unit)> {
    if let Value::Number(number) = typed {
        return Some((*number, Unit::None));
    }
    let text = fold(typed.text());
    let is_digit = |letter: char| letter.is_numeric();
    if let Some(known) = AMOUNTS.get(&text) {
        return Some(known);
    }
    if let Some(dice) = text.strip_suffix("d6") {
        return Some((amount(dice.trim(), true)?, Unit::Dice));
    }
    if text.starts_with(HEART_SIGNS) {
        let rest = text.trim_start_matches(|letter| letter == ' ' || HEART_SIGNS.contains(&letter));
        let part = if rest.is_empty() { Some(0.0) } else { quarter(rest) };
        if let Some(part) = part {
            return Some((text.matches(HEART_SIGNS).count() as f64 + part, Unit::Hearts));
        }
    }
    let (before, rest) = text.split_at(text.find(is_digit)?);
    let (digits, after) = rest.split_at(rest.trim_end_matches(|letter| !is_digit(letter)).len());
    let unit = match [before.trim_start_matches('+').trim(), after.trim().trim_end_matches('.')] {
        ["", ""] => Unit::None,
        ["", "%"] => Unit::Percent,
        ["", "x" | "×"] | ["x" | "×", ""] => Unit::Times,
        ["", unit] | [unit, ""] => UNITS.get(unit)?,
        _ => return None,
    };
    Some((amount(digits, is_whole && unit != Unit::Hearts)?, unit))
}

fn quarter(text: &str) -> Option<f64> {
    QUARTERS.iter().find(|(sign, spelled, _)| [*sign, *spelled].contains(&text)).map(|(.., part)| *part)
}

fn amount(text: &str, is_whole: bool) -> Option<f64> {
    for (sign, spelled, part) in QUARTERS {
        let whole = text.strip_suffix(spelled).filter(|whole| whole.is_empty() || whole.ends_with(' '));
        match whole.or(text.strip_suffix(sign)).map(str::trim) {
            Some("") => return Some(part),
            Some(whole) => return Some(integer(whole)? + part),
            None => {}
        }
    }
    match (integer(text), text.rsplit_once([',', '.'])) {
        (whole, None) => whole,
        (Some(whole), _) if is_whole => Some(whole),
        (_, Some((whole, decimals))) if are_digits(decimals) => format!("{}.{decimals}", integer(whole)?).parse().ok(),
        _ => None,
    }
}

/// Its digits may be in threes.
fn integer(text: &str) -> Option<f64> {
    let Some(mark) = text.chars().find(|letter| " ',.".contains(*letter)) else {
        return are_digits(text).then(|| text.parse().ok())?;
    };
    let (first, others) = text.split_once(mark)?;
    let is_grouped = first.len() <= 3 && !first.starts_with('0') && others.split(mark).all(|group| group.len() == 3);
    let digits = text.replace(mark, "");
    (is_grouped && are_digits(first) && are_digits(&digits)).then(|| digits.parse().ok())?
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn within(figure: f64, range: &RangeInclusive<u32>) -> Option<u32> {
    let is_within = (f64::from(*range.start())..=f64::from(*range.end())).contains(&figure);
    (is_within && figure.fract() == 0.0).then_some(figure as u32)
}

pub fn is_zero(typed: &Value) -> bool {
    figure(typed, true).is_some_and(|(figure, _)| figure == 0.0)
}

pub fn is_endless(typed: &Value) -> bool {
    figure(typed, true).is_some_and(|(figure, _)| figure.is_infinite())
}

pub fn whole(range: RangeInclusive<u32>, unit: Unit) -> impl Fn(&Value) -> Result<u32> {
    move |typed| {
        let figure = figure(typed, true).and_then(|(figure, given)| match given {
            Unit::Hearts if unit == Unit::Hp => Some(figure * f64::from(HEART)),
            _ => (given == unit || given == Unit::None).then_some(figure),
        });
        figure.and_then(|figure| within(figure, &range)).ok_or_else(|| {
            refusal!("prep-fault-figure", typed = quoted(typed), least = *range.start(), most = *range.end())
        })
    }
}

/// By quarters, which are HP.
pub fn hearts(typed: &Value) -> Result<Hp> {
    let hp = figure(typed, false).and_then(|(figure, unit)| match unit {
        Unit::None | Unit::Hearts => Some(figure * f64::from(HEART)),
        _ => (unit == Unit::Hp).then_some(figure),
    });
    hp.and_then(|hp| within(hp, &(1..=MAX_BAR_HEARTS * HEART)))
        .ok_or_else(|| refusal!("prep-fault-hearts", typed = quoted(typed), most = MAX_BAR_HEARTS))
}

/// As a percentage, or as what it multiplies by.
pub fn vulnerability(typed: &Value) -> Result<Vulnerability> {
    let percent = figure(typed, false).and_then(|(figure, unit)| match unit {
        Unit::None | Unit::Times if figure <= 2.0 => Some(figure * 100.0),
        _ => matches!(unit, Unit::None | Unit::Percent).then_some(figure),
    });
    let known = percent.and_then(|percent| within(percent, &(0..=200))?.try_into().ok());
    known.ok_or_else(|| refusal!("prep-fault-vulnerability", typed = quoted(typed)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The spellings are set apart by `|`.
    fn assert_reads(parse: impl Fn(&Value) -> Result<u32>, cases: &[(&str, Option<u32>)]) {
        for (spellings, expected) in cases {
            for typed in spellings.split('|') {
                assert_eq!(parse(&Value::Text(typed.to_owned())).ok(), *expected, "{typed}");
            }
        }
    }

    #[test]
    fn a_price_is_whole_rupees() {
        let price = whole(0..=50_000, Unit::Rupees);
        let thousand =
            "1000|1 000|1\u{202f}000|1,000|1.000|1'000|1000,00|1,000.00|1000 rubis|1,000 Rupees|1000r.|💎 1000";
        let wrong = "2,5|0,625|-1|50001|NaN|inf|∞|1e3|2 5|,5|10-20|3d6|20 €|50 %|3 ♥|2026-10-05|5/10|true|beaucoup";
        assert_reads(&price, &[(thousand, Some(1000)), ("gratuit|Gratuite|FREE", Some(0)), (wrong, None)]);
        assert!(price(&Value::Number(19.125)).is_err());
    }

    #[test]
    fn hearts_and_hp_go_in_either_column_by_their_unit() {
        let ten = "2,5 ♥|2½ cœurs|2 1/2 ❤️|♥♥½|♥ 2.5|10 PV|10hp";
        let wrong = "2,4|0|3d6|10/12|21/2|50 %|♥♥ 2";
        assert_reads(hearts, &[(ten, Some(10)), ("2,5|2.500", Some(10)), ("½|1/2", Some(2)), (wrong, None)]);
        assert_reads(whole(1..=99, Unit::Hp), &[(ten, Some(10)), ("♥♥♥|+12", Some(12)), (wrong, None)]);
    }

    #[test]
    fn dice_count_loot_and_nothing_else() {
        assert_reads(whole(0..=99, Unit::Dice), &[("3d6|3 D6|3 dés|3", Some(3)), ("3d8|3d6+1|x3", None)]);
        assert_reads(whole(0..=99, Unit::Times), &[("x2|×2|2x|x 2|2", Some(2)), ("2d6|2-3|2 r", None)]);
    }

    #[test]
    fn a_vulnerability_is_a_percentage_or_a_factor() {
        assert_reads(
            |typed| vulnerability(typed).map(u32::from),
            &[("200 %|2|200|x2", Some(200)), ("0,5|50%|½|×0.5", Some(50)), ("1", Some(100)), ("2 %|75|-1|x50", None)],
        );
    }
}
