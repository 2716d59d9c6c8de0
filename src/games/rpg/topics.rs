//! The entries of `/rules`. The lists come from the game data, so they show a host's changes.

use super::{ARSENAL, CRITICALS, sheet, story::join, tell};
use crate::{
    games::Topic,
    rules::rpg::{
        arsenal::Part,
        condition::Condition,
        critical::{Effect, Harm, Row},
    },
    table::{Phrase, phrase},
    text::{Language, Localized, fold},
    ui::{limits, plain},
};

const WRITTEN: [&str; 14] = [
    "test",
    "opposed",
    "sheet",
    "round",
    "attack",
    "parry",
    "manoeuvres",
    "ranged",
    "healing",
    "hazards",
    "experience",
    "courage",
    "sanity",
    "million",
];

pub fn all(language: Language) -> Vec<Topic> {
    let topic = |title: String, lines: Vec<Phrase>| Topic {
        title,
        body: limits::clip(&join(language, lines), limits::DESCRIPTION),
    };
    let written = WRITTEN.iter().map(|key| {
        topic(
            language.plain(Phrase::new(format!("rpg-topic-{key}.title"))),
            vec![Phrase::new(format!("rpg-topic-{key}"))],
        )
    });
    let mut weapons: Vec<(&Localized, Phrase)> = ARSENAL
        .weapons
        .values()
        .chain([&ARSENAL.unarmed])
        .map(|each| (&each.name, sheet::weapon(each, None)))
        .collect();
    weapons.sort_by_cached_key(|(name, _)| fold(name.get(language)));
    let lists = [
        topic(plain!(language, "rpg-topic-weapons"), weapons.into_iter().map(|(_, line)| line).collect()),
        topic(plain!(language, "rpg-topic-armour"), ARSENAL.armour.values().map(sheet::armour).collect()),
    ];
    let tables = [Part::Head, Part::Torso, Part::Arms, Part::Legs].map(|part| {
        topic(plain!(language, "rpg-topic-criticals", part = sheet::part(part)), table(CRITICALS.rows(part)))
    });
    written.chain(lists).chain(tables).collect()
}

fn table(rows: &[Row]) -> Vec<Phrase> {
    let firsts = [1].into_iter().chain(rows.iter().map(|row| row.up_to + 1));
    let line = |(row, first): (&Row, u32)| {
        let faces = if first >= row.up_to { first.to_string() } else { format!("{first}-{}", row.up_to) };
        phrase!(
            "rpg-row",
            faces = faces,
            wound = &row.name,
            effects = row.effects.iter().map(effect).collect::<Vec<Phrase>>()
        )
    };
    rows.iter().zip(firsts).map(line).collect()
}

fn effect(effect: &Effect) -> Phrase {
    let is_timed = effect.rounds.is_some() || effect.hours.is_some();
    let what: Phrase = match effect.is {
        Harm::Drops => phrase!("rpg-harm.drops"),
        Harm::Shatters => phrase!("rpg-harm.shatters"),
        Harm::ArmUseless => phrase!("rpg-harm.arm"),
        Harm::State(state) if is_timed => state.into(),
        Harm::State(state) => {
            let usual = Condition::of(state);
            let lasts = effect.lasts.unwrap_or(usual.lasts);
            tell::condition(&Condition { lasts, loss: effect.loss.or(usual.loss), ..usual }, false)
        }
    };
    let details: Vec<Phrase> = [
        effect.rounds.map(|dice| phrase!("rpg-harm.rounds", dice = dice.to_string(), then = effect.then)),
        effect.hours.map(|dice| phrase!("rpg-harm.hours", dice = dice.to_string())),
        effect.unless.map(|save| phrase!("rpg-harm.unless", attribute = save.attribute())),
    ]
    .into_iter()
    .flatten()
    .collect();
    if details.is_empty() { what } else { phrase!("rpg-detailed", what = what, details = details) }
}
