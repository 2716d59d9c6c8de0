//! The one roll of the game, from the d20 to the last success spent.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Level, Mode, Pot, Refusal};
use crate::dice::Roller;

/// Each 5 points between the score and the d20, rounded up, are one success or one failure.
const STEP: u32 = 5;
const FUMBLE_FAILURES: i32 = 2;
const MAX_ITEM_BONUS: i32 = 9;

/// What a score stands on, which sets how many d6s and powas go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Skill(Level),
    Combination,
}

impl Basis {
    pub fn allowance(self) -> u8 {
        match self {
            Self::Skill(level) => level.allowance(),
            Self::Combination => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    pub score: i8,
    pub basis: Basis,
    pub threshold: u8,
}

impl Test {
    /// Temporary items raise the score by 9 at most, and never the skill's level.
    pub fn of_skill(skill: i8, items: &[i8], threshold: u8) -> Self {
        let bonus = item_bonus(items);
        Self { score: skill.saturating_add(bonus as i8), basis: Basis::Skill(Level::of_skill(skill)), threshold }
    }

    /// Whether one more item would add nothing.
    pub fn is_bonus_full(items: &[i8]) -> bool {
        item_bonus(items) == MAX_ITEM_BONUS
    }

    pub fn of_combination(values: [i8; 2], threshold: u8) -> Self {
        Self { score: values[0].saturating_add(values[1]), basis: Basis::Combination, threshold }
    }
}

fn item_bonus(items: &[i8]) -> i32 {
    items.iter().copied().map(i32::from).sum::<i32>().clamp(0, MAX_ITEM_BONUS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Critical,
    Success,
    /// No failure, but fewer successes than the threshold.
    Short,
    Failure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Takes the result as it is. The d6s of a failure go to the pot.
    Accept,
    /// Throws the failure's own d6s, if any, and this many from the pot.
    Throw(u8),
    /// One more success, for a point of Pouvoir.
    Buy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub test: Test,
    pub d20: u8,
    pub is_fumble: bool,
    /// The d6 of a critical.
    pub critical: Option<u8>,
    pub d6s: Vec<u8>,
    pub bought: u8,
    /// The successes, or the failures, that have been put to use.
    used: u8,
    /// Failures of earlier rolls, still to be played out.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub carried: u8,
    /// What a defence has not made up of an attack, as failures still to be played out. These give no d6.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub unmet: u8,
    powas_used: u8,
    is_settled: bool,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

impl Roll {
    pub fn throw(test: Test, fumbles: bool, dice: &mut impl Roller) -> Self {
        let d20 = dice.roll(20) as u8;
        let critical = (i32::from(test.score) == i32::from(d20)).then(|| dice.roll(6) as u8);
        let is_fumble = fumbles && d20 == 20 && critical.is_none();
        Self {
            test,
            d20,
            is_fumble,
            critical,
            d6s: Vec::new(),
            bought: 0,
            used: 0,
            carried: 0,
            unmet: 0,
            powas_used: 0,
            is_settled: false,
        }
    }

    pub fn difference(&self) -> i32 {
        i32::from(self.test.score) - i32::from(self.d20) + self.d6s.iter().copied().map(i32::from).sum::<i32>()
    }

    /// Successes less failures, if `extra` were added to the difference.
    pub(super) fn net_with(&self, extra: i32) -> i32 {
        let difference = self.difference() + extra;
        let steps = difference.unsigned_abs().div_ceil(STEP).cast_signed();
        let read = match self.critical {
            Some(d6) => i32::from(self.test.threshold) + i32::from(d6),
            None if difference > 0 => steps,
            // Only the d20 makes a critical: a zero reached with d6s is still one failure.
            None => -steps.max(1),
        };
        read + i32::from(self.bought) - if self.is_fumble { FUMBLE_FAILURES } else { 0 }
    }

    pub fn successes(&self) -> u8 {
        self.net_with(0).clamp(0, u8::MAX.into()) as u8
    }

    pub fn failures(&self) -> u8 {
        (-self.net_with(0)).max(0) as u8
    }

    /// How far below the threshold the roll ends, failures included: the value of a calamity.
    pub fn shortfall(&self) -> u8 {
        self.test.threshold.saturating_add(self.failures()).saturating_sub(self.successes())
    }

    pub fn verdict(&self) -> Verdict {
        match self.critical {
            Some(_) => Verdict::Critical,
            None if self.shortfall() == 0 => Verdict::Success,
            None if self.failures() == 0 => Verdict::Short,
            None => Verdict::Failure,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// A failure that has been neither accepted nor refused.
    pub fn awaits_answer(&self) -> bool {
        !self.is_settled && self.failures() > 0 && self.d6s.is_empty()
    }

    /// The d6s that a refusal throws without touching the pot.
    pub fn own_dice(&self, mode: Mode) -> u8 {
        if self.is_capped(mode) { self.failures().min(self.test.basis.allowance()) } else { self.failures() }
    }

    fn is_capped(&self, mode: Mode) -> bool {
        mode.is_strict() || self.test.basis == Basis::Combination
    }

    /// How many d6s may come from a pot that has enough. None if no d6 may be thrown.
    pub(super) fn draws(&self, mode: Mode) -> Option<RangeInclusive<u8>> {
        let allowance = self.test.basis.allowance();
        if self.awaits_answer() {
            Some(0..=allowance - if self.is_capped(mode) { self.own_dice(mode) } else { 0 })
        } else {
            (mode.helps_successes() && !self.is_settled && self.d6s.is_empty() && self.critical.is_none())
                .then_some(1..=allowance)
        }
    }

    pub fn legal(&self, mode: Mode, pot: Pot, pouvoir: i32) -> Vec<Move> {
        let draws = self.draws(mode).into_iter().flatten().filter(|dice| u16::from(*dice) <= pot.dice);
        let may_buy = pouvoir > 0 && (1..u8::MAX).contains(&self.successes());
        let buy = (may_buy && (!self.is_settled || self.shortfall() == 0)).then_some(Move::Buy);
        (!self.is_settled).then_some(Move::Accept).into_iter().chain(buy).chain(draws.map(Move::Throw)).collect()
    }

    /// Whether any move but accepting could still change the verdict, or use the pot.
    pub fn has_choice(&self, mode: Mode, pot: Pot, pouvoir: i32) -> bool {
        self.legal(mode, pot, pouvoir).iter().any(|step| match step {
            Move::Accept => false,
            Move::Throw(_) => true,
            Move::Buy => self.shortfall() > 0,
        })
    }

    pub fn play(
        &mut self,
        step: Move,
        mode: Mode,
        pot: &mut Pot,
        pouvoir: &mut i32,
        dice: &mut impl Roller,
    ) -> Result<(), Refusal> {
        if !self.legal(mode, Pot { dice: u16::MAX, ..*pot }, *pouvoir).contains(&step) {
            return Err(Refusal::Illegal);
        }
        match step {
            Move::Accept => self.settle(pot),
            Move::Throw(drawn) => {
                let own = self.own_dice(mode);
                pot.draw(drawn)?;
                pot.give((self.failures() - own).into());
                self.d6s = (0..own + drawn).map(|_| dice.roll(6) as u8).collect();
            }
            Move::Buy => (*pouvoir, self.bought) = (*pouvoir - 1, self.bought + 1),
        }
        Ok(())
    }

    /// Ends the throwing. The successes up to the threshold go to the action itself.
    pub fn settle(&mut self, pot: &mut Pot) {
        if self.awaits_answer() {
            pot.give(self.failures().into());
        }
        if self.successes() > 0 {
            self.used = self.used.max(self.test.threshold);
        }
        self.is_settled = true;
    }

    pub fn spare_successes(&self) -> u8 {
        self.successes().saturating_sub(self.used)
    }

    /// The roll's own unused failures, those of an attack, and those carried over from earlier rolls.
    pub fn spare_failures(&self) -> u8 {
        self.own_spare_failures().saturating_add(self.unmet).saturating_add(self.carried)
    }

    fn own_spare_failures(&self) -> u8 {
        self.failures().saturating_sub(self.used)
    }

    /// The tiers that a critical gives a gauge: its d6, less the successes that went elsewhere.
    pub fn tiers(&self) -> u8 {
        self.critical.map_or(0, |d6| d6.min(self.spare_successes().saturating_sub(self.test.threshold)))
    }

    /// Uses up to `wanted` of the spare successes, and returns how many that was.
    pub fn take_successes(&mut self, wanted: u32) -> u8 {
        let taken = wanted.min(self.spare_successes().into()) as u8;
        self.used += taken;
        taken
    }

    pub fn take_failures(&mut self, cost: u32) -> Result<(), Refusal> {
        let have = self.spare_failures();
        let taken =
            u8::try_from(cost).ok().filter(|cost| *cost <= have).ok_or(Refusal::NotEnoughFailures { cost, have })?;
        let own = taken.min(self.own_spare_failures());
        self.used += own;
        let unmet = (taken - own).min(self.unmet);
        self.unmet -= unmet;
        self.carried -= taken - own - unmet;
        Ok(())
    }

    /// Uses up the roll's own failures, not the carried ones, as a gauge or a calamity does. Returns how many.
    pub fn take_all_failures(&mut self) -> u8 {
        let taken = self.own_spare_failures();
        self.used += taken;
        taken
    }

    /// Gives up every spare failure, to the story or to the next roll. Returns how many that was.
    pub fn release_failures(&mut self) -> u8 {
        let released = self.spare_failures();
        self.take_all_failures();
        (self.unmet, self.carried) = (0, 0);
        released
    }

    /// The powas that a successful roll may still combine.
    pub fn powas_left(&self) -> u8 {
        let is_won = self.is_settled && self.shortfall() == 0;
        if is_won { self.test.basis.allowance().saturating_sub(self.powas_used) } else { 0 }
    }

    pub(super) fn use_powas(&mut self, powas: u8) {
        self.powas_used += powas.min(self.powas_left());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Seeded, text::Word};

    #[test]
    fn a_move_is_offered_exactly_when_it_is_accepted_and_a_refusal_changes_nothing() {
        let mut dice = Seeded::new(3);
        let every_move: Vec<_> = [Move::Accept, Move::Buy].into_iter().chain((0..6).map(Move::Throw)).collect();
        for _ in 0..2000 {
            let test = Test::of_skill(dice.roll(37) as i8 - 10, &[], dice.roll(4) as u8);
            let (mode, mut pouvoir) = (dice.pick(Mode::ALL), dice.roll(5) as i32 - 2);
            let mut pot = Pot { dice: dice.roll(6) as u16 - 1, players: 1 };
            let mut roll = Roll::throw(test, true, &mut dice);
            for _ in 0..6 {
                let (step, before) = (dice.pick(&every_move), (roll.clone(), pot, pouvoir));
                let is_offered = roll.legal(mode, pot, pouvoir).contains(&step);
                assert_eq!(roll.play(step, mode, &mut pot, &mut pouvoir, &mut dice).is_ok(), is_offered);
                assert!(is_offered || (roll.clone(), pot, pouvoir) == before);
                assert!(!mode.is_strict() || roll.d6s.len() <= test.basis.allowance().into());
            }
        }
    }
}
