//! Dice as people write them: `6#4d6k3`, `d20+5 >= 15 stealth`. `docs/dice.md` is the reference.

mod parse;
mod pool;
mod prose;
mod roll;
mod spell;
#[cfg(test)]
mod tests;

pub use pool::{Die, Pool};
pub use roll::Roll;

use crate::text::Line;

pub const MAX_LENGTH: usize = 400;
pub const MAX_COMMENT: usize = 200;
/// Asked for by one expression, over all its repeats.
pub const MAX_DICE: i64 = 1000;
/// Thrown for one expression, explosions and rerolls included.
pub const MAX_THROWS: usize = 5000;
pub const MAX_SIDES: i64 = 1_000_000;
pub const MAX_REPEATS: i64 = 50;
pub const MAX_BRACKETS: usize = 10;
/// Keeps even the sum of all repeats exact for JSON readers, which use doubles.
pub const MAX_VALUE: i64 = 1_000_000_000_000;

/// An expression that was understood, and is within the limits.
#[derive(Clone, Debug)]
pub struct Expression {
    typed: Line<MAX_LENGTH>,
    repeats: usize,
    total: Term,
    target: Option<(Comparison, Term)>,
    has_dice: bool,
    comment: Option<Comment>,
}

#[derive(Clone, Debug)]
struct Comment {
    text: Line<MAX_COMMENT>,
    /// By `#` or `//`, which leave no doubt that it is one.
    is_marked: bool,
}

impl Expression {
    pub fn typed(&self) -> &Line<MAX_LENGTH> {
        &self.typed
    }

    pub fn comment(&self) -> Option<&Line<MAX_COMMENT>> {
        self.comment.as_ref().map(|comment| &comment.text)
    }

    pub fn has_dice(&self) -> bool {
        self.has_dice
    }

    /// Whether the comment may have been meant to count, as in `2d6 fire + 1d6 cold` or `2 dice 6`.
    pub fn has_doubtful_comment(&self) -> bool {
        let unmarked: Option<&Comment> = self.comment.as_ref().filter(|comment| !comment.is_marked);
        unmarked.is_some_and(|comment| !self.has_dice || prose::holds_notation(&prose::normalize(&comment.text)))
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
    Compounding,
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
