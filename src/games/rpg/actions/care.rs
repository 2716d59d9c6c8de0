//! Healing, resting, and setting a condition by hand.

use super::{
    battle::tell_of,
    cast,
    narration::{Difficulty, Narrate, Protagonist, adding},
    ordeal, rights,
    sheet::formula,
    telling::{Telling, tell},
    vitals::Health,
};
use crate::{
    campaign::{Span, clock},
    dice::Dice,
    games::rpg::records::{ARSENAL, Battle, CastMember, Whom, abilities::is_called, phrases},
    rules::rpg::{
        care::Care,
        check::Check,
        condition::{Condition, Lasts, State},
        time::{DAY_HOURS, HOUR_MINUTES},
    },
    table::{Audience, RecordId, Result, Story, Tx, Undo, View, phrase, refusal},
    text::Word,
};

/// The fight that the healer or the patient is in, when a player gives the care.
pub(super) async fn fight_around(view: &View, by: Option<&CastMember>, patient: &CastMember) -> Result<Option<Battle>> {
    let is_concerned = |it: &Battle| !view.is_gm() && by.into_iter().chain([patient]).any(|sheet| it.has(sheet));
    Ok(Battle::load(view).await?.filter(is_concerned))
}

/// One attempt at care, before its die. A typed `skill` stands in for the healer's.
pub struct Treatment {
    pub(super) healer: Option<CastMember>,
    pub(super) patient: CastMember,
    pub(super) skill: Option<i32>,
}

impl Treatment {
    pub async fn of(view: &View, character: Option<&Whom>, patient: &Whom, skill: Option<i32>) -> Result<Self> {
        let (healer, patient) = (cast::try_acting(view, character).await?, cast::find(view, patient).await?);
        if patient.is(State::Dead) {
            return Err(refusal!("rpg-is-dead", who = &patient.name));
        } else if let Some(healer) = healer.as_ref().filter(|healer| healer.is_inert() || healer.is(State::Frozen)) {
            return Err(refusal!("rpg-cannot-act", who = &healer.name));
        } else if skill.is_some() && !view.may_act_for(patient.owner()) {
            return Err(refusal!("rpg-heal-typed", who = &patient.name));
        }
        Ok(Self { healer, patient, skill })
    }

    pub(super) fn score(&self, care: Care) -> Result<i32> {
        self.skill.or_else(|| care.score(self.healer.as_deref()?, &ARSENAL)).ok_or_else(|| refusal!("rpg-no-healer"))
    }

    /// Tells the test, and says whether it succeeds.
    pub(super) fn roll(&self, view: &View, care: Care, fd: Option<i32>, dice: &mut Dice) -> Result<(Story, bool)> {
        let outcome = Check { score: self.score(care)?, fd: fd.unwrap_or(care.usual_fd()) }.roll(dice);
        let who = Protagonist::of(view, self.healer.as_ref());
        let what = if self.healer.as_ref().is_some_and(|healer| healer.id() == self.patient.id()) {
            who.trying(care)
        } else {
            phrase!("rpg-treating", who = &who.name, care = care, patient = &self.patient.name)
        };
        let waived = fd.filter(|fd| *fd == 0 && care.usual_fd() != 0 && !who.is_foe());
        let (mut story, mut test) = (Story::default(), Story::default());
        test.test(&who, what, outcome, Difficulty::Known).amend(adding(waived.map(phrases::fd)));
        // A healer in reserve stays unknown, but their patient knows of the healing.
        story.append_apart(test);
        Ok((story, outcome.is_success()))
    }
}

/// In a fight, a player's costs the healer's turn.
pub async fn first_aid(tx: &Tx, treatment: Treatment, fd: Option<i32>) -> Result<Telling> {
    rights::require_usual_fd(tx, fd)?;
    let mut fight = fight_around(tx, treatment.healer.as_ref(), &treatment.patient).await?;
    if let Some(battle) = &mut fight {
        battle.spend_turn(treatment.healer.as_ref().ok_or_else(|| refusal!("rpg-not-in-fight"))?)?;
    }
    if treatment.patient.is_past_first_aid() {
        return Err(refusal!("rpg-already-bandaged", who = &treatment.patient.name));
    }
    let mut dice = tx.dice();
    let ((mut story, is_success), mut patient) =
        (treatment.roll(tx, Care::FirstAid, fd, &mut dice)?, treatment.patient);
    let events = if is_success { patient.bandage(&mut dice) } else { Vec::new() };
    story.events(&patient.who(), events);
    if let Some(battle) = fight {
        return battle.carry_on(tx, patient, story, &mut dice).await;
    }
    patient.save(tx).await?;
    tell_of(tx, &[patient.id()], story, Undo::Gm, Vec::new()).await
}

/// From whoever the actor plays in the fight.
pub async fn first_aid_in_fight(tx: &Tx, patient: RecordId) -> Result<Telling> {
    let healer = Whom::Id(RecordId(Battle::running(tx).await?.acting(tx, None)?.0));
    first_aid(tx, Treatment::of(tx, Some(&healer), &Whom::Id(patient), None).await?, None).await
}

/// One day, unless told otherwise. When a GM rests the whole party, that time passes on the table's clock.
pub async fn rest(tx: &Tx, character: Option<&Whom>, days: Option<u16>, hours: Option<u16>) -> Result<Telling> {
    let (days, hours) = (days.unwrap_or(hours.is_none().into()), hours.unwrap_or(0));
    let sheets = cast::concerned(tx, character).await?;
    let names: Vec<_> = sheets.iter().map(|sheet| &sheet.name).collect();
    let mut time = Vec::from_iter((days > 0).then(|| phrase!("rpg-days", n = days)));
    time.extend((hours > 0 || days == 0).then(|| phrase!("rpg-lasts.hours", n = hours)));
    let (mut story, mut dice) = (Story::opening(phrase!("rpg-rest", names = names, time = time)), tx.dice());
    for sheet in &sheets {
        if sheet.is_fighting(tx).await? {
            return Err(refusal!("rpg-rest-in-fight", who = &sheet.name));
        } else if sheet.is_in_danger() {
            return Err(refusal!("rpg-rest-in-danger", who = &sheet.name));
        } else if sheet.is(State::Convalescent) && !tx.is_gm() && tx.has_gm().await? {
            return Err(refusal!("rpg-rest-convalescing", who = &sheet.name));
        }
        rights::require_unbound(tx, sheet).await?;
    }
    let hours = days * DAY_HOURS + hours;
    let is_everyones = tx.is_gm() && character.is_none() && tx.actor().private_thread.is_none();
    let on_the_clock = Span::try_from(u32::from(hours) * HOUR_MINUTES).ok().filter(|_| is_everyones);
    if let Some(span) = on_the_clock {
        story.append(clock::advance(tx, Some(&Health), span).await?);
    }
    for id in sheets.iter().map(CastMember::id) {
        let mut sheet = CastMember::load(tx, id).await?;
        let events =
            if on_the_clock.is_some() { Vec::from_iter(sheet.recover(hours)) } else { sheet.rest(hours, &mut dice) };
        story.events(&sheet.who(), events);
        sheet.save(tx).await?;
    }
    Ok(Telling { earlier: ordeal::outdated(tx, None).await?, ..tell(tx, story, Undo::Gm).await? })
}

pub fn state_named(name: &str) -> Result<State> {
    let state = State::ALL.iter().copied().find(|state| is_called(*state, name)).or(State::from_word(name));
    state.ok_or_else(|| refusal!("rpg-unknown-state", typed = name))
}

pub async fn set_condition(
    tx: &Tx,
    character: Option<&Whom>,
    state: State,
    is_removal: bool,
    rounds: Option<u16>,
    loss: Option<&str>,
) -> Result<Telling> {
    let usual = Condition::of(state);
    let loss = loss.map(formula).transpose()?;
    if is_removal && (loss.is_some() || rounds.is_some()) {
        return Err(refusal!("rpg-removal-figures"));
    } else if loss.is_some() && usual.loss.is_none() {
        return Err(refusal!("rpg-no-drain", state = usual.state));
    }
    let given = Condition { lasts: rounds.map_or(usual.lasts, Lasts::Rounds), loss: loss.or(usual.loss), ..usual };
    let mut sheet = cast::acting(tx, character).await?;
    let (is_binding, was_shown) = (given.state.is_the_gms_to_lift(), sheet.shows(given.state));
    if is_removal && is_binding && was_shown && !tx.is_gm() {
        return Err(refusal!("rpg-gm-lifts", who = &sheet.name, state = given.state));
    }
    let events = if is_removal {
        sheet.shed(|each| each.state == given.state && (tx.is_gm() || !each.is_secret))
    } else {
        sheet.suffer(given).into_iter().collect()
    };
    if events.is_empty() {
        return Err(refusal!("rpg-state-unchanged", who = &sheet.name, state = given.state, remove = is_removal));
    }
    sheet.save(tx).await?;
    let mut story = Story::default();
    story.events(&sheet.who(), events);
    if is_removal && !was_shown {
        story.narrow_to(Audience::Gms);
    }
    let undo = if is_binding { Undo::Gm } else { Undo::Actor };
    let is_followed = !is_removal && ordeal::is_called_for(tx, &sheet, false).await?;
    tell_of(tx, &[sheet.id()], story, undo, Vec::from_iter(is_followed.then(|| sheet.id()))).await
}
