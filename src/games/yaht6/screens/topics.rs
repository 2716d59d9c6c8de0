//! What `/rules` can look up.

use super::pieces::{attribute_lines, vulnerability_lines};
use crate::{
    games::{
        Topic,
        yaht6::{
            actions::{loot, traits, wording},
            records::{LOOT, RACES, TRAITS},
        },
    },
    rules::yaht6::{
        aid::{Aid, Profile, Rank},
        attribute::Attribute,
        character::{
            Definition, Effect, Side,
            creation::{BUDGET, PURSE_DICE},
        },
        face::Face,
        grade::Degree,
        health::STARTING_HEARTS,
        loot::Prize,
        race::Race,
    },
    table::{phrase, phrase_for},
    text::{Language, Word, words},
    ui::{plain, say},
};

pub fn all(language: Language) -> Vec<Topic> {
    of_play(language).into_iter().chain(of_characters(language)).collect()
}

/// Rolls, damage, loot and difficulties.
fn of_play(language: Language) -> Vec<Topic> {
    let written = [
        (phrase!("topic-roll"), phrase!("topic-roll.body")),
        (phrase!("topic-premium"), phrase!("topic-premium.body")),
        (phrase!("topic-criticals"), phrase!("topic-criticals.body")),
        (phrase!("topic-vice"), phrase!("topic-vice.body")),
        (phrase!("topic-physical-damage"), phrase!("topic-physical-damage.body")),
        (phrase!("topic-special-damage"), phrase!("topic-special-damage.body")),
        (phrase!("topic-hearts"), phrase!("topic-hearts.body")),
        (phrase!("topic-difficulties"), phrase!("topic-difficulties.body")),
        (phrase!("topic-opposition"), phrase!("topic-opposition.body")),
        (phrase!("topic-strength"), phrase!("topic-strength.body")),
        (phrase!("topic-wisdom"), phrase!("topic-wisdom.body")),
        (phrase!("topic-courage"), phrase!("topic-courage.body")),
        (phrase!("topic-scale-power"), phrase!("topic-scale-power.body")),
        (phrase!("topic-scale-magic"), phrase!("topic-scale-magic.body")),
        (phrase!("topic-scale-dexterity"), phrase!("topic-scale-dexterity.body")),
        (phrase!("topic-scale-talent"), phrase!("topic-scale-talent.body")),
    ];
    let written = written.map(|(title, body)| Topic { title: language.plain(title), body: language.say(body) });
    let degrees = Attribute::ALL.iter().map(|attribute| degrees(language, *attribute));
    let aids = Profile::ALL.iter().map(|profile| aids(language, *profile));
    written.into_iter().chain(degrees).chain(aids).chain([loot_tables(language)]).collect()
}

words! {
    /// A row of an attribute's table of degrees.
    enum DegreeRow as "degree-row" {
        First = "degree-1",
        Second = "degree-2",
        Third = "degree-3",
        Fourth = "degree-4",
        Fifth = "degree-5",
        Sixth = "degree-6",
        Seventh = "degree-7",
    }
}

fn degrees(language: Language, attribute: Attribute) -> Topic {
    let line = |degree: &Degree| {
        let row = DegreeRow::ALL[degree.index()];
        let hand = match attribute {
            Attribute::Power => phrase_for!("hand-power", row),
            Attribute::Magic => phrase_for!("hand-magic", row),
            Attribute::Dexterity => phrase_for!("hand-dexterity", row),
            Attribute::Talent => phrase_for!("hand-talent", row),
        };
        format!("**{degree}** ({:+}) · {}", degree.modifier(), language.say(hand))
    };
    Topic {
        title: plain!(language, "topic-degrees", attribute = attribute),
        body: Degree::ALL.iter().rev().map(line).collect::<Vec<_>>().join("\n"),
    }
}

fn aids(language: Language, profile: Profile) -> Topic {
    let aids =
        Rank::ALL.into_iter().filter_map(|rank| Aid::of(profile, rank)).map(|aid| language.say(wording::aid(aid)));
    Topic {
        title: plain!(language, "topic-aids", profile = profile),
        body: aids.chain([say!(language, "topic-aids.body")]).collect::<Vec<_>>().join("\n"),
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

/// Races, perks, flaws, creation and gear.
fn of_characters(language: Language) -> Vec<Topic> {
    let topic = |title: String, body: String| Topic { title, body };
    let creation = say!(language, "topic-creation.body", budget = BUDGET, hearts = STARTING_HEARTS, dice = PURSE_DICE);
    let races: Vec<_> = RACES.all().iter().map(|race| race_line(language, race)).collect();
    let mut all = vec![
        topic(plain!(language, "topic-creation"), creation),
        topic(plain!(language, "topic-gear"), say!(language, "topic-gear.body")),
        topic(plain!(language, "topic-races"), races.join("\n")),
    ];
    for side in Side::ALL {
        let lines: Vec<_> = TRAITS.table(*side).map(|known| language.say(traits::explain(known))).collect();
        all.push(topic(plain!(language, "topic-traits", side = side.word()), lines.join("\n")));
    }
    for race in RACES.all() {
        all.push(topic(plain!(language, "topic-race", name = &race.name), race_body(language, race)));
    }
    all.extend(TRAITS.iter().map(|known| {
        topic(plain!(language, "topic-trait", side = known.side, name = &known.name), trait_body(language, known))
    }));
    all
}

fn race_line(language: Language, race: &Race) -> String {
    let figures: Vec<_> =
        race.attributes.iter().map(|(attribute, base)| format!("{} {base}", wording::dot(attribute))).collect();
    let (figures, perk) = (figures.join(" "), TRAITS.name_of(&race.perk));
    say!(language, "topic-races.line", name = &race.name, profile = race.profile, figures = figures, perk = perk)
}

fn race_body(language: Language, race: &Race) -> String {
    let parts = [
        say!(language, "topic-race.profile", profile = race.profile),
        attribute_lines(language, race.attributes.to_bases()),
        vulnerability_lines(language, race.vulnerabilities),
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
    fn every_topic_fits_whole_and_none_spoils() {
        for topic in Language::ALL.iter().flat_map(|language| all(*language)) {
            assert!(
                topic.title.chars().count() <= crate::ui::limits::CHOICE_TEXT && !topic.body.ends_with('…'),
                "{}",
                topic.title
            );
            assert!(topic.body.chars().count() <= crate::ui::limits::CARD_TEXT, "{}", topic.title);
            assert!(!["ghost", "fantôme"].iter().any(|word| topic.body.to_lowercase().contains(word)));
        }
    }
}
