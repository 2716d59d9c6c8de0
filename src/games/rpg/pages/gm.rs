//! RPG's part of the GM's front page.

use serde::{Deserialize, Serialize};

use super::{armoury::Armoury, awards::Awards, care, foes::FoesPage, hazards::Hazards};
use crate::{
    games::rpg::screens::addresses::FightPage,
    table::{Lens, Result, Tx},
    text::Language,
    ui::{Button, Door, Input, Link, Next, Page, Pen, PushButton, Reply, plain},
};

/// What the GM does to the whole party, with no page but the front one.
#[derive(Clone, Serialize, Deserialize)]
pub struct WholeParty;

#[derive(Serialize, Deserialize)]
pub struct Rest;

pub fn tools(language: Language) -> Vec<Vec<PushButton>> {
    let rows = [
        vec![
            Door::Check.labelled(language),
            FoesPage.button(plain!(language, "gm-panel.foes")),
            FightPage.button(plain!(language, "rpg-panel.fight")),
        ],
        vec![
            Hazards.button(plain!(language, "rpg-panel.hazards")),
            WholeParty.step_button(Rest, plain!(language, "rpg-panel.rest")),
        ],
        vec![
            Awards.button(plain!(language, "rpg-panel.growth")),
            Armoury.button(plain!(language, "rpg-panel.armoury")),
        ],
    ];
    rows.map(|row| row.into_iter().map(PushButton::in_place).collect()).into()
}

impl Page for WholeParty {
    const NAME: &'static str = "rpg-party";
    type Step = Rest;

    async fn draw(self, lens: Lens, _: &Pen<Self>) -> Result<Reply> {
        Link::from(Door::Gm).draw(lens).await
    }

    async fn act(self, _: Rest, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        care::rest(tx, input, None).await
    }
}
