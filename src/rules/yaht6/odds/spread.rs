//! Forward from a point of a roll: how a way of playing ends, and how often.

use std::collections::BTreeMap;

use super::{
    advice::Moment,
    board::{Board, Mend, Node, Plan},
    goal::{Grades, Needs, meets},
    solve::Solution,
};
use crate::rules::yaht6::{attribute::Attribute, grade::Degree, setup::Setup};

/// Free rerolls can go on for ever. They are followed until less than this is still going round.
const RESIDUE: f64 = 1e-14;

/// Every way that a roll ends, with its chance.
#[derive(Clone, Debug, Default)]
pub struct Spread {
    accepted: Vec<(Grades, f64)>,
    pub abandoned: f64,
}

impl Spread {
    /// The chance of each finite bonus, from the lowest. An abandoned roll has none.
    pub fn bonuses(&self, attribute: Attribute) -> BTreeMap<i32, f64> {
        let mut chances = BTreeMap::new();
        for (grades, chance) in &self.accepted {
            *chances.entry(grades[attribute].bonus()).or_default() += chance;
        }
        chances
    }

    pub fn degrees(&self, attribute: Attribute) -> [f64; 7] {
        Degree::ALL.map(|degree| self.chance(|grades| grades[attribute].degree == degree))
    }

    pub(super) fn success(&self, needs: &Needs) -> f64 {
        self.chance(|grades| meets(grades, needs))
    }

    fn chance(&self, event: impl Fn(&Grades) -> bool) -> f64 {
        self.accepted.iter().filter(|(grades, _)| event(grades)).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// Adds another case, which has that chance of being the one.
    pub(super) fn include(&mut self, other: &Self, share: f64) {
        self.accepted.extend(other.accepted.iter().map(|(grades, chance)| (*grades, chance * share)));
        self.abandoned += other.abandoned * share;
    }
}

impl Solution {
    /// Under optimal play, from that moment or else from before the first throw.
    pub fn spread(&self, from: Option<Moment>) -> Spread {
        follow(&self.board, &self.setup, from, |throw, node| self.best_plan(throw, node))
    }
}

/// Plays a policy until it has ended every roll.
pub(super) fn follow(board: &Board, setup: &Setup, from: Option<Moment>, policy: impl Fn(u8, &Node) -> Plan) -> Spread {
    let mut spread = Spread::default();
    let mut saves = vec![0.0; board.pools.len()];
    let mut nodes = vec![0.0; board.nodes.len()];
    match from {
        Some(moment) => nodes[board.node(moment.position)] = 1.0,
        None => saves[0] = 1.0,
    }
    for throw in from.map_or(1, |moment| moment.throw).. {
        for (span, save) in board.by_save.iter().zip(&mut saves).filter(|(_, save)| **save > 0.0) {
            span.clone().for_each(|node| nodes[node] = *save * board.nodes[node].chance);
            *save = 0.0;
        }
        drain_mends(board, &mut nodes, |node| policy(throw, node));

        let mut finishes = vec![0.0; board.finishes.len()];
        for (node, chance) in board.nodes.iter().zip(&mut nodes).filter(|(_, chance)| **chance > 0.0) {
            let chance = std::mem::take(chance);
            match policy(throw, node) {
                Plan::Close(finish) => finishes[board.finish(finish)] += chance,
                Plan::Keep(save) => saves[save.index()] += chance,
                Plan::Abandon => spread.abandoned += chance,
                // No more than `RESIDUE` is still mending, and it is dropped.
                Plan::Mend(_) => {}
            }
        }
        let reached = board.finishes.iter().zip(finishes).filter(|(_, chance)| *chance > 0.0);
        spread.accepted.extend(reached.map(|(finish, chance)| (finish.hand(throw).grade(setup), chance)));
        if saves.iter().all(|save| *save == 0.0) {
            break;
        }
    }
    spread
}

/// Moves each chance along the mends that the policy plays, to the nodes where it stops mending.
fn drain_mends(board: &Board, nodes: &mut [f64], policy: impl Fn(&Node) -> Plan) {
    for level in board.mend_levels.iter().rev() {
        if level.iter().all(|mend| nodes[usize::from(mend.from)] == 0.0) {
            continue;
        }
        let played = |mends: &[Mend]| -> Option<(usize, [u16; 6])> {
            let from = usize::from(mends[0].from);
            let plan = policy(&board.nodes[from]);
            mends.iter().find(|mend| Plan::Mend(mend.spot) == plan).map(|mend| (from, mend.to))
        };
        let played: Vec<_> = level.chunk_by(|left, right| left.from == right.from).filter_map(played).collect();
        while played.iter().map(|(from, _)| nodes[*from]).sum::<f64>() > RESIDUE {
            for (from, to) in &played {
                let share = std::mem::take(&mut nodes[*from]) / 6.0;
                to.iter().for_each(|node| nodes[usize::from(*node)] += share);
            }
        }
    }
}
