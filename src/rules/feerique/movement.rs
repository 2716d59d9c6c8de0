//! Paces, distances covered, and falls.

use super::{Distance, Refusal, Scales, Throw, divide};
use crate::{dice::Roller, text::words};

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
    /// On all that is done meanwhile, but for Defence.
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
    /// To come within arm's length. None for someone too slow ever to.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    /// 4 for each of the character's own heights.
    pub drop: i32,
    pub size: i32,
    pub throw: Option<Throw>,
}

impl Fall {
    pub fn from_height(own_heights: f64, size: i32, roller: &mut impl Roller) -> Self {
        Self { drop: (4.0 * own_heights).round() as i32, size, throw: Some(Throw::new(roller)) }
    }

    /// From an extended climb: the later, the higher. The book's example throws no dice for it.
    pub fn after_rolls(rolls: u16, size: i32) -> Self {
        Self { drop: 4 * i32::from(rolls), size, throw: None }
    }

    pub fn damage(&self) -> i32 {
        (self.drop + self.size + self.throw.as_ref().map_or(0, Throw::value)).max(0)
    }

    /// What the soak lets through, to be taken from Essence.
    pub fn harm(&self, soak: i32) -> i32 {
        (self.damage() - soak).max(0)
    }
}
