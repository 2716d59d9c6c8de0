//! The d6s in the middle of the table.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::text::words;

words! {
    /// The book's third mode, "successes too", goes with either of the other two.
    #[derive(Default)]
    pub enum Mode as "addons-mode" {
        Strict = "strict",
        #[default]
        Supple = "supple",
        SuccessesToo = "successes-too",
        StrictSuccessesToo = "strict-successes-too",
    }
}

impl Mode {
    /// Whether a skill's allowance caps every d6 thrown, or only those from the pot.
    pub(super) fn is_strict(self) -> bool {
        matches!(self, Self::Strict | Self::StrictSuccessesToo)
    }

    pub(super) fn helps_successes(self) -> bool {
        matches!(self, Self::SuccessesToo | Self::StrictSuccessesToo)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pot {
    pub dice: u16,
    /// How many players have added their share of dice.
    pub players: u8,
}

impl Pot {
    const FUMBLES_IN_A_ROW: u8 = 3;

    pub fn for_players(players: u8) -> Self {
        let mut pot = Self::default();
        for _ in 0..players {
            pot.welcome();
        }
        pot
    }

    /// Adds the next player's share, and returns it: 4 dice, then 3, 2, and 1 each.
    pub fn welcome(&mut self) -> u16 {
        let share = 4_u16.saturating_sub(self.players.into()).max(1);
        self.players = self.players.saturating_add(1);
        self.give(share);
        share
    }

    pub fn give(&mut self, dice: u16) {
        self.dice = self.dice.saturating_add(dice);
    }

    pub(super) fn draw(&mut self, dice: u8) -> Result<(), Refusal> {
        self.dice = self.dice.checked_sub(dice.into()).ok_or(Refusal::PotTooLow { left: self.dice })?;
        Ok(())
    }

    /// Counts one player's fumbles in a row. The third adds 3 dice a player to the pot: returns how many.
    pub fn follow_streak(&mut self, streak: &mut u8, fumbled: bool) -> Option<u16> {
        *streak = if fumbled { streak.saturating_add(1) } else { 0 };
        (*streak >= Self::FUMBLES_IN_A_ROW).then(|| {
            let dice = 3 * u16::from(self.players);
            *streak = 0;
            self.give(dice);
            dice
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_three_fumbles_in_a_row_refill_the_pot() {
        let (mut pot, mut streak) = (Pot::for_players(2), 0);
        let refills =
            [true, true, false, true, true, true, true].map(|fumbled| pot.follow_streak(&mut streak, fumbled));
        assert_eq!(refills, [None, None, None, None, None, Some(6), None]);
        assert_eq!(pot.dice, 13);
    }
}
