//! `/rpg-combat`, and the controls of the fight's card.

use super::{
    options::{
        AttributeScore, Bonus, DiceText, Fd, List, MaxHp, Rating, Who, foe_names, gear_names, own_names, targets,
        weapons,
    },
    story::{narrate, narrate_as},
};
use crate::{
    games::rpg::{
        actions::{
            fight::{self, TypedAttack},
            foes,
            sheet::Edits,
            story::{Account, Telling},
        },
        records::{Battle, Fight},
        screens::{
            sheet::{self, FoesPage},
            telling,
            tracker::{self, FightControl},
        },
    },
    rules::rpg::{
        character::Figure,
        combat::{Manner, Order, Phase},
    },
    table::{Id, Result, Tx},
    text::Line,
    ui::{Answer, Call, Choice, Command, Context, Given, Press, Reply, Text, Within},
};

pub fn all() -> Vec<Command> {
    vec![start(), show(), attack(), declare(), join(), leave(), options(), end(), foe(), foes(), dismiss()]
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, #[autocomplete = "foe_names"] foes: Option<List>) -> Result {
    narrate_as(ctx.data(), Answer::Public, |tx| async move { fight::start(&tx, foes.as_deref()).await }).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    let draw = |view, language| async move { Ok(tracker::draw(language, &Battle::running(&view).await?)) };
    ctx.data().show(Answer::Public, draw).await
}

#[poise::command(slash_command)]
async fn attack(
    ctx: Context<'_>,
    #[autocomplete = "targets"] target: Who,
    #[autocomplete = "weapons"] weapon: Option<Text<64>>,
    manner: Option<Choice<Manner>>,
    metres: Option<Within<i32, 0, 10000>>,
    fd: Option<Fd>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let (manner, metres, fd) = (manner.given(), metres.given(), fd.given());
    let typed = TypedAttack { target: &target, weapon: weapon.as_deref(), manner, metres, fd };
    // An FD is the only option that may be a secret.
    let answer = if fd.is_some() { Answer::Private } else { Answer::Public };
    narrate_as(ctx.data(), answer, |tx| async move { fight::attack(&tx, character.as_deref(), typed).await }).await
}

#[poise::command(slash_command)]
async fn declare(
    ctx: Context<'_>,
    phase: Choice<Phase>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let character = character.as_deref();
    narrate_as(ctx.data(), Answer::Public, |tx| async move { fight::declare(&tx, character, phase.0).await }).await
}

#[poise::command(slash_command)]
async fn join(ctx: Context<'_>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    narrate_as(ctx.data(), Answer::Public, |tx| async move { fight::join(&tx, character.as_deref()).await }).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    narrate_as(ctx.data(), Answer::Public, |tx| async move { fight::leave(&tx, character.as_deref()).await }).await
}

#[poise::command(slash_command)]
async fn options(
    ctx: Context<'_>,
    order: Option<Choice<Order>>,
    duel: Option<bool>,
    criticals: Option<bool>,
) -> Result {
    let set = |tx| async move { fight::set_options(&tx, order.given(), duel, criticals).await };
    narrate_as(ctx.data(), Answer::Public, set).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result {
    narrate_as(ctx.data(), Answer::Public, |tx| async move { fight::end(&tx).await }).await
}

impl Press for FightControl {
    async fn press(self, call: &Call) -> Result {
        let pick = call.values().first().and_then(|value| serde_json::from_str(value).ok());
        match self {
            Self::Act(id, revision, act) => {
                redraw(call, id, |tx| async move { fight::act(&tx, id, revision, act, pick).await }).await
            }
            Self::Declare(id, who) => {
                redraw(call, id, |tx| async move { fight::declare_on_card(&tx, id, who, pick).await }).await
            }
            Self::Peek(_) => {
                let draw = |view, language| async move { Ok(tracker::secrets(language, &fight::peek(&view).await?)) };
                call.show(Answer::Private, draw).await
            }
        }
    }
}

async fn redraw<F: Future<Output = Result<Option<Telling>>>>(
    call: &Call,
    id: Id<Fight>,
    action: impl FnOnce(Tx) -> F,
) -> Result {
    call.act(Answer::Redraw, |tx, language| async move {
        tx.pressed_on(id, call.posted());
        let awaited = Battle::load(&tx).await?.and_then(|battle| battle.awaited());
        let Some(Telling { account, .. }) = action(tx.clone()).await? else { return Ok(tracker::over(language)) };
        let summons = match &account {
            Account::Fight(battle) if battle.awaited() != awaited => tracker::summons(&tx, language, battle),
            _ => None,
        };
        Ok(summons.into_iter().fold(telling::card(&tx, account), Reply::then_public))
    })
    .await
}

#[poise::command(slash_command)]
async fn foe(
    ctx: Context<'_>,
    name: Line<60>,
    hp: MaxHp,
    skill: Within<i32, 1, 40>,
    #[autocomplete = "gear_names"] gear: Option<List>,
    count: Option<Within<u32, 1, 20>>,
    vr: Option<Rating>,
    bdef: Option<Bonus>,
    bdeg: Option<Bonus>,
    body: Option<AttributeScore>,
    damage: Option<DiceText>,
    reserve: Option<bool>,
) -> Result {
    let figures = vec![
        (Figure::MaxHp, Some(hp.0)),
        (Figure::Root, Some(skill.0)),
        (Figure::Vr, vr.given()),
        (Figure::Bdef, bdef.given()),
        (Figure::Bdeg, bdeg.given()),
        (Figure::Body, body.given()),
    ];
    let edits = Edits { figures, gear: gear.given(), damage: damage.given(), ..Edits::default() };
    let (count, in_reserve) = (count.given().unwrap_or(1), reserve == Some(true));
    narrate(ctx, |tx| async move { foes::create(&tx, &name, edits, count, in_reserve).await }).await
}

#[poise::command(slash_command)]
async fn foes(ctx: Context<'_>, #[autocomplete = "foe_names"] name: Option<Who>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            Ok(sheet::foes(language, &foes::look_up(&view, name.as_deref()).await?, name.is_some()))
        })
        .await
}

impl Press for FoesPage {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Redraw, |view, language| async move {
            Ok(sheet::foes_page(language, &foes::look_up(&view, None).await?, self.0))
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn dismiss(ctx: Context<'_>, #[autocomplete = "foe_names"] name: Who) -> Result {
    narrate(ctx, |tx| async move { foes::dismiss(&tx, &name).await }).await
}
