//! The page on which a player reads their own odds.

use serde::{Deserialize, Serialize};

use super::controls::{attribute_options, picked_attributes};
use crate::{
    games::yaht6::{
        actions::odds::Subject,
        screens::{
            odds::{ODDS_COLOUR, OddsCard},
            pieces::titled,
        },
    },
    rules::yaht6::attribute::Attributes,
    table::{Lens, Result, Tx, phrase},
    ui::{Door, Input, Next, Page, Pen, Reply, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct OddsPage(pub Option<Attributes>);

impl Page for OddsPage {
    const NAME: &'static str = "odds";
    /// The menu of attributes.
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (subject, language) = (Subject::of(&lens, lens.me(), true).await?, pen.language);
        drop(lens);
        let options = attribute_options(|it| format!("{} · {}", language.plain(it), subject.bases[it]), self.0);
        let reply = match self.0 {
            Some(aim) => {
                OddsCard { is_average: subject.sheet.is_none(), subject, aim, difficulty: None, language }
                    .answer(None)
                    .await?
            }
            None => Reply::card(titled(
                &say!(language, "odds-title", who = &subject.name),
                &say!(language, "odds-panel"),
                ODDS_COLOUR,
            )),
        };
        Ok(reply.rows(pen.several((), phrase!("odds-panel.aim"), 1, options)).buttons(vec![pen.back(Door::More)]))
    }

    async fn act(self, (): (), _: &Tx, input: &Input) -> Result<Next> {
        Ok(Next::to(Self(Some(picked_attributes(input)?))))
    }
}
