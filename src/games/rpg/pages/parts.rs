//! What several pages have in common.

use crate::{
    campaign::Namesakes,
    games::rpg::{
        actions::{Account, Telling, sheet::formula},
        records::{SeenCharacter, abilities, seen},
        screens::telling,
    },
    rules::rpg::{care::Care, character::Character, formula::Formula},
    table::{Arg, Lens, Phrase, RecordId, Result, Visit, phrase},
    text::Key,
    ui::{Field, MenuOption, Next, Page, Pen, Row},
};

const DICE_LENGTH: usize = 20;

impl Telling {
    /// What is for the actor alone stands above the page, unless it has buttons.
    pub(super) fn then(self, next: Next, visit: &Visit) -> Next {
        match self.account {
            Account::Private(lines) if self.prompts.is_empty() => next.saying(lines),
            Account::News(news) => next.tell(news),
            _ => next.post(telling::message(visit, self)),
        }
    }
}

/// Tells it, and stays on the page.
pub fn told(visit: &Visit, telling: Telling) -> Result<Next> {
    Ok(telling.then(Next::stay(), visit))
}

pub fn dice_field(label: Phrase) -> Field<Formula> {
    Field::text(label, DICE_LENGTH).example("1d6+1").parsed(|typed| formula(&typed))
}

pub fn fd_field() -> Field<Option<i32>> {
    Field::figure(phrase!("rpg-panel.fd"), -100..=100).optional()
}

/// Each with its score.
pub fn ability_options<P: Page>(
    pen: &Pen<P>,
    sheet: &Character,
    step: fn(Key) -> P::Step,
    chosen: &str,
) -> Vec<MenuOption> {
    let option = |(name, label): (String, Arg)| {
        let label = phrase!("rpg-value", name = label, value = abilities::check(sheet, &name, 0)?.score);
        Some(pen.option(step(Key::of(&name)), label).selected(name == chosen))
    };
    abilities::of(sheet).into_iter().filter_map(option).collect()
}

/// Those in play that the reader may know of, to pick from.
pub struct Cast {
    all: Vec<SeenCharacter>,
    namesakes: Namesakes,
}

impl Cast {
    pub async fn of(lens: &Lens) -> Result<Self> {
        let all = seen::in_play(lens).await?;
        Ok(Self { namesakes: Namesakes::among(lens, &all).await?, all })
    }

    /// An option for each one that `option` makes of their id and their label, with how they are doing.
    pub fn options<P>(
        &self,
        pen: &Pen<P>,
        is_wanted: impl Fn(&SeenCharacter) -> bool,
        option: impl Fn(RecordId, String) -> MenuOption,
    ) -> Vec<MenuOption> {
        let described = |each: &SeenCharacter| match (option(each.id, self.namesakes.label(each)), each.health()) {
            (option, health) if health.is_empty() => option,
            (option, health) => option.description(pen.language.plain(health)),
        };
        self.all.iter().filter(|each| is_wanted(each)).map(described).collect()
    }

    pub fn patients<P: Page>(&self, pen: &Pen<P>, care: Care, step: impl Fn(RecordId) -> P::Step) -> Vec<Row> {
        let is_ailing = |each: &SeenCharacter| !each.is_dead() && !each.appearance.is_empty();
        let patients = self.options(pen, is_ailing, |id, label| pen.option(step(id), label));
        pen.menu(phrase!("rpg-panel.treat", care = care), patients)
    }
}
