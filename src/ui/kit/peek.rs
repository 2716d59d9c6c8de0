use serde::{Deserialize, Serialize};

use super::{NoStep, Page, Pen};
use crate::{
    table::{Id, Lens, Result, Told, WholeStory},
    text::Language,
    ui::{Button, Card, PushButton, Reply, plain},
};

/// What the table was not told of a story, for whoever may read more.
#[derive(Clone, Serialize, Deserialize)]
pub struct Peek(pub Id<WholeStory>);

impl Peek {
    pub fn offered(told: &Told, language: Language) -> Option<PushButton> {
        told.whole.map(|story| Self(story).button(plain!(language, "peek")))
    }
}

impl Page for Peek {
    const NAME: &'static str = "peek";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let lines = lens.get(self.0).await?.into_value();
        Ok(Reply::card(Card::new().description(pen.language.lines(lines))))
    }
}
