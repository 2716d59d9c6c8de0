//! An expression written back, as it was understood or with its dice filled in.

use std::fmt;

use super::{
    Comparison, Die, Expression, Operator, Pool, Roll, Term,
    pool::{End, Faces, Modifier, Rethrow, Shape, Trim},
};

impl Expression {
    /// One of its rolls, such as `[4, 5] + 3 → 12 ≥ 10`, with the total and each pool as given.
    pub fn working(&self, roll: &Roll, total: &str, show: impl Fn(&Pool, &[Die]) -> String) -> String {
        let mut pools = roll.pools.iter();
        let mut show = |pool: &Pool| show(pool, pools.next().map_or(&[], Vec::as_slice));
        let sums: String = format!("{} → {total}", self.total.spell(&mut show));
        match self.target.as_ref().zip(roll.target) {
            Some(((comparison, Term::Number(_)), (_, value))) => format!("{sums} {comparison} {value}"),
            Some(((comparison, term), (_, value))) => {
                format!("{sums} {comparison} {value} ← {}", term.spell(&mut show))
            }
            None => sums,
        }
    }
}

/// Without its comment. It parses to the same expression.
impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.repeats > 1 {
            write!(out, "{}#", self.repeats)?;
        }
        out.write_str(&self.total.spell(&mut Pool::to_string))?;
        self.target
            .iter()
            .try_for_each(|(comparison, term)| write!(out, " {comparison} {}", term.spell(&mut Pool::to_string)))
    }
}

impl Term {
    fn spell(&self, show: &mut dyn FnMut(&Pool) -> String) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Pool(pool) => show(pool),
            Self::Negated(inner) => format!("-{}", inner.spell(show)),
            Self::Bracketed(inner) => format!("({})", inner.spell(show)),
            Self::Operation { left, operator, right, .. } => {
                let sign: char = match operator {
                    Operator::Add => '+',
                    Operator::Subtract => '-',
                    Operator::Multiply => '×',
                    Operator::Divide => '/',
                };
                format!("{} {sign} {}", left.spell(show), right.spell(show))
            }
        }
    }
}

impl Pool {
    /// One of its dice: a Fate die has its sign, and one that exploded a `!`.
    pub fn face(&self, die: &Die) -> String {
        let sign: &str = if self.shape == Shape::Fate && die.face > 0 { "+" } else { "" };
        format!("{sign}{}{}", die.face, if die.exploded { "!" } else { "" })
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Sides(sides) => write!(out, "{}d{sides}", self.count)?,
            Shape::Fate => write!(out, "{}dF", self.count)?,
        }
        self.modifiers.iter().try_for_each(|modifier| modifier.fmt(out))
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Trim(Trim { keeps, end, count }) => {
                write!(out, "{}{}{count}", if keeps { 'k' } else { 'd' }, if end == End::Highest { 'h' } else { 'l' })
            }
            Self::Rethrow(_, Faces::Top) => out.write_str("!"),
            Self::Rethrow(kind, Faces::That(comparison, face)) => {
                let letters: &str = match kind {
                    Rethrow::Always => "r",
                    Rethrow::Once => "ro",
                    Rethrow::Explode => "e",
                };
                match comparison {
                    Comparison::Equal => write!(out, "{letters}{face}"),
                    _ => write!(out, "{letters}{comparison}{face}"),
                }
            }
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Below => "<",
            Self::AtMost => "≤",
            Self::Equal => "=",
            Self::AtLeast => "≥",
            Self::Above => ">",
        })
    }
}
