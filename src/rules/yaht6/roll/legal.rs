//! Which moves a roll allows.

use super::{Move, Place, Roll, Stage};
use crate::rules::yaht6::{
    aid::{Aid, is_low},
    attribute::Attributes,
    face::Face,
};

impl Roll {
    /// Every move that [`Roll::play`] accepts now.
    pub fn moves(&self) -> Vec<Move> {
        let by_place = (0..self.dice.len()).flat_map(|place| {
            let steps = Face::ALL.map(|to| Move::Step(place, to));
            [Move::Hold(place), Move::Release(place), Move::Drop(place), Move::Mend(place)].into_iter().chain(steps)
        });
        let by_face = Face::ALL.into_iter().flat_map(|from| {
            let nudges = [from.below(), from.above()].into_iter().flatten().map(move |to| Move::Nudge { from, to });
            nudges.chain([Move::PickGroup(from)])
        });
        [Move::Reroll, Move::Accept, Move::Abandon, Move::MendAll, Move::Unpick]
            .into_iter()
            .chain(by_place)
            .chain(by_face)
            .chain(Attributes::every().map(Move::Aim))
            .filter(|candidate| self.allows(*candidate))
            .collect()
    }

    pub fn allows(&self, candidate: Move) -> bool {
        match &self.stage {
            Stage::Open => self.allows_while_open(candidate),
            Stage::Lowering { group, before } => match candidate {
                Move::Accept | Move::Unpick => true,
                Move::Step(place, to) => {
                    before.get(place).is_some_and(|die| die.face == Some(*group))
                        && self.face(place).map(|face| face.below().unwrap_or(*group)) == Some(to)
                }
                _ => false,
            },
            Stage::Closed(_) => false,
        }
    }

    /// Mental 2: the step that this die would take now, whatever it showed a moment ago.
    pub fn step_of(&self, place: Place) -> Option<Move> {
        Face::ALL.into_iter().map(|to| Move::Step(place, to)).find(|step| self.allows(*step))
    }

    fn allows_while_open(&self, candidate: Move) -> bool {
        let has = |aid: Aid| self.setup.aid == Some(aid);
        let mends = has(Aid::FreeRerolls) || has(Aid::TurnToSix);
        let can_set = |place: Place, held: bool| {
            self.is_flexible() && self.face(place).is_some() && self.dice[place].held != held
        };
        match candidate {
            Move::Hold(place) => can_set(place, true),
            Move::Release(place) => can_set(place, false),
            Move::Reroll => self.is_flexible() && self.dice.iter().any(|die| !die.held),
            Move::Accept => true,
            Move::Abandon => self.is_flexible(),
            Move::Aim(aim) => self.is_flexible() && aim != self.aim,
            Move::Drop(place) => place < self.dice.len() && self.dropped().is_some_and(|dropped| dropped != place),
            Move::Mend(place) => mends && self.face(place).is_some_and(is_low),
            Move::MendAll => mends && self.loose_low_dice().len() >= 2,
            Move::Nudge { from, to } => has(Aid::Nudge) && self.is_group(from) && from.pips().abs_diff(to.pips()) == 1,
            Move::PickGroup(face) => has(Aid::Lower) && self.is_group(face) && face.below().is_some(),
            Move::Step(..) | Move::Unpick => false,
        }
    }

    /// None for the dead die, and for a place that does not exist.
    fn face(&self, place: Place) -> Option<Face> {
        self.dice.get(place)?.face
    }

    fn is_group(&self, face: Face) -> bool {
        self.dice.iter().filter(|die| die.face == Some(face)).count() >= 2
    }

    pub(super) fn loose_low_dice(&self) -> Vec<Place> {
        (0..self.dice.len()).filter(|place| !self.dice[*place].held && self.face(*place).is_some_and(is_low)).collect()
    }
}
