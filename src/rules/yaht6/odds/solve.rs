//! Backward induction, from the last throw to the first.

use super::{
    board::{Board, Mend, Node, Plan},
    goal::{Goal, Grades, Prospect, Worth},
    pool::Pool,
};
use crate::rules::yaht6::{
    aid::is_low,
    face::Face,
    setup::{HAND, Setup},
};

/// What everything is worth on one throw.
pub(super) struct Layer<W> {
    /// The worth of each of the board's finishes.
    pub finishes: Vec<W>,
    /// The worth of each node. Only mends read it afterwards, so it is emptied where there are none.
    pub nodes: Vec<W>,
    /// The worth of making this throw with each pool of saved dice.
    pub saves: Vec<W>,
    /// For each pool, the index of the best dice to hold from it before this throw.
    pub best_saves: Vec<u16>,
}

/// Each of the board's finishes on that throw, graded as a real roll would be.
pub(super) fn grade(board: &Board, setup: &Setup, throw: u8) -> Vec<Grades> {
    board.finishes.iter().map(|finish| finish.hand(throw).grade(setup)).collect()
}

/// One layer for each throw, given what each finish is worth on each.
pub(super) fn solve<W: Worth>(board: &Board, finishes: Vec<Vec<W>>, abandoned: Option<W>) -> Vec<Layer<W>> {
    let mut layers: Vec<Layer<W>> = Vec::new();
    for finishes in finishes.into_iter().rev() {
        let next = layers.last();
        let worth = |node: &Node| {
            let closings = board.closings(node).iter().map(|finish| finishes[usize::from(*finish)]);
            let closed = closings.reduce(W::best).unwrap_or_default();
            let Some(next) = next else { return closed };
            let rerolled = next.saves[next.best_save(node)];
            abandoned.into_iter().fold(closed.best(rerolled), W::best)
        };
        let mut nodes: Vec<_> = board.nodes.iter().map(worth).collect();
        board.mend_levels.iter().for_each(|level| settle(level, &mut nodes));

        let saves: Vec<_> = (board.by_save.iter().cloned())
            .map(|span| board.nodes[span.clone()].iter().zip(&nodes[span]))
            .map(|throws| throws.fold(W::default(), |sum, (node, worth)| sum + *worth * node.chance))
            .collect();
        let best_saves = best_saves(board, &saves);
        let nodes = if board.mend_levels.is_empty() { Vec::new() } else { nodes };
        layers.push(Layer { finishes, nodes, saves, best_saves });
    }
    layers.reverse();
    layers
}

/// A pool's best part is itself, or the best part of a pool one die smaller.
fn best_saves<W: Worth>(board: &Board, saves: &[W]) -> Vec<u16> {
    let mut best = Vec::new();
    for (index, pool) in board.pools.iter().enumerate() {
        // A reroll throws at least one die.
        let whole = (pool.size() < board.live).then_some(index as u16);
        let parts = whole.into_iter().chain(pool.values().map(|face| best[pool.without(face).index()]));
        let chosen = first_best(parts, |part| saves[usize::from(*part)]);
        best.extend(chosen);
    }
    best
}

/// Takes one level of mends to its fixed point.
///
/// Free rerolls loop, but within a level only on a die's 1 and 2. A die that falls as it was is
/// rerolled again, which is worth the mean of its other faces. One that is rerolled on both is
/// worth the mean of the high faces. Before it meets such a loop or leaves the level, a plan changes
/// each low die once at most. So the passes end on the exact values, after one for each die.
fn settle<W: Worth>(level: &[Mend], nodes: &mut [W]) {
    let lows = Face::ALL.into_iter().filter(|face| is_low(*face)).count();
    for _ in 0..=HAND {
        let mut has_improved = false;
        for mend in level {
            let until_changed = mean(mend.to.into_iter().filter(|node| *node != mend.from), nodes);
            let worth = mean(mend.to.into_iter().skip(lows), nodes).best(until_changed);
            if worth.beats(&nodes[usize::from(mend.from)]) {
                nodes[usize::from(mend.from)] = worth;
                has_improved = true;
            }
        }
        if !has_improved {
            break;
        }
    }
}

fn mean<W: Worth>(among: impl IntoIterator<Item = u16>, nodes: &[W]) -> W {
    let add = |(sum, count): (W, f64), node: u16| (sum + nodes[usize::from(node)], count + 1.0);
    let (sum, count) = among.into_iter().fold((W::default(), 0.0), add);
    sum * count.recip()
}

/// The best, and among equals the first.
pub(super) fn first_best<T, W: Worth>(among: impl Iterator<Item = T>, worth: impl Fn(&T) -> W) -> Option<T> {
    let rated = among.map(|each| (worth(&each), each));
    rated.reduce(|best, other| if other.0.beats(&best.0) { other } else { best }).map(|(_, best)| best)
}

pub(super) fn best_closing(board: &Board, node: &Node, worth: impl Fn(usize) -> Prospect) -> Plan {
    let closings = board.closings(node).iter().map(|finish| usize::from(*finish));
    Plan::Close(board.finishes[first_best(closings, |finish| worth(*finish)).unwrap_or_default()])
}

impl<W: Worth> Layer<W> {
    fn best_save(&self, node: &Node) -> usize {
        usize::from(self.best_saves[usize::from(node.hand)])
    }

    /// Before the throw, with nothing saved.
    pub fn start(&self) -> W {
        self.saves[Pool::EMPTY.index()]
    }
}

/// Optimal play towards one goal, from every point of a roll.
pub struct Solution {
    pub(super) setup: Setup,
    pub(super) goal: Goal,
    pub(super) board: Board,
    pub(super) layers: Vec<Layer<Prospect>>,
}

impl Solution {
    pub fn new(setup: Setup, goal: Goal) -> Self {
        let board = Board::new(&setup);
        let rate = |throw: u8| grade(&board, &setup, throw).iter().map(|grades| goal.accepted(grades)).collect();
        let layers = solve(&board, (1..=setup.rerolls() + 1).map(rate).collect(), goal.abandoned());
        Self { setup, goal, board, layers }
    }

    /// Before the first throw.
    pub fn prospect(&self) -> Prospect {
        self.layers[0].start()
    }

    /// Playing that plan, and then optimally. None for what the throw or the goal rules out.
    pub(super) fn rate(&self, throw: u8, node: &Node, plan: Plan) -> Option<Prospect> {
        let (layer, next) = self.layers(throw);
        match plan {
            Plan::Close(finish) => Some(layer.finishes[self.board.finish(finish)]),
            Plan::Keep(save) => next.map(|next| next.saves[save.index()]),
            Plan::Mend(spot) => Some(mean(self.board.mend(node.position, spot).to, &layer.nodes)),
            Plan::Abandon => next.and(self.goal.abandoned()),
        }
    }

    /// Among plans of equal worth, the first of closing, abandoning, rerolling and mending.
    pub(super) fn best_plan(&self, throw: u8, node: &Node) -> Plan {
        let closing = best_closing(&self.board, node, |finish| self.layers(throw).0.finishes[finish]);
        let keep = self.layers(throw).1.map(|next| Plan::Keep(self.board.pools[next.best_save(node)]));
        let mends = self.board.mends(node.position).map(|mend| Plan::Mend(mend.spot));
        let plans = [closing, Plan::Abandon].into_iter().chain(keep).chain(mends);
        let rated = plans.filter_map(|plan| Some((plan, self.rate(throw, node, plan)?)));
        first_best(rated, |(_, prospect)| *prospect).map_or(closing, |(plan, _)| plan)
    }

    /// That throw's layer, and the next one's if a reroll is left.
    fn layers(&self, throw: u8) -> (&Layer<Prospect>, Option<&Layer<Prospect>>) {
        (&self.layers[usize::from(throw) - 1], self.layers.get(usize::from(throw)))
    }
}
