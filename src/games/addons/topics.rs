//! The entries of `/rules`. Their figures are the host's.

use std::num::NonZeroU8;

use super::DATA;
use crate::{
    games::Topic,
    table::{Phrase, phrase},
    text::Language,
};

pub fn all(language: Language) -> Vec<Topic> {
    let prices = |prices: [NonZeroU8; 3]| prices.map(|price| price.to_string()).join(" / ");
    let columns = |figures: &[u32]| figures.iter().map(u32::to_string).collect::<Vec<String>>().join(" / ");
    let bodies = [
        phrase!("addons-rule-roll"),
        phrase!("addons-rule-skills"),
        phrase!("addons-rule-pot"),
        phrase!("addons-rule-pouvoir"),
        phrase!(
            "addons-rule-prices",
            raise = prices(DATA.costs.raise),
            heal = prices(DATA.costs.heal),
            damage = prices(DATA.costs.damage),
            aggravate = prices(DATA.costs.aggravate),
        ),
        phrase!(
            "addons-rule-powas",
            range = columns(&DATA.powas.range.0),
            targets = columns(&DATA.powas.targets.0),
            zone = columns(&DATA.powas.zone.0),
            duration = columns(&DATA.powas.duration.0),
        ),
        phrase!("addons-rule-items", slots = DATA.item_slots()),
        phrase!("addons-rule-artefacts"),
        phrase!("addons-rule-calamities"),
        phrase!("addons-rule-gauges"),
    ];
    let topic = |body: Phrase| Topic {
        title: language.plain(Phrase::new(format!("{}.title", body.key))),
        body: language.say(body),
    };
    bodies.into_iter().map(topic).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{text::Word, ui::limits};

    #[test]
    fn every_topic_is_worded_and_fits() {
        for topic in Language::ALL.iter().flat_map(|language| all(*language)) {
            assert!(topic.title.chars().count() <= limits::CHOICE_TEXT && topic.body.len() <= limits::DESCRIPTION);
        }
    }
}
