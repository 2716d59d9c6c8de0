//! Dice as people write them: `6#4d6k3`, `d20+5 >= 15 stealth`. `docs/dice.md` is the reference.

mod expression;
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

pub use expression::Expression;
pub use pool::{Die, Pool};
pub use roll::Roll;
pub use warning::Warning;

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
struct ProblemAt(Problem, usize);

impl ProblemAt {
    fn within(self, typed: &str) -> Mistake {
        let Self(problem, at) = self;
        Mistake { problem, before: typed.chars().take(at).collect(), after: typed.chars().skip(at).collect() }
    }
}
