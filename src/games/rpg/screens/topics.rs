//! The entries of `/rules`. The lists come from the game data, so they show a host's changes.

use crate::{
    games::{
        Topic,
        rpg::records::{ARSENAL, CRITICALS, phrases},
    },
    rules::rpg::{
        arsenal::Part,
        condition::Condition,
        critical::{Effect, Harm, Row},
    },
    table::{Phrase, phrase},
    text::{Language, fold},
};

pub fn all(language: Language) -> Vec<Topic> {
    let mut weapons: Vec<_> = ARSENAL.weapons.values().chain([&ARSENAL.unarmed]).collect();
    weapons.sort_by_cached_key(|weapon| fold(weapon.name.get(language)));
    let written = [
        (phrase!("rpg-topic-test.title"), vec![phrase!("rpg-topic-test")]),
        (phrase!("rpg-topic-opposed.title"), vec![phrase!("rpg-topic-opposed")]),
        (phrase!("rpg-topic-sheet.title"), vec![phrase!("rpg-topic-sheet")]),
        (phrase!("rpg-topic-round.title"), vec![phrase!("rpg-topic-round")]),
        (phrase!("rpg-topic-attack.title"), vec![phrase!("rpg-topic-attack")]),
        (phrase!("rpg-topic-parry.title"), vec![phrase!("rpg-topic-parry")]),
        (phrase!("rpg-topic-manoeuvres.title"), vec![phrase!("rpg-topic-manoeuvres")]),
        (phrase!("rpg-topic-ranged.title"), vec![phrase!("rpg-topic-ranged")]),
        (phrase!("rpg-topic-healing.title"), vec![phrase!("rpg-topic-healing")]),
        (phrase!("rpg-topic-hazards.title"), vec![phrase!("rpg-topic-hazards")]),
        (phrase!("rpg-topic-experience.title"), vec![phrase!("rpg-topic-experience")]),
        (phrase!("rpg-topic-courage.title"), vec![phrase!("rpg-topic-courage")]),
        (phrase!("rpg-topic-sanity.title"), vec![phrase!("rpg-topic-sanity")]),
        (phrase!("rpg-topic-million.title"), vec![phrase!("rpg-topic-million")]),
        (phrase!("rpg-topic-weapons"), weapons.into_iter().map(|weapon| phrases::weapon(weapon, None)).collect()),
        (phrase!("rpg-topic-armour"), ARSENAL.armour.values().map(phrases::armour).collect()),
    ];
    let tables = [Part::Head, Part::Torso, Part::Arms, Part::Legs]
        .map(|part| (phrase!("rpg-topic-criticals", part = phrases::part(part)), table(CRITICALS.rows(part))));
    let body = |lines| language.lines(lines);
    let topics = written.into_iter().chain(tables);
    topics.map(|(title, lines)| Topic { title: language.plain(title), body: body(lines) }).collect()
}

fn table(rows: &[Row]) -> Vec<Phrase> {
    let firsts = [1].into_iter().chain(rows.iter().map(|row| row.up_to + 1));
    let line = |(row, first): (&Row, u32)| {
        let faces = if first >= row.up_to { first.to_string() } else { format!("{first}-{}", row.up_to) };
        let effects: Vec<_> = row.effects.iter().map(effect).collect();
        phrase!("rpg-row", faces = faces, wound = &row.name, effects = effects)
    };
    rows.iter().zip(firsts).map(line).collect()
}

fn effect(effect: &Effect) -> Phrase {
    let is_timed = effect.rounds.is_some() || effect.hours.is_some();
    let what = match effect.is {
        Harm::Drops => phrase!("rpg-harm.drops"),
        Harm::Shatters => phrase!("rpg-harm.shatters"),
        Harm::ArmUseless => phrase!("rpg-harm.arm"),
        Harm::State(state) if is_timed => state.into(),
        Harm::State(state) => {
            let usual = Condition::of(state);
            let lasts = effect.lasts.unwrap_or(usual.lasts);
            phrases::condition(&Condition { lasts, loss: effect.loss.or(usual.loss), ..usual }, false)
        }
    };
    let details = [
        effect.rounds.map(|dice| phrase!("rpg-harm.rounds", dice = dice.to_string(), then = effect.then)),
        effect.hours.map(|dice| phrase!("rpg-harm.hours", dice = dice.to_string())),
        effect.unless.map(|save| phrase!("rpg-harm.unless", attribute = save.attribute())),
    ];
    phrases::detailed(what, details.into_iter().flatten().collect())
}
