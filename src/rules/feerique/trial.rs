//! The one test of the game: its dice, its margin and its quality.

use std::ops::RangeInclusive;

use super::{Refusal, Score};
use crate::{
    dice::Roller,
    text::{Word, words},
};

words! {
    /// From the worst margin to the best.
    pub enum Quality as "feerique-quality" {
        Apocalyptic = "apocalyptic",
        Catastrophic = "catastrophic",
        Pitiful = "pitiful",
        Complete = "complete",
        Narrow = "narrow",
        Bare = "bare",
        Fair = "fair",
        Excellent = "excellent",
        Extraordinary = "extraordinary",
        Marvellous = "marvellous",
        Fantastic = "fantastic",
    }
}

impl Quality {
    /// Each 4 points of margin, rounded up, are one step away from a bare success.
    pub fn of(margin: i32) -> Self {
        let steps = margin.signum() * margin.unsigned_abs().div_ceil(4).min(5).cast_signed();
        Self::ALL[(Self::Bare as i32 + steps) as usize]
    }

    /// The margins that give this quality. The worst and the best are open-ended.
    pub fn margins(self) -> RangeInclusive<i32> {
        match self as i32 - Self::Bare as i32 {
            -5 => i32::MIN..=-17,
            5 => 17..=i32::MAX,
            0 => 0..=0,
            steps @ 1.. => 4 * steps - 3..=4 * steps,
            steps => 4 * steps..=4 * steps + 3,
        }
    }

    pub fn is_success(self) -> bool {
        self >= Self::Bare
    }
}

/// d10 - d10: the faces of each die, which is thrown again for as long as it shows 10.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub plus: Vec<u32>,
    pub minus: Vec<u32>,
}

impl Throw {
    pub fn new(roller: &mut impl Roller) -> Self {
        let mut die =
            || std::iter::successors(Some(roller.roll(10)), |face| (*face == 10).then(|| roller.roll(10))).collect();
        Self { plus: die(), minus: die() }
    }

    pub fn value(&self) -> i32 {
        self.plus.iter().sum::<u32>().cast_signed() - self.minus.iter().sum::<u32>().cast_signed()
    }
}

/// What a total must reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Difficulty(Score),
    /// Someone resists. There is still a single throw.
    Opposition(Score),
}

impl Obstacle {
    pub fn score(&self) -> &Score {
        let (Self::Difficulty(score) | Self::Opposition(score)) = self;
        score
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub skill: Score,
    /// None when the GM keeps it to themselves, and only asks for the total.
    pub obstacle: Option<Obstacle>,
    pub throw: Option<Throw>,
}

impl Trial {
    pub fn rolled(skill: Score, obstacle: Option<Obstacle>, roller: &mut impl Roller) -> Self {
        Self { skill, obstacle, throw: Some(Throw::new(roller)) }
    }

    /// For a character who takes their time, which an opponent does not allow.
    pub fn unhurried(skill: Score, obstacle: Option<Obstacle>) -> Result<Self, Refusal> {
        match obstacle {
            Some(Obstacle::Opposition(_)) => Err(Refusal::OpposedWithoutRoll),
            _ => Ok(Self { skill, obstacle, throw: None }),
        }
    }

    pub fn total(&self) -> i32 {
        self.skill.total() + self.throw.as_ref().map_or(0, Throw::value)
    }

    pub fn margin(&self) -> Option<i32> {
        self.obstacle.as_ref().map(|obstacle| self.total() - obstacle.score().total())
    }
}
