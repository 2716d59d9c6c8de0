//! From text to an [`Expression`], by recursive descent.
//!
//! ```text
//! expression = [number "#"] sum [comparison sum] [comment]
//! sum        = product {("+" | "-") product}
//! product    = signed {("*" | "x" | "/") signed}
//! signed     = {"+" | "-"} ("(" sum ")" | [number] "d" (number | "%" | "f") {modifier} | number)
//! ```

use std::str::FromStr;

use winnow::{
    Parser,
    ascii::{digit1, space0},
    combinator::{alt, opt, preceded, terminated},
    error::EmptyError,
};

use super::{
    Comment, Comparison, Expression, MAX_BRACKETS, MAX_DICE, MAX_LENGTH, MAX_REPEATS, MAX_SIDES, MAX_VALUE, Mistake,
    Operator, Pool, Problem, Spot, Term,
    pool::{End, Faces, Modifier, Rethrow, Shape, Trim},
    prose,
};
use crate::text::{Line, LineError};

type Parsed<T> = Result<T, Spot>;

impl FromStr for Expression {
    type Err = Mistake;

    fn from_str(typed: &str) -> Result<Self, Mistake> {
        let typed: Line<MAX_LENGTH> = Line::new(typed).map_err(|error| match error {
            LineError::Blank => Spot(Problem::Blank, 0).within(""),
            LineError::TooLong { .. } => Spot(Problem::TooLong, MAX_LENGTH).within(typed),
        })?;
        expression(&typed).map_err(|spot| spot.within(&typed))
    }
}

fn expression(typed: &Line<MAX_LENGTH>) -> Parsed<Expression> {
    let text: String = prose::normalize(typed);
    let mut reader: Reader<'_> = Reader::new(&text);
    let repeats: i64 = reader.take(terminated(number, token("#"))).unwrap_or(1);
    if !(1..=MAX_REPEATS).contains(&repeats) {
        return Err(Spot(Problem::Repeats, 0));
    }
    reader.dice_left = MAX_DICE / repeats;
    reader.stop_at_prose();
    let total: Term = reader.sum()?;
    let target: Option<(Comparison, Term)> = match reader.take(comparison) {
        Some(comparison) => Some((comparison, reader.sum()?)),
        None => None,
    };
    let has_dice: bool = reader.dice_left < MAX_DICE / repeats;
    let comment: Option<Comment> = comment(typed, &text, reader.at())?;
    Ok(Expression { typed: typed.clone(), repeats: repeats as usize, total, target, has_dice, comment })
}

/// Whatever is left from `at`, unless it looks like a slip in the notation.
fn comment(typed: &str, text: &str, at: usize) -> Parsed<Option<Comment>> {
    let left: String = text.chars().skip(at).collect();
    let marked: Option<&str> = left.strip_prefix('#').or_else(|| left.strip_prefix("//"));
    let punctuated: Option<&str> = left.strip_prefix(prose::PUNCTUATION).filter(|words| words.starts_with(' '));
    let words: &str = marked.or(punctuated).unwrap_or(&left);
    if marked.is_none() && !left.is_empty() {
        if prose::starts_with_not_equal(&left) {
            return Err(Spot(Problem::NotEqual, at));
        }
        if prose::starts_with_thousands(&left) {
            return Err(Spot(Problem::SpacedNumber, at));
        }
        let mut reader: Reader<'_> = Reader::new(words);
        if prose::starts_with_dice(words.trim_start()) || (reader.sum().is_ok() && reader.rest.trim().is_empty()) {
            return Err(Spot(Problem::OperatorExpected, at));
        }
        let is_new_word: bool = text.chars().take(at).last() == Some(' ');
        let is_notation: bool = left.starts_with(')') || Reader::new(prose::notation(&left)).has_target();
        if punctuated.is_none() && (!is_new_word || is_notation) {
            return Err(Spot(Problem::Unexpected, at));
        }
    }
    let start: usize = text.chars().count() - words.chars().count();
    match Line::new(&typed.chars().skip(start).collect::<String>()) {
        Ok(text) => Ok(Some(Comment { text, is_marked: marked.is_some() })),
        Err(LineError::Blank) => Ok(None),
        Err(LineError::TooLong { .. }) => Err(Spot(Problem::CommentTooLong, start)),
    }
}

struct Reader<'a> {
    rest: &'a str,
    /// How many characters come before the end of `rest`.
    end: usize,
    dice_left: i64,
    brackets: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, end: text.chars().count(), dice_left: MAX_DICE, brackets: 0 }
    }

    fn stop_at_prose(&mut self) {
        let notation: &str = prose::notation(self.rest);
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
        self.take(parser).ok_or_else(|| Spot(or, self.at()))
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
        let mut left: Term = operand(self)?;
        loop {
            let at: usize = self.at();
            let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.take(token(sign)).is_some()) else {
                return Ok(left);
            };
            left = Term::Operation { left: Box::new(left), operator, right: Box::new(operand(self)?), at };
        }
    }

    fn signed(&mut self) -> Parsed<Term> {
        let mut is_negative: bool = false;
        while let Some(is_minus) = self.take(alt((token("-").value(true), token("+").value(false)))) {
            is_negative ^= is_minus;
        }
        let term: Term = self.value()?;
        Ok(if is_negative { Term::Negated(Box::new(term)) } else { term })
    }

    fn value(&mut self) -> Parsed<Term> {
        let at: usize = self.at();
        if self.take(token("(")).is_some() {
            if self.brackets == MAX_BRACKETS {
                return Err(Spot(Problem::Brackets, at));
            }
            self.brackets += 1;
            let inner: Term = self.sum()?;
            self.expect(token(")"), Problem::BracketExpected)?;
            self.brackets -= 1;
            return Ok(Term::Bracketed(Box::new(inner)));
        }
        match (self.take(number), self.take(token("d"))) {
            (count, Some(())) => self.pool(count.unwrap_or(1), at).map(Term::Pool),
            (Some(number @ ..=MAX_VALUE), None) => Ok(Term::Number(number)),
            (Some(_), None) => Err(Spot(Problem::Overflow, at)),
            (None, None) => Err(Spot(Problem::ValueExpected, at)),
        }
    }

    fn pool(&mut self, count: i64, at: usize) -> Parsed<Pool> {
        let sides_at: usize = self.at();
        let sides = alt((number.map(Some), token("%").value(Some(100)), token("f").value(None)));
        let shape: Shape = match self.expect(sides, Problem::SidesExpected)? {
            Some(sides @ 1..=MAX_SIDES) => Shape::Sides(sides as u32),
            Some(_) => return Err(Spot(Problem::Sides, sides_at)),
            None => Shape::Fate,
        };
        if !(1..=self.dice_left).contains(&count) {
            return Err(Spot(Problem::DiceCount, at));
        }
        self.dice_left -= count;
        let mut pool: Pool = Pool::new(count as usize, shape, at);
        while !prose::starts_with_not_equal(self.rest.trim_start()) {
            let at: usize = self.at();
            let Some(modifier) = self.take(modifier) else { break };
            pool.add(modifier).map_err(|problem| Spot(problem, at))?;
        }
        // Stuck to its dice, a lone `r` is a reroll that lacks its face rather than a word.
        if self.rest.starts_with('r') {
            self.take(alt((token("ro"), token("r"))));
            return Err(Spot(Problem::FaceExpected, self.at()));
        }
        Ok(pool)
    }
}

/// These characters, whatever the spaces before each.
fn token<'a>(letters: &'static str) -> impl Parser<&'a str, (), EmptyError> {
    move |input: &mut &'a str| letters.chars().try_for_each(|letter| (space0, letter).void().parse_next(input))
}

/// One that is too long comes out as the largest, for its own limit to refuse.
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
    let keep = |end: End| move |count: i64| Modifier::Trim(Trim { keeps: true, end, count });
    let drop = |end: End| move |count: i64| Modifier::Trim(Trim { keeps: false, end, count });
    alt((
        preceded(token("kl"), count()).map(keep(End::Lowest)),
        preceded(alt((token("kh"), token("k"))), count()).map(keep(End::Highest)),
        preceded(token("dh"), count()).map(drop(End::Highest)),
        alt((preceded(token("dl"), count()), preceded(token("d"), number))).map(drop(End::Lowest)),
        // `!` takes no faces, so that `2d6!>=10` compares the total.
        token("!").value(Modifier::Rethrow(Rethrow::Explode, Faces::Top)),
        preceded(token("e"), opt(faces)).map(|on| Modifier::Rethrow(Rethrow::Explode, on.unwrap_or(Faces::Top))),
        preceded(token("ro"), faces).map(|on| Modifier::Rethrow(Rethrow::Once, on)),
        preceded(token("r"), faces).map(|on| Modifier::Rethrow(Rethrow::Always, on)),
    ))
    .parse_next(input)
}

fn faces(input: &mut &str) -> Result<Faces, EmptyError> {
    (opt(comparison), number)
        .map(|(comparison, face)| Faces::That(comparison.unwrap_or(Comparison::Equal), face))
        .parse_next(input)
}
