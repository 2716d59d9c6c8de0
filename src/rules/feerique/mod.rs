//! Féerique: a skill plus d10 - d10 against a difficulty, and the margin's quality.

mod activity;
#[cfg(test)]
mod book;
mod character;
mod movement;
pub mod odds;
mod scales;
mod score;
mod task;
mod trial;

pub use activity::{Approach, Fall, Swim};
pub use character::{Basis, Character, Gift, GiftKind, MAX_ESSENCE, MAX_GIFTS, MAX_RATING, Rating};
pub use movement::{Gait, Pace, Travel};
pub use scales::{Distance, Leap, Level, Load, Scales, Start, Surface};
pub use score::{Aspect, Score, Source};
pub use task::{Effect, Failure, Progress, Status, Terms, blow};
pub use trial::{Obstacle, Quality, Throw, Trial};

/// What the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownGift(String),
    /// The text is not a name and a rating.
    UnreadableGift(String),
    /// An Affinity and a Power would share this name.
    GiftTwice(String),
    TooManyGifts,
    SeveralPowers,
    OpposedWithoutRoll,
    BackwardHighJump,
    DownwardLongJump,
    ClimbingPace,
    TaskOver,
}

/// To the nearest whole, halves away from zero: the book's 14/4 gives 4.
fn divide(amount: i32, by: i32) -> i32 {
    amount.signum() * ((2 * amount.abs() + by) / (2 * by))
}

#[cfg(test)]
mod tests {
    #[test]
    fn halves_round_away_from_zero() {
        assert_eq!([14, 13, -14, -13, 0].map(|amount| super::divide(amount, 4)), [4, 3, -4, -3, 0]);
    }
}
