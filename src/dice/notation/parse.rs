//! From text to an [`Expression`], by recursive descent.
//!
//! ```text
//! expression = part {";" part} [comment]
//! part       = [number ("#" | " ")] sum [comparison sum]
//! sum        = product {("+" | "-") product}
//! product    = signed {("*" | "x" | "/") signed}
//! signed     = {"+" | "-"} ("(" sum ")" | [number] "d" (number | "%" | "f") {modifier} | number)
//! ```

use std::str::FromStr;

use winnow::{
    Parser,
    ascii::{digit1, space0, space1},
    combinator::{alt, opt, peek, preceded, terminated},
    error::EmptyError,
};

use super::{
    MAX_BRACKETS, MAX_DICE, MAX_LENGTH, MAX_REPEATS, MAX_SIDES, MAX_VALUE, Mistake, Problem, ProblemAt,
    expression::{Comment, Expression, Mark, Operator, Part, Term},
    habits,
    pool::{Comparison, End, Faces, Modifier, Pool, Rethrow, Shape, Trim},
    prose,
};
use crate::text::{Line, LineError};

type Parsed<T> = Result<T, ProblemAt>;

impl FromStr for Expression {
    type Err = Mistake;

    fn from_str(typed: &str) -> Result<Self, Mistake> {
        let unwrapped = Line::<MAX_LENGTH>::new(typed).and_then(|line| Line::new(&habits::unwrap(&line)));
        let typed = unwrapped.map_err(|error| match error {
            LineError::Blank => ProblemAt(Problem::Blank, 0).within(""),
            LineError::TooLong { .. } => ProblemAt(Problem::TooLong, MAX_LENGTH).within(typed),
        })?;
        expression(&typed).map_err(|spot| spot.within(&typed))
    }
}

fn expression(typed: &Line<MAX_LENGTH>) -> Parsed<Expression> {
    let (text, labels) = habits::translate(typed);
    let (parts, end) = Cursor::new(&text).parts()?;
    let comment = comment(typed, &text, end, labels)?;
    let notation = text.chars().take(end).collect::<String>().trim().to_owned();
    let mut read = Expression { typed: typed.clone(), notation, parts, comment };
    let advantage = read.comment.as_ref().and_then(|comment| habits::plain_advantage(&comment.unmarked));
    let d20s: Vec<_> = read.pools().filter(|pool| pool.shape == Shape::Sides(20)).collect();
    if advantage.is_some() && matches!(d20s[..], [pool] if pool.count == 1 && pool.modifiers.is_empty()) {
        (read.parts, _) = Cursor { advantage, ..Cursor::new(&text) }.parts()?;
    }
    Ok(read)
}

/// The labels, and whatever is left from `at`, unless it looks like a slip in the notation.
fn comment(typed: &str, text: &str, at: usize, labels: Vec<String>) -> Parsed<Option<Comment>> {
    let left: String = text.chars().skip(at).collect();
    let marked = left.strip_prefix('#').or_else(|| left.strip_prefix("//"));
    let punctuated = left.strip_prefix(prose::PUNCTUATION).filter(|words| words.starts_with(' '));
    let words = marked.or(punctuated).unwrap_or(&left);
    if marked.is_none() && !left.is_empty() {
        if prose::starts_with_not_equal(&left) {
            return Err(ProblemAt(Problem::NotEqual, at));
        }
        if prose::starts_with_thousands(&left) {
            return Err(ProblemAt(Problem::SpacedNumber, at));
        }
        let mut reader = Cursor::new(words);
        if prose::starts_with_dice(words.trim_start()) || (reader.sum().is_ok() && reader.rest.trim().is_empty()) {
            return Err(ProblemAt(Problem::OperatorExpected, at));
        }
        let is_new_word = text.chars().take(at).last() == Some(' ');
        let is_notation = left.starts_with(')') || Cursor::new(prose::notation(&left)).has_target();
        if punctuated.is_none() && (!is_new_word || is_notation) {
            return Err(ProblemAt(Problem::Unexpected, at));
        }
    }
    let start = text.chars().count() - words.chars().count();
    let mark = match marked {
        None => Mark::None,
        Some(_) if left.starts_with('#') => Mark::Hash,
        Some(after) => Mark::Slashes(after.to_owned()),
    };
    let labels = labels.join(" ");
    let all = format!("{labels} {}", typed.chars().skip(start).collect::<String>());
    let unmarked = if marked.is_some() { &labels } else { &all }.trim().to_owned();
    match Line::new(&all) {
        Ok(text) => Ok(Some(Comment { text, unmarked, mark })),
        Err(LineError::Blank) => Ok(None),
        Err(LineError::TooLong { .. }) => Err(ProblemAt(Problem::CommentTooLong, start)),
    }
}

struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
    /// How many characters come before the end of `rest`.
    end: usize,
    dice_left: i64,
    /// How many times the part being read is rolled.
    repeats: i64,
    brackets: usize,
    /// In the target of a d100, where `45%` is 45.
    takes_percent: bool,
    /// Which to keep, if the d20 is thrown twice.
    advantage: Option<End>,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        let end = text.chars().count();
        Self {
            text,
            rest: text,
            end,
            dice_left: MAX_DICE,
            repeats: 1,
            brackets: 0,
            takes_percent: false,
            advantage: None,
        }
    }

    /// Reads every part, and returns where the last one ends.
    fn parts(mut self) -> Parsed<(Vec<Part>, usize)> {
        let (mut parts, mut rolls_left) = (Vec::new(), MAX_REPEATS);
        loop {
            parts.push(self.part(rolls_left)?);
            rolls_left -= self.repeats;
            let left = self.text.trim_end().char_indices().nth(self.at()).map_or("", |(at, _)| &self.text[at..]);
            let Some(next) = left.strip_prefix(';').filter(|next| prose::starts_with_roll(next)) else {
                let spaces = self.text.chars().skip(self.at()).take_while(|letter| *letter == ' ').count();
                return Ok((parts, self.at() + spaces));
            };
            (self.rest, self.end) = (next, self.text.chars().count());
        }
    }

    fn part(&mut self, rolls_left: i64) -> Parsed<Part> {
        let at = self.at();
        // After a label, as in `attack 2 1d20`, the number may be part of it.
        let may_be_spaced = at == 0 || rolls_left < MAX_REPEATS;
        let spaced = peek((space1, digit1, 'd', alt((digit1, "%", "f")))).void().verify(|()| may_be_spaced);
        self.repeats = self.take(terminated(number, alt((token("#"), spaced)))).unwrap_or(1);
        if !(1..=rolls_left).contains(&self.repeats) {
            return Err(ProblemAt(Problem::Repeats, at));
        }
        self.stop_at_prose();
        let total = self.sum()?;
        self.takes_percent = total.pools().iter().any(|pool| pool.shape == Shape::Sides(100));
        let target = match self.take(comparison) {
            Some(comparison) => Some((comparison, self.sum()?)),
            None => None,
        };
        self.takes_percent = false;
        Ok(Part { repeats: self.repeats as usize, total, target })
    }

    fn stop_at_prose(&mut self) {
        let notation = prose::notation(self.rest);
        self.end -= self.rest[notation.len()..].chars().count();
        self.rest = notation;
    }

    /// Where the next token starts.
    fn at(&self) -> usize {
        self.end - self.rest.trim_start().chars().count()
    }

    fn take<T>(&mut self, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        opt(parser).parse_next(&mut self.rest).ok().flatten()
    }

    fn expect<T>(&mut self, parser: impl Parser<&'a str, T, EmptyError>, or: Problem) -> Parsed<T> {
        self.take(parser).ok_or_else(|| ProblemAt(or, self.at()))
    }

    fn has_target(mut self) -> bool {
        self.take(comparison).is_some() && self.sum().is_ok()
    }

    fn sum(&mut self) -> Parsed<Term> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<Term> {
        self.chain(&[("*", Operator::Multiply), ("x", Operator::Multiply), ("/", Operator::Divide)], Self::signed)
    }

    fn chain(&mut self, signs: &[(&'static str, Operator)], operand: fn(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let mut left = operand(self)?;
        loop {
            let at = self.at();
            let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.take(token(sign)).is_some()) else {
                return Ok(left);
            };
            left = Term::Operation { left: Box::new(left), operator, right: Box::new(operand(self)?), at };
        }
    }

    fn signed(&mut self) -> Parsed<Term> {
        let mut is_negative = false;
        while let Some(is_minus) = self.take(alt((token("-").value(true), token("+").value(false)))) {
            is_negative ^= is_minus;
        }
        let term = self.value()?;
        Ok(if is_negative { Term::Negated(Box::new(term)) } else { term })
    }

    fn value(&mut self) -> Parsed<Term> {
        let at = self.at();
        if self.take(token("(")).is_some() {
            if self.brackets == MAX_BRACKETS {
                return Err(ProblemAt(Problem::Brackets, at));
            }
            self.brackets += 1;
            let inner = self.sum()?;
            self.expect(token(")"), Problem::BracketExpected)?;
            self.brackets -= 1;
            return Ok(Term::Bracketed(Box::new(inner)));
        }
        match (self.take(number), self.take(token("d"))) {
            (count, Some(())) => self.pool(count.unwrap_or(1), at).map(Term::Pool),
            (Some(number @ ..=MAX_VALUE), None) => {
                if self.takes_percent {
                    self.take(token("%"));
                }
                Ok(Term::Number(number))
            }
            (Some(_), None) => Err(ProblemAt(Problem::Overflow, at)),
            (None, None) => Err(ProblemAt(Problem::ValueExpected, at)),
        }
    }

    fn pool(&mut self, count: i64, at: usize) -> Parsed<Pool> {
        let sides_at = self.at();
        let sides = alt((number.map(Some), token("%").value(Some(100)), token("f").value(None)));
        let shape = match self.expect(sides, Problem::SidesExpected)? {
            Some(sides @ 1..=MAX_SIDES) => Shape::Sides(sides as u32),
            Some(_) => return Err(ProblemAt(Problem::Sides, sides_at)),
            None => Shape::Fate,
        };
        let advantage = self.advantage.filter(|_| shape == Shape::Sides(20));
        let thrown = if advantage.is_some() { 2 } else { count }.saturating_mul(self.repeats);
        if !(1..=self.dice_left).contains(&thrown) {
            return Err(ProblemAt(Problem::DiceCount, at));
        }
        self.dice_left -= thrown;
        let mut pool = Pool::new(count as usize, shape, at);
        while !prose::starts_with_not_equal(self.rest.trim_start()) {
            let (at, before) = (self.at(), self.rest);
            let added = if let Some(modifier) = self.take(modifier) {
                pool.add(modifier)
            } else if let Some(faces) = self.take(preceded(token("t"), faces(Comparison::AtLeast))) {
                pool.count_successes(faces)
            } else if let Some(faces) = self.take(preceded(token("f"), faces(Comparison::AtMost))) {
                pool.count_failures(faces)
            } else {
                break;
            };
            // After a space, a modifier that cannot apply starts the comment: `d20 T800`, `2d6 F1`.
            if added.is_err() && before.starts_with(' ') && before.trim_start().starts_with(['t', 'f', 'm']) {
                self.rest = before;
                break;
            }
            added.map_err(|problem| ProblemAt(problem, at))?;
        }
        // Stuck to its dice, a lone `r` is a reroll that lacks its face rather than a word.
        if self.rest.starts_with('r') {
            self.take(alt((token("ro"), token("rr"), token("r"))));
            return Err(ProblemAt(Problem::FaceExpected, self.at()));
        }
        Ok(if let Some(end) = advantage { pool.twice(end) } else { pool })
    }
}

/// These characters, whatever the spaces before each.
fn token<'a>(letters: &'static str) -> impl Parser<&'a str, (), EmptyError> {
    move |input: &mut &'a str| letters.chars().try_for_each(|letter| (space0, letter).void().parse_next(input))
}

/// A number too large for an `i64` is read as `i64::MAX`, so that the limit of its place refuses it.
fn number(input: &mut &str) -> Result<i64, EmptyError> {
    preceded(space0, digit1).map(|digits: &str| digits.parse().unwrap_or(i64::MAX)).parse_next(input)
}

fn comparison(input: &mut &str) -> Result<Comparison, EmptyError> {
    alt((
        alt((token(">="), token("=>"), token("≥"))).value(Comparison::AtLeast),
        alt((token("<="), token("=<"), token("≤"))).value(Comparison::AtMost),
        token(">").value(Comparison::Above),
        token("<").value(Comparison::Below),
        alt((token("=="), token("="))).value(Comparison::Equal),
    ))
    .parse_next(input)
}

fn modifier(input: &mut &str) -> Result<Modifier, EmptyError> {
    let count = || opt(number).map(|count: Option<i64>| count.unwrap_or(1));
    let on = || faces(Comparison::Equal);
    let keep = |end: End| move |count: i64| Modifier::Trim(Trim { keeps: true, end, count });
    let drop = |end: End| move |count: i64| Modifier::Trim(Trim { keeps: false, end, count });
    alt((
        preceded(token("kl"), count()).map(keep(End::Lowest)),
        preceded(alt((token("kh"), token("k"))), count()).map(keep(End::Highest)),
        preceded(token("dh"), count()).map(drop(End::Highest)),
        alt((preceded(token("dl"), count()), preceded(token("d"), number))).map(drop(End::Lowest)),
        // `!` takes no faces, so that `2d6!>=10` compares the total.
        token("!!").value(Modifier::Rethrow(Rethrow::Compound, Faces::Top)),
        token("!").value(Modifier::Rethrow(Rethrow::Explode, Faces::Top)),
        alt((
            preceded(token("e"), opt(on())).map(|on| Modifier::Rethrow(Rethrow::Explode, on.unwrap_or(Faces::Top))),
            preceded(token("ro"), on()).map(|on| Modifier::Rethrow(Rethrow::Once, on)),
            preceded(alt((token("rr"), token("r"))), on()).map(|on| Modifier::Rethrow(Rethrow::Always, on)),
        )),
        preceded(alt((token("min"), token("mi"))), number).map(|face| Modifier::Bound(End::Lowest, face)),
        preceded(alt((token("max"), token("ma"))), number).map(|face| Modifier::Bound(End::Highest, face)),
    ))
    .parse_next(input)
}

/// A bare number stands for `usual` and that number.
fn faces<'a>(usual: Comparison) -> impl Parser<&'a str, Faces, EmptyError> {
    (opt(comparison), number).map(move |(comparison, face)| Faces::That(comparison.unwrap_or(usual), face))
}
