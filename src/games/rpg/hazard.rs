//! `/rpg-hazard`, and the card that counts a danger's rounds outside a fight.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateButton};

use super::{
    ARSENAL,
    cast::{self, Sheet, own_names},
    combat, edit, embed, rights,
    story::{Story, Subject, UNTIL_TOLD},
    tell,
};
use crate::{
    dice::Dice,
    rules::rpg::{
        arsenal::Craft,
        character::Character,
        check::Check,
        condition::{Lasts, State},
        event::{Cause, Event},
        hazard::{Ailment, Fire},
    },
    table::{Phrase, RecordId, Result, Tx, Undo, View, phrase, refusal},
    ui::{Answer, Button, Call, Choice, Command, Context, Press, Reply, limits, plain},
};

pub fn commands() -> Vec<Command> {
    vec![fall(), fire(), asphyxia(), explosion(), poison(), damage(), follow()]
}

/// The book's rocks add one die to a fall. Only a GM adds or takes off more.
const USUAL_GROUND: i32 = 1;

/// `with_secrets` is for a card that only a GM sees.
fn status(sheet: &Sheet, with_secrets: bool) -> Phrase {
    let secrets = if with_secrets { tell::secrets(sheet) } else { Vec::new() };
    match [tell::health(sheet, sheet.is_foe()), secrets].concat() {
        health if health.is_empty() => phrase!("rpg-name", who = &sheet.name),
        health => phrase!("rpg-status", who = &sheet.name, health = health),
    }
}

/// In a fight, it is the tracker that counts the rounds.
pub async fn buttons(view: &View, sheet: &Sheet, with_secrets: bool) -> Result<Vec<CreateButton>> {
    let mut buttons = Vec::new();
    let is_fighting = combat::involves(view, sheet).await?;
    if sheet.is_counting(with_secrets) && !is_fighting {
        let next = Danger::Round(sheet.id(), sheet.revision());
        buttons.push(next.button(plain!(view.language(), "rpg-next-round")).style(ButtonStyle::Primary));
    }
    if sheet.needs_rescue(is_fighting) {
        buttons
            .push(Danger::Rescue(sheet.id()).button(plain!(view.language(), "rpg-rescue")).style(ButtonStyle::Success));
    }
    Ok(buttons)
}

async fn status_card(view: &View, sheet: &Sheet, with_secrets: bool) -> Result<Reply> {
    let status = view.language().say(status(sheet, with_secrets));
    Ok(Reply::card(embed(&status)).buttons(buttons(view, sheet, with_secrets).await?))
}

/// Saves and tells what befell the sheet, under that heading.
async fn befall(tx: &Tx, sheet: &mut Sheet, heading: Phrase, events: Vec<Event>) -> Result<Story> {
    sheet.save(tx).await?;
    let (who, mut story): (Subject, Story) = ((&*sheet).into(), Story::default());
    story.about(&who, heading);
    story.events(&who, events);
    Ok(story)
}

/// A hazard's heading, and those of its options that are the GM's to set.
struct Peril {
    heading: Phrase,
    fd: Option<i32>,
    ground: Option<i32>,
    secret: Option<bool>,
}

impl From<Phrase> for Peril {
    fn from(heading: Phrase) -> Self {
        Self { heading, fd: None, ground: None, secret: None }
    }
}

async fn strike(
    ctx: Context<'_>,
    character: Option<String>,
    peril: impl Into<Peril>,
    harm: impl FnOnce(&mut Character, &mut Dice) -> Vec<Event> + Send,
) -> Result {
    let Peril { heading, fd, ground, secret } = peril.into();
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let is_secret = rights::secrecy(&tx, secret)?;
            rights::require_usual_fd(&tx, fd)?;
            if ground.is_some_and(|dice| dice.abs() > USUAL_GROUND) && !tx.is_gm() {
                return Err(refusal!("rpg-ground-bounds", most = USUAL_GROUND));
            }
            let mut sheet = cast::acting(&tx, character.as_deref()).await?;
            if sheet.is(State::Dead) {
                return Err(refusal!("rpg-is-dead", who = &sheet.name));
            }
            let events = harm(&mut sheet, &mut tx.dice());
            let is_tested = events.iter().any(|event| matches!(event, Event::Tested(..)));
            let mut story = befall(&tx, &mut sheet, heading, events).await?;
            story.lines[0]
                .detail(ground.map(|dice| phrase!("rpg-ground", dice = tell::signed(dice))))
                .detail(fd.filter(|_| !is_tested).map(|fd| phrase!("rpg-fd-unused", fd = tell::signed(fd))));
            if is_secret {
                story.hush();
            }
            story.publish_with(&tx, Undo::Gm, buttons(&tx, &sheet, is_secret).await?).await
        })
        .await
}

#[poise::command(slash_command)]
async fn fall(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 270]
    metres: u32,
    #[min = -10]
    #[max = 10]
    ground: Option<i32>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let peril = Peril { fd, ground, ..phrase!("rpg-hazard.fall", metres = metres).into() };
    strike(ctx, character, peril, move |sheet, dice| {
        let acrobatics = sheet.score(sheet.craft(Craft::Acrobatics, &ARSENAL));
        sheet.fall(metres, ground.unwrap_or(0), acrobatics.map(|score| Check { score, fd: fd.unwrap_or(0) }), dice)
    })
    .await
}

#[poise::command(slash_command)]
async fn fire(
    ctx: Context<'_>,
    source: Choice<Fire>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let Choice(fire) = source;
    strike(ctx, character, phrase!("rpg-hazard.fire", fire = fire), move |sheet, dice| sheet.burn(fire, dice)).await
}

#[poise::command(slash_command)]
async fn asphyxia(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let harm = |sheet: &mut Character, _: &mut Dice| sheet.run_out_of_air(Lasts::UntilRescued).into_iter().collect();
    strike(ctx, character, phrase!("rpg-hazard.asphyxia"), harm).await
}

#[poise::command(slash_command)]
async fn explosion(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 1000]
    metres: u32,
    #[min = 1]
    #[max = 100]
    power: Option<u32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    const HOME_MADE_BOMB: u32 = 10;
    let power = power.unwrap_or(HOME_MADE_BOMB);
    let heading = phrase!("rpg-hazard.explosion", power = power, metres = metres);
    strike(ctx, character, heading, move |sheet, dice| sheet.blast(power, metres, dice)).await
}

#[poise::command(slash_command)]
async fn poison(
    ctx: Context<'_>,
    #[max_length = 20] loss: String,
    disease: Option<bool>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[min = 0]
    #[max = 30]
    charisma: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
    secret: Option<bool>,
) -> Result {
    let is_disease = disease == Some(true);
    let ailment = Ailment {
        loss: edit::formula(&loss)?,
        is_disease,
        fd,
        charisma: charisma.unwrap_or(0),
        is_secret: secret == Some(true),
    };
    let peril = Peril { fd, secret, ..phrase!("rpg-hazard.poison", disease = is_disease).into() };
    strike(ctx, character, peril, move |sheet, dice| sheet.expose(ailment, dice)).await
}

#[poise::command(slash_command)]
async fn damage(
    ctx: Context<'_>,
    #[max_length = 20] loss: String,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let loss = edit::formula(&loss)?;
    strike(ctx, character, phrase!("rpg-hazard.damage"), move |sheet, dice| sheet.hurt(Cause::Wound, loss, dice)).await
}

#[poise::command(slash_command)]
async fn follow(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .show(UNTIL_TOLD, |view, _| async move {
            let sheet = cast::acting(&view, character.as_deref()).await?;
            let is_secret = sheet.is_in_reserve() || (view.is_gm() && !tell::secrets(&sheet).is_empty());
            let answer = if is_secret { Answer::Private } else { Answer::Public };
            Ok(status_card(&view, &sheet, is_secret).await?.to(answer))
        })
        .await
}

#[derive(Serialize, Deserialize)]
pub enum Danger {
    /// With the revision of the sheet that it was drawn for.
    Round(RecordId, u32),
    Rescue(RecordId),
}

/// The sheet in danger, if the presser is a GM or plays someone who is able to help, be it the victim.
async fn within_reach(view: &View, id: RecordId) -> Result<Sheet> {
    let victim = Sheet::load(view, id).await?.ok_or_else(|| refusal!("record-gone"))?;
    if victim.is_in_reserve() {
        view.require_gm()?;
    }
    if view.is_gm() || (view.may_act_for(victim.owner()) && victim.is_able()) {
        return Ok(victim);
    }
    let rescuer = cast::acting(view, None).await?;
    if rescuer.is_able() { Ok(victim) } else { Err(refusal!("rpg-cannot-act", who = &rescuer.name)) }
}

impl Button for Danger {
    const SCOPE: &'static str = "rpg-danger";
}

impl Press for Danger {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, _| async move {
            let mut sheet = match self {
                Self::Round(id, _) => Sheet::pressed(&tx, id).await?,
                Self::Rescue(id) => within_reach(&tx, id).await?,
            };
            let is_fighting = combat::involves(&tx, &sheet).await?;
            // A public card tells no more of a foe that has since gone to the reserve.
            let is_hidden = sheet.is_in_reserve() && !call.is_private(Answer::Redraw);
            let answer = if is_hidden { Answer::Private } else { Answer::Redraw };
            // What a GM counts on a private card stays behind the screen.
            let is_secret = tx.is_gm() && call.is_private(answer);
            let (heading, events) = match self {
                Self::Round(_, revision) if revision == sheet.revision() && !is_fighting => {
                    rights::require_unbound(&tx, &sheet)?;
                    (phrase!("rpg-hazard.round"), sheet.end_round(&mut tx.dice()))
                }
                Self::Rescue(_) if sheet.needs_rescue(is_fighting) => {
                    (phrase!("rpg-hazard.rescue"), sheet.rescue(is_fighting))
                }
                _ => return Ok(status_card(&tx, &sheet, is_secret).await?.to(answer)),
            };
            // The card replaces the one that told of the danger, so it says where things stand.
            let status = tx.language().say(status(&sheet, is_secret));
            let mut story = befall(&tx, &mut sheet, heading, events).await?;
            if is_secret {
                story.hush();
            }
            let card = story.card(&tx, Undo::Gm).await?.buttons(buttons(&tx, &sheet, is_secret).await?);
            Ok(card.saying(limits::clip(&status, limits::CONTENT)).to(answer))
        })
        .await
    }
}
