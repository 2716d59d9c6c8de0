//! A long task, which the whole table fills with successes.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::text::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub at: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reward: Option<Name>,
    /// A tier stays reached when failures bring the gauge back down.
    #[serde(default)]
    pub reached: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub name: Name,
    pub objective: u16,
    #[serde(default)]
    pub progress: u16,
    #[serde(default)]
    pub tiers: Vec<Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delay_seconds: Option<u32>,
    #[serde(default)]
    pub secret: bool,
}

impl Gauge {
    pub const MAX_OBJECTIVE: u16 = 999;
    pub const MAX_TIERS: usize = 10;

    pub fn new(name: Name, objective: u16) -> Self {
        Self { name, objective, progress: 0, tiers: Vec::new(), delay_seconds: None, secret: false }
    }

    /// An error names the field at fault.
    pub fn check(&self) -> Result<(), (&'static str, Refusal)> {
        let marks = std::iter::once(0).chain(self.tiers.iter().map(|tier| tier.at));
        if !(1..=Self::MAX_OBJECTIVE).contains(&self.objective) {
            Err(("objective", Refusal::OutOfRange { least: 1, most: Self::MAX_OBJECTIVE.into() }))
        } else if self.progress > self.objective {
            Err(("progress", Refusal::OutOfRange { least: 0, most: self.objective.into() }))
        } else if self.tiers.len() > Self::MAX_TIERS {
            Err(("tiers", Refusal::TooManyTiers { limit: Self::MAX_TIERS }))
        } else if !marks.chain([self.objective + 1]).is_sorted_by(|left, right| left < right) {
            Err(("tiers", Refusal::TierOutOfOrder { objective: self.objective }))
        } else {
            Ok(())
        }
    }

    /// The successes that it can still take.
    pub fn room(&self) -> u16 {
        self.objective - self.progress
    }

    pub fn require_room(&self) -> Result<(), Refusal> {
        if self.room() == 0 { Err(Refusal::GaugeFull) } else { Ok(()) }
    }

    /// The progress that reaches `count` more tiers, or the last one if fewer are left.
    pub fn after_tiers(&self, count: u8) -> u16 {
        let ahead = self.tiers.iter().filter(|tier| !tier.reached).take(count.into());
        ahead.map(|tier| tier.at).fold(self.progress, u16::max)
    }

    /// Returns the tiers that are reached for the first time.
    pub fn fill(&mut self, successes: u16) -> Vec<Tier> {
        self.progress += successes.min(self.room());
        let fresh = self.tiers.iter_mut().filter(|tier| !tier.reached && tier.at <= self.progress);
        fresh
            .map(|tier| {
                tier.reached = true;
                tier.clone()
            })
            .collect()
    }

    /// A gauge that is full has been won, and stays so.
    pub fn drain(&mut self, failures: u16) {
        if self.room() > 0 {
            self.progress = self.progress.saturating_sub(failures);
        }
    }

    pub fn can_hasten(&self) -> bool {
        self.delay_seconds > Some(1)
    }

    /// Halves the delay, for one success.
    pub fn hasten(&mut self) -> Result<(), Refusal> {
        let delay = self.delay_seconds.filter(|_| self.can_hasten()).ok_or(Refusal::NoDelay)?;
        self.delay_seconds = Some(delay.div_ceil(2));
        Ok(())
    }
}
