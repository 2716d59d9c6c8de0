//! Paces, and the distances that they cover.

use super::{Distance, Refusal, Scales, divide};
use crate::text::words;

words! {
    #[derive(Default)]
    pub enum Pace as "feerique-pace" {
        #[default]
        Stroll = "stroll",
        Trot = "trot",
        Run = "run",
        Sprint = "sprint",
        /// The fifth row, which only the table for climbing has.
        Headlong = "headlong",
    }
}

words! {
    #[derive(Default)]
    pub enum Gait as "feerique-gait" {
        /// Also swimming, for a body or a Power made for it.
        #[default]
        Walking = "walking",
        Climbing = "climbing",
        Swimming = "swimming",
    }
}

impl Pace {
    /// Applies to everything done while moving at this pace, except Defence.
    pub fn penalty(self) -> i32 {
        -4 * self as i32
    }

    pub fn divisor(self, gait: Gait) -> Result<i32, Refusal> {
        match (self, gait) {
            (Self::Headlong, Gait::Climbing) => Ok(1),
            (Self::Headlong, _) => Err(Refusal::ClimbingPace),
            (_, Gait::Walking) => Ok(4 - self as i32),
            (_, Gait::Climbing | Gait::Swimming) => Ok(4 * (4 - self as i32)),
        }
    }

    /// The distance covered in an Action, given Deftness + Size.
    pub fn speed(self, gait: Gait, stride: i32) -> Result<i32, Refusal> {
        Ok(divide(stride, self.divisor(gait)?).max(0))
    }
}

/// Closing in on something. A distance is measured by the difficulty of seeing that far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub after_one_action: i32,
    /// How many Actions it takes to come within arm's length. None at a speed of 0.
    pub actions: Option<u32>,
}

impl Scales {
    pub fn travel(&self, from: Distance, speed: i32) -> Travel {
        let start = self.distances.of(from);
        let gap = (start - self.distances.of(Distance::ArmsLength)).max(0);
        let actions = (speed > 0 || gap == 0).then(|| gap.cast_unsigned().div_ceil(speed.max(1).cast_unsigned()));
        Travel { after_one_action: start - speed.min(gap), actions }
    }
}
