//! The rules' values and refusals, as the journal and the cards both word them.

use crate::{
    rules::feerique::{Effect, MAX_GIFTS, MAX_RATING, Obstacle, Quality, Refusal, Score, Source, Throw, Trial},
    table::{Arg, Error, Phrase, phrase},
};

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(match refusal {
            Refusal::UnknownGift(name) => phrase!("feerique-unknown-gift", name = name),
            Refusal::UnreadableGift(typed) => phrase!("feerique-unreadable-gift", typed = typed, limit = MAX_RATING),
            Refusal::GiftTwice(name) => phrase!("feerique-gift-twice", name = name),
            Refusal::TooManyGifts => phrase!("feerique-too-many-gifts", limit = MAX_GIFTS),
            Refusal::SeveralPowers => phrase!("feerique-several-powers"),
            Refusal::OpposedWithoutRoll => phrase!("feerique-opposed-without-roll"),
            Refusal::BackwardHighJump => phrase!("feerique-backward-high-jump"),
            Refusal::DownwardLongJump => phrase!("feerique-downward-long-jump"),
            Refusal::ClimbingPace => phrase!("feerique-climbing-pace"),
            Refusal::TaskOver => phrase!("feerique-task-over"),
        })
    }
}

/// A margin or a modifier: `+3`, `0`, `-2`.
pub fn signed(amount: i32) -> String {
    if amount == 0 { amount.to_string() } else { format!("{amount:+}") }
}

pub fn obstacle_name(obstacle: &Obstacle) -> Phrase {
    match obstacle {
        Obstacle::Difficulty(_) => phrase!("feerique-difficulty"),
        Obstacle::Opposition(_) => phrase!("feerique-opposition"),
    }
}

/// `Might 12`.
pub fn named(name: impl Into<Arg>, value: impl Into<Arg>) -> Phrase {
    phrase!("feerique-named", name = name, value = value)
}

/// `15 (including Forest +3, Run -8)`: a skill, and what its player has added to it.
pub fn skill(score: &Score) -> Arg {
    let added = |(source, value): &(Source, i32)| {
        let name: Arg = match source {
            Source::Gift(name) => name.into(),
            Source::Pace(pace) => (*pace).into(),
            Source::Modifier => phrase!("feerique-modifier").into(),
            _ => return None,
        };
        Some(named(name, signed(*value)))
    };
    let parts: Vec<_> = score.parts().iter().filter_map(added).collect();
    if parts.is_empty() {
        score.total().into()
    } else {
        phrase!("feerique-including", total = score.total(), part = parts).into()
    }
}

/// All that the table learns of a secret margin.
pub fn outcome(margin: i32) -> Phrase {
    phrase!("feerique-outcome", success = Quality::of(margin).is_success())
}

pub fn result(trial: &Trial) -> Phrase {
    match trial.margin() {
        Some(margin) => phrase!("feerique-verdict", quality = Quality::of(margin), margin = signed(margin)),
        None => phrase!("feerique-total", total = trial.total()),
    }
}

pub fn mark(margin: i32) -> &'static str {
    if margin >= 0 { "✅" } else { "❌" }
}

/// The same for a test, which may have had nothing to beat.
pub fn veiled_result(trial: &Trial) -> Phrase {
    trial.margin().map_or(phrase!("feerique-total-veiled"), outcome)
}

pub fn effect(effect: &Effect) -> Phrase {
    match *effect {
        Effect::Advance(by) => phrase!("feerique-effect.advance", by = by),
        Effect::Delay => phrase!("feerique-effect.delay"),
        Effect::Setback(by) => phrase!("feerique-effect.setback", by = by),
        Effect::Harder(by) => phrase!("feerique-effect.harder", by = by),
        Effect::Complication => phrase!("feerique-effect.complication"),
        Effect::Ruin => phrase!("feerique-effect.ruin"),
    }
}

/// `[10!, 3] - [4]`.
pub fn faces(throw: &Throw) -> Phrase {
    let die = |faces: &[u32]| faces.iter().map(u32::to_string).collect::<Vec<_>>().join("!, ");
    phrase!("feerique-faces", plus = die(&throw.plus), minus = die(&throw.minus))
}
