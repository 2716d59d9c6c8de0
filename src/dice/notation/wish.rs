//! What the words of a comment seem to ask of the dice, and the notation that would do it.

use super::{
    expression::{Expression, Part},
    habits,
    pool::{End, Pool, Shape},
    prose::{self, is_digit},
};
use crate::text::fold;

/// Other bots' modifiers, each with our spelling of it.
const MODIFIERS: [(&str, &str); 9] = [
    ("ie", "e"),
    ("ir", "r"),
    ("cs", "t"),
    ("pl", "dl"),
    ("ph", "dh"),
    ("b", "k"),
    ("w", "kl"),
    ("minimum", "mi"),
    ("maximum", "ma"),
];
/// Taken as modifiers anywhere in a comment. Most single letters are not, because of comments like `room F1`.
const CLEAR_MODIFIERS: [&str; 10] = ["k", "kh", "kl", "dh", "dl", "ro", "rr", "mi", "min", "max"];
/// Taken as modifiers only at the start of a comment, or straight after another one.
const FIRST_MODIFIERS: [&str; 9] = ["d", "e", "f", "r", "t", "ma", "cf", "km", "ra"];

pub enum Wish {
    Advantage(End),
    Modifier(String),
    /// A sign and a value.
    Arithmetic(String),
    /// A comparison and a value.
    Target(String),
    Repeats(String),
    /// Another roll.
    Dice(String),
    Unclear,
}

/// In the comment's order. Words that only describe what `part` already does ask for nothing.
pub fn wishes(comment: &str, part: &Part) -> Vec<Wish> {
    let text = fold(&habits::with_signs(&prose::normalize(comment))).replace("1/2", "half").replace('½', "half");
    let words = words(&text);
    let (mut wishes, mut at) = (Vec::from_iter(trim(&words, part)), 0);
    let mut is_first = true;
    while at < words.len() {
        let rest = &words[at..];
        let found = modifier(rest, is_first).or_else(|| figure(rest, part)).or_else(|| word(rest, at == 0, part));
        is_first = matches!(found, Some((Wish::Modifier(_), _)));
        at += found.as_ref().map_or(1, |(_, length)| *length);
        wishes.extend(found.map(|(wish, _)| wish));
    }
    wishes
}

/// Whether anything in it has the shape of a modifier, whichever bot's it may be: letters and then a figure,
/// an explosion with letters, a threshold such as `7+`, or nothing but our own letters, signs and figures.
pub fn could_be_notation(comment: &str, part: &Part) -> bool {
    let text = fold(&prose::normalize(comment));
    let words = words(&text);
    let is_letter = |letter: char| letter.is_ascii_lowercase();
    let follows = |word: &str, first: fn(char) -> bool, second: fn(char) -> bool| {
        word.chars().zip(word.chars().skip(1)).any(|(one, next)| first(one) && second(next))
    };
    let is_modifier = |at: usize| match words[at..] {
        // It only repeats the target, as in `d20 >= 15 DC 15`.
        [_, figure, ..] if part.spelled_target().ends_with(&format!(" {figure}")) => false,
        // Across a space, only an abbreviation: `tl 6` or `top 3`, but not `sur 3 gobelins`.
        [letters, figure, ref rest @ ..] if is_number(figure) && letters.chars().all(is_letter) => {
            letters.len() <= 3 && (rest.is_empty() || !letters.contains(['a', 'e', 'i', 'o', 'u', 'y']))
        }
        _ => false,
    };
    follows(&text, is_letter, is_digit)
        || (0..words.len()).any(is_modifier)
        || text.starts_with('!') && follows(&text, |sign| sign == '!', char::is_alphanumeric)
        || follows(&text, is_digit, |sign| sign == '+')
        || text.contains(char::is_alphanumeric) && prose::is_notation(&text)
}

/// Words, numbers and signs, with no punctuation.
fn words(text: &str) -> Vec<&str> {
    let class = |letter: char| (letter.is_alphanumeric() || letter == '%', prose::COMPARISONS.contains(&letter));
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_run = class(first) != (false, false);
        let end = if is_run { rest.find(|letter| class(letter) != class(first)) } else { Some(first.len_utf8()) };
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        words.extend((is_run || "+-*/^@".contains(first)).then_some(word));
    }
    words
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(is_digit)
}

/// `k1`, `t 7` or `cs>=7`, and how many words that is.
fn modifier(words: &[&str], is_first: bool) -> Option<(Wish, usize)> {
    let (letters, figure) = words[0].split_at(words[0].find(is_digit).unwrap_or(words[0].len()));
    let foreign = MODIFIERS.iter().find(|(theirs, _)| *theirs == letters).map(|(_, ours)| *ours);
    if !(CLEAR_MODIFIERS.contains(&letters) || is_first && (foreign.is_some() || FIRST_MODIFIERS.contains(&letters))) {
        return None;
    }
    let length = match words[1..] {
        _ if !figure.is_empty() => 1,
        [number, ..] if is_number(number) => 2,
        [sign, number, ..] if sign.starts_with(prose::COMPARISONS) && is_number(number) => 3,
        _ if matches!(letters, "kh" | "kl" | "dh" | "dl") || is_first && matches!(letters, "k" | "e" | "ie") => 1,
        _ => return None,
    };
    let is_die = letters == "d" && !figure.is_empty();
    let text = format!("{}{figure}{}", foreign.unwrap_or(letters), words[1..length].concat());
    (!is_die).then_some((Wish::Modifier(text), length))
}

/// The wish that these words make with a number or with dice, and how many words it takes.
fn figure(words: &[&str], part: &Part) -> Option<(Wish, usize)> {
    let is_value = prose::starts_with_value;
    let target = |number| part.target.is_none().then(|| Wish::Target(format!(">= {number}")));
    let wish = match *words {
        [sign @ ("+" | "-" | "*" | "x" | "/" | "^"), value, ..] if is_value(value) => {
            Wish::Arithmetic(format!("{sign} {value}"))
        }
        [sign, value, ..] if sign.starts_with(prose::COMPARISONS) && is_value(value) => {
            Wish::Target(format!("{sign} {value}"))
        }
        ["and" | "et", dice, ..] if prose::starts_with_dice(dice) => Wish::Arithmetic(format!("+ {dice}")),
        ["bonus" | "add" | "ajoute" | "mod", n, ..] | ["and" | "et", n] if is_number(n) => {
            Wish::Arithmetic(format!("+ {n}"))
        }
        ["malus" | "penalty" | "subtract", n, ..] | ["less", n] if is_number(n) => Wish::Arithmetic(format!("- {n}")),
        ["dc" | "dd" | "ac" | "ca" | "tn" | "target" | "seuil" | "difficulty" | "difficulte", n, ..]
        | ["vs" | "contre" | "against", n]
            if is_number(n) =>
        {
            target(n)?
        }
        ["under" | "sous", n] if is_number(n) && part.target.is_none() => Wish::Target(format!("<= {n}")),
        [n, "times" | "fois", ..] | ["repeat" | "repete", n, ..] if is_number(n) && part.repeats == 1 => {
            Wish::Repeats(n.to_owned())
        }
        [dice, ..] if prose::starts_with_dice(dice) => return Some((Wish::Dice(dice.to_owned()), 1)),
        [word, ..] => {
            let factor = word.strip_prefix('x').or(word.strip_suffix('x')).filter(|n| is_number(n));
            let class =
                ["dc", "dd", "ac", "ca", "tn"].iter().find_map(|it| word.strip_prefix(it)).filter(|n| is_number(n));
            return Some((factor.map(|n| Wish::Arithmetic(format!("* {n}"))).or_else(|| target(class?))?, 1));
        }
        [] => return None,
    };
    Some((wish, 2))
}

fn word(words: &[&str], opens: bool, part: &Part) -> Option<(Wish, usize)> {
    let spelled = part.to_string();
    let lacks = |signs: &str| !spelled.contains(|sign| signs.contains(sign));
    let wish = match *words {
        // A half-orc.
        ["half", "-", ..] => return None,
        ["half" | "halved" | "moitie", ..] if lacks("/") => Wish::Arithmetic("/ 2".to_owned()),
        ["double" | "doubled" | "doubles", ..] if lacks("×") => Wish::Arithmetic("* 2".to_owned()),
        ["twice", ..] if lacks("#") => Wish::Repeats("2".to_owned()),
        ["explode" | "explodes" | "exploding" | "explose" | "explosif" | "explosifs", ..] if lacks("!e") => {
            Wish::Modifier("!".to_owned())
        }
        ["reroll" | "relance" | "relancer", ..] if lacks("r") => {
            let face = words.iter().map(|word| word.trim_end_matches('s')).find(|word| is_number(word))?;
            Wish::Modifier(format!("ro{face}"))
        }
        [end @ ("h" | "l")] if opens && lacks("klh") => Wish::Modifier(format!("k{end}")),
        ["av"] if opens && lacks("klh") => Wish::Advantage(End::Highest),
        [chance, ..] if spelled == "1d100" && chance.strip_suffix('%').is_some_and(is_number) => {
            Wish::Target(format!("<= {}", chance.trim_end_matches('%')))
        }
        ["+", _, ..] => Wish::Unclear,
        ["divided" | "multiplied", "by", ..] | ["divise" | "multiplie", "par", ..] => Wish::Unclear,
        ["plus" | "minus" | "moins" | "times" | "fois" | "%" | "²" | "floor" | "ceil", ..] if opens => Wish::Unclear,
        // Foundry's explosion and its values from a sheet, and Avrae's three dice.
        ["xo" | "ea"] | ["@", "str" | "dex" | "con" | "int" | "wis" | "cha" | "mod" | "prof" | "abilities", ..] => {
            Wish::Unclear
        }
        [word, ..] if lacks("klh") => Wish::Advantage(habits::advantage(word)?),
        _ => return None,
    };
    Some((wish, 1))
}

/// `drop lowest`, `garde les 3 meilleurs`: its words come in any order.
fn trim(words: &[&str], part: &Part) -> Option<Wish> {
    let has = |among: &[&str]| words.iter().any(|word| among.contains(&word.trim_end_matches('s')));
    let is_extreme = |word| words.windows(2).any(|pair| pair[0] == "plus" && pair[1].starts_with(word));
    let drops = has(&["drop", "discard", "retire", "retirer", "enleve", "enlever", "ecarte", "ecarter", "san"]);
    let count = words.iter().find(|word| is_number(word));
    let is_counted = |verbs: &[&str]| words.windows(2).any(|pair| verbs.contains(&pair[0]) && is_number(pair[1]));
    let end = if has(&["highest", "best", "meilleur"]) || is_extreme("haut") || is_extreme("grand") {
        'h'
    } else if has(&["lowest", "worst", "pire"]) || is_extreme("bas") || is_extreme("petit") || is_extreme("faible") {
        'l'
    } else if is_counted(&["keep", "garde", "garder", "drop", "retire", "enleve"]) {
        if drops { 'l' } else { 'h' }
    } else {
        return None;
    };
    let is_open = part.total.pools().iter().any(|pool| pool.count > 1) && !part.to_string().contains(['k', 'l', 'h']);
    is_open.then(|| Wish::Modifier(format!("{}{end}{}", if drops { 'd' } else { 'k' }, count.unwrap_or(&"1"))))
}

impl Expression {
    /// With its last roll changed as wished, and no comment. None if the notation has no way to say it.
    pub(super) fn granting(&self, wish: &Wish) -> Option<Self> {
        let (last, others) = self.parts.split_last()?;
        let pools = last.total.pools();
        let changing = |chosen: &Pool, text: String| {
            last.total.spell(&mut |pool| if std::ptr::eq(pool, chosen) { text.clone() } else { pool.to_string() })
        };
        let (mut repeats, mut total, mut target) =
            (last.repeats.to_string(), last.total.spell(&mut Pool::to_string), last.spelled_target());
        match wish {
            Wish::Advantage(end) => {
                let pool = pools.iter().find(|pool| pool.shape == Shape::Sides(20)).or(pools.first())?;
                let is_pair = (pool.count, pool.shape) == (2, Shape::Sides(20)) && pool.modifiers.is_empty();
                total = changing(pool, (pool.count == 1 || is_pair).then(|| (*pool).clone().twice(*end).to_string())?);
            }
            Wish::Modifier(text) => {
                let pool = pools.iter().rev().max_by_key(|pool| pool.count)?;
                total = changing(pool, format!("{pool}{text}"));
            }
            Wish::Arithmetic(text) if text.starts_with(['+', '-']) || !total.contains(' ') => total += text,
            Wish::Arithmetic(text) => total = format!("({total}){text}"),
            Wish::Target(text) if target.is_empty() => target.clone_from(text),
            Wish::Repeats(count) => repeats.clone_from(count),
            Wish::Dice(dice) => target = format!("{target} ; {dice}"),
            Wish::Target(_) | Wish::Unclear => return None,
        }
        let others: String = others.iter().map(|part| format!("{part} ; ")).collect();
        Self::bare(&format!("{others}{repeats}#{total} {target}"))
    }

    /// None unless all of it is notation.
    pub(super) fn bare(text: &str) -> Option<Self> {
        text.parse().ok().filter(|read: &Self| read.comment.is_none())
    }
}
