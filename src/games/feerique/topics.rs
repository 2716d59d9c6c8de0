//! The entries of `/rules`, with the figures that this host plays by.

use super::{SCALES, wording};
use crate::{
    games::Topic,
    rules::feerique::{Approach, Failure, Gait, Pace, Quality},
    table::{Arg, Phrase, phrase},
    text::{Language, Word},
    ui::{plain, say},
};

pub fn all(language: Language) -> Vec<Topic> {
    let topic = |title: Phrase, rows: Vec<String>| Topic {
        body: [vec![language.say(Phrase::new(format!("{}.body", title.key)))], rows].concat().join("\n"),
        title: plain!(language, "feerique-topic", title = title),
    };
    let row = |name: Arg, value: String| format!("- {}", say!(language, "feerique-figure", name = name, value = value));
    let plain_row = |name: Arg, figure: i32| row(name, figure.to_string());
    let with_modifier =
        |name: Arg, figure: i32, modifier: i32| format!("{} ({})", plain_row(name, figure), wording::signed(modifier));

    let qualities = Quality::ALL.iter().rev().map(|quality| {
        let meaning = language.say(Phrase::new(format!("feerique-meaning.{}", quality.word())));
        format!("- **{}** ({}) · {meaning}", language.say(*quality), wording::margins(language, *quality))
    });
    let approaches = Approach::ALL.iter().map(|approach| {
        let [speaker, listener] = <[_; 2]>::from(approach.pair()).map(|basis| wording::basis(language, basis));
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
    let [standing, backward, downward] = [SCALES.jumps.standing, SCALES.jumps.backward, SCALES.jumps.downward]
        .map(|figure| wording::signed(figure.into()));
    let jumps = say!(language, "feerique-jumps", standing = standing, backward = backward, downward = downward);
    let surfaces = SCALES.surfaces.rows().map(|(surface, figure)| plain_row(surface.into(), figure));
    let loads = SCALES.loads.rows().map(|(load, figure)| plain_row(load.into(), figure));
    let failures = Failure::ALL.iter().map(|failure| format!("- {}", language.say(*failure)));
    vec![
        topic(phrase!("feerique-topic-test"), Vec::new()),
        topic(phrase!("feerique-topic-levels"), levels.collect()),
        topic(phrase!("feerique-topic-qualities"), qualities.collect()),
        topic(phrase!("feerique-topic-social"), approaches.collect()),
        topic(phrase!("feerique-topic-perception"), distances.collect()),
        topic(phrase!("feerique-topic-jumps"), leaps.chain([jumps]).collect()),
        topic(phrase!("feerique-topic-paces"), paces(Gait::Walking).collect()),
        topic(
            phrase!("feerique-topic-climbing"),
            surfaces.chain([say!(language, "feerique-climbing-paces")]).chain(paces(Gait::Climbing)).collect(),
        ),
        topic(phrase!("feerique-topic-swimming"), paces(Gait::Swimming).collect()),
        topic(phrase!("feerique-topic-lifting"), loads.collect()),
        topic(phrase!("feerique-topic-falls"), Vec::new()),
        topic(phrase!("feerique-topic-tasks"), failures.collect()),
    ]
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
