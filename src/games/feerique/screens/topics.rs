//! The entries of `/rules`, with the figures that this host plays by.

use super::figures::figure;
use crate::{
    games::{
        Topic,
        feerique::{actions::wording::signed, records::SCALES},
    },
    rules::feerique::{Approach, Basis, Failure, Gait, Pace, Quality},
    table::{Arg, Phrase, phrase, phrase_for},
    text::{Language, Word},
    ui::{plain, say},
};

pub fn all(language: Language) -> Vec<Topic> {
    let topic = |title: Phrase, body: Phrase, rows: Vec<String>| Topic {
        title: plain!(language, "feerique-topic", title = title),
        body: [vec![language.say(body)], rows].concat().join("\n"),
    };
    let row = |name: Arg, value: String| format!("- {}", figure(language, name, value));
    let plain_row = |name: Arg, figure: i32| row(name, figure.to_string());
    let with_modifier =
        |name: Arg, figure: i32, modifier: i32| format!("{} ({})", plain_row(name, figure), signed(modifier));

    let qualities = Quality::ALL.iter().rev().map(|quality| {
        let meaning = language.say(phrase_for!("feerique-meaning", *quality));
        format!("- **{}** ({}) · {meaning}", language.say(*quality), margins(language, *quality))
    });
    let approaches = Approach::ALL.iter().map(|approach| {
        let [speaker, listener] = <[_; 2]>::from(approach.pair()).map(|each| basis(language, each));
        say!(language, "feerique-pair", approach = *approach, speaker = speaker, listener = listener)
    });
    let paces = |gait: Gait| {
        Pace::ALL.iter().filter_map(move |pace| {
            let divisor = pace.divisor(gait).ok()?;
            Some(format!("{} ({})", row((*pace).into(), format!("÷ {divisor}")), pace.penalty()))
        })
    };
    let levels =
        SCALES.levels.rows().map(|(level, figure)| with_modifier(level.into(), figure, SCALES.level_modifier(level)));
    let distances = SCALES
        .distances
        .rows()
        .map(|(each, figure)| with_modifier(each.into(), figure, SCALES.distance_modifier(each)));
    let leaps = SCALES.leaps.rows().map(|(leap, figure)| plain_row(leap.into(), figure));
    let [standing, backward, downward] =
        [SCALES.jumps.standing, SCALES.jumps.backward, SCALES.jumps.downward].map(|figure| signed(figure.into()));
    let jumps = say!(language, "feerique-jumps", standing = standing, backward = backward, downward = downward);
    let surfaces = SCALES.surfaces.rows().map(|(surface, figure)| plain_row(surface.into(), figure));
    let loads = SCALES.loads.rows().map(|(load, figure)| plain_row(load.into(), figure));
    let failures = Failure::ALL.iter().map(|failure| format!("- {}", language.say(*failure)));
    let climbing = surfaces.chain([say!(language, "feerique-climbing-paces")]).chain(paces(Gait::Climbing));
    let (jumps, swimming) = (leaps.chain([jumps]), paces(Gait::Swimming));
    vec![
        topic(phrase!("feerique-topic-test"), phrase!("feerique-topic-test.body"), Vec::new()),
        topic(phrase!("feerique-topic-levels"), phrase!("feerique-topic-levels.body"), levels.collect()),
        topic(phrase!("feerique-topic-qualities"), phrase!("feerique-topic-qualities.body"), qualities.collect()),
        topic(phrase!("feerique-topic-social"), phrase!("feerique-topic-social.body"), approaches.collect()),
        topic(phrase!("feerique-topic-perception"), phrase!("feerique-topic-perception.body"), distances.collect()),
        topic(phrase!("feerique-topic-jumps"), phrase!("feerique-topic-jumps.body"), jumps.collect()),
        topic(phrase!("feerique-topic-paces"), phrase!("feerique-topic-paces.body"), paces(Gait::Walking).collect()),
        topic(phrase!("feerique-topic-climbing"), phrase!("feerique-topic-climbing.body"), climbing.collect()),
        topic(phrase!("feerique-topic-swimming"), phrase!("feerique-topic-swimming.body"), swimming.collect()),
        topic(phrase!("feerique-topic-lifting"), phrase!("feerique-topic-lifting.body"), loads.collect()),
        topic(phrase!("feerique-topic-falls"), phrase!("feerique-topic-falls.body"), Vec::new()),
        topic(phrase!("feerique-topic-tasks"), phrase!("feerique-topic-tasks.body"), failures.collect()),
    ]
}

/// `Might + Size`.
fn basis(language: Language, basis: Basis) -> String {
    let (charm, size) = (say!(language, "feerique-charm"), say!(language, "feerique-size"));
    match basis {
        Basis::Plain(aspect) => language.say(aspect),
        Basis::PlusCharm(aspect) => format!("{} + {charm}", language.say(aspect)),
        Basis::LessCharm(aspect) => format!("{} - {charm}", language.say(aspect)),
        Basis::PlusSize(aspect) => format!("{} + {size}", language.say(aspect)),
        Basis::LessSize(aspect) => format!("{} - {size}", language.say(aspect)),
    }
}

/// `+1 to +4`.
fn margins(language: Language, quality: Quality) -> String {
    match quality.margins().into_inner() {
        (i32::MIN, highest) => format!("≤ {highest}"),
        (lowest, i32::MAX) => format!("≥ {lowest:+}"),
        (0, 0) => signed(0),
        (lowest, highest) => say!(language, "feerique-range", lowest = signed(lowest), highest = signed(highest)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_topics_show_the_books_figures() {
        let text = |language| all(language).iter().map(|topic| topic.body.replace('\u{a0}', " ")).collect::<String>();
        for row in [
            "Arduous: **16** (+4)",
            "**Narrow failure** (-4 to -1)",
            "Might - Charm against Might",
            "Run: **÷ 8** (-8)",
        ] {
            assert!(text(Language::English).contains(row), "{row}");
        }
        assert!(text(Language::French).contains("Falaise escarpée : **20**"));
    }
}
