//! An expression as a tree of sums and dice.

use super::{
    MAX_COMMENT, MAX_LENGTH, habits,
    pool::{Comparison, Pool},
};
use crate::text::Line;

/// An expression that was understood, and is within the limits.
#[derive(Clone, Debug)]
pub struct Expression {
    pub(super) typed: Line<MAX_LENGTH>,
    /// The part of it that was read as notation, normalized.
    pub(super) notation: String,
    /// Never empty.
    pub(super) parts: Vec<Part>,
    pub(super) comment: Option<Comment>,
}

/// What stands between two `;`.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub(super) repeats: usize,
    pub(super) total: Term,
    pub(super) target: Option<(Comparison, Term)>,
}

#[derive(Clone, Debug)]
pub(super) struct Comment {
    /// Any labels, then the words after the dice.
    pub(super) text: Line<MAX_COMMENT>,
    /// The words with no `#` or `//` before them, which may have been meant to change the roll.
    pub(super) unmarked: String,
    pub(super) mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    Hash,
    /// `//`, with the text after it, since other bots read it as a division.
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

    pub(super) fn pools(&self) -> impl Iterator<Item = &Pool> {
        let terms = self.parts.iter().flat_map(|part| part.target.iter().map(|(_, term)| term).chain([&part.total]));
        terms.flat_map(Term::pools)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Term {
    Number(i64),
    Pool(Pool),
    Negated(Box<Term>),
    Bracketed(Box<Term>),
    Operation { left: Box<Term>, operator: Operator, right: Box<Term>, at: usize },
}

impl Term {
    pub(super) fn pools(&self) -> Vec<&Pool> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Pool(pool) => vec![pool],
            Self::Negated(inner) | Self::Bracketed(inner) => inner.pools(),
            Self::Operation { left, right, .. } => [left.pools(), right.pools()].concat(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}
