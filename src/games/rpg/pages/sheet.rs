//! A sheet, its tests, and the way to its other pages.

use serde::{Deserialize, Serialize};

use super::{
    care::CarePage,
    composer::Composer,
    editor::Editor,
    foes::FoesPage,
    gear::GearPage,
    growth::Growth,
    parts::{ability_options, told},
};
use crate::{
    campaign::{Handouts, PictureStep},
    games::rpg::{
        actions::{checks, foes},
        records::{Fight, Retry, TestVisibility, TypedTest, Whom, abilities, seen},
        screens::{self, addresses::FightPage},
    },
    table::{Lens, RecordId, Result, Tx, phrase},
    text::Key,
    ui::{ButtonStyle, Door, Input, Next, Page, Pen, Reply},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct SheetPage(pub RecordId);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Test(Key),
    Dismiss,
    Picture(PictureStep),
}

impl Page for SheetPage {
    const NAME: &'static str = "rpg-sheet";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (id, seen) = (self.0, seen::by_id(&lens, self.0).await?);
        let picture = seen.subject(&lens).await?.thumbnail(&lens).await?;
        let pictures =
            if seen.is_foe() { PictureStep::buttons(pen, Step::Picture, picture.is_some()) } else { Vec::new() };
        let card = screens::sheet::card(pen.language, seen.open()?, seen.effects(&lens).await?).thumbnail(picture);
        if !lens.may_act_for(seen.owner) {
            return Ok(card.buttons(vec![pen.back(Door::Menu)]));
        }
        let mut last =
            Vec::from_iter(lens.only::<Fight>(None).await?.map(|_| pen.go(FightPage, phrase!("rpg-panel.fight"))));
        if seen.is_foe() {
            let dismiss = pen.act(Step::Dismiss, phrase!("panel.remove")).style(ButtonStyle::Danger);
            last.extend([pen.go(Composer(id), phrase!("rpg-panel.compose")), dismiss, pen.back(FoesPage)]);
        } else {
            // A player has it behind Roll.
            last.extend(lens.is_gm().then(|| pen.go(Composer(id), phrase!("rpg-panel.compose"))));
            last.extend([pen.go(Growth(id), phrase!("rpg-panel.growth")), pen.back(Door::Menu)]);
        }
        Ok(card
            .rows(pen.menu(
                phrase!("rpg-panel.test"),
                ability_options(pen, seen.open()?, abilities::of(seen.open()?), Step::Test, ""),
            ))
            .buttons(vec![
                pen.go(CarePage(id), phrase!("rpg-panel.care")),
                pen.go(GearPage(id), phrase!("rpg-heading.gear")),
                pen.go(Editor(id), phrase!("panel.edit")),
            ])
            .buttons(pictures)
            .buttons(Handouts::on_a_sheet(&lens, pen.language))
            .buttons(last))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let whom = Whom::Id(self.0);
        match step {
            Step::Test(key) => {
                let ability = abilities::picked(seen::own(&tx.own_lens(), self.0).await?.open()?, key)?;
                let wish = Retry::Test(Some(whom), TypedTest::of(ability, 0), TestVisibility::Public);
                told(tx, checks::roll(tx, wish).await?)
            }
            Step::Picture(step) => {
                let subject = seen::own(&tx.own_lens(), self.0).await?.subject(&tx.own_lens()).await?;
                step.take(self, subject, tx, input).await
            }
            Step::Dismiss => Ok(foes::dismiss(tx, &whom).await?.then(Next::to(FoesPage), tx)),
        }
    }
}
