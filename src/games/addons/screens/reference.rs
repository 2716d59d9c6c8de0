//! What a player looks up: the odds of a roll, and the entries of `/rules`, with the host's figures.

use std::num::NonZeroU8;

use super::COLOUR;
use crate::{
    games::{
        Topic,
        addons::records::{DATA, Settings},
    },
    rules::addons::{Odds, Test},
    table::{Phrase, phrase},
    text::Language,
    ui::{Card, Reply, plain, say},
};

pub fn chance(test: Test, settings: &Settings, language: Language) -> String {
    let Odds { success, success_with_d6s, .. } = Odds::of(test, settings.mode, settings.fumbles);
    let (alone, helped) = (language.percent(success), language.percent(success_with_d6s));
    say!(language, "addons-odds-line", threshold = test.threshold, alone = alone, helped = helped)
}

/// With no `threshold`, a line for each of the book's four levels.
pub fn odds(score: i8, threshold: Option<u8>, settings: &Settings, language: Language) -> Reply {
    let line = |threshold: u8| chance(Test::of_skill(score, &[], threshold), settings, language);
    let mut lines: Vec<_> = threshold.map_or(1..=4, |one| one..=one).map(line).collect();
    let Odds { critical, failure, .. } = Odds::of(Test::of_skill(score, &[], 1), settings.mode, settings.fumbles);
    let (critical, failure) = (language.percent(critical), language.percent(failure));
    lines.push(say!(language, "addons-odds-rest", critical = critical, failure = failure, mode = settings.mode));
    let card = Card::new().title(plain!(language, "addons-odds-title", score = score));
    Reply::card(card.colour(COLOUR).description(lines.join("\n")))
}

pub fn topics(language: Language) -> Vec<Topic> {
    let prices = |prices: [NonZeroU8; 3]| prices.map(|price| price.to_string()).join(" / ");
    let columns = |figures: &[u32]| figures.iter().map(u32::to_string).collect::<Vec<_>>().join(" / ");
    let (costs, powas) = (&DATA.costs, &DATA.powas);
    let [raise, heal, damage, aggravate] = [costs.raise, costs.heal, costs.damage, costs.aggravate].map(prices);
    let prices = phrase!("addons-rule-prices", raise = raise, heal = heal, damage = damage, aggravate = aggravate);
    let (range, targets) = (columns(&powas.range.0), columns(&powas.targets.0));
    let (zone, duration) = (columns(&powas.zone.0), columns(&powas.duration.0));
    let powas = phrase!("addons-rule-powas", range = range, targets = targets, zone = zone, duration = duration);
    let topic = |title: Phrase, body: Phrase| Topic { title: language.plain(title), body: language.say(body) };
    vec![
        topic(phrase!("addons-rule-roll.title"), phrase!("addons-rule-roll")),
        topic(phrase!("addons-rule-skills.title"), phrase!("addons-rule-skills")),
        topic(phrase!("addons-rule-pot.title"), phrase!("addons-rule-pot")),
        topic(phrase!("addons-rule-pouvoir.title"), phrase!("addons-rule-pouvoir")),
        topic(phrase!("addons-rule-prices.title"), prices),
        topic(phrase!("addons-rule-powas.title"), powas),
        topic(phrase!("addons-rule-items.title"), phrase!("addons-rule-items", slots = DATA.item_slots())),
        topic(phrase!("addons-rule-artefacts.title"), phrase!("addons-rule-artefacts")),
        topic(phrase!("addons-rule-calamities.title"), phrase!("addons-rule-calamities")),
        topic(phrase!("addons-rule-gauges.title"), phrase!("addons-rule-gauges")),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{text::Word, ui::limits};

    #[test]
    fn every_topic_is_worded_and_fits() {
        for topic in Language::ALL.iter().flat_map(|language| topics(*language)) {
            assert!(topic.title.chars().count() <= limits::CHOICE_TEXT && topic.body.len() <= limits::CARD_TEXT);
        }
    }
}
