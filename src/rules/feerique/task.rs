//! Extended tasks: an obstruction worn down by half of each margin.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{Refusal, divide};
use crate::text::words;

words! {
    /// What any failed roll does.
    #[derive(Default)]
    pub enum Failure as "feerique-failure" {
        #[default]
        Delay = "delay",
        Setback = "setback",
        Harder = "harder",
        Complication = "complication",
        Ruin = "ruin",
    }
}

/// The GM's choices. A threshold adds its effect to that of any failure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub failure: Failure,
    /// Failing by more than this raises the difficulty by the excess.
    pub harder_beyond: Option<u8>,
    /// Failing by more than this ends the task.
    pub ruin_beyond: Option<u8>,
    /// This many failures in a row bring a complication.
    pub streak: Option<NonZeroU8>,
    /// Whether ruin is a fall.
    pub falls: bool,
}

words! {
    #[derive(Default)]
    pub enum Status as "feerique-status" {
        #[default]
        Open = "open",
        Done = "done",
        Ruined = "ruined",
        Stopped = "stopped",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub obstruction: u16,
    pub difficulty: u16,
    #[serde(default)]
    pub rolls: u16,
    #[serde(default)]
    pub failures_in_a_row: u8,
    #[serde(default)]
    pub status: Status,
}

/// What one roll did to a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Advance(u16),
    Delay,
    Setback(u16),
    Harder(u16),
    Complication,
    Ruin,
}

impl Progress {
    pub fn new(obstruction: u16, difficulty: u16) -> Self {
        Self { obstruction, difficulty, rolls: 0, failures_in_a_row: 0, status: Status::Open }
    }

    /// Counts a roll that had this margin. In a fight, `edge` is the striker's damage less the foe's soak.
    pub fn attempt(&mut self, terms: &Terms, margin: i32, edge: i32) -> Result<Vec<Effect>, Refusal> {
        if self.status != Status::Open {
            return Err(Refusal::TaskOver);
        }
        let size = u16::try_from(margin.unsigned_abs()).unwrap_or(u16::MAX);
        self.rolls = self.rolls.saturating_add(1);
        self.failures_in_a_row = if margin < 0 { self.failures_in_a_row.saturating_add(1) } else { 0 };
        let effects = if margin < 0 {
            terms.failing_by(size, self.failures_in_a_row)
        } else {
            vec![Effect::Advance(blow(size.into(), edge))]
        };
        effects.iter().for_each(|effect| self.apply(*effect));
        Ok(effects)
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Advance(by) if by >= self.obstruction => (self.obstruction, self.status) = (0, Status::Done),
            Effect::Advance(by) => self.obstruction -= by,
            Effect::Setback(by) => self.obstruction = self.obstruction.saturating_add(by),
            Effect::Harder(by) => self.difficulty = self.difficulty.saturating_add(by),
            Effect::Ruin => self.status = Status::Ruined,
            Effect::Delay | Effect::Complication => {}
        }
    }
}

impl Terms {
    pub fn can_ruin(&self) -> bool {
        self.failure == Failure::Ruin || self.ruin_beyond.is_some()
    }

    fn failing_by(&self, miss: u16, in_a_row: u8) -> Vec<Effect> {
        let excess = |threshold: Option<u8>| threshold.map_or(0, |threshold| miss.saturating_sub(threshold.into()));
        if self.failure == Failure::Ruin || excess(self.ruin_beyond) > 0 {
            return vec![Effect::Ruin];
        }
        let half_if = |failure: Failure| if self.failure == failure { half(miss) } else { 0 };
        let (setback, harder) =
            (half_if(Failure::Setback), half_if(Failure::Harder).saturating_add(excess(self.harder_beyond)));
        let ends_streak = self.streak.is_some_and(|streak| in_a_row.is_multiple_of(streak.get()));
        let effects = [
            (setback > 0).then_some(Effect::Setback(setback)),
            (harder > 0).then_some(Effect::Harder(harder)),
            (self.failure == Failure::Complication || ends_streak).then_some(Effect::Complication),
        ];
        let effects: Vec<_> = effects.into_iter().flatten().collect();
        if effects.is_empty() { vec![Effect::Delay] } else { effects }
    }
}

/// What a success by that margin takes from an obstruction, or in a fight from Essence.
pub fn blow(margin: u32, edge: i32) -> u16 {
    (i32::from(half(margin.try_into().unwrap_or(u16::MAX))) + edge).clamp(0, u16::MAX.into()) as u16
}

fn half(margin: u16) -> u16 {
    divide(margin.into(), 2) as u16
}
