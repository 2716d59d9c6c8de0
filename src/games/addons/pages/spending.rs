//! What spare successes and Pouvoir buy.

use serde::{Deserialize, Serialize};

use super::{SheetPage, fields, sheet::trait_name};
use crate::{
    games::addons::{
        actions::spend::{self, Points},
        records::{DATA, Settings, Turn, wording},
        screens,
    },
    rules::addons::{Character, Direction, Reach, Skill, TraitName},
    table::{Id, Lens, Result, Tx, phrase},
    text::Key,
    ui::{Field, Input, Next, Page, Pen, Reply, form, plain, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Spending(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Improve(Key),
    Worsen(Key),
    NewAddon,
    Craft,
    Feat,
    Fail,
}

form! {
    struct NewAddon(settings: &Settings, sheet: &Character) = phrase!("addons-panel.new-addon") => {
        name: TraitName = fields::name(),
        skill: Skill = fields::skill(settings, Some(sheet)),
        value: u8 = fields::value(),
    }
}

form! {
    struct Craft() = phrase!("addons-panel.craft") => {
        name: TraitName = fields::name(),
        value: u8 = fields::value(),
        powas: Reach = fields::powas(true),
    }
}

form! {
    struct Feat() = phrase!("addons-panel.feat") => {
        successes: Option<u8> = Field::figure(phrase!("addons-panel.successes"), 1..=99).optional(),
        powas: Reach = fields::powas(false),
    }
}

form! {
    struct Failure() = phrase!("addons-panel.fail") => {
        failures: u32 = Field::figure(phrase!("addons-panel.failures"), 1..=99).value(1),
    }
}

impl Page for Spending {
    const NAME: &'static str = "addons-spend";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (seen, player) = lens.in_play(self.0).await?;
        let (sheet, last) = (seen.open()?, Turn::last_seen(&lens, player.id).await?);
        let own = last.and_then(|last| last.into_value().figures).filter(|it| it.sheet.as_ref() == Some(sheet));
        let spare = own.filter(|it| it.roll.is_settled()).map_or(0, |it| it.roll.spare_successes());
        let mut traits: Vec<_> = sheet.traits().iter().collect();
        traits.sort_by_key(|it| !it.kind().is_harmful());
        let shifts = |direction: Direction, step: fn(Key) -> Step| {
            traits.iter().filter_map(move |it| it.shifted(direction, 1, &DATA.costs).ok()).map(move |shift| {
                let cost = plain!(pen.language, "addons-panel.cost", n = shift.cost);
                pen.option(step(Key::of(&shift.after.name)), wording::shift(&shift)).description(cost)
            })
        };
        Ok(Reply::card(screens::sheet::frame(
            sheet,
            &say!(pen.language, "addons-panel.spare", n = spare),
            pen.language,
        ))
        .rows(pen.menu(phrase!("addons-improve-menu"), shifts(Direction::Better, Step::Improve)))
        .rows(pen.menu(phrase!("addons-worsen-menu"), shifts(Direction::Worse, Step::Worsen)))
        .buttons(vec![
            pen.act(Step::NewAddon, phrase!("addons-panel.new-addon")),
            pen.act(Step::Craft, phrase!("addons-panel.craft")),
            pen.act(Step::Feat, phrase!("addons-panel.feat")),
        ])
        .buttons(vec![pen.act(Step::Fail, phrase!("addons-panel.fail")), pen.back(SheetPage(self.0))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        let player = Some(player);
        Ok(Next::stay().tell(match step {
            Step::Improve(key) => {
                let name = trait_name(&sheet, key)?;
                spend::improve(tx, Points { name: &name, count: 1, skill: None }, None, None, player).await?
            }
            Step::Worsen(key) => {
                let name = trait_name(&sheet, key)?;
                spend::worsen(tx, Points { name: &name, count: 1, skill: None }, false, true, player).await?
            }
            Step::NewAddon => {
                let NewAddon { name, skill, value } = input.ask(NewAddon::form(&Settings::of(tx).await?, &sheet))?;
                spend::improve(tx, Points { name: &name, count: value, skill: Some(skill) }, None, None, player).await?
            }
            Step::Craft => {
                let Craft { name, value, powas } = input.ask(Craft::form())?;
                spend::craft(tx, &name, value, powas, Vec::new(), player).await?
            }
            Step::Feat => {
                let Feat { successes, powas } = input.ask(Feat::form())?;
                spend::feat(tx, successes, powas, player).await?
            }
            Step::Fail => spend::fail(tx, input.ask(Failure::form())?.failures, player).await?,
        }))
    }
}
