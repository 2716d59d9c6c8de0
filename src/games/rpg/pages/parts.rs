//! What several pages have in common.

use crate::{
    campaign::Namesakes,
    games::rpg::{
        actions::{Account, Telling, sheet::formula},
        records::{SeenCharacter, TypedTest, seen},
        screens::{ordeal, telling},
    },
    rules::rpg::{care::Care, character::Character, formula::Formula},
    table::{Arg, Lens, Phrase, RecordId, Result, Visit, phrase},
    text::Key,
    ui::{Field, MenuOption, Next, Page, Pen, Row},
};

pub const MOST_FD: i32 = 100;
pub const DICE_LENGTH: usize = 20;

impl Telling {
    /// What is for the actor alone stands above the page, or takes its place if there is a danger to follow.
    pub(super) fn then(mut self, next: Next, visit: &Visit) -> Next {
        let aftermath = telling::aftermath(visit, self.sequel.take(), std::mem::take(&mut self.earlier));
        let next = match self.account {
            Account::Private(lines) => next.saying(lines),
            Account::Ordeal(seen) if seen.is_private => Next::end(ordeal::card(visit.actor().language, &seen, true)),
            Account::News(news) => next.tell(news),
            _ => next.post(telling::message(visit, self)),
        };
        next.post(aftermath)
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
    Field::figure(phrase!("rpg-panel.fd"), -MOST_FD..=MOST_FD).optional()
}

pub fn score_field(label: impl Into<Arg>) -> Field<Option<i32>> {
    Field::figure(label, 0..=100).optional()
}

/// Each with its score.
pub fn ability_options<P: Page>(
    pen: &Pen<P>,
    sheet: &Character,
    abilities: Vec<(String, Arg)>,
    step: fn(Key) -> P::Step,
    chosen: &str,
) -> Vec<MenuOption> {
    let option = |(name, _): (String, Arg)| {
        let (what, check) = TypedTest::of(name.clone(), 0).resolve(Some(sheet)).ok()?;
        let label = phrase!("rpg-panel.score-of", what = what, score = check.score);
        Some(pen.option(step(Key::of(&name)), label).selected(name == chosen))
    };
    abilities.into_iter().filter_map(option).collect()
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

    /// With their labels, for a form.
    pub fn ailing(&self) -> Vec<(RecordId, String)> {
        self.all.iter().filter(|each| is_ailing(each)).map(|each| (each.id, self.namesakes.label(each))).collect()
    }

    pub fn patients<P: Page>(&self, pen: &Pen<P>, care: Care, step: impl Fn(RecordId) -> P::Step) -> Vec<Row> {
        let patients = self.options(pen, is_ailing, |id, label| pen.option(step(id), label));
        pen.menu(phrase!("rpg-panel.treat", care = care), patients)
    }
}

fn is_ailing(each: &SeenCharacter) -> bool {
    !each.is_dead() && !each.appearance.is_empty()
}
