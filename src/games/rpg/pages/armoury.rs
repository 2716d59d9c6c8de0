//! The table's own weapons and armour.

use serde::{Deserialize, Serialize};

use super::parts::dice_field;
use crate::{
    games::rpg::{
        actions::armoury,
        records::{phrases, seen},
        screens::card_of,
    },
    rules::rpg::{
        formula::Formula,
        house::{HouseGear, Make},
    },
    table::{Lens, Result, Tx, phrase, refusal},
    text::{Key, Name},
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Armoury;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Define,
    Remove(Key),
}

form! {
    struct Piece() = phrase!("rpg-panel.armoury") => {
        name: Name = Field::line(phrase!("panel.name")),
        make: Make = Field::word(phrase!("rpg-panel.make")),
        dice: Formula = dice_field(phrase!("rpg-panel.dice")),
        metres: Option<u16> = Field::figure(phrase!("rpg-panel.range"), 1..=10_000)
            .optional()
            .hint(phrase!("rpg-panel.range-hint")),
    }
}

impl Page for Armoury {
    const NAME: &'static str = "rpg-armoury";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let house = seen::house_gear(&lens).await?;
        let option =
            |piece: &HouseGear| pen.option(Step::Remove(Key::of(&piece.name)), phrases::piece(&piece.gear(), &house));
        Ok(card_of(pen.language, [phrase!("rpg-panel.armoury-intro", n = house.len())])
            .rows(pen.menu(phrase!("rpg-panel.withdraw"), house.iter().map(option)))
            .buttons(vec![
                pen.act(Step::Define, phrase!("rpg-panel.define")).style(ButtonStyle::Primary),
                pen.back(Door::Gm),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        Ok(Next::stay().tell(match step {
            Step::Define => {
                let Piece { name, make, dice, metres } = input.ask(Piece::form())?;
                armoury::define(tx, HouseGear { name, make, dice, metres }).await?
            }
            Step::Remove(key) => {
                let piece = seen::house_gear(&tx.own_lens()).await?.into_iter().find(|piece| key.is(&piece.name));
                armoury::remove(tx, &piece.ok_or_else(|| refusal!("pick-unknown"))?.name).await?
            }
        }))
    }
}
