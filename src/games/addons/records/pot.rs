//! The evening's pot, and who has added to it.

use serde::{Deserialize, Serialize};

use super::GAME;
use crate::{
    rules::addons::Pot,
    table::{Kind, Lens, Record, Result, Slot, View, shown_whole},
};

/// The common pot, since the GM last filled it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CommonPot {
    /// Of the filling.
    number: u32,
    pub pot: Pot,
    /// How many players have rolled.
    arrived: u8,
}

/// A player's part in the last evening in which they rolled.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Presence {
    evening: u32,
    pub fumbles_in_a_row: u8,
}

impl CommonPot {
    pub async fn of(view: &View) -> Result<Self> {
        Ok(view.single(None).await?.unwrap_or_default())
    }

    pub async fn dice(lens: &Lens) -> Result<u16> {
        Ok(lens.single::<Self>(None).await?.unwrap_or_default().pot.dice)
    }

    pub fn next(&self, players: u8) -> Self {
        Self { number: self.number.wrapping_add(1), pot: Pot::for_players(players), arrived: 0 }
    }

    /// Also returns the d6s that a newcomer brings, unless the pot was filled with them in mind.
    pub fn attend(&mut self, last: Option<Presence>) -> (Presence, Option<u16>) {
        if let Some(presence) = last.filter(|last| last.evening == self.number) {
            return (presence, None);
        }
        self.arrived = self.arrived.saturating_add(1);
        let share = (self.arrived > self.pot.players).then(|| self.pot.welcome());
        (Presence { evening: self.number, fumbles_in_a_row: 0 }, share)
    }
}

impl Record for CommonPot {
    const KIND: Kind = Kind { game: GAME, name: "pot" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Record for Presence {
    const KIND: Kind = Kind { game: GAME, name: "presence" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_all: CommonPot);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_whom_the_gm_counted_bring_no_second_share() {
        let mut evening = CommonPot::default().next(2);
        let (first, share) = evening.attend(None);
        let later = [None, Some(first.clone()), None, None].map(|last| evening.attend(last).1);
        assert_eq!((share, later), (None, [None, None, Some(2), Some(1)]));
        assert_eq!(evening.next(0).attend(Some(first)).1, Some(4));
    }
}
