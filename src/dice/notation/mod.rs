//! Dice as people write them: `6#4d6k3`, `d20+5 >= 15 stealth`. `docs/dice.md` is the reference.

mod habits;
mod parse;
mod pool;
mod prose;
mod roll;
mod spell;
#[cfg(test)]
mod tests;
mod warning;
mod wish;

pub use pool::{Die, Pool};
pub use roll::Roll;
pub use warning::Warning;

use crate::text::Line;

pub const MAX_LENGTH: usize = 400;
pub const MAX_COMMENT: usize = 200;
/// Asked for by one expression, over all its repeats.
pub const MAX_DICE: i64 = 1000;
/// Thrown for one expression, explosions and rerolls included.
pub const MAX_THROWS: usize = 5000;
pub const MAX_SIDES: i64 = 1_000_000;
/// Rolls in one expression, those after a `;` included.
pub const MAX_REPEATS: i64 = 50;
pub const MAX_BRACKETS: usize = 10;
/// Keeps even the sum of all repeats exact for JSON readers, which use doubles.
pub const MAX_VALUE: i64 = 1_000_000_000_000;

/// An expression that was understood, and is within the limits.
#[derive(Clone, Debug)]
pub struct Expression {
    typed: Line<MAX_LENGTH>,
    /// The part of it that was read as notation, normalized.
    notation: String,
    /// Never empty.
    parts: Vec<Part>,
    comment: Option<Comment>,
}

/// What stands between two `;`.
#[derive(Clone, Debug)]
struct Part {
    repeats: usize,
    total: Term,
    target: Option<(Comparison, Term)>,
}

#[derive(Clone, Debug)]
struct Comment {
    /// Any labels, then the words after the dice.
    text: Line<MAX_COMMENT>,
    /// What of it may have been meant to count, since no mark comes before it.
    unmarked: String,
    mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mark {
    None,
    Hash,
    /// With what follows them, since elsewhere they divide.
    Slashes(String),
}

impl Expression {
    pub fn typed(&self) -> &Line<MAX_LENGTH> {
        &self.typed
    }

    pub fn comment(&self) -> Option<&Line<MAX_COMMENT>> {
        self.comment.as_ref().map(|comment| &comment.text)
    }

    pub fn has_dice(&self) -> bool {
        self.pools().next().is_some()
    }

    /// Whether words come before the dice, as in `Perception d20`.
    pub fn has_leading_label(&self) -> bool {
        habits::leading_label(&self.typed).is_some()
    }

    /// Whether it holds unlike rolls, as `d20 ; 2d6` does, whose sum means nothing.
    pub fn is_list(&self) -> bool {
        self.parts.len() > 1
    }

    fn pools(&self) -> impl Iterator<Item = &Pool> {
        let terms = self.parts.iter().flat_map(|part| part.target.iter().map(|(_, term)| term).chain([&part.total]));
        terms.flat_map(Term::pools)
    }
}

#[derive(Clone, Debug)]
enum Term {
    Number(i64),
    Pool(Pool),
    Negated(Box<Term>),
    Bracketed(Box<Term>),
    Operation { left: Box<Term>, operator: Operator, right: Box<Term>, at: usize },
}

impl Term {
    fn pools(&self) -> Vec<&Pool> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Pool(pool) => vec![pool],
            Self::Negated(inner) | Self::Bracketed(inner) => inner.pools(),
            Self::Operation { left, right, .. } => [left.pools(), right.pools()].concat(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

impl Comparison {
    fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Below => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Above => left > right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Blank,
    TooLong,
    CommentTooLong,
    ValueExpected,
    SidesExpected,
    FaceExpected,
    BracketExpected,
    OperatorExpected,
    Unexpected,
    SpacedNumber,
    NotEqual,
    DiceCount,
    Sides,
    Repeats,
    Brackets,
    NoSuchFace,
    NoDieLeft,
    Endless,
    TooManyThrows,
    Overflow,
    DivisionByZero,
}

/// Why an expression is refused, with its text cut in two at the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub problem: Problem,
    pub before: String,
    pub after: String,
}

/// A problem, and how many characters come before it.
#[derive(Clone, Copy, Debug)]
struct Spot(Problem, usize);

impl Spot {
    fn within(self, typed: &str) -> Mistake {
        let Self(problem, at) = self;
        Mistake { problem, before: typed.chars().take(at).collect(), after: typed.chars().skip(at).collect() }
    }
}
