//! Sums, dice and chances, as every card writes them.

use serenity::all::Colour;

use crate::{
    games::feerique::actions::wording::obstacle_name,
    rules::feerique::{Obstacle, Score, Source},
    table::{Arg, Phrase, phrase},
    text::Language,
    ui::say,
};

pub const COLOUR: Colour = Colour::TEAL;

/// `Might: **12**`.
pub fn figure(language: Language, name: impl Into<Arg>, value: impl Into<Arg>) -> String {
    say!(language, "feerique-figure", name = name, value = value)
}

/// `+ 2` or `- 8`.
fn term(amount: i32) -> String {
    format!("{} {}", if amount < 0 { '-' } else { '+' }, amount.abs())
}

/// `Skill: **15** = 12 (Deftness) + 3 (Forest)`.
pub fn skill(language: Language, score: &Score) -> String {
    sum(language, phrase!("feerique-skill"), score)
}

pub fn obstacle(language: Language, obstacle: &Obstacle) -> String {
    sum(language, obstacle_name(obstacle), obstacle.score())
}

fn sum(language: Language, title: Phrase, score: &Score) -> String {
    let total = figure(language, title, score.total());
    let label = |source: &Source| name(source).map(|name| format!(" ({})", language.say(name))).unwrap_or_default();
    let part = |(index, (source, value)): (usize, &(Source, i32))| {
        format!("{}{}", if index == 0 { value.to_string() } else { term(*value) }, label(source))
    };
    match score.parts() {
        [(only, _)] => format!("{total}{}", label(only)),
        parts => format!("{total} = {}", parts.iter().enumerate().map(part).collect::<Vec<_>>().join(" ")),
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

/// Dice that explode leave nothing certain, however far below a double's precision.
pub fn chance(language: Language, chance: f64) -> String {
    language.percent(chance.clamp(1e-6, 1.0 - 1e-6))
}
