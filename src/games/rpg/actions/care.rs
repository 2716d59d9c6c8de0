//! Healing, resting, and setting a condition by hand.

use super::{
    cast, hazard,
    narration::{Difficulty, Narrate, Protagonist, adding},
    rights,
    sheet::formula,
    telling::{Telling, tell},
    vitals::Health,
};
use crate::{
    campaign::{Span, clock},
    games::rpg::records::{ARSENAL, Battle, CastMember, Whom, abilities::is_called, phrases},
    rules::rpg::{
        care::{Care, DAY_HOURS, HOUR_MINUTES},
        check::Check,
        condition::{Condition, Lasts, State},
    },
    table::{Audience, RecordId, Result, Story, Tx, Undo, View, phrase, refusal},
    text::Word,
};

/// In a fight, a player's care is first aid and costs the healer's turn. Returns the fight if so.
async fn take_turn(view: &View, care: Care, by: Option<&CastMember>, patient: &CastMember) -> Result<Option<Battle>> {
    let is_concerned = |it: &Battle| !view.is_gm() && by.into_iter().chain([patient]).any(|sheet| it.has(sheet));
    let Some(mut battle) = Battle::load(view).await?.filter(is_concerned) else { return Ok(None) };
    if care == Care::Surgery {
        return Err(refusal!("rpg-surgery-in-fight"));
    }
    battle.spend_turn(by.ok_or_else(|| refusal!("rpg-not-in-fight"))?)?;
    Ok(Some(battle))
}

pub async fn heal(
    tx: &Tx,
    character: Option<&Whom>,
    patient: &Whom,
    care: Care,
    skill: Option<i32>,
    fd: Option<i32>,
) -> Result<Telling> {
    rights::require_usual_fd(tx, fd)?;
    let healer = cast::try_acting(tx, character).await?;
    let mut patient = cast::find(tx, patient).await?;
    if patient.is(State::Dead) {
        return Err(refusal!("rpg-is-dead", who = &patient.name));
    } else if let Some(healer) = healer.as_ref().filter(|healer| healer.is_inert()) {
        return Err(refusal!("rpg-cannot-act", who = &healer.name));
    }
    if skill.is_some() && !tx.may_act_for(patient.owner()) {
        return Err(refusal!("rpg-heal-typed", who = &patient.name));
    }
    let fight = take_turn(tx, care, healer.as_ref(), &patient).await?;
    if care == Care::FirstAid && patient.is_past_first_aid() {
        return Err(refusal!("rpg-already-bandaged", who = &patient.name));
    }
    let score = skill.or_else(|| care.score(healer.as_deref()?, &ARSENAL));
    let check = Check { score: score.ok_or_else(|| refusal!("rpg-no-healer"))?, fd: fd.unwrap_or(care.usual_fd()) };
    let who = Protagonist::of(tx, healer.as_ref());
    let (mut story, mut dice) = (Story::default(), tx.dice());
    let outcome = check.roll(&mut dice);
    let what = if healer.is_some_and(|healer| healer.id() == patient.id()) {
        who.trying(care)
    } else {
        phrase!("rpg-treating", who = &who.name, care = care, patient = &patient.name)
    };
    let waived = fd.filter(|fd| *fd == 0 && care.usual_fd() != 0 && !who.is_foe());
    story.test(&who, what, outcome, Difficulty::Known).amend(adding(waived.map(phrases::fd)));
    let events = if outcome.is_success() { patient.treat(care, &mut dice) } else { Vec::new() };
    story.events(&patient.who(), events);
    match fight {
        Some(battle) => battle.carry_on(tx, patient, story, &mut dice).await,
        None => {
            patient.save(tx).await?;
            tell(tx, story, Undo::Gm).await
        }
    }
}

/// First aid, from whoever the actor plays in the fight.
pub async fn heal_in_fight(tx: &Tx, patient: RecordId) -> Result<Telling> {
    let healer = RecordId(Battle::running(tx).await?.acting(tx, None)?.0);
    heal(tx, Some(&Whom::Id(healer)), &Whom::Id(patient), Care::FirstAid, None, None).await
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
        }
        rights::require_unbound(tx, sheet)?;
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
    tell(tx, story, Undo::Gm).await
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
    Ok(tell(tx, story, undo).await?.prompting(hazard::prompts(tx, &sheet, false).await?))
}
