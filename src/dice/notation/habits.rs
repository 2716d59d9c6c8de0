//! What people bring from other bots and from plain speech, put aside or turned into notation.

use std::ops::Range;

use super::{
    pool::End,
    prose::{self, SIGNS},
};
use crate::text::fold;

/// Other bots' commands, ignored when pasted. Secret or repeated rolls are not listed: ignoring those changes the roll.
const COMMANDS: [&str; 6] = ["roll", "r", "dice", "des", "de", "jet"];
const OPTIONS: [&str; 2] = ["expression:", "dice:"];
const COUNTS: &str = "two three four five six seven eight nine ten deux trois quatre cinq sept huit neuf dix";
const SPOKEN_SIGNS: [(&str, char); 11] = [
    ("plus", '+'),
    ("minus", '-'),
    ("moins", '-'),
    ("times", '*'),
    ("fois", '*'),
    ("multiplied by", '*'),
    ("multiplié par", '*'),
    ("multiplie par", '*'),
    ("divided by", '/'),
    ("divisé par", '/'),
    ("divise par", '/'),
];

/// Without the command, backticks or `[[ ]]` that were pasted with it.
pub fn unwrap(typed: &str) -> String {
    let is_quoted = typed.split_once('`').is_some_and(|(before, _)| !before.contains(prose::is_digit));
    let unquoted = if is_quoted { typed.replace('`', " ") } else { typed.to_owned() };
    let mut text = unquoted.trim();
    if let Some((command, rest)) = text.strip_prefix(['/', '!']).and_then(|text| text.split_once(' '))
        && COMMANDS.contains(&fold(command).as_str())
    {
        text = OPTIONS.iter().find_map(|option| rest.strip_prefix(option)).unwrap_or(rest).trim();
    }
    let inline = text.strip_prefix("[[").and_then(|text| text.rsplit_once("]]"));
    inline.map_or_else(|| text.to_owned(), |(dice, rest)| format!("{dice}{rest}"))
}

/// The text to parse, with one character for each that was typed, and the labels that were blanked out of it.
pub fn translate(typed: &str) -> (String, Vec<String>) {
    let mut text = prose::normalize(typed);
    let mut labels = Vec::new();
    let mut lift = |text: &mut String, place: Range<usize>| {
        let label: String = typed.chars().take(place.end).skip(place.start).collect();
        labels.push(label.trim_end_matches([' ', ':', ',', '·']).to_owned());
        *text = overwrite(text, place, ' ');
    };
    if let Some(length) = leading_label(typed) {
        lift(&mut text, 0..length);
    }
    text = with_signs(&text);
    while let Some(place) = inner_label(&text) {
        lift(&mut text, place);
    }
    let sentence = text.trim_end_matches(['.', '…', ',', ';', '?', ' ']).chars().count();
    (overwrite(&text, sentence..usize::MAX, ' '), labels)
}

/// `plus 5` as `+    5`.
pub fn with_signs(text: &str) -> String {
    let mut signed = text.to_owned();
    for (word, sign) in SPOKEN_SIGNS {
        for (at, _) in text.match_indices(word) {
            let (before, after) = (&text[..at], &text[at + word.len()..]);
            if !before.ends_with(char::is_alphabetic) && prose::starts_with_value(after.trim_start()) {
                let start = before.chars().count();
                signed = overwrite(&signed, start..start + word.chars().count(), sign);
            }
        }
    }
    signed
}

/// The die that this word, once folded, asks to keep out of two.
pub fn advantage(word: &str) -> Option<End> {
    match word {
        "adv" | "advantage" | "avantage" => Some(End::Highest),
        "dis" | "disadv" | "disadvantage" | "desav" | "desavantage" => Some(End::Lowest),
        _ => None,
    }
}

/// The advantage that a comment asks for, if it can mean nothing else: not `avantage du terrain` or `dis bonjour`.
pub fn plain_advantage(comment: &str) -> Option<End> {
    let comment = fold(comment);
    match comment.trim_matches(['(', ')', '[', ']', '.']).split(' ').collect::<Vec<_>>()[..] {
        [word] | ["with" | "avec", word] => advantage(word),
        [word @ ("adv" | "disadv"), ref rest @ ..] if rest.iter().all(|it| advantage(it).is_none()) => advantage(word),
        _ => None,
    }
}

/// The length of `Perception ` in `Perception 1d20+5`. In `dex + d20` or `two d6` the word was meant to count.
pub fn leading_label(typed: &str) -> Option<usize> {
    let is_label = |word: &&str| {
        let plain = prose::normalize(word.trim_end());
        let opens = plain.starts_with(|first| "+-*/!#".contains(first)) || prose::starts_with_value(&plain);
        word.trim_end() == "·" || plain.ends_with(':') || !(opens || plain.ends_with(['+', '*']))
    };
    let label: String = typed.split_inclusive(' ').take_while(is_label).collect();
    let (words, rest) = (prose::normalize(label.trim_end()), prose::normalize(&typed[label.len()..]));
    let last = words.rsplit(' ').next()?;
    let is_sign = last == "x" || SPOKEN_SIGNS.iter().any(|(sign, _)| sign.rsplit(' ').next() == Some(last));
    let is_count = COUNTS.split(' ').any(|count| count == last);
    let leads = prose::starts_with_value(&rest) && prose::starts_with_roll(&rest);
    (leads && !is_sign && !is_count && !words.split(' ').all(prose::is_notation)).then(|| label.chars().count())
}

/// The first `[fire]` that is stuck to a value, or that the sum goes on after.
fn inner_label(text: &str) -> Option<Range<usize>> {
    let (before, rest) = text.split_once('[')?;
    let (label, after) = rest.split_once(']')?;
    let operand = after.trim_start().trim_start_matches(|sign| SIGNS.contains(&sign) && sign != '(' || sign == ';');
    let goes_on = operand != after.trim_start() && prose::starts_with_value(operand.trim_start());
    let is_in_notation = before.split(';').all(|roll| prose::notation(roll) == roll);
    let start = before.chars().count();
    (is_in_notation && (goes_on || !before.ends_with(' '))).then(|| start..start + label.chars().count() + 2)
}

/// Replaces the characters at `place` with `first`, then spaces, so that later places do not move.
fn overwrite(text: &str, place: Range<usize>, first: char) -> String {
    let blank = |at| if at == place.start { first } else { ' ' };
    text.chars().enumerate().map(|(at, letter)| if place.contains(&at) { blank(at) } else { letter }).collect()
}
