//! Every position that a throw can leave, and where each move leads from it. It is the graph of
//! `Roll`'s moves without the dice's places, and knows nothing of what a hand is worth.

use std::ops::Range;

use super::pool::Pool;
use crate::rules::yaht6::{
    aid::{Aid, is_low},
    face::Face,
    grade::Hand,
    setup::{HAND, Setup},
    vice::Vice,
};

/// The dice on the table, apart from a dead one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub saved: Pool,
    pub fresh: Pool,
}

/// One die of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub face: Face,
    pub saved: bool,
}

/// The five dice that a roll ends on. With four faces, the fifth die is dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub(super) faces: Pool,
    /// How many of the five were saved, a dead die included.
    pub(super) saved: u8,
}

/// One decision, which may take several clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Accepts, after dropping the sixth die or using a Mental aid.
    Close(Finish),
    /// Holds these and rerolls the others.
    Keep(Pool),
    /// Uses a Physical aid on this die.
    Mend(Spot),
    Abandon,
}

impl Position {
    pub fn hand(self) -> Pool {
        self.saved + self.fresh
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        let of = |pool: Pool, saved: bool| pool.values().map(move |face| Spot { face, saved });
        of(self.fresh, false).chain(of(self.saved, true))
    }

    fn with(self, Spot { face, saved }: Spot) -> Self {
        if saved {
            Self { saved: self.saved.with(face), ..self }
        } else {
            Self { fresh: self.fresh.with(face), ..self }
        }
    }

    fn without(self, Spot { face, saved }: Spot) -> Self {
        if saved {
            Self { saved: self.saved.without(face), ..self }
        } else {
            Self { fresh: self.fresh.without(face), ..self }
        }
    }
}

impl Finish {
    pub(super) fn hand(self, throw: u8) -> Hand {
        let mut faces = self.faces.faces();
        Hand { faces: std::array::from_fn(|_| faces.next()), saved: self.saved, throw }
    }
}

/// A position, with what the solver's inner loop reads of it.
pub(super) struct Node {
    pub position: Position,
    /// The index of all its dice as one pool.
    pub hand: u16,
    /// The chance that a throw gives its fresh dice.
    pub chance: f64,
    closings: Range<u32>,
}

/// A Physical aid used on one die of the node `from`.
pub(super) struct Mend {
    pub from: u16,
    /// The node that each face of the new throw leads to. At rank 2 they are all the same.
    pub to: [u16; 6],
    pub spot: Spot,
}

pub(super) struct Board {
    aid: Option<Aid>,
    has_dead_die: bool,
    /// How many dice are thrown at first.
    pub live: usize,
    pub pools: Vec<Pool>,
    /// Grouped by their saved dice, then in the order of their fresh pools.
    pub nodes: Vec<Node>,
    /// The nodes of each save, by its index.
    pub by_save: Vec<Range<usize>>,
    pub finishes: Vec<Finish>,
    closings: Vec<u16>,
    /// The mends, grouped so that each leads to a node of its own level or an earlier one.
    pub mend_levels: Vec<Vec<Mend>>,
}

impl Board {
    /// Only the aid and the dead die shape it: a curse changes grades, and no move.
    pub fn new(setup: &Setup) -> Self {
        let has_dead_die = setup.vice == Vice::DeadDie;
        let live = setup.dice() - usize::from(has_dead_die);
        let pools = Pool::up_to(live);
        let graded = &pools[Pool::span(HAND - usize::from(has_dead_die)).start..Pool::span(live.min(HAND)).end];
        let mut board = Self {
            aid: setup.aid,
            has_dead_die,
            live,
            finishes: graded
                .iter()
                .flat_map(|&faces| (0..=HAND as u8).map(move |saved| Finish { faces, saved }))
                .collect(),
            pools,
            nodes: Vec::new(),
            by_save: Vec::new(),
            closings: Vec::new(),
            mend_levels: Vec::new(),
        };
        board.lay_nodes();
        board.lay_mends();
        board
    }

    pub fn node(&self, position: Position) -> usize {
        let among_its_size = position.fresh.index() - Pool::span(position.fresh.size()).start;
        self.by_save[position.saved.index()].start + among_its_size
    }

    pub fn finish(&self, finish: Finish) -> usize {
        let first = Pool::span(HAND - usize::from(self.has_dead_die)).start;
        (finish.faces.index() - first) * (HAND + 1) + usize::from(finish.saved)
    }

    /// The finishes that accepting can give, the plainest first. There is always one.
    pub fn closings(&self, node: &Node) -> &[u16] {
        &self.closings[node.closings.start as usize..node.closings.end as usize]
    }

    pub fn mends(&self, position: Position) -> impl Iterator<Item = Mend> {
        let mends = matches!(self.aid, Some(Aid::FreeRerolls | Aid::TurnToSix));
        let spots = mends.then(|| position.spots()).into_iter().flatten();
        spots.filter(|spot| is_low(spot.face)).map(move |spot| self.mend(position, spot))
    }

    pub fn mend(&self, position: Position, spot: Spot) -> Mend {
        let to = |becomes: Spot| self.node(position.without(spot).with(becomes)) as u16;
        let to = match self.aid {
            Some(Aid::FreeRerolls) => Face::ALL.map(|face| to(Spot { face, saved: false })),
            _ => [to(Spot { face: Face::SIX, ..spot }); 6],
        };
        Mend { from: self.node(position) as u16, to, spot }
    }

    fn lay_nodes(&mut self) {
        let chances: Vec<_> = self.pools.iter().map(|pool| pool.chance()).collect();
        let mut closings = Vec::new();
        for &saved in &self.pools {
            let first_node = self.nodes.len();
            for fresh in Pool::span(self.live - saved.size()) {
                let position = Position { saved, fresh: self.pools[fresh] };
                let first = closings.len() as u32;
                self.close(position, |finish| closings.push(self.finish(finish) as u16));
                let hand = position.hand().index() as u16;
                self.nodes.push(Node {
                    position,
                    hand,
                    chance: chances[fresh],
                    closings: first..closings.len() as u32,
                });
            }
            self.by_save.push(first_node..self.nodes.len());
        }
        self.closings = closings;
    }

    fn close(&self, position: Position, mut reach: impl FnMut(Finish)) {
        let faces = position.hand();
        let saved = position.saved.size() as u8 + u8::from(self.has_dead_die);
        if self.aid == Some(Aid::SixthDie) {
            if self.has_dead_die {
                reach(Finish { faces, saved: saved - 1 });
            }
            for spot in position.spots() {
                let saved = saved - u8::from(spot.saved);
                // Six saved dice never happen, since a reroll throws at least one.
                reach(Finish { faces: faces.without(spot.face), saved: saved.min(HAND as u8) });
            }
            return;
        }
        reach(Finish { faces, saved });
        for group in faces.values().filter(|face| faces.count(*face) >= 2) {
            match self.aid {
                Some(Aid::Nudge) => {
                    for to in [group.below(), group.above()].into_iter().flatten() {
                        reach(Finish { faces: faces.without(group).with(to), saved });
                    }
                }
                Some(Aid::Lower) => lower(faces, group, group, &mut |faces| reach(Finish { faces, saved })),
                _ => {}
            }
        }
    }

    /// Levels go by the number of low dice, then of saved low dice, since no mend raises either.
    fn lay_mends(&mut self) {
        let lows =
            |pool: Pool| -> usize { pool.values().filter(|face| is_low(*face)).map(|face| pool.count(face)).sum() };
        let mut levels: Vec<Vec<Mend>> = std::iter::repeat_with(Vec::new).take((HAND + 1).pow(2)).collect();
        for &Node { position, .. } in &self.nodes {
            for mend in self.mends(position) {
                levels[lows(position.hand()) * (HAND + 1) + lows(position.saved)].push(mend);
            }
        }
        levels.retain(|level| !level.is_empty());
        self.mend_levels = levels;
    }
}

/// Reaches, once each, every hand in which dice of `group` have gone down to faces under `ceiling`.
fn lower(faces: Pool, group: Face, ceiling: Face, reach: &mut impl FnMut(Pool)) {
    if faces.count(group) == 0 {
        return;
    }
    for to in std::iter::successors(ceiling.below(), |face| face.below()) {
        let lowered = faces.without(group).with(to);
        reach(lowered);
        // The next die goes no higher than this one, so that no hand comes twice.
        lower(lowered, group, to.above().unwrap_or(group), reach);
    }
}
