//! Starting and ending a fight, who is in it, its optional rules, and its Peek.

use serde::{Deserialize, Serialize};

use super::parts::{Cast, told};
use crate::{
    games::rpg::{
        actions::{care, fight},
        records::{Fight, SeenCharacter, SeenFight, Whom},
        screens::{
            self,
            addresses::{Aim, FightPage, FightPeek},
            card_of,
        },
    },
    rules::rpg::{
        care::Care,
        combat::{Options, Order},
    },
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    ui::{ButtonStyle, Door, Input, Next, NoStep, Page, Pen, Reply},
};

#[derive(Serialize, Deserialize)]
pub enum Step {
    Start,
    Show,
    End,
    FirstAid(RecordId),
    /// That fighter attacks out of turn.
    Ambush(RecordId),
    Join(RecordId),
    Leave(RecordId),
    Order(Order),
    Duel(bool),
    Criticals(bool),
}

impl Page for FightPage {
    const NAME: &'static str = "rpg-combat";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (fight, cast) = (lens.single::<Fight>(None).await?, Cast::of(&lens).await?);
        let is_in =
            |it: &SeenCharacter| fight.iter().flat_map(|fight| &fight.fighters).any(|each| each.id.0 == it.id.0);
        let may_leave = |it: &SeenCharacter| lens.may_act_for(it.owner) && is_in(it);
        let may_join = |it: &SeenCharacter| {
            lens.may_act_for(it.owner) && !is_in(it) && !it.is_out && (fight.is_some() || it.is_in_reserve)
        };
        let heading =
            fight.as_ref().map_or(phrase!("rpg-panel.no-fight"), |it| phrase!("rpg-fight-title", n = it.round));
        let reply =
            card_of(pen.language, [heading])
                .rows(fight.iter().flat_map(|_| cast.patients(pen, Care::FirstAid, Step::FirstAid)))
                .rows(pen.menu(
                    phrase!("rpg-panel.join"),
                    cast.options(pen, may_join, |id, it| pen.option(Step::Join(id), it)),
                ))
                .rows(pen.menu(
                    phrase!("rpg-panel.leave"),
                    cast.options(pen, may_leave, |id, it| pen.option(Step::Leave(id), it)),
                ));
        let show = fight.iter().map(|_| pen.act(Step::Show, phrase!("rpg-panel.show")).style(ButtonStyle::Primary));
        if !lens.is_gm() {
            return Ok(reply.buttons(show.chain([pen.back(Door::Menu)]).collect()));
        }
        let options = lens.single::<Options>(None).await?.unwrap_or_default();
        let start_or_end = match fight {
            Some(_) => pen.act(Step::End, phrase!("rpg-panel.end")).style(ButtonStyle::Danger),
            None => pen.act(Step::Start, phrase!("rpg-panel.start")).style(ButtonStyle::Primary),
        };
        let ambushes = cast.options(pen, |it| is_in(it) && !it.is_out, |id, it| pen.option(Step::Ambush(id), it));
        Ok(reply
            .rows(pen.menu(phrase!("rpg-panel.ambush"), ambushes))
            .rows(pen.menu(phrase!("rpg-panel.order"), pen.words(Step::Order, Some(options.order))))
            .buttons(vec![
                pen.switch(Step::Duel, options.duel, phrase!("rpg-panel.duel")),
                pen.switch(Step::Criticals, options.critical_hits, phrase!("rpg-panel.criticals")),
            ])
            .buttons(show.chain([start_or_end, pen.back(Door::Gm)]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let telling = match step {
            Step::Start => fight::start(tx, &[]).await?,
            Step::Show => fight::show(tx).await?,
            Step::Ambush(id) => return Aim(id).act((), tx, input).await,
            Step::End => fight::end(tx).await?,
            Step::FirstAid(patient) => care::first_aid_in_fight(tx, patient).await?,
            Step::Join(id) if tx.single::<Fight>(None).await?.is_none() => fight::start(tx, &[Whom::Id(id)]).await?,
            Step::Join(id) => fight::join(tx, Some(&Whom::Id(id))).await?,
            Step::Leave(id) => fight::leave(tx, Some(&Whom::Id(id))).await?,
            Step::Order(order) => fight::set_options(tx, Some(order), None, None).await?,
            Step::Duel(duel) => fight::set_options(tx, None, Some(duel), None).await?,
            Step::Criticals(criticals) => fight::set_options(tx, None, None, Some(criticals)).await?,
        };
        told(tx, telling)
    }
}

impl Page for FightPeek {
    const NAME: &'static str = "rpg-fight-peek";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (own, tables) = (SeenFight::running(&lens).await?, SeenFight::running(&lens.for_table()).await?);
        let tells_more = lens.is_gm() || own.recent().ne(tables.recent());
        if tells_more { Ok(screens::fight::peek(pen.language, &own)) } else { Err(refusal!("gm-only")) }
    }
}
