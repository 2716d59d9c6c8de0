//! Harm that comes from no blow, and counting its rounds outside a fight.

use super::{
    battle::{sequel, tell_of},
    cast,
    narration::{Narrate, adding},
    rights,
    telling::{Account, FightNews, Prompt, Telling, tell},
};
use crate::{
    dice::Dice,
    games::rpg::records::{
        ARSENAL, CastMember, Whom,
        phrases::{self, signed},
        seen,
    },
    rules::rpg::{
        arsenal::Craft,
        character::Character,
        check::Check,
        condition::{Lasts, State},
        event::{Cause, Event},
        formula::Formula,
        hazard::{Ailment, Fire},
    },
    table::{Audience, Phrase, RecordId, Result, Story, Tx, Undo, View, phrase, refusal},
};

/// The book's rocks add one die to a fall. Only a GM adds or takes off more.
const USUAL_GROUND: i32 = 1;
/// The power of an explosion, unless another is given.
const HOME_MADE_BOMB: u32 = 10;

#[derive(Clone, Copy)]
pub enum Hazard {
    Fall { metres: u32, ground: Option<i32>, fd: Option<i32> },
    Fire(Fire),
    Asphyxia,
    Explosion { metres: u32, power: Option<u32> },
    Poison(Ailment),
    Damage(Formula),
}

impl Hazard {
    /// Returns a heading, and what befell the sheet.
    fn harm(self, sheet: &mut Character, dice: &mut Dice) -> (Phrase, Vec<Event>) {
        match self {
            Self::Fall { metres, ground, fd } => {
                let acrobatics = sheet.score(sheet.craft(Craft::Acrobatics, &ARSENAL));
                let landing = acrobatics.map(|score| Check { score, fd: fd.unwrap_or(0) });
                (phrase!("rpg-hazard.fall", metres = metres), sheet.fall(metres, ground.unwrap_or(0), landing, dice))
            }
            Self::Fire(fire) => (phrase!("rpg-hazard.fire", fire = fire), sheet.burn(fire, dice)),
            Self::Asphyxia => {
                (phrase!("rpg-hazard.asphyxia"), Vec::from_iter(sheet.run_out_of_air(Lasts::UntilRescued)))
            }
            Self::Explosion { metres, power } => {
                let power = power.unwrap_or(HOME_MADE_BOMB);
                (phrase!("rpg-hazard.explosion", power = power, metres = metres), sheet.blast(power, metres, dice))
            }
            Self::Poison(ill) => (phrase!("rpg-hazard.poison", disease = ill.is_disease), sheet.expose(ill, dice)),
            Self::Damage(loss) => (phrase!("rpg-hazard.damage"), sheet.hurt(Cause::Wound, loss, dice)),
        }
    }
}

/// Each victim has dice of their own.
pub async fn strike(tx: &Tx, mut victims: Vec<CastMember>, hazard: Hazard) -> Result<Telling> {
    let (fd, ground, is_secret) = match hazard {
        Hazard::Fall { fd, ground, .. } => (fd, ground, false),
        Hazard::Poison(ailment) => (ailment.fd, None, ailment.is_secret),
        _ => (None, None, false),
    };
    rights::require_gm_if_secret(tx, is_secret)?;
    rights::require_usual_fd(tx, fd)?;
    if ground.is_some_and(|dice| dice.abs() > USUAL_GROUND) && !tx.is_gm() {
        return Err(refusal!("rpg-ground-bounds", most = USUAL_GROUND));
    }
    if let Some(dead) = victims.first().filter(|_| victims.iter().all(|sheet| sheet.is(State::Dead))) {
        return Err(refusal!("rpg-is-dead", who = &dead.name));
    }
    victims.retain(|sheet| !sheet.is(State::Dead));
    let (is_alone, is_met) = (victims.len() == 1, victims.iter().any(|sheet| !sheet.is_in_reserve()));
    let (mut story, mut left_to_do) = (Story::default(), Vec::new());
    for sheet in &mut victims {
        let (heading, events) = hazard.harm(sheet, &mut tx.dice());
        let (is_tested, mut part) = (events.iter().any(|event| matches!(event, Event::Tested(..))), Story::default());
        sheet.save(tx).await?;
        part.about(&sheet.who(), heading)
            .amend(adding(ground.map(|dice| phrase!("rpg-ground", dice = signed(dice)))))
            .amend(adding(fd.filter(|_| !is_tested).map(|fd| phrase!("rpg-fd-unused", fd = signed(fd)))));
        part.events(&sheet.who(), events);
        story.append_apart(part);
        match prompts(tx, sheet, is_secret).await? {
            // Its button would name it to the table.
            _ if sheet.is_in_reserve() && is_met => {}
            own if is_alone || own.is_empty() => left_to_do.extend(own),
            _ => left_to_do.push(Prompt::Follow(sheet.id(), sheet.name.clone())),
        }
    }
    if is_secret || !is_met {
        story.narrow_to(Audience::Gms);
    }
    tell_of(tx, &Vec::from_iter(victims.iter().map(CastMember::id)), story, Undo::Gm, left_to_do).await
}

/// In a fight, it is the tracker that counts the rounds.
pub async fn prompts(view: &View, sheet: &CastMember, with_secrets: bool) -> Result<Vec<Prompt>> {
    let is_fighting = sheet.is_fighting(view).await?;
    let round =
        (sheet.is_counting(with_secrets) && !is_fighting).then(|| Prompt::NextRound(sheet.id(), sheet.revision()));
    let rescue = sheet.needs_rescue(is_fighting).then(|| Prompt::Rescue(sheet.id()));
    let thaw = (sheet.is(State::Frozen) && !is_fighting).then(|| Prompt::Lift(sheet.id(), State::Frozen));
    Ok(round.into_iter().chain(rescue).chain(thaw).collect())
}

/// Where things stand for someone in danger.
pub struct Plight {
    pub status: Phrase,
    /// What just happened, if anything did.
    pub account: Option<Account>,
    pub prompts: Vec<Prompt>,
    /// For a GM alone.
    pub is_secret: bool,
    pub sequel: Option<FightNews>,
}

impl Plight {
    async fn of(view: &View, sheet: &CastMember, is_secret: bool) -> Result<Self> {
        let lens = if is_secret { view.own_lens() } else { view.table_lens() };
        let status = phrases::status(&sheet.name, seen::by_id(&lens, sheet.id()).await?.health());
        Ok(Self { status, account: None, prompts: prompts(view, sheet, is_secret).await?, is_secret, sequel: None })
    }
}

pub async fn follow(view: &View, character: Option<&Whom>) -> Result<Plight> {
    let sheet = cast::acting(view, character).await?;
    Plight::of(view, &sheet, sheet.is_in_reserve() || (view.is_gm() && !phrases::secrets(&sheet).is_empty())).await
}

/// Nothing happens unless the sheet is still at that revision, so a double click counts one round.
pub async fn next_round(tx: &Tx, id: RecordId, revision: u32, in_private: bool) -> Result<Plight> {
    let mut sheet = CastMember::load(tx, id).await?;
    tx.require_owner(sheet.owner()).await?;
    let mut step = None;
    if revision == sheet.revision() && !sheet.is_fighting(tx).await? {
        rights::require_unbound(tx, &sheet).await?;
        step = Some((phrase!("rpg-hazard.round"), sheet.end_round(&mut tx.dice())));
    }
    go_on(tx, sheet, step, in_private).await
}

/// For a GM, or whoever plays someone who is able to help, be it the victim.
pub async fn rescue(tx: &Tx, id: RecordId, in_private: bool) -> Result<Plight> {
    let mut victim = CastMember::load(tx, id).await?;
    if victim.is_in_reserve() {
        tx.require_gm()?;
    }
    if !(tx.is_gm() || (tx.may_act_for(victim.owner()) && victim.is_able())) {
        let rescuer = cast::acting(tx, None).await?;
        if !rescuer.is_able() {
            return Err(refusal!("rpg-cannot-act", who = &rescuer.name));
        }
    }
    let is_fighting = victim.is_fighting(tx).await?;
    let step = victim.needs_rescue(is_fighting).then(|| (phrase!("rpg-hazard.rescue"), victim.rescue(is_fighting)));
    go_on(tx, victim, step, in_private).await
}

/// A GM ends a fright, or a convalescence.
pub async fn lift(tx: &Tx, id: RecordId, state: State, in_private: bool) -> Result<Plight> {
    tx.require_gm()?;
    let mut sheet = CastMember::load(tx, id).await?;
    let step = sheet.is(state).then(|| (phrase!("rpg-hazard.lift"), sheet.shed(|each| each.state == state)));
    go_on(tx, sheet, step, in_private).await
}

async fn go_on(tx: &Tx, mut sheet: CastMember, step: Option<(Phrase, Vec<Event>)>, in_private: bool) -> Result<Plight> {
    // What a GM counts in private stays behind the screen, as does a foe that has since gone to the reserve.
    let is_secret = tx.is_gm() && (in_private || sheet.is_in_reserve());
    let Some((heading, events)) = step else { return Plight::of(tx, &sheet, is_secret).await };
    sheet.save(tx).await?;
    let mut story = Story::default();
    story.about(&sheet.who(), heading);
    story.events(&sheet.who(), events);
    if is_secret {
        story.narrow_to(Audience::Gms);
    }
    let account = Some(tell(tx, story, Undo::Gm).await?.account);
    Ok(Plight { account, sequel: sequel(tx, &[sheet.id()]).await?, ..Plight::of(tx, &sheet, is_secret).await? })
}
