//! Opening a task, and the controls of its card.

use std::num::NonZeroU8;

use crate::{
    campaign::{Scene, foes},
    games::feerique::{
        actions::{self, fight},
        pages::{TaskPage, ask_effort, ask_method, ask_targets},
        records::{Task, TaskCard},
        screens::{
            alert,
            task::{self as cards, Control},
        },
    },
    rules::feerique::{Aspect, Character, Failure, Rating, Terms},
    table::{Id, Result, Tx, phrase, refusal},
    text::Name,
    ui::{Answer, Call, Choice, Command, Context, Given, Input, Press, Reply, Suggestions, Text, Within, suggest_from},
};

pub fn commands() -> Vec<Command> {
    vec![task(), resume()]
}

#[poise::command(slash_command)]
async fn task(
    ctx: Context<'_>,
    name: Name,
    obstruction: Within<u16, 1, 9999>,
    difficulty: Within<u16, 0, 999>,
    aspect: Option<Choice<Aspect>>,
    failure: Option<Choice<Failure>>,
    harder_beyond: Option<Within<u8, 0, 99>>,
    ruin_beyond: Option<Within<u8, 0, 99>>,
    falls: Option<bool>,
    streak: Option<Within<u8, 1, 99>>,
    skill: Option<Within<i16, -99, 99>>,
    secret: Option<bool>,
) -> Result {
    let task = Task {
        aspect: aspect.given(),
        skill: skill.given().map(Rating::clamped),
        terms: Terms {
            failure: failure.unwrap_or_default().0,
            harder_beyond: harder_beyond.given(),
            ruin_beyond: ruin_beyond.given(),
            streak: streak.given().and_then(NonZeroU8::new),
            falls: falls == Some(true),
        },
        ..Task::new(name, obstruction.0, difficulty.0, secret == Some(true))
    };
    // Anyone can read the options of a command that is answered in public.
    let answer = if task.secret { Answer::Private } else { Answer::Public };
    ctx.data()
        .act(answer, |tx, lens| async move {
            let id = actions::task::open(&tx, task).await?;
            let card = cards::lowest(&lens, id).await?;
            if answer == Answer::Public {
                return Ok(card);
            }
            Ok(Reply::card(cards::frame(lens.language(), &*lens.get(TaskCard::of(id)).await?)).then_public(card))
        })
        .await
}

/// Posts an open task's card again, for when it has scrolled away.
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>, #[autocomplete = "suggest_tasks"] name: Text<64>) -> Result {
    let scene = Scene::<Task>::here(&ctx.data().read().await?).await?;
    let id = scene.named(&name)?.ok_or_else(|| refusal!("feerique-task-unknown", name = &*name))?.id();
    ctx.data().show(Answer::Public, |lens| async move { cards::again(&lens, id).await }).await
}

async fn suggest_tasks(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(foes::<Task>(&lens).await?.iter().map(|task| task.name.to_string()).collect())
    })
    .await
}

impl Press for Control {
    async fn press(self, call: &Call) -> Result {
        let id = match self {
            Self::Direct(id) => return call.open(TaskPage(id)).await,
            Self::Try(id, _) | Self::TryWith(id, _) | Self::Strike(id) | Self::Defend(id) => id,
        };
        call.act(Answer::Redraw, |tx, lens| async move {
            let input = call.input();
            let follow_up = match self {
                Self::Try(_, drawn_at) => attempt(&tx, input, id, drawn_at, false).await?,
                Self::TryWith(_, drawn_at) => attempt(&tx, input, id, drawn_at, true).await?,
                Self::Defend(_) => defend(&tx, input, id).await?,
                _ => return strike(call, &tx, id).await,
            };
            let (live, mut stale) = (cards::live(&lens, id).await?, tx.changed());
            stale.retain(|record| *record != id.raw());
            let card = match (live, call.posted()) {
                (Some(live), Some(pressed)) if live != pressed => {
                    stale.push(id.raw());
                    cards::pointer(&lens, id).await?
                }
                (None, Some(pressed)) => {
                    tx.keep_live(cards::role(&lens, id).await?, pressed).await?;
                    cards::card(&lens, id).await?
                }
                _ => cards::card(&lens, id).await?,
            };
            Ok(card.then_post(follow_up).then_post(cards::refreshed(&lens, &stale).await?))
        })
        .await
    }
}

/// Gives what follows the card. The form also opens for whoever cannot roll as the task says.
async fn attempt(tx: &Tx, input: &Input, id: Id<Task>, drawn_at: u32, wants_the_form: bool) -> Result<Reply> {
    let (task, me) = (tx.get(id).await?, tx.me().id);
    if !task.takes_a_roll(me, drawn_at) {
        // Unlike a second click, a form that comes too late held choices.
        let late = Reply::news(tx.actor().language, phrase!("feerique-form-late", open = task.is_open()));
        return Ok(if wants_the_form { late.to(Answer::Private) } else { Reply::silence() });
    }
    let mut method = task.method(me);
    if wants_the_form || method.skill(tx).await.is_err() {
        method = ask_method(input, tx.active::<Character>(me).await?.as_deref(), &method)?;
    }
    Ok(alert::message(tx.language(), actions::task::attempt(tx, task, method, true).await?.as_ref()))
}

/// The pressed card keeps what it has told, and a new one notifies the targets.
async fn strike(call: &Call, tx: &Tx, id: Id<Task>) -> Result<Reply> {
    let (table, targets) = (tx.table_lens(), ask_targets(tx, call.input(), &*tx.get(id).await?).await?);
    tx.require_single(call.input().tap()).await?;
    let left = cards::folded(&table, id).await?;
    fight::strike(tx, id, &targets).await?;
    let is_live = cards::live(&table, id).await?.is_none_or(|live| Some(live) == call.posted());
    Ok(left.then_post(if is_live { cards::lowest(&table, id).await? } else { cards::again(&table, id).await? }))
}

async fn defend(tx: &Tx, input: &Input, id: Id<Task>) -> Result<Reply> {
    let foe = tx.get(id).await?;
    tx.require_single(input.tap()).await?;
    let sheet = tx.sheet_of::<Character>(&fight::defender(tx, &foe)?).await?;
    let effort = ask_effort(input, phrase!("feerique-fight.defence-of", who = &sheet.name).into(), &sheet)?;
    Ok(alert::message(tx.language(), fight::defend(tx, foe, effort).await?.as_ref()))
}
