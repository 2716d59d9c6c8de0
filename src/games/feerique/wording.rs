//! The rules' values and refusals, in words.

use crate::{
    rules::feerique::{Basis, MAX_GIFTS, MAX_RATING, Obstacle, Quality, Refusal, Score, Source, Throw},
    table::{Arg, Error, Phrase, phrase},
    text::Language,
    ui::say,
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

/// `+ 2` or `- 8`.
pub fn term(amount: i32) -> String {
    format!("{} {}", if amount < 0 { '-' } else { '+' }, amount.abs())
}

/// A margin or a modifier: `+3`, `0`, `-2`.
pub fn signed(amount: i32) -> String {
    if amount == 0 { amount.to_string() } else { format!("{amount:+}") }
}

/// `Skill: **15** = 12 (Deftness) + 3 (Forest)`.
pub fn skill(language: Language, score: &Score) -> String {
    sum(language, phrase!("feerique-skill"), score)
}

pub fn obstacle(language: Language, obstacle: &Obstacle) -> String {
    sum(language, obstacle_name(obstacle), obstacle.score())
}

pub fn obstacle_name(obstacle: &Obstacle) -> Phrase {
    match obstacle {
        Obstacle::Difficulty(_) => phrase!("feerique-difficulty"),
        Obstacle::Opposition(_) => phrase!("feerique-opposition"),
    }
}

/// `Circumstances +2`, if there are any.
pub fn modifier(modifier: i16) -> Option<Phrase> {
    (modifier != 0)
        .then(|| phrase!("feerique-named", name = phrase!("feerique-modifier"), value = signed(modifier.into())))
}

/// All that the table learns of a secret margin.
pub fn outcome(margin: i32) -> Phrase {
    phrase!("feerique-outcome", success = Quality::of(margin).is_success())
}

fn sum(language: Language, title: Phrase, score: &Score) -> String {
    let total = say!(language, "feerique-figure", name = title, value = score.total());
    let label = |source: &Source| name(source).map(|name| format!(" ({})", language.say(name))).unwrap_or_default();
    let part = |(index, (source, value)): (usize, &(Source, i32))| {
        format!("{}{}", if index == 0 { value.to_string() } else { term(*value) }, label(source))
    };
    match score.parts() {
        [(only, _)] => format!("{total}{}", label(only)),
        parts => format!("{total} = {}", parts.iter().enumerate().map(part).collect::<Vec<String>>().join(" ")),
    }
}

fn name(source: &Source) -> Option<Arg> {
    Some(match source {
        Source::Typed => return None,
        Source::Modifier => phrase!("feerique-modifier").into(),
        Source::Charm => phrase!("feerique-charm").into(),
        Source::Size => phrase!("feerique-size").into(),
        Source::Downward => phrase!("feerique-downward").into(),
        Source::Gift(name) => name.into(),
        Source::Aspect(aspect) => (*aspect).into(),
        Source::Pace(pace) => (*pace).into(),
        Source::Level(level) => (*level).into(),
        Source::Distance(distance) => (*distance).into(),
        Source::Leap(leap) => (*leap).into(),
        Source::Start(start) => (*start).into(),
        Source::Surface(surface) => (*surface).into(),
        Source::Load(load) => (*load).into(),
    })
}

/// `Might + Size`.
pub fn basis(language: Language, basis: Basis) -> String {
    let (charm, size) = (say!(language, "feerique-charm"), say!(language, "feerique-size"));
    match basis {
        Basis::Plain(aspect) => language.say(aspect),
        Basis::PlusCharm(aspect) => format!("{} + {charm}", language.say(aspect)),
        Basis::LessCharm(aspect) => format!("{} - {charm}", language.say(aspect)),
        Basis::PlusSize(aspect) => format!("{} + {size}", language.say(aspect)),
        Basis::LessSize(aspect) => format!("{} - {size}", language.say(aspect)),
    }
}

/// `[10!, 3] - [4]`.
pub fn faces(throw: &Throw) -> String {
    let die = |faces: &[u32]| faces.iter().map(u32::to_string).collect::<Vec<String>>().join("!, ");
    format!("[{}] - [{}]", die(&throw.plus), die(&throw.minus))
}

pub fn dice(language: Language, throw: &Throw) -> String {
    let total = say!(language, "feerique-figure", name = phrase!("feerique-dice"), value = signed(throw.value()));
    format!("{total} = {}", faces(throw))
}

pub fn mark(quality: Quality) -> &'static str {
    if quality.is_success() { "✅" } else { "❌" }
}

/// `+1 to +4`.
pub fn margins(language: Language, quality: Quality) -> String {
    match quality.margins().into_inner() {
        (i32::MIN, highest) => format!("≤ {highest}"),
        (lowest, i32::MAX) => format!("≥ {lowest:+}"),
        (0, 0) => signed(0),
        (lowest, highest) => say!(language, "feerique-range", lowest = signed(lowest), highest = signed(highest)),
    }
}

/// Dice that explode leave nothing certain, however far below a double's precision.
pub fn chance(language: Language, chance: f64) -> String {
    language.percent(chance.clamp(1e-6, 1.0 - 1e-6))
}
