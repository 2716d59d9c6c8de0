//! Starting and ending a fight, who is in it, its optional rules, and its Peek.

use serde::{Deserialize, Serialize};

use super::parts::{Cast, told};
use crate::{
    games::rpg::{
        actions::{Telling, care, fight},
        records::{Fight, SeenCharacter, SeenFight, Whom},
        screens::{
            self,
            addresses::{Aim, FightPage, FightPeek},
            card_of,
        },
    },
    rules::rpg::{
        care::Care,
        combat::{Options, Order, Phase},
    },
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    ui::{ButtonStyle, Door, Field, Input, MenuOption, Next, NoStep, Page, Pen, Reply, form, limits},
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
    JoinPicked,
    Leave(RecordId),
    /// Any fighter's phase.
    Declare,
    Order(Order),
    Duel(bool),
    Criticals(bool),
}

form! {
    struct Intention(fighters: Vec<(RecordId, String)>) = phrase!("rpg-panel.declare") => {
        fighter: RecordId = Field::choice(phrase!("request.who"), fighters),
        phase: Phase = Field::word(phrase!("rpg-panel.phase")),
    }
}

/// It starts the fight, if there is none.
async fn bring_in(tx: &Tx, ids: Vec<RecordId>) -> Result<Telling> {
    let called: Vec<_> = ids.into_iter().map(Whom::Id).collect();
    if tx.single::<Fight>(None).await?.is_some() {
        fight::join(tx, &called).await
    } else {
        fight::start(tx, &called).await
    }
}

impl Page for FightPage {
    const NAME: &'static str = "rpg-combat";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (fight, cast) = (lens.single::<Fight>(None).await?.filter(|it| it.is_in_sight), Cast::of(&lens).await?);
        let is_in =
            |it: &SeenCharacter| fight.iter().flat_map(|fight| &fight.fighters).any(|each| each.id.0 == it.id.0);
        let may_leave = |it: &SeenCharacter| lens.may_act_for(it.owner) && is_in(it);
        let may_join = |it: &SeenCharacter| {
            lens.may_act_for(it.owner) && !is_in(it) && !it.is_out && (fight.is_some() || it.is_in_reserve)
        };
        let heading =
            fight.as_ref().map_or(phrase!("rpg-panel.no-fight"), |it| phrase!("rpg-fight-title", n = it.round));
        let (hint, comers) =
            (phrase!("rpg-panel.join"), cast.options(pen, may_join, |id, it| MenuOption::new(it, id.0)));
        let joining = if (2..=limits::CHOICES).contains(&comers.len()) {
            Vec::from_iter(pen.several(Step::JoinPicked, hint, 1, comers))
        } else {
            pen.menu(hint, cast.options(pen, may_join, |id, it| pen.option(Step::Join(id), it)))
        };
        let reply = card_of(pen.language, [heading])
            .rows(fight.iter().flat_map(|_| cast.patients(pen, Care::FirstAid, Step::FirstAid)))
            .rows(joining)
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
        let has_phases = fight.is_some() && options.order != Order::Chaos;
        let declare = has_phases.then(|| pen.act(Step::Declare, phrase!("rpg-panel.declare")));
        let ambushes = cast.options(pen, |it| is_in(it) && !it.is_out, |id, it| pen.option(Step::Ambush(id), it));
        Ok(reply
            .rows(pen.menu(phrase!("rpg-panel.ambush"), ambushes))
            .rows(pen.menu(phrase!("rpg-panel.order"), pen.words(Step::Order, Some(options.order))))
            .buttons(vec![
                pen.switch(Step::Duel, options.duel, phrase!("rpg-panel.duel")),
                pen.switch(Step::Criticals, options.critical_hits, phrase!("rpg-panel.criticals")),
            ])
            .buttons(Vec::from_iter(declare))
            .buttons(show.chain([start_or_end, pen.back(Door::Gm)]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let telling = match step {
            Step::Start => fight::start(tx, &[]).await?,
            Step::Show => fight::show(tx).await?,
            Step::Ambush(id) => return Aim(id).act((), tx, input).await,
            Step::End => fight::end(tx).await?,
            Step::FirstAid(patient) => care::first_aid_in_fight(tx, patient).await?,
            Step::Join(id) => bring_in(tx, vec![id]).await?,
            Step::JoinPicked => bring_in(tx, input.picks().into_iter().map(RecordId).collect()).await?,
            Step::Declare => {
                tx.require_gm()?;
                let fight = SeenFight::running(&tx.own_lens()).await?;
                let fighters = fight.targets(None).into_iter().map(|it| (RecordId(it.id.0), it.label.clone()));
                let Intention { fighter, phase } = input.ask(Intention::form(fighters.collect()))?;
                fight::declare(tx, Some(&Whom::Id(fighter)), phase).await?
            }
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
