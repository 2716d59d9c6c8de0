//! Where Roll and Sheet lead: to the actor's character, or else to its creation.

use serde::{Deserialize, Serialize};

use super::{Composer, Editor, OwnRoll, SheetPage, fields, npcs::NpcList};
use crate::{
    games::addons::{
        actions::sheet::{self, FIRST_SKILL},
        records::{Aim, Draft, Settings, Source, Wish},
    },
    rules::addons::{Character, Skill, TraitName},
    table::{Lens, Result, Tx, phrase},
    text::{Line, Name},
    ui::{ButtonStyle, Door, Field, Input, Link, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Entrance {
    Roll,
    Sheet,
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Create,
    /// A typed score.
    Roll,
    /// Opens the composer on the last target, or else on the first NPC that stands.
    Attack,
}

form! {
    struct Creation(settings: &Settings) = phrase!("panel.new") => {
        name: Name = Field::line(phrase!("panel.name")),
        people: Option<TraitName> = Field::line(phrase!("addons-panel.people")).optional(),
        value: Option<i8> = Field::figure(phrase!("addons-panel.people-value"), 0..=9).optional(),
        skill: Option<Skill> = fields::skill(settings, None).optional().chosen([FIRST_SKILL]),
    }
}

form! {
    struct PlainRoll() = phrase!("addons-panel.plain-roll") => {
        score: i8 = fields::score(),
        threshold: Option<u8> = fields::threshold().optional(),
        action: Option<Line<100>> = fields::action(),
    }
}

pub async fn create(tx: &Tx, input: &Input) -> Result<Next> {
    let Creation { name, people, value, skill } = input.ask(Creation::form(&Settings::of(tx).await?))?;
    let skill = skill.filter(|_| people.is_some());
    let (id, news) = sheet::create(tx, name, people, value, skill, None).await?;
    Ok(Next::to(Editor(id)).tell(news))
}

impl Page for Entrance {
    const NAME: &'static str = "addons";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let Some(sheet) = lens.active::<Character>(lens.me().id).await? else {
            let create = pen.act(Step::Create, phrase!("panel.create")).style(ButtonStyle::Primary);
            let welcome = Reply::news(pen.language, phrase!("panel.no-sheet", game = phrase!("game-addons")));
            return Ok(welcome.buttons(vec![
                create,
                pen.act(Step::Roll, phrase!("addons-panel.plain-roll")),
                pen.back(Door::Menu),
            ]));
        };
        let page: Link = match self {
            Self::Roll => Composer(sheet.id(), None).into(),
            Self::Sheet => SheetPage(sheet.id()).into(),
        };
        page.draw(lens).await
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        match step {
            Step::Create => create(tx, input).await,
            Step::Attack if tx.is_gm() && tx.active::<Character>(tx.me().id).await?.is_none() => Ok(Next::to(NpcList)),
            Step::Attack => {
                let (lens, me) = (tx.own_lens(), tx.me().id);
                let (draft, foes) = (Draft::of(&lens, me).await?, fields::standing(&lens).await?);
                let first = foes.first().map(|(id, _)| Aim::Harm(*id));
                if let Some(aim) = first.filter(|_| draft.aim.npc().is_none()) {
                    tx.put(Some(me), Draft { aim, skill: None, ..draft }).await?;
                }
                Ok(Next::to(self))
            }
            Step::Roll => {
                let PlainRoll { score, threshold, action } = input.ask(PlainRoll::form())?;
                let rolled = Wish { threshold, action, ..Source::Typed(score).into() }.throw(tx, tx.me(), None).await?;
                OwnRoll::post(&tx.own_lens(), rolled, Next::stay()).await
            }
        }
    }
}
