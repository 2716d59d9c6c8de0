//! What the table does not know of a sheet, and telling it.

use serde::{Deserialize, Serialize};

use super::{panel::Panel, summary::Summary};
use crate::{
    games::yaht6::actions::secrets,
    rules::yaht6::character::Character,
    table::{Id, Lens, Result, Secrecy, Tx, phrase},
    ui::{ButtonStyle, Input, Link, Next, Page, Pen, Reply, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Secrets(pub Id<Character>);

/// The secret at that place, or else all of them, in that revision of the sheet.
#[derive(Serialize, Deserialize)]
pub struct Reveal(Option<usize>, u32);

impl Secrets {
    pub(super) fn show(&self, panel: &Panel, pen: &Pen<Self>) -> Reply {
        let all: Vec<_> = panel.sheet.secrets().iter().map(|secret| secrets::explain(&panel.sheet, secret)).collect();
        let (excerpt, turns) = pen.text(&all.iter().map(|secret| pen.language.say(secret.clone())).collect::<Vec<_>>());
        let options = excerpt.lines.map(|place| pen.option(Reveal(Some(place), panel.revision), all[place].clone()));
        let everything = pen.act(Reveal(None, panel.revision), phrase!("sheet-do.reveal")).style(ButtonStyle::Danger);
        panel
            .frame(format!("{}\n{}", say!(pen.language, "sheet-secrets-intro"), excerpt.text))
            .buttons(turns)
            .rows(pen.short_menu(phrase!("sheet-menu.reveal"), options))
            .buttons(vec![everything, pen.back(Summary(self.0))])
    }
}

impl Page for Secrets {
    const NAME: &'static str = "y-secrets";
    type Step = Reveal;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let panel = Panel::with_controls(&lens, self.0).await?;
        if panel.sheet.public.is_none() {
            Link::from(Summary(self.0)).draw(lens).await
        } else {
            Ok(self.show(&panel, pen))
        }
    }

    async fn act(self, Reveal(place, revision): Reveal, tx: &Tx, _: &Input) -> Result<Next> {
        let (mut sheet, _) = tx.in_play(self.0).await?;
        if sheet.revision() != revision {
            return Ok(Next::outdated());
        }
        let all = sheet.secrets();
        let is_meant = |secret: &_| place.is_none_or(|place| all.get(place) == Some(secret));
        Ok(Next::stay().tell(secrets::reveal(tx, &mut sheet, is_meant).await?))
    }

    fn secrecy(&self, _: &Reveal) -> Secrecy {
        Secrecy::Open
    }
}
