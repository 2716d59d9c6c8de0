//! What follows a death, for a GM's eyes alone until they tell the table.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::actions::health,
    rules::yaht6::character::{Character, Life},
    table::{Id, Lens, Result, Tx, phrase, refusal},
    ui::{ButtonStyle, Card, Input, Next, Page, Pen, Reply, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct AfterDeath(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Tell,
    Revive,
}

impl Page for AfterDeath {
    const NAME: &'static str = "next";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        if !lens.is_gm() {
            return Err(refusal!("after-death-gm-only"));
        }
        let (sheet, language) = (lens.get(self.0).await?, pen.language);
        let life = sheet.open()?.life;
        if life == Life::Alive {
            return Ok(Reply::text(say!(language, "after-death-alive", who = &sheet.name)).with_menu(language));
        }
        let tell =
            (life == Life::Dead).then(|| pen.act(Step::Tell, phrase!("after-death-tell")).style(ButtonStyle::Primary));
        let text = say!(language, "after-death-secret", who = &sheet.name, untold = tell.is_some());
        Ok(Reply::card(Card::new().description(text))
            .buttons(tell.into_iter().chain([pen.act(Step::Revive, phrase!("after-death-revive"))]).collect())
            .with_menu(language))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        let life = if matches!(step, Step::Tell) { Life::Ghost } else { Life::Alive };
        let news = health::after_death(tx, self.0, life).await?;
        Ok(news
            .into_iter()
            .fold(Next::stay(), |next, news| next.post(Reply::news(tx.language(), news).with_menu(tx.language()))))
    }
}
