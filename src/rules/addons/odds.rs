//! Exact chances, counted over every face of every die.

use super::{Mode, Roll, Test, Verdict};
use crate::dice::Roller;

#[derive(Debug, PartialEq)]
pub struct Odds {
    /// Of reaching the threshold on the d20 alone, a critical included.
    pub success: f64,
    pub critical: f64,
    pub failure: f64,
    /// Of reaching it for a player who throws every d6 allowed, from a pot that has enough.
    pub success_with_d6s: f64,
}

/// A d20 that shows this face. The d6 of a critical, which changes no verdict, shows 1.
struct LoadedD20(u32);

impl Roller for LoadedD20 {
    fn roll(&mut self, sides: u32) -> u32 {
        if sides == 20 { self.0 } else { 1 }
    }
}

impl Odds {
    pub fn of(test: Test, mode: Mode, fumbles: bool) -> Self {
        let rolls: Vec<_> = (1..=20).map(|face| Roll::throw(test, fumbles, &mut LoadedD20(face))).collect();
        let mean = |chance: &dyn Fn(&Roll) -> f64| rolls.iter().map(chance).sum::<f64>() / 20.0;
        Self {
            success: mean(&|roll| (roll.shortfall() == 0).into()),
            critical: mean(&|roll| (roll.verdict() == Verdict::Critical).into()),
            failure: mean(&|roll| (roll.verdict() == Verdict::Failure).into()),
            success_with_d6s: mean(&|roll| {
                roll.chance_with(roll.draws(mode).map_or(0, |drawn| roll.own_dice(mode) + drawn.end()))
            }),
        }
    }
}

impl Roll {
    /// The chance of reaching the threshold by throwing that many d6s.
    pub fn chance_with(&self, d6s: u8) -> f64 {
        // The ways to make each sum. They stay whole numbers far below 2^53, and so exact.
        let mut ways = vec![1.0];
        for _ in 0..d6s {
            let from = |sum: usize| ways[sum.saturating_sub(6)..sum.min(ways.len())].iter().sum::<f64>();
            ways = (0..ways.len() + 6).map(from).collect();
        }
        let is_enough = |sum: &i32| self.net_with(*sum) >= i32::from(self.test.threshold);
        let winning: f64 = (0..).zip(&ways).filter(|(sum, _)| is_enough(sum)).map(|(_, ways)| ways).sum();
        winning / ways.iter().sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        rules::addons::{Move, Pot},
    };

    #[test]
    fn the_d20_alone() {
        let odds = |score, threshold| Odds::of(Test::of_skill(score, &[], threshold), Mode::Supple, true);
        let figures = |odds: Odds| (odds.success, odds.critical, odds.failure);
        assert_eq!(figures(odds(7, 1)), (0.35, 0.05, 0.65));
        // 1 to 6, and the critical on 17.
        assert_eq!(figures(odds(17, 3)), (0.35, 0.05, 0.15));
        assert_eq!(figures(odds(0, 1)), (0.0, 0.0, 1.0));
        // The fumble cancels both successes of a 20.
        assert_eq!(figures(odds(27, 1)), (0.95, 0.0, 0.0));
    }

    #[test]
    fn playing_every_throw_gives_the_same_chance() {
        for (score, threshold) in [(-3, 1), (7, 1), (7, 2), (15, 1), (20, 2)] {
            let (test, mode) = (Test::of_skill(score, &[], threshold), Mode::StrictSuccessesToo);
            let count = u32::from(test.basis.allowance());
            let mut wins = 0;
            for (face, throw) in (1..=20).flat_map(|face| (0..6_u32.pow(count)).map(move |throw| (face, throw))) {
                let (mut roll, mut pot) = (Roll::throw(test, true, &mut LoadedD20(face)), Pot::for_players(1));
                if let Some(&step @ Move::Throw(_)) = roll.legal(mode, pot, 0).last() {
                    let faces: Vec<_> = (0..count).map(|die| throw / 6_u32.pow(die) % 6 + 1).collect();
                    roll.play(step, mode, &mut pot, &mut 0, &mut Script::new(&faces)).unwrap();
                }
                wins += u32::from(roll.shortfall() == 0);
            }
            let counted = f64::from(wins) / f64::from(20 * 6_u32.pow(count));
            assert!((Odds::of(test, mode, true).success_with_d6s - counted).abs() < 1e-12, "{test:?}");
        }
    }
}
