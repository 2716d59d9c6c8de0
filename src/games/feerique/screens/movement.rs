//! The cards of a move and of a fall.

use serenity::all::Colour;

use super::{alert, figures::COLOUR};
use crate::{
    games::feerique::{
        actions::{harm::Alert, movement::Stride},
        records::SCALES,
    },
    rules::feerique::{Distance, Travel},
    table::{Result, Told, phrase},
    text::Language,
    ui::{Card, Peek, Reply, say},
};

pub fn fall(language: Language, (told, out): (Told, Option<Alert>)) -> Reply {
    let card = Card::new().description(language.lines(told.open.clone())).colour(Colour::ORANGE);
    with_peek(card, language, &told).then_post(alert::message(language, out.as_ref()))
}

/// With a `distance`, also how long it takes to cover.
pub fn stride(language: Language, stride: Stride, distance: Option<Distance>) -> Result<Reply> {
    let Stride { who, gait, pace, is_kept, skill, told } = stride;
    let mut lines = vec![say!(language, "feerique-pace-penalty", penalty = pace.penalty(), kept = is_kept)];
    if let Some(skill) = skill {
        let speed = pace.speed(gait, skill)?;
        lines.insert(
            0,
            format!("{} = {skill} / {}", say!(language, "feerique-speed", speed = speed), pace.divisor(gait)?),
        );
        lines.extend(distance.map(|from| travel(language, from, speed)));
    }
    let card =
        Card::new().author(format!("{who} · {}", language.plain(gait))).title(format!("👣 {}", language.say(pace)));
    Ok(with_peek(card.description(lines.join("\n")).colour(COLOUR), language, &told))
}

fn travel(language: Language, from: Distance, speed: i32) -> String {
    let Travel { after_one_action: left, actions } = SCALES.travel(from, speed);
    let (start, near) = (SCALES.distances.of(from), SCALES.distance_near(left));
    let exact = SCALES.distances.of(near) == left;
    language.lines([
        phrase!("feerique-travel", from = from, start = start, to = near, left = left, exact = exact),
        actions.map_or(phrase!("feerique-too-slow"), |n| phrase!("feerique-arrival", n = n)),
    ])
}

fn with_peek(card: Card, language: Language, told: &Told) -> Reply {
    Reply::card(card).buttons(Vec::from_iter(Peek::offered(told, language))).with_menu(language)
}
