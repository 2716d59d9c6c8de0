//! The panel that starts a character: a race, a Virtue, then a name.

use serde::{Deserialize, Serialize};

use super::pieces::{SHEET_COLOUR, figure_lines, titled};
use crate::{
    games::yaht6::{
        actions::{traits, wording},
        records::{RACES, TRAITS},
    },
    rules::yaht6::{
        aid::{Aid, Rank, Virtue},
        race::Race,
    },
    table::{Result, phrase_for, refusal},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Card, Door, Field, Form, MenuOption, Reply, Row, plain, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Newcomer {
    /// The menu of races.
    Race,
    /// Opens the form.
    Name(Draft),
    Create(Draft),
}

impl Button for Newcomer {
    const SCOPE: &'static str = "newcomer";
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Draft {
    /// The fingerprint of its name.
    race: u32,
    pub virtue: Virtue,
    /// How many characters the player had, so that one panel makes one more.
    pub had: usize,
}

impl Draft {
    pub fn race(self) -> Result<&'static Race> {
        let found = RACES.all().iter().find(|race| traits::fingerprint(&race.name) == self.race);
        found.ok_or_else(|| refusal!("record-gone"))
    }

    pub fn form(self, language: Language) -> Result<Form> {
        let title = plain!(language, "newcomer-form", race = &self.race()?.name, virtue = self.virtue);
        let name = Field::new(plain!(language, "newcomer-name"), "name").max_length(64);
        Ok(Newcomer::Create(self).form(title, vec![name]))
    }
}

pub fn races(language: Language) -> Reply {
    panel(language, titled(&say!(language, "newcomer-title"), &say!(language, "newcomer-intro"), SHEET_COLOUR), None)
}

/// All that a race gives, and the Virtues to go on with.
pub fn virtues(language: Language, race: &Race, had: usize) -> Reply {
    let mut lines = figure_lines(language, race.attributes, race.vulnerabilities);
    lines.extend(TRAITS.get(&race.perk).map(|perk| language.say(traits::explain(perk))));
    lines.extend(Aid::of(race.profile, Rank::One).map(|aid| format!("-# {}", language.say(wording::aid(aid)))));
    let card = titled(&language.say(&race.name), &lines.join("\n"), SHEET_COLOUR)
        .field(say!(language, "newcomer-virtue"), say!(language, "newcomer-virtue.why"));
    let card = Virtue::ALL.iter().fold(card, |card, &virtue| {
        let choose = Newcomer::Name(Draft { race: traits::fingerprint(&race.name), virtue, had });
        let button = choose.button(language.plain(virtue)).style(ButtonStyle::Primary);
        card.section(language.say(phrase_for!("newcomer-way", virtue)), button)
    });
    panel(language, card, Some(race))
}

fn panel(language: Language, card: Card, chosen: Option<&Race>) -> Reply {
    let option = |race: &Race| {
        let figures = race.attributes.iter().map(|(attribute, base)| format!("{}{base}", wording::dot(attribute)));
        let perk = TRAITS.get(&race.perk).map_or("", |perk| perk.description.get(language));
        MenuOption::new(format!("{} · {}", race.name, figures.collect::<Vec<_>>().join(" ")), &*race.name)
            .description(format!("{} · {perk}", language.plain(race.profile)))
            .selected(chosen.is_some_and(|chosen| chosen.name == race.name))
    };
    let menu = Newcomer::Race.menu(plain!(language, "newcomer-race"), RACES.all().iter().map(option).collect());
    Reply::card(card).rows([Row::Menu(menu)]).buttons(vec![Door::Back.labelled(language)])
}

/// For a panel that has already made its character.
pub fn already_made(language: Language) -> Reply {
    Reply::text(say!(language, "newcomer-made"))
        .buttons(vec![Door::Sheet.labelled(language), Door::Back.labelled(language)])
}
