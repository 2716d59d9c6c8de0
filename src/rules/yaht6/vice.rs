//! The handicaps of Vice, and where a seat stands with the Goddesses between two rolls.

use serde::{Deserialize, Serialize};

use super::{aid::Rank, face::Face};
use crate::dice::Roller;

/// The two values of a rank 2 roll. They may be equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curse {
    pub cursed: Face,
    pub mandatory: Face,
}

impl Curse {
    /// Draws whichever value is not given, the cursed one first.
    pub fn draw(cursed: Option<Face>, mandatory: Option<Face>, dice: &mut impl Roller) -> Self {
        let cursed = cursed.unwrap_or_else(|| Face::throw(dice));
        Self { cursed, mandatory: mandatory.unwrap_or_else(|| Face::throw(dice)) }
    }
}

/// Vice as one roll meets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vice {
    #[default]
    None,
    DeadDie,
    Curse(Curse),
}

impl Vice {
    pub fn curse(self) -> Option<Curse> {
        match self {
            Self::Curse(curse) => Some(curse),
            Self::None | Self::DeadDie => None,
        }
    }

    pub fn curses(self, face: Face) -> bool {
        self.curse().is_some_and(|curse| curse.cursed == face)
    }
}

/// A seat's ranks, and the pair of values that waits for its next roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub virtue: Rank,
    vice: Rank,
    #[serde(default)]
    curse: Option<Curse>,
    /// The open roll is using `curse`. A pair issued meanwhile is for the roll after it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_play: bool,
}

impl Default for Standing {
    fn default() -> Self {
        Self { virtue: Rank::USUAL_VIRTUE, vice: Rank::Zero, curse: None, in_play: false }
    }
}

impl Standing {
    pub fn vice(&self) -> Rank {
        self.vice
    }

    /// The pair of the open roll, or else of the next.
    pub fn curse(&self) -> Option<Curse> {
        self.curse
    }

    /// Setting the rank clears any pair.
    pub fn set_vice(&mut self, rank: Rank) {
        (self.vice, self.curse, self.in_play) = (rank, None, false);
    }

    pub fn issue(&mut self, curse: Curse) {
        (self.curse, self.in_play) = (Some(curse), false);
    }

    /// The Vice of a roll that starts now. A waiting pair makes it rank 2 whatever the rank.
    pub fn begin_roll(&mut self, dice: &mut impl Roller) -> Vice {
        // A pair still in play has served its roll, and was brought back by an undo or an import.
        self.end_roll(true);
        if self.curse.is_none() && self.vice == Rank::Two {
            self.curse = Some(Curse::draw(None, None, dice));
        }
        self.in_play = self.curse.is_some();
        self.known_vice()
    }

    /// The Vice that a roll would meet, leaving aside a pair that rank 2 has yet to draw.
    pub(super) fn known_vice(&self) -> Vice {
        match (self.curse, self.vice) {
            (Some(curse), _) => Vice::Curse(curse),
            (None, Rank::One) => Vice::DeadDie,
            (None, _) => Vice::None,
        }
    }

    /// `uses_pair` is false for a roll that the player started, then gave up or kept private: the pair waits for
    /// the next one, so that a bad pair cannot be thrown away.
    pub fn end_roll(&mut self, uses_pair: bool) {
        if std::mem::take(&mut self.in_play) && uses_pair {
            self.curse = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Script;

    fn pair(cursed: u8, mandatory: u8) -> Curse {
        Curse { cursed: Face::new(cursed).unwrap(), mandatory: Face::new(mandatory).unwrap() }
    }

    #[test]
    fn a_pair_serves_one_roll_whatever_the_rank() {
        let mut standing = Standing::default();
        standing.set_vice(Rank::One);
        standing.issue(pair(3, 5));
        assert_eq!(standing.begin_roll(&mut Script::new(&[])), Vice::Curse(pair(3, 5)));
        standing.end_roll(true);
        assert_eq!(standing.begin_roll(&mut Script::new(&[])), Vice::DeadDie);
    }

    #[test]
    fn rank_two_draws_a_pair_that_abandoning_does_not_shed() {
        let mut standing = Standing::default();
        standing.set_vice(Rank::Two);
        assert_eq!(standing.begin_roll(&mut Script::new(&[6, 1])), Vice::Curse(pair(6, 1)));
        standing.end_roll(false);
        assert_eq!(standing.begin_roll(&mut Script::new(&[])), Vice::Curse(pair(6, 1)));
        standing.end_roll(true);
        assert_eq!(standing.begin_roll(&mut Script::new(&[2, 2])), Vice::Curse(pair(2, 2)));
    }

    #[test]
    fn a_pair_restored_in_play_does_not_serve_again() {
        let mut standing = Standing::default();
        standing.issue(pair(3, 5));
        standing.begin_roll(&mut Script::new(&[]));
        assert_eq!(standing.begin_roll(&mut Script::new(&[])), Vice::None);
    }

    #[test]
    fn a_pair_issued_during_a_roll_waits_for_the_next() {
        let mut standing = Standing::default();
        standing.issue(pair(3, 5));
        standing.begin_roll(&mut Script::new(&[]));
        standing.issue(pair(1, 2));
        standing.end_roll(true);
        assert_eq!(standing.curse(), Some(pair(1, 2)));
        standing.set_vice(Rank::Zero);
        assert_eq!(standing.curse(), None);
    }
}
