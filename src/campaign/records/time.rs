//! Game time, to the minute, and how people type it in either language.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    table::{Arg, Phrase, Result, phrase, refusal},
    text::fold,
};

const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;
const LONGEST_DAYS: u32 = 3650;
const LAST_DAY: u32 = 99_999;

/// From a minute to ten years. Files give it in minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Span(u32);

/// Minutes since the first day's midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Moment(u32);

impl TryFrom<u32> for Span {
    type Error = &'static str;

    fn try_from(minutes: u32) -> std::result::Result<Self, Self::Error> {
        (1..=LONGEST_DAYS * DAY).contains(&minutes).then_some(Self(minutes)).ok_or("expected 1 to 5256000 minutes")
    }
}

impl TryFrom<u32> for Moment {
    type Error = &'static str;

    fn try_from(minutes: u32) -> std::result::Result<Self, Self::Error> {
        (minutes < LAST_DAY * DAY).then_some(Self(minutes)).ok_or("expected a minute of the first 99999 days")
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    Word(String),
}

/// Figures and words, without the small words between them. A sign or a colon is a word.
pub(super) fn tokens(typed: &str) -> Vec<Token> {
    let text = fold(typed).replace("demi-", "demi ").replace("d'", "");
    let (mut rest, mut tokens) = (text.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let run = |text: &str, is: fn(char) -> bool| text.find(|letter| !is(letter)).unwrap_or(text.len());
        let digits = |text: &str| run(text, |letter| letter.is_ascii_digit());
        let length = match digits(rest) {
            0 if first.is_alphabetic() => run(rest, char::is_alphabetic),
            0 => first.len_utf8(),
            whole => match rest[whole..].strip_prefix(['.', ',']).map(digits) {
                Some(decimals @ 1..) => whole + 1 + decimals,
                _ => whole,
            },
        };
        let piece = &rest[..length];
        rest = &rest[length..];
        tokens.push(match piece {
            " " | "," | "." | "et" | "and" | "at" | "of" | "le" | "les" | "the" | "pendant" | "for" => continue,
            "un" | "une" | "an" | "one" => Token::Number(1.0),
            _ if first.is_ascii_digit() => Token::Number(piece.replace(',', ".").parse().unwrap_or(f64::MAX)),
            _ => Token::Word(piece.to_owned()),
        });
    }
    // "a day", "jour 2 à 14h".
    tokens.retain(|token| !token.is(&["a"]));
    tokens
}

impl Token {
    pub(super) fn is(&self, words: &[&str]) -> bool {
        matches!(self, Self::Word(word) if words.contains(&word.as_str()))
    }

    /// In minutes.
    fn unit(&self) -> Option<u32> {
        let units: [(&[&str], u32); 4] = [
            (&["m", "mn", "min", "mins", "minute", "minutes"], 1),
            (&["h", ":", "hr", "hrs", "heure", "heures", "hour", "hours"], HOUR),
            (&["j", "d", "jour", "jours", "journee", "journees", "day", "days"], DAY),
            (&["w", "sem", "semaine", "semaines", "week", "weeks"], 7 * DAY),
        ];
        units.into_iter().find(|(words, _)| self.is(words)).map(|(_, minutes)| minutes)
    }
}

/// None unless it is all a duration. A figure with no unit is in minutes, or in hours after days.
fn minutes(tokens: &[Token]) -> Option<f64> {
    let (mut total, mut figure, mut last_unit) = (0.0, None::<f64>, None);
    for token in tokens {
        match token {
            Token::Number(number) if figure.is_none_or(|before| before < 1.0 && *number == 1.0) => {
                figure = figure.or(Some(*number));
            }
            _ if token.is(&["demi", "demie", "half"]) => figure = Some(figure.unwrap_or(1.0) / 2.0),
            _ if token.is(&["quart", "quarts", "quarter"]) => figure = Some(figure.unwrap_or(1.0) / 4.0),
            _ => {
                let unit = token.unit().filter(|unit| last_unit.is_none_or(|last| *unit < last))?;
                total += figure.take().unwrap_or(1.0) * f64::from(unit);
                last_unit = Some(unit);
            }
        }
    }
    let unit = match (figure, last_unit) {
        (None, _) => return last_unit.map(|_| total),
        // "une heure et demie".
        (Some(part), Some(unit)) if part < 1.0 && part > 0.0 => unit,
        (_, None | Some(HOUR)) => 1,
        (_, Some(DAY)) => HOUR,
        _ => return None,
    };
    figure.map(|figure| total + figure * f64::from(unit))
}

impl Span {
    pub const HOUR: Self = Self(HOUR);
    pub const DAY: Self = Self(DAY);
    pub const TEN_MINUTES: Self = Self(10);

    /// `30 min`, `1h30`, `1 jour`, `half an hour`.
    pub fn read(typed: &str) -> Result<Self> {
        let tokens = tokens(typed);
        let rest = tokens.split_first().filter(|(first, _)| first.is(&["+"])).map_or(&tokens[..], |(_, rest)| rest);
        Self::of_tokens(rest).ok_or_else(|| refusal!("time-bad-span", typed = typed, days = LONGEST_DAYS))
    }

    /// The same, or the time from now `until 6 pm`.
    pub fn read_or_until(typed: &str, now: Moment) -> Result<Self> {
        let folded = fold(typed);
        let starts = ["jusqu'au", "jusqu'a", "until", "till"];
        let Some(end) = starts.iter().find_map(|start| folded.strip_prefix(start)) else { return Self::read(typed) };
        let span = now.until(Moment::read_next(end.trim(), now)?).filter(|span| span.0 <= LONGEST_DAYS * DAY);
        span.ok_or_else(|| refusal!("time-bad-span", typed = typed, days = LONGEST_DAYS))
    }

    /// `10 min, 1,5 h; 1 jour`, the shortest first and each once.
    pub fn read_list(typed: &str) -> Result<Vec<Self>> {
        let mut follows_a_digit = false;
        let spaced = typed.replace(", ", ";");
        let parts = spaced.split(|letter: char| {
            let is_decimal = std::mem::replace(&mut follows_a_digit, letter.is_ascii_digit());
            letter == ';' || (letter == ',' && !is_decimal)
        });
        let spans = parts.map(str::trim).filter(|part| !part.is_empty()).map(Self::read);
        spans.collect::<Result<BTreeSet<_>>>().map(Vec::from_iter)
    }

    pub(super) fn of_tokens(tokens: &[Token]) -> Option<Self> {
        Self::try_from(minutes(tokens)?.round() as u32).ok()
    }

    pub fn minutes(self) -> u32 {
        self.0
    }
}

/// `1 h 30`, which [`Span::read`] takes back.
impl From<Span> for Arg {
    fn from(Span(length): Span) -> Self {
        let (days, hours, minutes) = (length / DAY, length % DAY / HOUR, length % HOUR);
        let rest = match (hours, minutes) {
            (0, 0) => return phrase!("time.days", n = days).into(),
            (0, _) => phrase!("time.minutes", n = minutes),
            (_, 0) => phrase!("time.hours", n = hours),
            _ => phrase!("time.hours-minutes", hours = hours, minutes = format!("{minutes:02}")),
        };
        if days == 0 { rest } else { phrase!("time.both", days = phrase!("time.days", n = days), rest = rest) }.into()
    }
}

impl Moment {
    pub const FIRST_DAWN: Self = Self(6 * HOUR);

    /// `jour 2 14h30`, `day 2, 2 pm`, `dans 3 h`. With no day it is today's, and with no hour that day's midnight.
    pub fn read(typed: &str, now: Self) -> Result<Self> {
        Self::of_tokens(&tokens(typed), now).ok_or_else(|| refusal!("time-bad-moment", typed = typed))
    }

    /// The same, for what is to come: an hour that is past today is tomorrow's.
    pub fn read_next(typed: &str, now: Self) -> Result<Self> {
        let (today, tomorrow) = (Self::read(typed, now)?, Self::read(typed, now.after(Span::DAY)?)?);
        Ok(if today > now { today } else { tomorrow })
    }

    fn of_tokens(tokens: &[Token], now: Self) -> Option<Self> {
        let whole = |number: &f64| (number.fract() == 0.0).then_some(*number as u32);
        let (day, time) = match tokens {
            [] => return None,
            [first, rest @ ..] if first.is(&["+", "dans", "in"]) => return now.after(Span::of_tokens(rest)?).ok(),
            [first, rest @ ..] if first.is(&["demain", "tomorrow"]) => (now.day() + 1, rest),
            [first, Token::Number(day), rest @ ..] if first.unit() == Some(DAY) => (whole(day)?, rest),
            _ => (now.day(), tokens),
        };
        let (time, half) = match time {
            [time @ .., last] if last.is(&["am", "pm"]) => (time, Some(if last.is(&["pm"]) { 12 * HOUR } else { 0 })),
            _ => (time, None),
        };
        let time = match time {
            [] => 0,
            [word] if word.is(&["midi", "noon"]) => 12 * HOUR,
            [word] if word.is(&["minuit", "midnight"]) => DAY,
            [Token::Number(hour)] => whole(hour)?.checked_mul(HOUR)?,
            [Token::Number(_), unit, ..] if unit.unit() == Some(HOUR) => whole(&minutes(time)?)?,
            _ => return None,
        };
        let time = match half {
            Some(half) => (time < 13 * HOUR).then_some(time % (12 * HOUR) + half),
            None => (time <= DAY).then_some(time),
        };
        Self::try_from(day.checked_sub(1)?.checked_mul(DAY)?.checked_add(time?)?).ok()
    }

    pub fn after(self, span: Span) -> Result<Self> {
        Self::try_from(self.0 + span.0).map_err(|_| refusal!("time-last-day", day = LAST_DAY))
    }

    /// None unless that is later.
    pub fn until(self, later: Self) -> Option<Span> {
        later.0.checked_sub(self.0).filter(|left| *left > 0).map(Span)
    }

    /// From 1.
    pub fn day(self) -> u32 {
        self.0 / DAY + 1
    }

    pub fn hour(self) -> u32 {
        self.0 % DAY / HOUR
    }

    /// With the sun or the moon.
    pub fn face(self) -> Phrase {
        phrase!("clock.face", now = self, day = (6..18).contains(&self.hour()))
    }

    /// Which [`Self::read`] takes back.
    pub fn phrase(self) -> Phrase {
        phrase!("time.moment", day = self.day(), hour = self.hour(), minutes = format!("{:02}", self.0 % HOUR))
    }
}

impl From<Moment> for Arg {
    fn from(moment: Moment) -> Self {
        moment.phrase().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, Word};

    #[test]
    fn durations_are_read_as_people_type_them() {
        let cases: [(u32, &[&str]); 5] = [
            (30, &["30 min", "30", "+30MN", "une demi-heure", "half an hour", "0,5 h", "\u{feff} 30 minutes\r\n"]),
            (90, &["1h30", "1 h 30 min", "1:30", "1.5 hours", "une heure et demie", "1 hour and 30 minutes"]),
            (15, &["un quart d’heure", "a quarter of an hour"]),
            (1440, &["1 jour", "1j", "a day", "une journée", "24h"]),
            (1560, &["1 jour, 2 heures", "1d2h", "1j2"]),
        ];
        for (minutes, spellings) in cases {
            for typed in spellings {
                assert_eq!(Span::read(typed).ok(), Some(Span(minutes)), "{typed}");
            }
        }
        for typed in ["", "0", "-1h", "bientôt", "2 3", "1h 2h", "30 s", "3651 jours", "99999999999999999999 h"] {
            assert!(Span::read(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn moments_are_read_from_now() {
        let (now, at) = (Moment(DAY + 10 * HOUR), |day: u32, minutes: u32| Some(Moment((day - 1) * DAY + minutes)));
        for typed in ["jour 2 14h30", "J2, 14:30", "Day 2 at 2:30 pm", "14 h 30", "dans 4h30", "jour 2 à 14h30"] {
            assert_eq!(Moment::read(typed, now).ok(), at(2, 870), "{typed}");
        }
        assert_eq!(Moment::read("8", now).ok(), at(2, 480));
        assert_eq!(Moment::read_next("8h", now).ok(), at(3, 480));
        assert_eq!(Moment::read_next("jour 1 midi", now).ok(), at(1, 720));
        assert_eq!(Moment::read("minuit", now).ok(), at(3, 0));
        for typed in ["", "jour 0", "25h", "14 pm", "jour 100000", "30 min", "hier"] {
            assert!(Moment::read(typed, now).is_err(), "{typed}");
        }
    }

    #[test]
    fn what_is_shown_is_read_back() {
        for language in Language::ALL {
            for minutes in [1, 60, 65, 1440, 1445, 3000, 3005] {
                assert_eq!(Span::read(&language.plain(Span(minutes))).unwrap(), Span(minutes));
                assert_eq!(Moment::read(&language.plain(Moment(minutes)), Moment(0)).unwrap(), Moment(minutes));
            }
        }
    }
}
