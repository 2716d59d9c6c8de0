//! The solver at the service of a real roll: what to play now, and what was played.

use super::{
    board::{Finish, Node, Plan, Position, Spot},
    goal::{Prospect, Worth},
    pool::Pool,
    solve::{Solution, first_best},
};
use crate::rules::yaht6::{
    grade::Hand,
    roll::{Die, Ending, Roll},
    setup::{HAND, Setup},
    vice::Vice,
};

/// A point of a roll at which the player decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The number of the throw, from 1.
    pub throw: u8,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub plan: Plan,
    /// With optimal play afterwards.
    pub prospect: Prospect,
}

/// One decision of a closed roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub moment: Moment,
    pub played: Rated,
    /// None if no plan would have served the goal better.
    pub better: Option<Rated>,
}

/// What a [`Plan::Close`] does to the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    AsTheyLie,
    Drop(Spot),
    DropDeadDie,
    Turn { from: Pool, to: Pool },
}

impl Moment {
    /// Where a roll stands, or stood when it was closed. A Mental aid in progress can be taken
    /// back, so it does not count.
    pub fn of(roll: &Roll) -> Self {
        Self::with(roll.throw(), roll.unaided().unwrap_or(roll.dice()))
    }

    fn with(throw: u8, dice: &[Die]) -> Self {
        Self { throw, position: Position { saved: pool(dice, |die| die.saved), fresh: pool(dice, |die| !die.saved) } }
    }

    pub fn closing(self, setup: &Setup, finish: Finish) -> Closing {
        let hand = self.position.hand();
        let (from, to) = (hand - finish.faces, finish.faces - hand);
        let save = self.position.saved.size() + usize::from(setup.vice == Vice::DeadDie);
        match (from.faces().next(), setup.dice() > HAND) {
            (Some(face), true) => Closing::Drop(Spot { face, saved: usize::from(finish.saved) < save }),
            (None, true) => Closing::DropDeadDie,
            (Some(_), false) => Closing::Turn { from, to },
            (None, false) => Closing::AsTheyLie,
        }
    }
}

fn pool(dice: &[Die], is_in: impl Fn(&Die) -> bool) -> Pool {
    dice.iter().filter(|die| is_in(die)).filter_map(|die| die.face).collect()
}

impl From<Hand> for Finish {
    fn from(hand: Hand) -> Self {
        Self { faces: hand.faces.into_iter().flatten().collect(), saved: hand.saved }
    }
}

impl Solution {
    /// Up to `count` plans, the best first. The moment is one of a roll in this set-up.
    pub fn advise(&self, moment: Moment, count: usize) -> Vec<Rated> {
        let best = self.best_plan(moment.throw, self.node(moment));
        let mut others: Vec<_> = self.plans(moment).filter_map(|plan| self.rated(moment, plan)).collect();
        let mut advice = Vec::new();
        let mut next = self.rated(moment, best);
        while let Some(chosen) = next.filter(|_| advice.len() < count) {
            advice.push(chosen);
            others.retain(|other| !other.repeats(&chosen));
            next = first_best(others.iter().copied(), |other| other.prospect);
        }
        advice
    }

    /// Each reroll of a closed roll, and its end if that left a choice. A roll does not record when
    /// its Physical aids were used, so each throw is judged on the dice that they left.
    pub fn review(&self, roll: &Roll) -> Vec<Decision> {
        let rerolls = (1..).zip(roll.earlier()).map(|(throw, dice)| {
            let kept = pool(dice, |die| die.held);
            (Moment::with(throw, dice), Plan::Keep(kept))
        });
        let end = match roll.ending() {
            Some(Ending::Accepted) => Some(Plan::Close(roll.hand().into())),
            Some(Ending::Abandoned) => Some(Plan::Abandon),
            Some(Ending::Lapsed) | None => None,
        };
        let last = Moment::of(roll);
        let end = end.filter(|_| self.plans(last).filter_map(|plan| self.rated(last, plan)).count() > 1);
        let judge = |(moment, plan): (Moment, Plan)| {
            let played = self.rated(moment, plan)?;
            let best = self.rated(moment, self.best_plan(moment.throw, self.node(moment)));
            Some(Decision { moment, played, better: best.filter(|best| best.prospect.matters_over(&played.prospect)) })
        };
        rerolls.chain(end.map(|plan| (last, plan))).filter_map(judge).collect()
    }

    pub(super) fn plans(&self, moment: Moment) -> impl Iterator<Item = Plan> {
        let closings = self.board.closings(self.node(moment)).iter();
        (closings.map(|finish| Plan::Close(self.board.finishes[usize::from(*finish)])))
            .chain([Plan::Abandon])
            .chain(moment.position.hand().parts().skip(1).map(Plan::Keep))
            .chain(self.board.mends(moment.position).map(|mend| Plan::Mend(mend.spot)))
    }

    pub(super) fn rated(&self, moment: Moment, plan: Plan) -> Option<Rated> {
        Some(Rated { plan, prospect: self.rate(moment.throw, self.node(moment), plan)? })
    }

    pub(super) fn node(&self, moment: Moment) -> &Node {
        &self.board.nodes[self.board.node(moment.position)]
    }
}

impl Rated {
    /// Many ways to close come to the same, and listing them would crowd out the real alternatives.
    fn repeats(&self, other: &Self) -> bool {
        let both_close = matches!((self.plan, other.plan), (Plan::Close(_), Plan::Close(_)));
        let are_equal = !self.prospect.beats(&other.prospect) && !other.prospect.beats(&self.prospect);
        self.plan == other.plan || (both_close && are_equal)
    }
}

impl Prospect {
    /// Whether it is better for the goal or safer, rather than by a later tie-break.
    fn matters_over(&self, other: &Self) -> bool {
        self.value.beats(&other.value) || other.critical_failure.beats(&self.critical_failure)
    }
}
