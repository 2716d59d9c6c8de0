//! The portrait of a player's active character, whatever its game.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{PictureStep, Subject},
    table::{Lens, Result, Tx, UserId, phrase, refusal},
    ui::{ButtonStyle, Card, Door, Input, Next, Page, Pen, Reply, say},
};

/// That player's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Portrait(pub UserId);

impl Portrait {
    pub async fn subject(&self, lens: &Lens) -> Result<Subject> {
        match lens.characters(self.0).await?.first() {
            Some(active) => Ok(Subject::character(self.0, &active.name)),
            None => Err(refusal!("sheet-none", own = self.0 == lens.me().id, player = lens.name_of(self.0).await?)),
        }
    }
}

impl Page for Portrait {
    const NAME: &'static str = "portrait";
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let subject = self.subject(&lens).await?;
        let pictures = lens.pictures(&subject.pictures(&lens).await?).await?;
        let card =
            Card::new().title(pen.language.say(&subject.name)).description(say!(pen.language, "portrait.purpose"));
        let change = pen.act((), phrase!("portrait-change", has = !pictures.is_empty())).icon("🖼️");
        Ok(Reply::card(card).pictures(pictures).buttons(vec![change.style(ButtonStyle::Primary), pen.back(Door::More)]))
    }

    async fn act(self, (): (), tx: &Tx, input: &Input) -> Result<Next> {
        let subject = self.subject(&tx.own_lens()).await?;
        PictureStep::Change.take(self, subject, tx, input).await
    }
}
