//! What can be brought into play, and the way to each drawer.

use futures::FutureExt;
use serde::{Deserialize, Serialize};

use super::{
    drawer::{Drawer, OpenDrawer, card},
    shop, spreadsheet,
};
use crate::{
    games::yaht6::{
        actions, pages,
        records::{Encounter, Shop, Ware},
        screens,
    },
    rules::yaht6::npc::Npc,
    table::{Id, Lens, Result, Tx, phrase},
    text::Word,
    ui::{Door, Input, Next, Page, Pen, Reply, Row, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Home;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Start(Id<Encounter>),
    Open(Id<Shop>),
    Export,
    Import,
}

impl Page for Home {
    const NAME: &'static str = "y-prep";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let language = pen.language;
        let counts = [
            lens.count::<Npc>().await?,
            lens.count::<Ware>().await?,
            lens.count::<Encounter>().await?,
            lens.count::<Shop>().await?,
        ];
        let drawer = |(drawer, count): (&Drawer, usize)| {
            pen.go(OpenDrawer(*drawer), format!("{} · {count}", language.plain(*drawer)))
        };
        let drawers: Vec<_> = Drawer::ALL.iter().zip(counts).map(drawer).collect();
        let (encounters, encounter_turns) = pen.library::<Encounter>(&lens).await?;
        let (shops, shop_turns) = pen.library::<Shop>(&lens).await?;
        let starts =
            encounters.iter().map(|it| pages::scene::with_foes(pen.option(Step::Start(it.id()), &it.name), it));
        let opens = shops.iter().map(|it| shop::described(pen.option(Step::Open(it.id()), &it.name), it, language));
        Ok(card(say!(language, "prep.heading"), say!(language, "prep.intro"))
            .rows(pen.short_menu(phrase!("foes.start"), starts))
            .buttons(encounter_turns)
            .rows(pen.short_menu(phrase!("prep.open-shop"), opens))
            .buttons(shop_turns)
            .rows(drawers.chunks(2).map(|pair| Row::Buttons(pair.to_vec())))
            .buttons(vec![
                pen.act(Step::Export, phrase!("prep.export")).icon("📥"),
                pen.act(Step::Import, phrase!("prep.import")).icon("📤"),
            ])
            .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        Ok(match step {
            Step::Start(id) => {
                pages::scene::changed(tx, input, Some(actions::scene::start(tx, &tx.get(id).await?).await?)).await?
            }
            Step::Open(id) => {
                let stall = actions::shop::open(tx, &tx.get(id).await?).await?;
                Next::stay().post(screens::shop::card(&tx.table_lens(), stall.id(), 0).await?)
            }
            Step::Export => Next::hand_over(|call| spreadsheet::export(call).boxed()),
            Step::Import => spreadsheet::ask_for_file(input)?,
        })
    }
}
