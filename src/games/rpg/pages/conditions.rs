//! Adding and ending a sheet's conditions by hand.

use serde::{Deserialize, Serialize};

use super::{
    care::CarePage,
    parts::{DICE_LENGTH, told},
};
use crate::{
    games::rpg::{
        actions::care,
        records::{Whom, phrases, seen},
        screens::card_of,
    },
    rules::rpg::condition::State,
    table::{Lens, RecordId, Result, Tx, phrase},
    text::Word,
    ui::{Field, Input, Next, Page, Pen, Reply, form},
};

/// With whether a new condition is asked for its rounds and its loss.
#[derive(Clone, Serialize, Deserialize)]
pub struct Conditions(pub RecordId, pub bool);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Recover(State),
    Suffer(State),
}

form! {
    struct Course(state: State) = state => {
        rounds: Option<u16> = Field::figure(phrase!("rpg-panel.rounds"), 0..=999).optional(),
        loss: Option<String> = Field::text(phrase!("rpg-panel.loss"), DICE_LENGTH)
            .optional()
            .example("1d6+1")
            .only_if(state.drain().is_some()),
    }
}

impl Page for Conditions {
    const NAME: &'static str = "rpg-states";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(id, is_timed), seen) = (self.clone(), seen::own(&lens, self.0).await?);
        let sheet = seen.open()?;
        let states = |step: fn(State) -> Step, is_there: bool| {
            let is_offered = move |it: &&State| sheet.is(**it) == is_there || (!is_there && it.stacks());
            State::ALL.iter().filter(is_offered).map(move |it| pen.option(step(*it), *it))
        };
        Ok(card_of(pen.language, [phrases::status(&seen.name, seen.health())])
            .rows(pen.menu(phrase!("rpg-panel.recover"), states(Step::Recover, true)))
            .rows(pen.menu(phrase!("rpg-panel.suffer"), states(Step::Suffer, false)))
            .buttons(vec![
                pen.mode(|is_timed| Self(id, is_timed), is_timed, phrase!("rpg-panel.timed")),
                pen.back(CarePage(id)),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (state, is_removal, Course { rounds, loss }) = match step {
            Step::Suffer(state) if self.1 => (state, false, input.ask(Course::form(state))?),
            Step::Suffer(state) => (state, false, Course { rounds: None, loss: None }),
            Step::Recover(state) => (state, true, Course { rounds: None, loss: None }),
        };
        told(tx, care::set_condition(tx, Some(&Whom::Id(self.0)), state, is_removal, rounds, loss.as_deref()).await?)
    }
}
