//! Starting a character: a race, a Virtue, then a name.

use serde::{Deserialize, Serialize};

use super::creation::Guide;
use crate::{
    games::yaht6::{
        actions::{character, traits, wording},
        records::{RACES, TRAITS},
        screens::pieces::{SHEET_COLOUR, figure_lines},
    },
    rules::yaht6::{
        aid::{Aid, Rank, Virtue},
        character::Character,
        race::Race,
    },
    table::{Lens, Result, Tx, phrase, phrase_for, refusal},
    text::{Key, Name, Word},
    ui::{ButtonStyle, Card, Door, Field, Input, Next, Page, Pen, Reply, form, say},
};

/// With the race that is being looked at.
#[derive(Clone, Serialize, Deserialize)]
pub struct Newcomer(pub Option<Key>);

form! {
    struct Naming(race: &Race, virtue: Virtue) = phrase!("newcomer-form", race = &race.name, virtue = virtue) => {
        name: Name = Field::line(phrase!("newcomer-name")),
    }
}

impl Newcomer {
    fn race(&self) -> Option<&'static Race> {
        RACES.all().iter().find(|race| self.0.is_some_and(|key| key.is(&race.name)))
    }
}

impl Page for Newcomer {
    const NAME: &'static str = "y-new";
    type Step = Virtue;

    async fn draw(self, _: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let language = pen.language;
        let card = match self.race() {
            Some(race) => race_card(race, pen),
            None => Card::new().title(say!(language, "newcomer-title")).description(say!(language, "newcomer-intro")),
        };
        let option = |race: &Race| {
            let figures = race.attributes.iter().map(|(attribute, base)| format!("{}{base}", wording::dot(attribute)));
            let (key, perk) =
                (Key::of(&race.name), TRAITS.get(&race.perk).map_or("", |perk| perk.description.get(language)));
            pen.option_to(Self(Some(key)), format!("{} · {}", race.name, figures.collect::<Vec<_>>().join(" ")))
                .description(format!("{} · {perk}", language.plain(race.profile)))
                .selected(self.0 == Some(key))
        };
        Ok(Reply::card(card.colour(SHEET_COLOUR))
            .rows(pen.menu(phrase!("newcomer-race"), RACES.all().iter().map(option)))
            .buttons(vec![pen.back(Door::Menu)]))
    }

    async fn act(self, virtue: Virtue, tx: &Tx, input: &Input) -> Result<Next> {
        let race = self.race().ok_or_else(|| refusal!("pick-unknown"))?;
        let Naming { name } = input.ask(Naming::form(race, virtue))?;
        let (id, news) = character::create(tx, None, Character::new(name, race, virtue)).await?;
        Ok(Next::to(Guide(id)).saying([phrase!("creation-playable")]).tell(news))
    }
}

/// All that a race gives, and the Virtues to go on with.
fn race_card(race: &Race, pen: &Pen<Newcomer>) -> Card {
    let language = pen.language;
    let mut lines = figure_lines(language, race.attributes, race.vulnerabilities);
    lines.extend(TRAITS.get(&race.perk).map(|perk| language.say(traits::explain(perk))));
    lines.extend(Aid::of(race.profile, Rank::One).map(|aid| format!("-# {}", language.say(wording::aid(aid)))));
    let card = Card::new().title(language.say(&race.name)).description(lines.join("\n"));
    let card = card.field(say!(language, "newcomer-virtue"), say!(language, "newcomer-virtue.why"));
    Virtue::ALL.iter().fold(card, |card, &virtue| {
        card.section(
            language.say(phrase_for!("newcomer-way", virtue)),
            pen.act(virtue, virtue).style(ButtonStyle::Primary),
        )
    })
}
