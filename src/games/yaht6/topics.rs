//! What `/rules` says of rolls, damage, loot and difficulties.

use super::{LOOT, loot, wording};
use crate::{
    games::Topic,
    rules::yaht6::{
        aid::{Aid, Profile, Rank, Virtue},
        attribute::Attribute,
        character::Effect,
        face::Face,
        grade::Degree,
        loot::Prize,
    },
    table::Phrase,
    text::{Language, Word},
    ui::{plain, say},
};

/// Each is `topic-NAME` and its `.body` in the catalogues.
const WRITTEN: [&str; 9] = [
    "roll",
    "premium",
    "criticals",
    "vice",
    "physical-damage",
    "special-damage",
    "hearts",
    "difficulties",
    "opposition",
];

pub fn all(language: Language) -> Vec<Topic> {
    let written = |key: String| Topic {
        title: language.plain(Phrase::new(key.clone())),
        body: language.say(Phrase::new(format!("{key}.body"))),
    };
    let names = (WRITTEN.iter().map(|name| format!("topic-{name}")))
        .chain(Virtue::ALL.iter().map(|virtue| format!("topic-{}", virtue.word())))
        .chain(Attribute::ALL.iter().map(|attribute| format!("topic-scale-{}", attribute.word())));
    let degrees = Attribute::ALL.iter().map(|attribute| degrees(language, *attribute));
    let aids = Profile::ALL.iter().map(|profile| aids(language, *profile));
    names.map(written).chain(degrees).chain(aids).chain([loot_tables(language)]).collect()
}

fn degrees(language: Language, attribute: Attribute) -> Topic {
    let line = |degree: &Degree| {
        let hand = Phrase::new(format!("hand-{}.degree-{}", attribute.word(), degree.number()));
        format!("**{degree}** ({:+}) · {}", degree.modifier(), language.say(hand))
    };
    Topic {
        title: plain!(language, "topic-degrees", attribute = attribute),
        body: Degree::ALL.iter().rev().map(line).collect::<Vec<String>>().join("\n"),
    }
}

fn aids(language: Language, profile: Profile) -> Topic {
    let aids =
        Rank::ALL.into_iter().filter_map(|rank| Aid::of(profile, rank)).map(|aid| language.say(wording::aid(aid)));
    Topic {
        title: plain!(language, "topic-aids", profile = profile),
        body: aids.chain([say!(language, "topic-aids.body")]).collect::<Vec<String>>().join("\n"),
    }
}

fn loot_tables(language: Language) -> Topic {
    let gives = |prize: Prize| loot::found(prize.rupees.into(), prize.hearts.into(), prize.fairies.into());
    let [standard, rich, generous] =
        [None, Some(Effect::Rich), Some(Effect::Generous)].map(|perk| LOOT.table_with(|each| Some(each) == perk));
    let table = |title: String, prizes: [Prize; 6], is_perk: bool| {
        let faces = Face::ALL.into_iter().filter(|face| !is_perk || prizes[face.index()] != standard[face.index()]);
        let lines = faces.map(|face| format!("\n`{face}` {}", language.say(gives(prizes[face.index()]))));
        format!("{title}{}", lines.collect::<String>())
    };
    let tables = [
        table(say!(language, "topic-loot.body", hp = LOOT.fairy_hp.get()), standard, false),
        table(say!(language, "topic-loot.rich"), rich, true),
        table(say!(language, "topic-loot.generous"), generous, true),
    ];
    Topic { title: plain!(language, "topic-loot"), body: tables.join("\n\n") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::limits;

    #[test]
    fn every_topic_fits_and_none_spoils() {
        for topic in Language::ALL.iter().flat_map(|language| all(*language)) {
            assert!(
                topic.title.chars().count() <= limits::CHOICE_TEXT && topic.body.chars().count() <= limits::DESCRIPTION
            );
            assert!(
                !["ghost", "fantôme"].iter().any(|secret| topic.body.to_lowercase().contains(secret)),
                "{}",
                topic.title
            );
        }
    }
}
