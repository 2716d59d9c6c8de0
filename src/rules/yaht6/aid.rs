//! What a Virtue's rank grants to each profile.

use serde::{Deserialize, Serialize};

use super::face::Face;
use crate::text::words;

words! {
    pub enum Virtue as "virtue" {
        Strength = "strength",
        Wisdom = "wisdom",
        Courage = "courage",
    }
}

words! {
    pub enum Profile as "profile" {
        Balance = "balance",
        Physical = "physical",
        Mental = "mental",
        Soul = "soul",
    }
}

/// A rank of Virtue or of Vice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Rank {
    Zero,
    One,
    Two,
}

impl Rank {
    pub const ALL: [Self; 3] = [Self::Zero, Self::One, Self::Two];
    /// Where a Virtue stands until the GM moves it.
    pub const USUAL_VIRTUE: Self = Self::One;
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(rank: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(rank)).copied().ok_or("expected one of `0`, `1`, `2`")
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank as Self
    }
}

words! {
    /// Rank 2 replaces rank 1, so a roll has one aid at most.
    pub enum Aid as "aid" {
        ExtraReroll = "balance-1",
        SixthDie = "balance-2",
        FreeRerolls = "physical-1",
        TurnToSix = "physical-2",
        Nudge = "mental-1",
        Lower = "mental-2",
        RisingPremium = "soul-1",
        SoaringPremium = "soul-2",
    }
}

impl Aid {
    pub fn of(profile: Profile, rank: Rank) -> Option<Self> {
        let [minor, major] = match profile {
            Profile::Balance => [Self::ExtraReroll, Self::SixthDie],
            Profile::Physical => [Self::FreeRerolls, Self::TurnToSix],
            Profile::Mental => [Self::Nudge, Self::Lower],
            Profile::Soul => [Self::RisingPremium, Self::SoaringPremium],
        };
        match rank {
            Rank::Zero => None,
            Rank::One => Some(minor),
            Rank::Two => Some(major),
        }
    }
}

/// The faces that the Physical aids act on.
pub fn is_low(face: Face) -> bool {
    face.pips() <= 2
}
