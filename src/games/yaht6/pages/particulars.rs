//! The whole party's perks, flaws and secrets, for a GM.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::Namesakes,
    games::yaht6::{
        records,
        screens::{
            pieces::{GM_COLOUR, titled},
            situation::particulars,
        },
    },
    rules::yaht6::character::Character,
    table::{Lens, Result},
    ui::{Door, NoStep, Page, Pen, Reply, limits, say},
};

/// In characters. A sheet has the rest.
const LINE: usize = 400;

#[derive(Clone, Serialize, Deserialize)]
pub struct Particulars;

impl Page for Particulars {
    const NAME: &'static str = "y-particulars";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (language, catalogue, sheets) =
            (pen.language, records::catalogue(&lens).await?, lens.all_active::<Character>().await?);
        let (namesakes, mut entries) = (Namesakes::among(&lens, &sheets).await?, Vec::new());
        for sheet in &sheets {
            let lines = particulars(&catalogue, sheet.open()?).into_iter();
            let lines: String = lines.map(|line| format!("\n{}", limits::clip(&language.say(line), LINE))).collect();
            entries.push(format!("**{}**{lines}", language.say(namesakes.label(sheet))));
        }
        entries.extend(entries.is_empty().then(|| say!(language, "screen-empty")));
        let (excerpt, turns) = pen.text(&entries);
        Ok(Reply::card(titled(&say!(language, "gm-panel.particulars"), &excerpt.text, GM_COLOUR))
            .buttons(turns)
            .buttons(vec![pen.back(Door::Gm)]))
    }
}
