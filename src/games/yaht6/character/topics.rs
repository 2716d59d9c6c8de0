//! What `/rules` says of races, perks, flaws, creation and gear.

use super::traits::{self, TRAITS};
use crate::{
    games::{
        Topic,
        yaht6::{RACES, wording},
    },
    rules::yaht6::{
        character::{
            Definition, Side,
            creation::{BUDGET, PURSE_DICE},
        },
        health::STARTING_HEARTS,
        race::Race,
    },
    text::{Language, Word},
    ui::{limits, plain, say},
};

pub fn topics(language: Language) -> Vec<Topic> {
    let topic = |title: String, body: String| Topic { title, body: limits::clip(&body, limits::DESCRIPTION) };
    let creation = say!(language, "topic-creation.body", budget = BUDGET, hearts = STARTING_HEARTS, dice = PURSE_DICE);
    let races: Vec<String> = RACES.all().iter().map(|race| race_line(language, race)).collect();
    let mut all = vec![
        topic(plain!(language, "topic-creation"), creation),
        topic(plain!(language, "topic-gear"), say!(language, "topic-gear.body")),
        topic(plain!(language, "topic-races"), races.join("\n")),
    ];
    for side in Side::ALL {
        let lines: Vec<String> = TRAITS.table(*side).map(|known| language.say(traits::explain(known))).collect();
        all.push(topic(plain!(language, "topic-traits", side = side.word()), lines.join("\n")));
    }
    all.extend(
        RACES
            .all()
            .iter()
            .map(|race| topic(plain!(language, "topic-race", name = &race.name), race_body(language, race))),
    );
    all.extend(TRAITS.iter().map(|known| {
        topic(plain!(language, "topic-trait", side = known.side, name = &known.name), trait_body(language, known))
    }));
    all
}

fn race_line(language: Language, race: &Race) -> String {
    let figures: Vec<String> =
        race.attributes.iter().map(|(attribute, base)| format!("{} {base}", wording::dot(attribute))).collect();
    let perk = TRAITS.name_of(&race.perk);
    say!(
        language,
        "topic-races.line",
        name = &race.name,
        profile = race.profile,
        figures = figures.join(" "),
        perk = perk
    )
}

fn race_body(language: Language, race: &Race) -> String {
    let parts = [
        say!(language, "topic-race.profile", profile = race.profile),
        wording::attributes(language, race.attributes.to_bases()),
        wording::vulnerabilities(language, race.vulnerabilities),
        TRAITS.get(&race.perk).map_or_else(|| language.say(&race.perk), |perk| language.say(traits::explain(perk))),
    ];
    parts.join("\n\n")
}

fn trait_body(language: Language, known: &Definition) -> String {
    let mut lines = vec![language.say(traits::explain(known))];
    let races = RACES.all().iter().filter(|race| race.perk == known.id);
    lines.extend(races.map(|race| say!(language, "topic-trait.race", race = &race.name)));
    if known.power != 0 {
        lines.push(say!(language, "topic-trait.power", n = format!("{:+}", known.power)));
    }
    if known.hearts != 0 {
        lines.push(say!(language, "topic-trait.hearts", n = known.hearts));
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_is_whole_and_none_spoils() {
        for topic in Language::ALL.iter().flat_map(|language| topics(*language)) {
            assert!(
                topic.title.chars().count() <= limits::CHOICE_TEXT && !topic.body.ends_with('…'),
                "{}",
                topic.title
            );
            assert!(!["ghost", "fantôme"].iter().any(|word| topic.body.to_lowercase().contains(word)));
        }
    }
}
