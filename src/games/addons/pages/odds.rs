//! The chances of any score.

use serde::{Deserialize, Serialize};

use super::fields;
use crate::{
    games::addons::{records::Settings, screens::reference},
    table::{Lens, Result, Tx, phrase},
    ui::{Door, Input, Next, Page, Pen, Reply, form},
};

/// A score, and a threshold if only one matters.
#[derive(Clone, Serialize, Deserialize)]
pub struct OddsPage(pub i8, pub Option<u8>);

#[derive(Serialize, Deserialize)]
pub struct Change;

form! {
    struct Question(score: i8) = phrase!("addons-panel.odds") => {
        score: i8 = fields::score().value(score),
        threshold: Option<u8> = fields::threshold().optional(),
    }
}

impl Page for OddsPage {
    const NAME: &'static str = "addons-odds";
    type Step = Change;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let odds = reference::odds(self.0, self.1, &Settings::seen(&lens).await?, pen.language);
        Ok(odds.buttons(vec![pen.act(Change, phrase!("request.type")).icon("✏️"), pen.back(Door::More)]))
    }

    async fn act(self, _: Change, _: &Tx, input: &Input) -> Result<Next> {
        let Question { score, threshold } = input.ask(Question::form(self.0))?;
        Ok(Next::to(Self(score, threshold)))
    }
}
