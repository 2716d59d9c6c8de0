//! A handful of like dice, with what keeps, drops, rerolls, explodes and counts them.

use std::ops::RangeInclusive;

use super::{MAX_THROWS, Problem, ProblemAt};
use crate::dice::Roller;

#[derive(Clone, Debug)]
pub struct Pool {
    pub(super) count: usize,
    pub(super) shape: Shape,
    pub(super) modifiers: Vec<Modifier>,
    /// If set, the pool is worth its dice that show these faces, less those that show `failure`.
    pub(super) success: Option<Faces>,
    pub(super) failure: Option<Faces>,
    at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Sides(u32),
    /// -1, 0 or +1.
    Fate,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Modifier {
    Trim(Trim),
    Rethrow(Rethrow, Faces),
    /// The lowest or the highest that a die counts for.
    Bound(End, i64),
}

/// Keeps or drops the dice at one end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trim {
    pub keeps: bool,
    pub end: End,
    pub count: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Lowest,
    Highest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rethrow {
    Always,
    Once,
    Explode,
    /// Explodes into the same die.
    Compound,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Faces {
    Top,
    That(Comparison, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

impl Comparison {
    pub(super) fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Below => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Above => left > right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Die {
    pub face: i64,
    pub outcome: Outcome,
    pub exploded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Kept,
    Dropped,
    Rerolled,
    /// A minimum or a maximum replaced it, and is the next die in the list.
    Replaced,
}

impl Die {
    pub fn counts(&self) -> bool {
        self.outcome == Outcome::Kept
    }

    /// Itself, and the face that takes its place if it is past that end.
    fn bound(self, end: End, face: i64) -> Vec<Self> {
        let is_past = if end == End::Lowest { self.face < face } else { self.face > face };
        if !(is_past && self.counts()) {
            return vec![self];
        }
        vec![Self { outcome: Outcome::Replaced, ..self }, Self { face, ..self }]
    }
}

impl Shape {
    fn faces(self) -> RangeInclusive<i64> {
        match self {
            Self::Sides(sides) => 1..=sides.into(),
            Self::Fate => -1..=1,
        }
    }

    fn throw(self, roller: &mut impl Roller) -> i64 {
        match self {
            Self::Sides(sides) => roller.roll(sides).into(),
            Self::Fate => i64::from(roller.roll(3)) - 2,
        }
    }
}

impl Trim {
    /// How many of that many dice go.
    fn dropped(self, among: usize) -> usize {
        let count = usize::try_from(self.count).unwrap_or(usize::MAX).min(among);
        if self.keeps { among - count } else { count }
    }

    fn apply(self, dice: &mut [Die]) {
        let mut kept: Vec<_> = dice.iter_mut().filter(|die| die.counts()).collect();
        let drops_lowest = self.keeps == (self.end == End::Highest);
        kept.sort_by_key(|die| if drops_lowest { die.face } else { -die.face });
        let dropped = self.dropped(kept.len());
        kept.into_iter().take(dropped).for_each(|die| die.outcome = Outcome::Dropped);
    }
}

impl Pool {
    pub(super) fn new(count: usize, shape: Shape, at: usize) -> Self {
        Self { count, shape, modifiers: Vec::new(), success: None, failure: None, at }
    }

    /// With advantage or disadvantage: two dice, of which the one at that end is kept.
    pub(super) fn twice(mut self, end: End) -> Self {
        self.modifiers.push(Modifier::Trim(Trim { keeps: true, end, count: 1 }));
        Self { count: 2, ..self }
    }

    pub fn value(&self, dice: &[Die]) -> i64 {
        dice.iter().filter(|die| die.counts()).map(|die| self.worth(die)).sum()
    }

    pub(super) fn worth(&self, die: &Die) -> i64 {
        let shows = |faces: Option<Faces>| i64::from(faces.is_some_and(|faces| self.is_among(die.face, faces)));
        if self.success.is_some() { shows(self.success) - shows(self.failure) } else { die.face }
    }

    pub(super) fn count_successes(&mut self, faces: Faces) -> Result<(), Problem> {
        if self.success.is_some() {
            return Err(Problem::Unexpected);
        }
        // Compounded, a die can reach any target.
        if !self.modifiers.iter().any(|each| matches!(each, Modifier::Rethrow(Rethrow::Compound, _))) {
            self.require_some(faces)?;
        }
        self.success = Some(faces);
        Ok(())
    }

    pub(super) fn count_failures(&mut self, faces: Faces) -> Result<(), Problem> {
        if self.success.is_none() || self.failure.is_some() {
            return Err(Problem::Unexpected);
        }
        self.require_some(faces)?;
        self.failure = Some(faces);
        Ok(())
    }

    fn require_some(&self, faces: Faces) -> Result<(), Problem> {
        let (lowest, highest) = self.shape.faces().into_inner();
        let named = if let Faces::That(_, face) = faces { face.clamp(lowest, highest) } else { highest };
        let is_possible = [lowest, named, highest].into_iter().any(|face| self.is_among(face, faces));
        if is_possible { Ok(()) } else { Err(Problem::NoSuchFace) }
    }

    /// Refuses a modifier that could never apply, never end, or leave nothing.
    pub(super) fn add(&mut self, modifier: Modifier) -> Result<(), Problem> {
        match modifier {
            Modifier::Rethrow(_, faces) => self.require_some(faces)?,
            Modifier::Bound(_, face) => self.require_some(Faces::That(Comparison::Equal, face))?,
            Modifier::Trim(_) => {}
        }
        self.modifiers.push(modifier);
        if let [.., Modifier::Rethrow(_, Faces::Top), Modifier::Rethrow(_, Faces::Top)] = self.modifiers[..] {
            return Err(Problem::Unexpected);
        }
        match modifier {
            Modifier::Trim(_) if self.most_dice_left() == 0 => Err(Problem::NoDieLeft),
            Modifier::Rethrow(..) if self.is_endless() => Err(Problem::Endless),
            _ => Ok(()),
        }
    }

    fn most_dice_left(&self) -> usize {
        self.modifiers.iter().fold(self.count, |left, modifier| match modifier {
            Modifier::Trim(trim) => left - trim.dropped(left),
            Modifier::Rethrow(Rethrow::Explode, _) => MAX_THROWS,
            Modifier::Rethrow(..) | Modifier::Bound(..) => left,
        })
    }

    fn is_endless(&self) -> bool {
        self.steps().last().is_some_and(|step| {
            let kinds = [Rethrow::Always, Rethrow::Explode, Rethrow::Compound];
            self.edges().all(|face| kinds.iter().any(|kind| self.asks(step, *kind, face)))
        })
    }

    /// The faces at which a modifier starts or stops applying: they stand for all the others.
    fn edges(&self) -> impl Iterator<Item = i64> {
        let named = self.modifiers.iter().filter_map(|modifier| match modifier {
            Modifier::Rethrow(_, Faces::That(_, face)) => Some([*face, face.saturating_add(1)]),
            _ => None,
        });
        let (lowest, highest) = self.shape.faces().into_inner();
        named.flatten().chain([lowest, highest]).filter(|face| self.shape.faces().contains(face))
    }

    fn is_among(&self, face: i64, faces: Faces) -> bool {
        match faces {
            Faces::Top => face == *self.shape.faces().end(),
            Faces::That(comparison, named) => comparison.holds(face, named),
        }
    }

    /// Rerolls and explosions that are written together act together, so `r1r2` leaves no 1.
    fn steps(&self) -> impl Iterator<Item = &[Modifier]> {
        self.modifiers.chunk_by(|left, right| matches!((left, right), (Modifier::Rethrow(..), Modifier::Rethrow(..))))
    }

    fn asks(&self, step: &[Modifier], wanted: Rethrow, face: i64) -> bool {
        step.iter()
            .any(|each| matches!(*each, Modifier::Rethrow(kind, on) if kind == wanted && self.is_among(face, on)))
    }

    /// Each die is settled, explosions and all, before the next is thrown.
    pub(super) fn roll(&self, roller: &mut impl Roller, throws_left: &mut usize) -> Result<Vec<Die>, ProblemAt> {
        let mut throw = || -> Result<Die, ProblemAt> {
            *throws_left = throws_left.checked_sub(1).ok_or(ProblemAt(Problem::TooManyThrows, self.at))?;
            Ok(Die { face: self.shape.throw(roller), outcome: Outcome::Kept, exploded: false })
        };
        let mut steps = self.steps().peekable();
        let first = steps.next_if(|step| matches!(step[0], Modifier::Rethrow(..))).unwrap_or_default();
        let mut dice = Vec::new();
        for _ in 0..self.count {
            self.settle(throw()?, first, &mut throw, &mut dice)?;
        }
        for step in steps {
            match *step {
                [Modifier::Trim(trim)] => trim.apply(&mut dice),
                [Modifier::Bound(end, face)] => dice = dice.into_iter().flat_map(|die| die.bound(end, face)).collect(),
                _ => {
                    for die in std::mem::take(&mut dice) {
                        self.settle(die, if die.counts() { step } else { &[] }, &mut throw, &mut dice)?;
                    }
                }
            }
        }
        Ok(dice)
    }

    fn settle(
        &self,
        mut die: Die,
        step: &[Modifier],
        throw: &mut impl FnMut() -> Result<Die, ProblemAt>,
        dice: &mut Vec<Die>,
    ) -> Result<(), ProblemAt> {
        let (mut is_reroll, mut compounded) = (false, 0);
        loop {
            let asks = |kind: Rethrow| self.asks(step, kind, die.face);
            is_reroll = asks(Rethrow::Always) || (asks(Rethrow::Once) && !is_reroll);
            if is_reroll {
                dice.push(Die { outcome: Outcome::Rerolled, ..die });
            } else if asks(Rethrow::Compound) && !die.exploded {
                compounded += die.face;
            } else if asks(Rethrow::Explode) && !die.exploded {
                dice.push(Die { exploded: true, ..die });
            } else {
                dice.push(Die { face: die.face + compounded, exploded: die.exploded || compounded > 0, ..die });
                return Ok(());
            }
            die = throw()?;
        }
    }
}
