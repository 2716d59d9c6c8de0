//! Treating someone, resting, and a sheet's conditions.

use serde::{Deserialize, Serialize};

use super::{
    parts::{Cast, told},
    sheet::SheetPage,
};
use crate::{
    games::rpg::{
        actions::{care, hazard},
        records::{Whom, phrases, seen},
        screens::{card_of, telling},
    },
    rules::rpg::{care::Care, condition::State},
    table::{Lens, RecordId, Result, Tx, phrase},
    text::Word,
    ui::{Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct CarePage(pub RecordId);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// That patient.
    Treat(Care, RecordId),
    Recover(State),
    Suffer(State),
    FollowDanger,
    Rest,
}

form! {
    struct Rest() = phrase!("rpg-panel.rest") => {
        days: u16 = Field::figure(phrase!("rpg-panel.days"), 0..=60).or(0).value(1),
        hours: Option<u16> = Field::figure(phrase!("rpg-panel.hours"), 0..=23).optional(),
    }
}

/// For a GM who names nobody, the whole party rests.
pub async fn rest(tx: &Tx, input: &Input, whom: Option<&Whom>) -> Result<Next> {
    let Rest { days, hours } = input.ask(Rest::form())?;
    told(tx, care::rest(tx, whom, Some(days), hours).await?)
}

impl Page for CarePage {
    const NAME: &'static str = "rpg-care";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (seen, cast) = (seen::own(&lens, self.0).await?, Cast::of(&lens).await?);
        let sheet = seen.open()?;
        let patients = |care| cast.patients(pen, care, |patient| Step::Treat(care, patient));
        let states = |step: fn(State) -> Step, is_there: bool| {
            State::ALL.iter().filter(move |it| sheet.is(**it) == is_there).map(move |it| pen.option(step(*it), *it))
        };
        let is_in_danger = sheet.is_counting(true) || sheet.needs_rescue(false);
        let follow = is_in_danger.then(|| pen.act(Step::FollowDanger, phrase!("rpg-panel.danger")));
        let last = [pen.act(Step::Rest, phrase!("rpg-panel.rest")), pen.back(SheetPage(self.0))];
        Ok(card_of(pen.language, [phrases::status(&seen.name, seen.health())])
            .rows(patients(Care::FirstAid))
            .rows(patients(Care::Surgery))
            .rows(pen.menu(phrase!("rpg-panel.recover"), states(Step::Recover, true)))
            .rows(pen.menu(phrase!("rpg-panel.suffer"), states(Step::Suffer, false)))
            .buttons(follow.into_iter().chain(last).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let whom = Some(&Whom::Id(self.0));
        match step {
            Step::Treat(kind, patient) => told(tx, care::heal(tx, whom, &Whom::Id(patient), kind, None, None).await?),
            Step::Recover(state) => told(tx, care::set_condition(tx, whom, state, true, None, None).await?),
            Step::Suffer(state) => told(tx, care::set_condition(tx, whom, state, false, None, None).await?),
            Step::FollowDanger => Ok(Next::stay().post(telling::plight(tx, hazard::follow(tx, whom).await?))),
            Step::Rest => rest(tx, input, whom).await,
        }
    }
}
