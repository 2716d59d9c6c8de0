//! Throwing an expression's dice, and doing its sums.

use super::{
    MAX_THROWS, MAX_VALUE, Mistake, Problem, ProblemAt,
    expression::{Expression, Operator, Part, Term},
    pool::{Comparison, Die},
};
use crate::dice::Roller;

/// One repeat of an expression, as it fell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub total: i64,
    pub target: Option<(Comparison, i64)>,
    /// The dice of each pool, from left to right.
    pub pools: Vec<Vec<Die>>,
    /// Which part of the expression it is a roll of.
    pub(super) part: usize,
}

impl Roll {
    /// None if the total is compared with nothing.
    pub fn success(&self) -> Option<bool> {
        self.target.map(|(comparison, target)| comparison.holds(self.total, target))
    }

    pub fn sum(rolls: &[Self]) -> i64 {
        rolls.iter().map(|roll| roll.total).sum()
    }
}

impl Expression {
    /// One roll for each repeat of each part, so never none.
    pub fn roll(&self, roller: &mut impl Roller) -> Result<Vec<Roll>, Mistake> {
        let mut tray = Tray { roller, throws_left: MAX_THROWS, pools: Vec::new() };
        let parts = self.parts.iter().enumerate().flat_map(|(at, part)| std::iter::repeat_n((at, part), part.repeats));
        parts.map(|(at, part)| tray.roll(at, part).map_err(|spot| spot.within(&self.typed))).collect()
    }
}

struct Tray<'a, R> {
    roller: &'a mut R,
    throws_left: usize,
    pools: Vec<Vec<Die>>,
}

impl<R: Roller> Tray<'_, R> {
    fn roll(&mut self, at: usize, part: &Part) -> Result<Roll, ProblemAt> {
        let total = self.value(&part.total)?;
        let target = match &part.target {
            Some((comparison, term)) => Some((*comparison, self.value(term)?)),
            None => None,
        };
        Ok(Roll { total, target, pools: std::mem::take(&mut self.pools), part: at })
    }

    fn value(&mut self, term: &Term) -> Result<i64, ProblemAt> {
        match term {
            Term::Number(number) => Ok(*number),
            Term::Pool(pool) => {
                let dice = pool.roll(self.roller, &mut self.throws_left)?;
                let sum = pool.value(&dice);
                self.pools.push(dice);
                Ok(sum)
            }
            Term::Negated(inner) => Ok(-self.value(inner)?),
            Term::Bracketed(inner) => self.value(inner),
            Term::Operation { left, operator, right, at } => {
                operator.apply(self.value(left)?, self.value(right)?).map_err(|problem| ProblemAt(problem, *at))
            }
        }
    }
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> Result<i64, Problem> {
        let value = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left.saturating_mul(right),
            Self::Divide if right == 0 => return Err(Problem::DivisionByZero),
            // By a positive number, Euclid's division rounds down.
            Self::Divide => (left * right.signum()).div_euclid(right.abs()),
        };
        if (-MAX_VALUE..=MAX_VALUE).contains(&value) { Ok(value) } else { Err(Problem::Overflow) }
    }
}
