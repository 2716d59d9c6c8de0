//! The odds of a roll that has not begun, whose cursed pair may not be drawn yet.

use std::ops::RangeInclusive;

use super::{
    board::Board,
    goal::{Goal, Grades, Needs, Prospect, meets},
    solve::{Solution, grade, solve},
    spread::Spread,
    strategy::Strategy,
};
use crate::rules::yaht6::{
    aid::Rank,
    attribute::PerAttribute,
    face::Face,
    grade::{Degree, premium},
    setup::Setup,
    vice::{Curse, Standing, Vice},
};

/// The set-up of a roll to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forecast {
    pub setup: Setup,
    /// Vice 2 with no pair yet. Each of the 36 is then as likely, and is seen before the first throw.
    pub draws_pair: bool,
}

/// The chance of success by difficulty. It is flat beyond both ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    easiest: i32,
    chances: Vec<f64>,
}

impl From<Setup> for Forecast {
    fn from(setup: Setup) -> Self {
        Self { setup, draws_pair: false }
    }
}

impl Forecast {
    /// That set-up, under the Vice that the seat's next roll will meet.
    pub fn under(setup: Setup, standing: &Standing) -> Self {
        let vice = standing.known_vice();
        Self { setup: Setup { vice, ..setup }, draws_pair: vice == Vice::None && standing.vice() == Rank::Two }
    }

    /// With optimal play.
    pub fn outlook(&self, goal: Goal) -> (Prospect, Spread) {
        let (mut prospect, mut spread) = (Prospect::default(), Spread::default());
        for (setup, share) in self.cases() {
            let solution = Solution::new(setup, goal);
            prospect = prospect + solution.prospect() * share;
            spread.include(&solution.spread(None), share);
        }
        (prospect, spread)
    }

    /// The best chance of meeting each of these needs, played for on its own.
    pub fn chances(&self, goals: &[Needs]) -> Vec<f64> {
        if goals.is_empty() {
            return Vec::new();
        }
        let cases = self.cases();
        let board = Board::new(&cases[0].0);
        let mut chances = vec![0.0; goals.len()];
        for (setup, share) in cases {
            let grades: Vec<_> = (1..=setup.rerolls() + 1).map(|throw| grade(&board, &setup, throw)).collect();
            let (mut previous, mut chance) = (Vec::new(), 0.0);
            for (step, needs) in goals.iter().enumerate() {
                // Bonuses go up in steps, so neighbouring difficulties are often the same game.
                if step == 0 || *needs != goals[step - 1] {
                    let win = |grades: &Grades| f64::from(meets(grades, needs));
                    let wins: Vec<_> = grades.iter().map(|throw| throw.iter().map(win).collect()).collect();
                    if wins != previous {
                        chance = solve(&board, wins.clone(), None)[0].start();
                        previous = wins;
                    }
                }
                chances[step] += chance * share;
            }
        }
        chances
    }

    /// One difficulty for every attribute that has a base here, each played for optimally.
    pub fn curve(&self, bases: &PerAttribute<Option<i32>>) -> Curve {
        let (easiest, goals) = self.ladder(bases);
        Curve { easiest, chances: self.chances(&goals) }
    }

    /// The same for a fixed strategy, which plays alike whatever the difficulty.
    pub fn curve_of(&self, strategy: Strategy, bases: &PerAttribute<Option<i32>>) -> Curve {
        let mut spread = Spread::default();
        for (setup, share) in self.cases() {
            spread.include(&strategy.spread(setup, setup.rerolls()), share);
        }
        let (easiest, goals) = self.ladder(bases);
        Curve { easiest, chances: goals.iter().map(|needs| spread.success(needs)).collect() }
    }

    /// From the last difficulty that any hand meets to the first that only critical successes do.
    fn ladder(&self, bases: &PerAttribute<Option<i32>>) -> (i32, Vec<Needs>) {
        let known = || bases.iter().filter_map(|(_, base)| *base);
        let best_bonus = Degree::BEST.modifier() + premium(self.setup.aid, 0, self.setup.rerolls() + 1);
        let easiest = known().min().unwrap_or(0) + Degree::WORST.modifier();
        let hardest = known().max().unwrap_or(0) + best_bonus + 1;
        let need = |difficulty: i32, base: i32| (difficulty - base).clamp(Degree::WORST.modifier(), best_bonus + 1);
        let needs = |difficulty: i32| Needs::from_fn(|attribute| bases[attribute].map(|base| need(difficulty, base)));
        (easiest, (easiest..=hardest).map(needs).collect())
    }

    fn cases(&self) -> Vec<(Setup, f64)> {
        if !self.draws_pair {
            return vec![(self.setup, 1.0)];
        }
        let pairs = Face::ALL.into_iter().flat_map(|cursed| Face::ALL.map(|mandatory| Curse { cursed, mandatory }));
        pairs.map(|curse| (Setup { vice: Vice::Curse(curse), ..self.setup }, 1.0 / 36.0)).collect()
    }
}

impl Curve {
    pub fn at(&self, difficulty: i32) -> f64 {
        let step = usize::try_from(difficulty.saturating_sub(self.easiest)).unwrap_or(0);
        self.chances[step.min(self.chances.len() - 1)]
    }

    /// From the last difficulty of the flat start to the first of the flat end, where flat is
    /// within `margin`.
    pub fn slope(&self, margin: f64) -> RangeInclusive<i32> {
        let (top, bottom) = (self.chances[0], self.chances[self.chances.len() - 1]);
        let first = self.chances.iter().rposition(|chance| *chance >= top - margin).unwrap_or(0);
        let last = self.chances.iter().position(|chance| *chance <= bottom + margin).unwrap_or(first);
        self.easiest + first.min(last) as i32..=self.easiest + first.max(last) as i32
    }

    /// The hardest difficulty that leaves at least that chance, and the next, which does not. There
    /// is none if even the easiest leaves less, or if critical successes alone give as much.
    pub fn around(&self, chance: f64) -> Option<[i32; 2]> {
        let falls = self.chances.iter().position(|each| *each < chance - 1e-9).filter(|step| *step > 0)?;
        Some([self.easiest + falls as i32 - 1, self.easiest + falls as i32])
    }
}
