//! How the table plays, and its pot.

use serde::{Deserialize, Serialize};

use crate::{
    games::addons::{actions::table, records::Settings},
    rules::addons::Mode,
    table::{Lens, Result, Tx, phrase},
    ui::{Door, Field, Input, Next, Page, Pen, Reply, form},
};

const CATEGORIES_TEXT: usize = 300;

#[derive(Clone, Serialize, Deserialize)]
pub struct TableRules;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Mode(Mode),
    Fumbles(bool),
    Categories,
    /// Taken from the GM's front page.
    Pot,
}

form! {
    /// Left blank, they go back to the host's.
    struct Categories(now: String) = phrase!("addons-panel.categories") => {
        categories: String = Field::text(phrase!("addons-panel.categories"), CATEGORIES_TEXT).or("0".to_owned()).paragraph().value(now),
    }
}

form! {
    struct Refill() = phrase!("addons-panel.pot-title") => {
        players: Option<u8> = Field::figure(phrase!("addons-panel.players"), 0..=50).optional(),
        dice: Option<u16> = Field::figure(phrase!("addons-panel.dice"), 0..=999).optional(),
    }
}

impl Page for TableRules {
    const NAME: &'static str = "addons-rules";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let settings = Settings::seen(&lens).await?;
        Ok(Reply::news(pen.language, settings.summary())
            .rows(pen.short_menu(phrase!("addons-panel.rules"), pen.words(Step::Mode, Some(settings.mode))))
            .buttons(vec![
                pen.switch(Step::Fumbles, settings.fumbles, phrase!("addons-panel.fumbles")),
                pen.act(Step::Categories, phrase!("addons-panel.categories")),
                pen.back(Door::Gm),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        Ok(Next::stay().tell(match step {
            Step::Mode(mode) => table::settings(tx, Some(mode), None, None).await?,
            Step::Fumbles(fumbles) => table::settings(tx, None, Some(fumbles), None).await?,
            Step::Categories => {
                let now = tx.actor().language.plain(Settings::of(tx).await?.category_names());
                table::settings(tx, None, None, Some(&input.ask(Categories::form(now))?.categories)).await?
            }
            Step::Pot => {
                let Refill { players, dice } = input.ask(Refill::form())?;
                return Ok(Next::to(Door::Gm).tell(table::pot(tx, players, dice).await?));
            }
        }))
    }
}
