//! How often each face came up, and whether fair dice would fall so: Pearson's chi-squared test.

use std::ops::RangeInclusive;

/// A larger die is counted in [`RANGES`] ranges of faces.
const LARGEST_BY_FACE: u32 = 20;
const RANGES: u32 = 10;
/// The usual condition for the test: this many throws expected in every row.
const EXPECTED_PER_ROW: u64 = 5;

/// The throws of one size of die.
#[derive(Clone, Debug)]
pub struct Tally {
    sides: u32,
    rows: Vec<(RangeInclusive<u32>, u64)>,
    sum: f64,
}

/// What the test says. A chance is that of fair dice falling at least this unevenly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fairness {
    TooFew { needed: u64 },
    Ordinary { chance: f64 },
    Uneven { chance: f64 },
    Suspect,
}

impl Tally {
    pub fn new(sides: u32) -> Self {
        let rows = if sides <= LARGEST_BY_FACE { sides } else { RANGES };
        let last_face = |row: u32| (u64::from(sides) * u64::from(row) / u64::from(rows)) as u32;
        Self { sides, rows: (0..rows).map(|row| (last_face(row) + 1..=last_face(row + 1), 0)).collect(), sum: 0.0 }
    }

    pub fn add(&mut self, face: u32, times: u64) {
        if let Some((_, count)) = self.rows.iter_mut().find(|(faces, _)| faces.contains(&face)) {
            *count += times;
            self.sum += f64::from(face) * times as f64;
        }
    }

    pub fn sides(&self) -> u32 {
        self.sides
    }

    /// Each face, or range of faces, and how often it came up.
    pub fn rows(&self) -> &[(RangeInclusive<u32>, u64)] {
        &self.rows
    }

    pub fn thrown(&self) -> u64 {
        self.rows.iter().map(|(_, count)| count).sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.thrown() as f64
    }

    pub fn fair_mean(&self) -> f64 {
        (f64::from(self.sides) + 1.0) / 2.0
    }

    pub fn fairness(&self) -> Fairness {
        let width = |faces: &RangeInclusive<u32>| u64::from(faces.end() - faces.start()) + 1;
        let narrowest = self.rows.iter().map(|(faces, _)| width(faces)).min().unwrap_or(1);
        let needed = (EXPECTED_PER_ROW * u64::from(self.sides)).div_ceil(narrowest);
        if self.thrown() < needed {
            return Fairness::TooFew { needed };
        }
        let gap = |(faces, count): &(RangeInclusive<u32>, u64)| {
            let expected = self.thrown() as f64 * width(faces) as f64 / f64::from(self.sides);
            (*count as f64 - expected).powi(2) / expected
        };
        match chance_beyond(self.rows.iter().map(gap).sum(), self.rows.len().saturating_sub(1)) {
            chance if chance >= 0.05 => Fairness::Ordinary { chance },
            chance if chance >= 0.001 => Fairness::Uneven { chance },
            _ => Fairness::Suspect,
        }
    }
}

/// The upper tail of the chi-squared law, from the series of the lower incomplete gamma function.
fn chance_beyond(statistic: f64, degrees: usize) -> f64 {
    /// With up to 19 degrees, the tail is nil to 30 decimals beyond this, and the series has converged.
    const FAR: f64 = 200.0;
    const TERMS: u32 = 400;
    if statistic <= 0.0 || statistic > FAR {
        return if statistic > FAR { 0.0 } else { 1.0 };
    }
    let (shape, x) = (degrees as f64 / 2.0, statistic / 2.0);
    let root = if degrees.is_multiple_of(2) { 1.0 } else { std::f64::consts::PI.sqrt() };
    let gamma = root * (1..=degrees).rev().step_by(2).map(|twice| twice as f64 / 2.0).product::<f64>();
    let (mut term, mut series) = (1.0, 1.0);
    for n in 1..TERMS {
        term *= x / (shape + f64::from(n));
        series += term;
    }
    (1.0 - series * x.powf(shape) * (-x).exp() / gamma).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{Roller, Seeded};

    fn tally(counts: &[u64]) -> Tally {
        let mut tally = Tally::new(counts.len() as u32);
        (1..).zip(counts).for_each(|(face, times)| tally.add(face, *times));
        tally
    }

    #[test]
    fn the_tail_matches_the_printed_tables() {
        for (statistic, degrees, chance) in
            [(3.841, 1, 0.05), (9.210, 2, 0.01), (11.070, 5, 0.05), (20.515, 5, 0.001), (18.338, 19, 0.5)]
        {
            assert!((chance_beyond(statistic, degrees) / chance - 1.0).abs() < 0.001, "{statistic} with {degrees}");
        }
        assert!(chance_beyond(199.0, 1) < 1e-12);
    }

    #[test]
    fn the_verdict_follows_the_gap() {
        assert_eq!(tally(&[29, 0, 0, 0, 0, 0]).fairness(), Fairness::TooFew { needed: 30 });
        assert_eq!(tally(&[30, 0, 0, 0, 0, 0]).fairness(), Fairness::Suspect);
        assert_eq!(tally(&[5; 6]).fairness(), Fairness::Ordinary { chance: 1.0 });
        assert_eq!(tally(&[9]).fairness(), Fairness::Ordinary { chance: 1.0 });
        assert!(matches!(tally(&[5, 8, 9, 8, 10, 20]).fairness(), Fairness::Uneven { chance } if chance < 0.02));
    }

    #[test]
    fn fair_dice_of_any_size_are_called_uneven_one_time_in_twenty() {
        let mut dice = Seeded::new(1);
        for sides in [6, 20, 25, 100, u32::MAX] {
            let is_odd = |_: &u32| {
                let mut tally = Tally::new(sides);
                (0..200).for_each(|_| tally.add(dice.roll(sides), 1));
                assert_eq!(tally.thrown(), 200);
                !matches!(tally.fairness(), Fairness::Ordinary { .. })
            };
            assert!((8..=35).contains(&(0..400).filter(is_odd).count()), "d{sides}");
        }
    }
}
