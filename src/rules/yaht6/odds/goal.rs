//! What a player is after, and how two prospects compare.

use std::ops::{Add, Mul};

use crate::rules::yaht6::{
    attribute::{Attribute, Attributes, PerAttribute},
    grade::{Critical, Degree, Grade},
};

pub(super) type Grades = PerAttribute<Grade>;

/// Two values closer than this differ by rounding alone.
const TIE: f64 = 1e-12;

/// For each attribute that has one, its difficulty less its base.
pub type Needs = PerAttribute<Option<i32>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The best chance that every need is met.
    Meet(Needs),
    /// The best expected sum of these attributes' finite bonuses. An abandoned roll has none, so
    /// this goal never abandons.
    Mean(Attributes),
}

/// What optimal play expects from some point on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// The goal's own measure: a chance, or a mean.
    pub value: f64,
    /// The chance of a critical failure on at least one of the goal's attributes.
    pub critical_failure: f64,
    /// The same for a critical success.
    pub critical_success: f64,
    /// The sum of the bonuses, which settles the last ties.
    points: f64,
}

impl Goal {
    pub fn concerns(&self, attribute: Attribute) -> bool {
        match self {
            Self::Meet(needs) => needs[attribute].is_some(),
            Self::Mean(aim) => aim.contains(attribute),
        }
    }

    pub(super) fn accepted(&self, grades: &Grades) -> Prospect {
        let mut prospect = Prospect::default();
        for (_, grade) in grades.iter().filter(|(attribute, _)| self.concerns(*attribute)) {
            prospect.points += f64::from(grade.bonus());
            match grade.critical {
                Some(Critical::Failure) => prospect.critical_failure = 1.0,
                Some(Critical::Success) => prospect.critical_success = 1.0,
                None => {}
            }
        }
        prospect.value = match self {
            Self::Meet(needs) => f64::from(meets(grades, needs)),
            Self::Mean(_) => prospect.points,
        };
        prospect
    }

    /// A plain failure, with fewer points than any hand: it is chosen only to avoid a critical one.
    pub(super) fn abandoned(&self) -> Option<Prospect> {
        let points = f64::from(4 * Degree::WORST.modifier() - 1);
        matches!(self, Self::Meet(_)).then_some(Prospect { points, ..Prospect::default() })
    }
}

pub(super) fn meets(grades: &Grades, needs: &Needs) -> bool {
    needs.iter().all(|(attribute, need)| need.is_none_or(|need| grades[attribute].meets(0, need)))
}

/// What the solver maximises: a whole [`Prospect`], or a bare chance where that is enough.
pub(super) trait Worth: Copy + Default + Add<Output = Self> + Mul<f64, Output = Self> {
    fn beats(&self, other: &Self) -> bool;

    fn best(self, other: Self) -> Self {
        if other.beats(&self) { other } else { self }
    }
}

impl Worth for f64 {
    fn beats(&self, other: &Self) -> bool {
        *self > other + TIE
    }

    fn best(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

impl Worth for Prospect {
    /// The goal first, then the fewest critical failures, the most critical successes, and points.
    fn beats(&self, other: &Self) -> bool {
        if (self.value - other.value).abs() > TIE {
            self.value > other.value
        } else if (self.critical_failure - other.critical_failure).abs() > TIE {
            self.critical_failure < other.critical_failure
        } else if (self.critical_success - other.critical_success).abs() > TIE {
            self.critical_success > other.critical_success
        } else {
            self.points.beats(&other.points)
        }
    }
}

impl Add for Prospect {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            value: self.value + other.value,
            critical_failure: self.critical_failure + other.critical_failure,
            critical_success: self.critical_success + other.critical_success,
            points: self.points + other.points,
        }
    }
}

impl Mul<f64> for Prospect {
    type Output = Self;

    fn mul(self, chance: f64) -> Self {
        Self {
            value: self.value * chance,
            critical_failure: self.critical_failure * chance,
            critical_success: self.critical_success * chance,
            points: self.points * chance,
        }
    }
}
