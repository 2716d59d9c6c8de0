//! Healing, resting, and setting a condition by hand.

use serenity::all::CreateAutocompleteResponse;

use super::{
    ARSENAL,
    cast::{self, Sheet, all_names, own_names},
    check::is_called,
    combat::{self, Scene},
    edit, hazard, rights,
    story::{Story, Subject, UNTIL_TOLD},
    tell::{self, trying},
};
use crate::{
    rules::rpg::{
        care::{Care, DAY_HOURS},
        check::Check,
        condition::{Condition, Lasts, State},
        event::Event,
    },
    table::{Phrase, Result, Undo, View, phrase, refusal},
    text::Word,
    ui::{Answer, Choice, Command, Context, suggest},
};

pub fn commands() -> Vec<Command> {
    vec![heal(), rest(), condition()]
}

/// In a fight, a player's care is first aid and costs the healer's turn. Returns the fight if so.
async fn take_the_turn(view: &View, care: Care, healer: Option<&Sheet>, patient: &Sheet) -> Result<Option<Scene>> {
    let is_concerned =
        |scene: &Scene| !view.is_gm() && healer.into_iter().chain([patient]).any(|sheet| scene.has(sheet));
    let Some(mut scene) = Scene::load(view).await?.filter(is_concerned) else { return Ok(None) };
    if care == Care::Surgery {
        return Err(refusal!("rpg-surgery-in-fight"));
    }
    scene.spend_turn(healer.ok_or_else(|| refusal!("rpg-not-in-fight"))?)?;
    Ok(Some(scene))
}

#[poise::command(slash_command)]
async fn heal(
    ctx: Context<'_>,
    #[autocomplete = "all_names"]
    #[max_length = 64]
    patient: String,
    care: Option<Choice<Care>>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[min = 0]
    #[max = 100]
    skill: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let Choice(care) = care.unwrap_or_default();
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            rights::require_usual_fd(&tx, fd)?;
            let healer = cast::try_acting(&tx, character.as_deref()).await?;
            let mut patient = cast::named(&tx, &patient).await?;
            if patient.is(State::Dead) {
                return Err(refusal!("rpg-is-dead", who = &patient.name));
            } else if let Some(healer) = healer.as_ref().filter(|healer| healer.is_inert()) {
                return Err(refusal!("rpg-cannot-act", who = &healer.name));
            }
            if skill.is_some() && !tx.may_act_for(patient.owner()) {
                return Err(refusal!("rpg-heal-typed", who = &patient.name));
            }
            let fight = take_the_turn(&tx, care, healer.as_ref(), &patient).await?;
            if care == Care::FirstAid && patient.is_past_first_aid() {
                return Err(refusal!("rpg-already-bandaged", who = &patient.name));
            }
            let score = skill.or_else(|| care.score(healer.as_deref()?, &ARSENAL));
            let check =
                Check { score: score.ok_or_else(|| refusal!("rpg-no-healer"))?, fd: fd.unwrap_or(care.usual_fd()) };
            let who = healer.as_ref().map_or_else(|| Subject::actor(&tx), Subject::from);
            let (mut story, mut dice) = (Story::default(), tx.dice());
            let outcome = check.roll(&mut dice);
            let what = if healer.is_some_and(|healer| healer.id() == patient.id()) {
                trying(&who, care)
            } else {
                phrase!("rpg-treating", who = &who.name, care = care, patient = &patient.name)
            };
            story.feature(&Subject::from(&patient));
            let waived = fd.filter(|fd| *fd == 0 && care.usual_fd() != 0 && !who.is_foe());
            story.test(&who, what, outcome, false).detail(waived.map(tell::fd));
            if outcome.is_success() {
                let events = patient.treat(care, &mut dice);
                story.events(&Subject::from(&patient), events);
            }
            match fight {
                Some(scene) => Ok(scene.carry_on(&tx, patient, story, &mut dice).await?.to(Answer::Public)),
                None => {
                    patient.save(&tx).await?;
                    story.publish(&tx, Undo::Gm).await
                }
            }
        })
        .await
}

#[poise::command(slash_command)]
async fn rest(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 60]
    days: Option<u16>,
    #[min = 0]
    #[max = 23]
    hours: Option<u16>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let (days, hours) = (days.unwrap_or(hours.is_none().into()), hours.unwrap_or(0));
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let (mut story, mut dice) = (Story::default(), tx.dice());
            let sheets = cast::concerned(&tx, character.as_deref()).await?;
            let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.to_string()).collect();
            let spans = [
                (days > 0).then(|| phrase!("rpg-days", n = days)),
                (hours > 0 || days == 0).then(|| phrase!("rpg-lasts.hours", n = hours)),
            ];
            story.say(
                None,
                phrase!("rpg-rest", names = names, time = spans.into_iter().flatten().collect::<Vec<Phrase>>()),
            );
            for mut sheet in sheets {
                if combat::involves(&tx, &sheet).await? {
                    return Err(refusal!("rpg-rest-in-fight", who = &sheet.name));
                } else if sheet.is_in_danger() {
                    return Err(refusal!("rpg-rest-in-danger", who = &sheet.name));
                }
                rights::require_unbound(&tx, &sheet)?;
                story.feature(&Subject::from(&sheet));
                let events = sheet.rest(days * DAY_HOURS + hours, &mut dice);
                story.events(&Subject::from(&sheet), events);
                sheet.save(&tx).await?;
            }
            story.publish(&tx, Undo::Gm).await
        })
        .await
}

/// The sheet's own come first, since those are the ones to remove.
async fn states(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (language, sheet) = (ctx.data().actor().language, cast::being_completed(ctx).await);
    let mut states = State::ALL.to_vec();
    states.sort_by_key(|state| !sheet.as_ref().is_some_and(|sheet| sheet.shows(*state)));
    suggest(typed, states.into_iter().map(|state| language.plain(state)))
}

#[poise::command(slash_command)]
async fn condition(
    ctx: Context<'_>,
    #[autocomplete = "states"]
    #[max_length = 64]
    name: String,
    remove: Option<bool>,
    #[min = 0]
    #[max = 999]
    rounds: Option<u16>,
    #[max_length = 20] loss: Option<String>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let state = State::ALL.iter().copied().find(|state| is_called(*state, &name)).or(State::from_word(&name));
    let usual = Condition::of(state.ok_or_else(|| refusal!("rpg-unknown-state", typed = &name))?);
    let loss = loss.as_deref().map(edit::formula).transpose()?;
    let is_removal = remove == Some(true);
    if is_removal && (loss.is_some() || rounds.is_some()) {
        return Err(refusal!("rpg-removal-figures"));
    } else if loss.is_some() && usual.loss.is_none() {
        return Err(refusal!("rpg-no-drain", state = usual.state));
    }
    let given = Condition { lasts: rounds.map_or(usual.lasts, Lasts::Rounds), loss: loss.or(usual.loss), ..usual };
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let mut sheet = cast::acting(&tx, character.as_deref()).await?;
            let (is_binding, was_shown) = (given.state.is_the_gms_to_lift(), sheet.shows(given.state));
            if is_removal && is_binding && was_shown && !tx.is_gm() {
                return Err(refusal!("rpg-gm-lifts", who = &sheet.name, state = given.state));
            }
            let events: Vec<Event> = if is_removal {
                sheet.shed(|each| each.state == given.state && (tx.is_gm() || !each.is_secret))
            } else {
                sheet.suffer(given).into_iter().collect()
            };
            if events.is_empty() {
                return Err(refusal!(
                    "rpg-state-unchanged",
                    who = &sheet.name,
                    state = given.state,
                    remove = is_removal
                ));
            }
            sheet.save(&tx).await?;
            let mut story = Story::default();
            story.events(&Subject::from(&sheet), events);
            if is_removal && !was_shown {
                story.hush();
            }
            let undo = if is_binding { Undo::Gm } else { Undo::Actor };
            story.publish_with(&tx, undo, hazard::buttons(&tx, &sheet, false).await?).await
        })
        .await
}
