//! A refused expression, in words, with a finger on the place.

use crate::{
    dice::notation::{
        MAX_BRACKETS, MAX_COMMENT, MAX_DICE, MAX_LENGTH, MAX_REPEATS, MAX_SIDES, MAX_THROWS, MAX_VALUE, Mistake,
        Problem,
    },
    table::{Error, Phrase, phrase, refusal},
    ui::limits::clip,
};

/// The characters quoted on each side of the place.
const CONTEXT: usize = 30;

impl From<Mistake> for Error {
    fn from(Mistake { problem, before, after }: Mistake) -> Self {
        if problem == Problem::Blank {
            return Self::Refused(why(problem));
        }
        let reverse = |text: &str| text.chars().rev().collect::<String>();
        let before = reverse(&clip(&reverse(&before), CONTEXT));
        refusal!("dice-mistake", why = why(problem), place = format!("{before}👉{}", clip(&after, CONTEXT)))
    }
}

fn why(problem: Problem) -> Phrase {
    match problem {
        Problem::Blank => phrase!("dice-problem.blank"),
        Problem::TooLong => phrase!("dice-problem.too-long", limit = MAX_LENGTH),
        Problem::CommentTooLong => phrase!("dice-problem.comment-too-long", limit = MAX_COMMENT),
        Problem::ValueExpected => phrase!("dice-problem.value-expected"),
        Problem::SidesExpected => phrase!("dice-problem.sides-expected"),
        Problem::FaceExpected => phrase!("dice-problem.face-expected"),
        Problem::BracketExpected => phrase!("dice-problem.bracket-expected"),
        Problem::OperatorExpected => phrase!("dice-problem.operator-expected"),
        Problem::Unexpected => phrase!("dice-problem.unexpected"),
        Problem::SpacedNumber => phrase!("dice-problem.spaced-number"),
        Problem::NotEqual => phrase!("dice-problem.not-equal"),
        Problem::DiceCount => phrase!("dice-problem.dice-count", limit = MAX_DICE),
        Problem::Sides => phrase!("dice-problem.sides", limit = MAX_SIDES),
        Problem::Repeats => phrase!("dice-problem.repeats", limit = MAX_REPEATS),
        Problem::Brackets => phrase!("dice-problem.brackets", limit = MAX_BRACKETS),
        Problem::NoSuchFace => phrase!("dice-problem.no-such-face"),
        Problem::NoDieLeft => phrase!("dice-problem.no-die-left"),
        Problem::Endless => phrase!("dice-problem.endless"),
        Problem::TooManyThrows => phrase!("dice-problem.too-many-throws", limit = MAX_THROWS),
        Problem::Overflow => phrase!("dice-problem.overflow", limit = MAX_VALUE),
        Problem::DivisionByZero => phrase!("dice-problem.division-by-zero"),
    }
}
