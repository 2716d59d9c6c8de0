//! The d20 test, the two other rolls of the books, and their exact odds.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{dice::Roller, text::words};

pub const D20: u32 = 20;
/// The book's scale of difficulty runs this far either way. Only a GM goes beyond it.
pub const USUAL_FD: i32 = 5;

words! {
    pub enum Verdict as "rpg-verdict" {
        CriticalSuccess = "critical-success",
        Success = "success",
        Failure = "failure",
        CriticalFailure = "critical-failure",
    }
}

impl Verdict {
    pub fn of(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::Failure }
    }

    pub fn is_success(self) -> bool {
        matches!(self, Self::CriticalSuccess | Self::Success)
    }
}

/// A d20 plus the difficulty factor, at or under a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub score: i32,
    pub fd: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub check: Check,
    pub die: u32,
}

impl Check {
    pub fn roll(self, dice: &mut impl Roller) -> Outcome {
        Outcome { check: self, die: dice.roll(D20) }
    }

    fn outcomes(self) -> impl Iterator<Item = Outcome> {
        (1..=D20).map(move |die| Outcome { check: self, die })
    }

    /// How many of the twenty faces give such a verdict.
    pub fn faces(self, is_wanted: impl Fn(Verdict) -> bool) -> usize {
        self.outcomes().filter(|outcome| is_wanted(outcome.verdict())).count()
    }

    /// How many of the 400 pairs of faces end that way against `other`.
    pub fn pairs(self, other: Self, wanted: Ordering) -> usize {
        let against = |own: Outcome| other.outcomes().filter(|theirs| own.against(*theirs) == wanted).count();
        self.outcomes().map(against).sum()
    }

    fn margin(self, die: u32) -> i32 {
        self.score - self.fd - die.cast_signed()
    }
}

impl Outcome {
    pub fn total(self) -> i32 {
        self.die.cast_signed() + self.check.fd
    }

    /// The book's MR. A natural 1 or 20 may contradict its sign.
    pub fn margin(self) -> i32 {
        self.check.margin(self.die)
    }

    /// A natural 1 or 20 is not critical when no other face would have done the same.
    pub fn verdict(self) -> Verdict {
        let passes = |die: u32| self.check.margin(die) >= 0;
        match self.die {
            1 if passes(2) => Verdict::CriticalSuccess,
            1 => Verdict::Success,
            D20 if passes(19) => Verdict::Failure,
            D20 => Verdict::CriticalFailure,
            die => Verdict::of(passes(die)),
        }
    }

    pub fn is_success(self) -> bool {
        self.verdict().is_success()
    }

    /// An opposed test: a success beats a failure, then the higher margin wins.
    pub fn against(self, other: Self) -> Ordering {
        (self.is_success(), self.margin()).cmp(&(other.is_success(), other.margin()))
    }
}

/// A die at or under a target, with no critical and no face that always wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Under {
    pub sides: u32,
    pub target: i32,
    pub die: u32,
}

impl Under {
    pub fn roll(sides: u32, target: i32, dice: &mut impl Roller) -> Self {
        Self { sides, target, die: dice.roll(sides) }
    }

    /// The book's one chance in a million, which succeeds nine times out of ten.
    pub fn one_in_a_million(dice: &mut impl Roller) -> Self {
        Self::roll(10, 9, dice)
    }

    pub fn is_success(self) -> bool {
        self.die.cast_signed() <= self.target
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_agree_with_the_closed_form() {
        for (score, fd) in (0..=30).flat_map(|score| (-10..=50).map(move |fd| (score, fd))) {
            let (check, need) = (Check { score, fd }, score - fd);
            assert_eq!(check.faces(Verdict::is_success), need.clamp(1, 19) as usize);
            assert_eq!(check.faces(|verdict| verdict == Verdict::CriticalSuccess), usize::from(need >= 2));
            assert_eq!(check.faces(|verdict| verdict == Verdict::CriticalFailure), usize::from(need < 19));
        }
    }

    #[test]
    fn opposed_odds_count_every_pair() {
        let ends =
            |own: Check, other| [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|end| own.pairs(other, end));
        let (even, better) = (Check { score: 10, fd: 0 }, Check { score: 12, fd: 0 });
        assert_eq!(ends(even, even), [190, 20, 190]);
        // The weaker wins when its die is lower by 3 or more: 17 + 16 + … + 1 pairs.
        assert_eq!(ends(better, even), [229, 18, 153]);
    }

    #[test]
    fn a_natural_one_beats_a_failure_with_a_better_margin() {
        let lucky = Outcome { check: Check { score: 5, fd: 50 }, die: 1 };
        assert_eq!(lucky.against(Outcome { check: Check { score: 10, fd: 0 }, die: 11 }), Ordering::Greater);
    }
}
