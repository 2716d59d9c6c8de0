//! A roll, from its first throw to its end: one state machine that lists its legal moves.

mod legal;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    aid::Aid,
    attribute::{Attributes, PerAttribute},
    face::Face,
    grade::{Critical, Grade, Hand},
    setup::{HAND, Setup},
    vice::Vice,
};
use crate::{dice::Roller, text::words};

/// The dice on the table. Each keeps its place for the whole roll.
pub type Row = ArrayVec<Die, 6>;
/// A die's place in its [`Row`], from 0.
pub type Place = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    /// `None` is the dead die, which is always held and saved.
    pub face: Option<Face>,
    /// It will stay through the next group reroll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
    /// It was held through the last group reroll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub saved: bool,
}

impl Die {
    const DEAD: Self = Self { face: None, held: true, saved: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Hold(Place),
    Release(Place),
    /// Throws every die that is not held.
    Reroll,
    Accept,
    Abandon,
    /// Changes what the roll is for.
    Aim(Attributes),
    /// Balance 2: marks the die that will not be graded.
    Drop(Place),
    /// Physical: rerolls a 1 or a 2 for free at rank 1, and turns it into a 6 at rank 2.
    Mend(Place),
    /// Physical: mends, once each, every 1 and 2 that is not held.
    MendAll,
    /// Mental 1: one die of a group moves by one, which ends the roll.
    Nudge {
        from: Face,
        to: Face,
    },
    /// Mental 2: picks the group to lower. Nothing is final until [`Move::Accept`].
    PickGroup(Face),
    /// Mental 2: one die of the picked group goes one lower, or from 1 back to the group's face.
    Step(Place, Face),
    /// Mental 2: puts the picked group back as it was.
    Unpick,
}

words! {
    pub enum Ending as "ending" {
        Accepted = "accepted",
        /// A plain failure.
        Abandoned = "abandoned",
        /// Left untouched for too long, which is a plain failure too.
        Lapsed = "lapsed",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Open,
    /// Mental 2, with the dice as they were before any was lowered.
    Lowering {
        group: Face,
        before: Row,
    },
    Closed(Ending),
}

/// The move is not among [`Roll::moves`]. The roll has not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    setup: Setup,
    aim: Attributes,
    dice: Row,
    /// Each earlier throw, with the dice that were held through its reroll.
    earlier: Vec<Row>,
    /// The die that the player marked to drop. Until they do, the best one is.
    marked: Option<Place>,
    /// Every face that chance gave, free rerolls included, and in which place.
    cast: Vec<(Place, Face)>,
    /// The dice before a Mental aid changed them.
    unaided: Option<Row>,
    stage: Stage,
}

impl Roll {
    /// Makes the first throw.
    pub fn start(setup: Setup, aim: Attributes, dice: &mut impl Roller) -> Self {
        let mut roll = Self {
            setup,
            aim,
            dice: std::iter::repeat_n(Die::DEAD, setup.dice()).collect(),
            earlier: Vec::new(),
            marked: None,
            cast: Vec::new(),
            unaided: None,
            stage: Stage::Open,
        };
        for place in 0..setup.dice() - usize::from(setup.vice == Vice::DeadDie) {
            roll.throw_die(place, dice);
        }
        roll
    }

    /// The one door through which a player changes the roll.
    pub fn play(&mut self, chosen: Move, dice: &mut impl Roller) -> Result<(), Illegal> {
        if !self.allows(chosen) {
            return Err(Illegal);
        }
        match chosen {
            Move::Hold(place) => self.dice[place].held = true,
            Move::Release(place) => self.dice[place].held = false,
            Move::Reroll => self.reroll(dice),
            Move::Accept => self.accept(),
            Move::Abandon => self.stage = Stage::Closed(Ending::Abandoned),
            Move::Aim(aim) => self.aim = aim,
            Move::Drop(place) => self.marked = Some(place),
            Move::Mend(place) => self.mend(place, dice),
            Move::MendAll => self.loose_low_dice().into_iter().for_each(|place| self.mend(place, dice)),
            Move::Nudge { from, to } => {
                self.unaided = Some(self.dice.clone());
                self.dice.iter_mut().rfind(|die| die.face == Some(from)).ok_or(Illegal)?.face = Some(to);
                self.accept();
            }
            Move::PickGroup(group) => self.stage = Stage::Lowering { group, before: self.dice.clone() },
            Move::Step(place, to) => self.dice[place].face = Some(to),
            Move::Unpick => self.unpick(),
        }
        // A roll with no choice left closes by itself. A flexible one has at least the choice to abandon.
        if !self.is_flexible() && self.moves() == [Move::Accept] {
            self.accept();
        }
        Ok(())
    }

    /// Ends an open roll from outside, whatever moves it has left.
    pub fn forfeit(&mut self, ending: Ending) {
        self.unpick();
        if self.is_open() {
            self.stage = Stage::Closed(ending);
        }
    }

    /// A fight throws the dice before anyone can claim a boost, so it may be claimed until one is thrown again.
    pub fn claim_boost(&mut self, degrees: u8) {
        if self.is_untouched() {
            self.setup.boost = degrees;
        }
    }

    pub fn is_untouched(&self) -> bool {
        self.is_open() && self.cast().len() <= self.dice().len()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn aim(&self) -> Attributes {
        self.aim
    }

    pub fn dice(&self) -> &Row {
        &self.dice
    }

    pub fn earlier(&self) -> &[Row] {
        &self.earlier
    }

    pub fn cast(&self) -> &[(Place, Face)] {
        &self.cast
    }

    /// The dice as they fell, if a Mental aid has changed any since.
    pub fn unaided(&self) -> Option<&Row> {
        match &self.stage {
            Stage::Lowering { before, .. } => Some(before),
            Stage::Open | Stage::Closed(_) => self.unaided.as_ref(),
        }
        .filter(|before| **before != self.dice)
    }

    /// The group that Mental 2 is lowering.
    pub fn picked_group(&self) -> Option<Face> {
        match self.stage {
            Stage::Lowering { group, .. } => Some(group),
            Stage::Open | Stage::Closed(_) => None,
        }
    }

    /// The number of the current throw, from 1.
    pub fn throw(&self) -> u8 {
        self.earlier.len() as u8 + 1
    }

    pub fn rerolls_left(&self) -> u8 {
        self.setup.rerolls() + 1 - self.throw()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Closed(ending) => Some(ending),
            Stage::Open | Stage::Lowering { .. } => None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.ending().is_none()
    }

    /// Whether the action can still change: its attributes, its item, or giving it up.
    pub fn is_flexible(&self) -> bool {
        self.stage == Stage::Open && self.rerolls_left() > 0
    }

    /// With six dice, the one that is not graded.
    pub fn dropped(&self) -> Option<Place> {
        if self.dice.len() == HAND {
            return None;
        }
        self.marked.or_else(|| (0..self.dice.len()).max_by_key(|place| self.worth_without(*place)))
    }

    /// The five dice that count if the roll is accepted now.
    pub fn hand(&self) -> Hand {
        self.hand_without(self.dropped())
    }

    pub fn grades(&self) -> PerAttribute<Grade> {
        self.hand().grade(&self.setup)
    }

    /// The grades of a roll that was accepted.
    pub fn result(&self) -> Option<PerAttribute<Grade>> {
        (self.ending() == Some(Ending::Accepted)).then(|| self.grades())
    }

    fn hand_without(&self, dropped: Option<Place>) -> Hand {
        let kept: Row =
            self.dice.iter().enumerate().filter(|(place, _)| Some(*place) != dropped).map(|(_, die)| *die).collect();
        Hand {
            faces: std::array::from_fn(|place| kept[place].face),
            saved: kept.iter().filter(|die| die.saved).count() as u8,
            throw: self.throw(),
        }
    }

    /// Orders the dice to drop: no critical failure first, then critical successes, then points.
    fn worth_without(&self, place: Place) -> (i32, i32, i32) {
        let grades = self.hand_without(Some(place)).grade(&self.setup);
        let sum = |value: fn(Grade) -> i32| -> i32 { self.aim.iter().map(|attribute| value(grades[attribute])).sum() };
        (
            -sum(|grade| (grade.critical == Some(Critical::Failure)).into()),
            sum(|grade| (grade.critical == Some(Critical::Success)).into()),
            sum(Grade::bonus),
        )
    }

    fn throw_die(&mut self, place: Place, dice: &mut impl Roller) {
        let face = Face::throw(dice);
        self.dice[place] = Die { face: Some(face), held: false, saved: false };
        self.cast.push((place, face));
    }

    fn reroll(&mut self, dice: &mut impl Roller) {
        self.earlier.push(self.dice.clone());
        self.marked = None;
        for place in 0..self.dice.len() {
            if self.dice[place].held {
                self.dice[place].saved = true;
            } else {
                self.throw_die(place, dice);
            }
        }
    }

    fn mend(&mut self, place: Place, dice: &mut impl Roller) {
        if self.setup.aid == Some(Aid::FreeRerolls) {
            self.throw_die(place, dice);
        } else {
            self.dice[place].face = Some(Face::SIX);
        }
    }

    fn accept(&mut self) {
        self.unaided = self.unaided().cloned();
        self.stage = Stage::Closed(Ending::Accepted);
    }

    fn unpick(&mut self) {
        if let Stage::Lowering { before, .. } = &self.stage {
            self.dice = before.clone();
            self.stage = Stage::Open;
        }
    }
}
