//! Taking weapons and armour, and leaving them behind.

use serde::{Deserialize, Serialize};

use super::{parts::told, sheet::SheetPage};
use crate::{
    games::rpg::{
        actions::sheet::{self, Edits},
        records::{Whom, catalogue, phrases, seen},
        screens::frame,
    },
    rules::rpg::house::HouseGear,
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    text::Key,
    ui::{Input, Next, Page, Pen, Reply},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct GearPage(pub RecordId);

/// A piece, by its English name.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Carry(Key),
    Discard(Key),
}

fn name_of(key: Key, house: &[HouseGear]) -> Result<String> {
    catalogue(house)
        .into_iter()
        .map(|(_, name)| name.en)
        .find(|name| key.is(name))
        .ok_or_else(|| refusal!("pick-unknown"))
}

impl Page for GearPage {
    const NAME: &'static str = "rpg-gear";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (seen, tables_own) = (seen::own(&lens, self.0).await?, seen::house_gear(&lens).await?);
        let sheet = seen.open()?;
        let options = |step: fn(Key) -> Step, house: &[HouseGear], is_carried: bool| -> Vec<_> {
            let fitting = catalogue(house).into_iter().filter(|(gear, _)| sheet.carries(gear) == is_carried);
            fitting.map(|(gear, name)| pen.option(step(Key::of(&name.en)), phrases::piece(&gear, house))).collect()
        };
        Ok(Reply::card(frame(&pen.language.lines(phrases::gear(sheet))).title(pen.language.say(&sheet.name)))
            .rows(pen.menu(phrase!("rpg-panel.carry"), options(Step::Carry, &tables_own, false)))
            .rows(pen.menu(phrase!("rpg-panel.discard"), options(Step::Discard, &sheet.house_gear, true)))
            .buttons(vec![pen.back(SheetPage(self.0))]))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        let (lens, mut edits) = (tx.own_lens(), Edits::default());
        match step {
            Step::Carry(key) => edits.gear = Some(name_of(key, &seen::house_gear(&lens).await?)?),
            Step::Discard(key) => {
                edits.discard = Some(name_of(key, &seen::own(&lens, self.0).await?.open()?.house_gear)?)
            }
        }
        told(tx, sheet::edit(tx, Some(&Whom::Id(self.0)), edits).await?)
    }
}
