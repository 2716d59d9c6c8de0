//! RPG's part of the GM's front page.

use serde::{Deserialize, Serialize};

use super::{armoury::Armoury, care, foes::FoesPage, hazards::Hazards, parts::told};
use crate::{
    games::rpg::{actions::sheet, screens::addresses::FightPage},
    rules::rpg::growth::Marks,
    table::{Lens, Phrase, Result, Tx, phrase},
    text::Language,
    ui::{Button, Door, Field, Input, Link, Next, Page, Pen, PushButton, Reply, form, plain},
};

/// What the GM does to the whole party, with no page but the front one.
#[derive(Clone, Serialize, Deserialize)]
pub struct WholeParty;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Rest,
    Award,
}

form! {
    struct Award() = phrase!("rpg-panel.growth") => {
        mission: i32 = mark(phrase!("rpg-panel.mission")),
        play: i32 = mark(phrase!("rpg-panel.play")),
        acting: i32 = mark(phrase!("rpg-panel.acting")),
    }
}

fn mark(label: Phrase) -> Field<i32> {
    Field::figure(label, 0..=10)
}

pub fn tools(language: Language) -> Vec<Vec<PushButton>> {
    let rows = [
        vec![
            Door::Check.labelled(language),
            FoesPage.button(plain!(language, "gm-panel.foes")),
            FightPage.button(plain!(language, "rpg-panel.fight")),
        ],
        vec![
            Hazards.button(plain!(language, "rpg-panel.hazards")),
            WholeParty.step_button(Step::Rest, plain!(language, "rpg-panel.rest")),
        ],
        vec![
            WholeParty.step_button(Step::Award, plain!(language, "rpg-panel.growth")),
            Armoury.button(plain!(language, "rpg-panel.armoury")),
        ],
    ];
    rows.map(|row| row.into_iter().map(PushButton::in_place).collect()).into()
}

impl Page for WholeParty {
    const NAME: &'static str = "rpg-party";
    type Step = Step;

    async fn draw(self, lens: Lens, _: &Pen<Self>) -> Result<Reply> {
        Link::from(Door::Gm).draw(lens).await
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        match step {
            Step::Rest => care::rest(tx, input, None).await,
            Step::Award => {
                let Award { mission, play, acting } = input.ask(Award::form())?;
                told(tx, sheet::award(tx, None, Marks { mission, play, acting }).await?)
            }
        }
    }
}
