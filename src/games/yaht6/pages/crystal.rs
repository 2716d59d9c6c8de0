//! Asks a GM who is too far from a heart crystal.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::Namesakes,
    games::yaht6::{actions::health, screens::gm},
    table::{Lens, Result, Tx, UserId, phrase},
    ui::{ButtonStyle, Door, Input, MenuOption, Next, Page, Pen, Reply},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Crystal;

/// Each has the sum of the revisions of the sheets.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Except(u32),
    Everyone(u32),
}

impl Page for Crystal {
    const NAME: &'static str = "crystal";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let sheets = health::living(&lens).await?;
        let namesakes = Namesakes::among(&lens, &sheets).await?;
        let options = sheets.iter().filter_map(|sheet| Some(MenuOption::new(namesakes.label(sheet), sheet.owner()?.0)));
        let revision = party_revision(&lens).await?;
        Ok(Reply::news(pen.language, phrase!("crystal-question"))
            .rows(pen.several(Step::Except(revision), phrase!("crystal-except"), 1, options))
            .buttons(vec![
                pen.act(Step::Everyone(revision), phrase!("crystal-everyone")).style(ButtonStyle::Success),
                pen.back(Door::Gm),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (Step::Except(shown) | Step::Everyone(shown)) = step;
        if shown != party_revision(&tx.own_lens()).await? {
            return Ok(Next::outdated());
        }
        let too_far: Vec<_> = input.picks().into_iter().map(UserId).collect();
        let given = gm::crystal(tx.language(), health::give_crystal(tx, &too_far).await?);
        let language = tx.actor().language;
        Ok(Next::end(Reply::news(language, phrase!("crystal-given")).with_menu(language)).post(given))
    }
}

async fn party_revision(lens: &Lens) -> Result<u32> {
    Ok(health::living(lens).await?.iter().fold(0, |sum, sheet| sum.wrapping_add(sheet.revision())))
}
