//! The nine fixed strategies of the book's last chapter.

use super::{
    board::{Board, Plan},
    goal::Goal,
    pool::Pool,
    solve::best_closing,
    spread::{Spread, follow},
};
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        face::Face,
        setup::{HAND, Setup},
    },
    text::words,
};

words! {
    pub enum Strategy as "strategy" {
        KeepSixes = "keep-sixes",
        KeepFivesAndSixes = "keep-fives-and-sixes",
        KeepOnes = "keep-ones",
        KeepOnesAndTwos = "keep-ones-and-twos",
        LargestGroup = "largest-group",
        AllGroups = "all-groups",
        LargestGroupOrFull = "largest-group-or-full",
        RerollDuplicates = "reroll-duplicates",
        RerollDuplicatesAndEnds = "reroll-duplicates-and-ends",
    }
}

impl Strategy {
    /// As many as Balance 2 gives, which is the most.
    pub const MAX_REROLLS: u8 = 4;

    pub fn attribute(self) -> Attribute {
        match self {
            Self::KeepSixes | Self::KeepFivesAndSixes => Attribute::Power,
            Self::KeepOnes | Self::KeepOnesAndTwos => Attribute::Magic,
            Self::LargestGroup | Self::AllGroups | Self::LargestGroupOrFull => Attribute::Dexterity,
            Self::RerollDuplicates | Self::RerollDuplicatesAndEnds => Attribute::Talent,
        }
    }

    /// The dice that it holds. If that is all of them, it accepts.
    pub(super) fn keep(self, hand: Pool) -> Pool {
        let only = |is_kept: &dyn Fn(Face) -> bool| -> Pool { hand.faces().filter(|face| is_kept(*face)).collect() };
        let groups = only(&|face| hand.count(face) >= 2);
        let largest = groups.values().max_by_key(|face| hand.count(*face));
        let values: Pool = hand.values().collect();
        let middle: Pool = hand.values().filter(|face| (2..=5).contains(&face.pips())).collect();
        match self {
            Self::KeepSixes => only(&|face| face.pips() == 6),
            Self::KeepFivesAndSixes => only(&|face| face.pips() >= 5),
            Self::KeepOnes => only(&|face| face.pips() == 1),
            Self::KeepOnesAndTwos => only(&|face| face.pips() <= 2),
            Self::AllGroups => groups,
            Self::LargestGroupOrFull if groups.size() >= HAND => groups,
            Self::LargestGroup | Self::LargestGroupOrFull => only(&|face| Some(face) == largest),
            Self::RerollDuplicates => values,
            // A large straight needs its 1 or its 6, so it is kept whole.
            Self::RerollDuplicatesAndEnds if middle.size() == 4 && values.size() >= HAND => hand,
            Self::RerollDuplicatesAndEnds => middle,
        }
    }

    /// How it ends within that many rerolls. It has no use for a Physical aid, and closes on the
    /// best bonus that a sixth die or a Mental aid allows.
    pub fn spread(self, setup: Setup, rerolls: u8) -> Spread {
        let aim = Attributes::new([self.attribute()]).unwrap_or(Attributes::ALL);
        let (goal, board) = (Goal::Mean(aim), Board::new(&setup));
        let keeps: Vec<_> = board.pools.iter().map(|hand| self.keep(*hand)).collect();
        follow(&board, &setup, None, |throw, node| match keeps[usize::from(node.hand)] {
            keep if throw <= rerolls && keep != node.position.hand() => Plan::Keep(keep),
            _ => best_closing(&board, node, |finish| goal.accepted(&board.finishes[finish].hand(throw).grade(&setup))),
        })
    }
}
