//! One prepared encounter.

use serde::{Deserialize, Serialize};

use super::drawer::{Drawer, card};
use crate::{
    games::yaht6::{
        actions::{lots, prep},
        records::Encounter,
    },
    table::{Arg, Id, Lens, Result, Tx, phrase, refusal},
    text::Name,
    ui::{Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct PreparedEncounter(pub Id<Encounter>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Edit,
    Delete,
}

form! {
    struct Composing(old: Option<&Encounter>) = old.map_or(Arg::from(Drawer::Encounters), |old| Arg::from(&old.name)) => {
        name: Name = Field::line(phrase!("panel.name")).value_if(old.map(|old| &old.name)),
        foes: String = Field::text(phrase!("prep.foes"), 2000)
            .paragraph()
            .example(phrase!("prep-example.foes"))
            .value_if(old.map(|old| lots::write(&old.foes))),
    }
}

pub async fn create(tx: &Tx, input: &Input) -> Result<PreparedEncounter> {
    let Composing { name, foes } = input.ask(Composing::form(None))?;
    if tx.find::<Encounter>(None, &name).await?.is_some() {
        return Err(refusal!("name-taken", name = &name));
    }
    Ok(PreparedEncounter(prep::set_encounter(tx, None, name, &foes).await?.id()))
}

impl Page for PreparedEncounter {
    const NAME: &'static str = "y-encounter";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let encounter = lens.get(self.0).await?;
        let lines = encounter.foes.iter().map(|lot| phrase!("item-counted", name = &lot.name, n = lot.count));
        Ok(card(pen.language.say(&encounter.name), pen.language.lines(lines.chain([phrase!("prep.how-to-start")])))
            .buttons(Drawer::Encounters.last_row(pen, Some(Step::Edit), Step::Delete)))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let Step::Edit = step else { return Drawer::Encounters.delete(tx, self.0).await };
        let old = tx.get(self.0).await?;
        let Composing { name, foes } = input.ask(Composing::form(Some(&old)))?;
        prep::set_encounter(tx, Some(old), name, &foes).await.map(|_| Next::stay())
    }
}
