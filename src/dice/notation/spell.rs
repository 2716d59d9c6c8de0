//! An expression written back, as it was understood or with its dice filled in.

use std::fmt;

use super::{
    expression::{Expression, Operator, Part, Term},
    pool::{Comparison, Die, End, Faces, Modifier, Pool, Rethrow, Shape, Trim},
    roll::Roll,
};

impl Expression {
    /// One of its rolls, such as `[4, 5] + 3 → 12 ≥ 10`, with the total and each pool as given.
    pub fn working(&self, roll: &Roll, total: &str, show: impl Fn(&Pool, &[Die]) -> String) -> String {
        let part = &self.parts[roll.part];
        let mut pools = roll.pools.iter();
        let mut show = |pool: &Pool| show(pool, pools.next().map_or(&[], Vec::as_slice));
        let sums = format!("{} → {total}", part.total.spell(&mut show));
        match part.target.as_ref().zip(roll.target) {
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
        out.write_str(&self.parts.iter().map(Part::to_string).collect::<Vec<_>>().join(" ; "))
    }
}

impl Part {
    /// Such as ` ≥ 15`, or empty with no target.
    pub(super) fn spelled_target(&self) -> String {
        let spell =
            |(comparison, term): &(Comparison, Term)| format!(" {comparison} {}", term.spell(&mut Pool::to_string));
        self.target.as_ref().map(spell).unwrap_or_default()
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.repeats > 1 {
            write!(out, "{}#", self.repeats)?;
        }
        out.write_str(&self.total.spell(&mut Pool::to_string))?;
        out.write_str(&self.spelled_target())
    }
}

impl Term {
    pub(super) fn spell(&self, show: &mut dyn FnMut(&Pool) -> String) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Pool(pool) => show(pool),
            Self::Negated(inner) => format!("-{}", inner.spell(show)),
            Self::Bracketed(inner) => format!("({})", inner.spell(show)),
            Self::Operation { left, operator, right, .. } => {
                let sign = match operator {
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
    /// One of its dice: a Fate die has its sign, one that exploded a `!`, and a success a tick.
    pub fn face(&self, die: &Die) -> String {
        let sign = if self.shape == Shape::Fate && die.face > 0 { "+" } else { "" };
        let mark = match self.success.filter(|_| die.counts()).map(|_| self.worth(die)) {
            Some(1) => "✓",
            Some(-1) => "✗",
            _ => "",
        };
        format!("{sign}{}{}{mark}", die.face, if die.exploded { "!" } else { "" })
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Sides(sides) => write!(out, "{}d{sides}", self.count)?,
            Shape::Fate => write!(out, "{}dF", self.count)?,
        }
        self.modifiers.iter().try_for_each(|modifier| modifier.fmt(out))?;
        self.success.iter().try_for_each(|faces| faces.write(out, "t", Comparison::AtLeast))?;
        self.failure.iter().try_for_each(|faces| faces.write(out, "f", Comparison::AtMost))
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Trim(Trim { keeps, end, count }) => {
                write!(out, "{}{}{count}", if keeps { 'k' } else { 'd' }, if end == End::Highest { 'h' } else { 'l' })
            }
            Self::Bound(end, face) => write!(out, "{}{face}", if end == End::Lowest { "mi" } else { "ma" }),
            Self::Rethrow(Rethrow::Compound, _) => out.write_str("!!"),
            Self::Rethrow(Rethrow::Always, faces) => faces.write(out, "r", Comparison::Equal),
            Self::Rethrow(Rethrow::Once, faces) => faces.write(out, "ro", Comparison::Equal),
            Self::Rethrow(Rethrow::Explode, faces) => faces.write(out, "e", Comparison::Equal),
        }
    }
}

impl Faces {
    /// After these letters, with which the `usual` comparison goes without saying.
    fn write(self, out: &mut fmt::Formatter<'_>, letters: &str, usual: Comparison) -> fmt::Result {
        match self {
            Self::Top => out.write_str("!"),
            Self::That(comparison, face) if comparison == usual => write!(out, "{letters}{face}"),
            Self::That(comparison, face) => write!(out, "{letters}{comparison}{face}"),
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
