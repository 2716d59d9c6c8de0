use serde::{Deserialize, Serialize};

use super::{aid::Aid, vice::Vice};

/// The perks Sound waves and Perfect Dark add one degree each.
pub const MAX_BOOST: u8 = 2;
/// How many dice are graded.
pub const HAND: usize = 5;

/// What is fixed at a roll's first throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub aid: Option<Aid>,
    pub vice: Vice,
    /// Degrees added to every attribute.
    pub boost: u8,
    pub criticals: bool,
}

impl Default for Setup {
    /// The plain game.
    fn default() -> Self {
        Self { aid: None, vice: Vice::None, boost: 0, criticals: true }
    }
}

impl Setup {
    /// How many dice are on the table, a dead one included.
    pub fn dice(&self) -> usize {
        HAND + usize::from(self.aid == Some(Aid::SixthDie))
    }

    /// How many times the unheld dice may be rerolled. The free rerolls of Physical 1 are not counted.
    pub fn rerolls(&self) -> u8 {
        match self.aid {
            Some(Aid::ExtraReroll) => 3,
            Some(Aid::SixthDie) => 4,
            _ => 2,
        }
    }

    /// Every aid under every kind of Vice, an equal pair included, and each other setting in turn.
    #[cfg(test)]
    pub fn samples() -> Vec<Self> {
        use super::{face::Face, vice::Curse};
        use crate::text::Word;

        let curse = |cursed: usize, mandatory: usize| {
            Vice::Curse(Curse { cursed: Face::ALL[cursed - 1], mandatory: Face::ALL[mandatory - 1] })
        };
        let mut samples = Vec::new();
        for aid in Aid::ALL.iter().copied().map(Some).chain([None]) {
            for vice in [Vice::None, Vice::DeadDie, curse(1, 5), curse(6, 6)] {
                for (boost, criticals) in [(0, true), (1, false), (2, true)] {
                    samples.push(Self { aid, vice, boost, criticals });
                }
            }
        }
        samples
    }
}
