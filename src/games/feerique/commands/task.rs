//! Opening a task, and the controls of its card.

use std::num::NonZeroU8;

use crate::{
    campaign::{Scene, foes},
    games::feerique::{
        actions,
        pages::{TaskPage, ask_method},
        records::{Task, TaskCard},
        screens::task::{Control, card, frame},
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
            let card = card(&lens, id).await?;
            if answer == Answer::Public {
                return Ok(card);
            }
            Ok(Reply::card(frame(lens.language(), &*lens.get(TaskCard::of(id)).await?)).then_public(card))
        })
        .await
}

/// Posts an open task's card again, for when it has scrolled away.
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>, #[autocomplete = "suggest_tasks"] name: Text<64>) -> Result {
    let scene = Scene::<Task>::here(&ctx.data().read().await?).await?;
    let id = scene.named(&name)?.ok_or_else(|| refusal!("feerique-task-unknown", name = &*name))?.id();
    ctx.data().show(Answer::Public, |lens| async move { card(&lens, id).await }).await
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
            Self::Try(id, _) | Self::TryWith(id, _) | Self::Failure(id, _) | Self::Stop(id) => id,
        };
        call.act(Answer::Redraw, |tx, lens| async move {
            tx.pressed_on(id, call.posted());
            match self {
                Self::Try(_, drawn_at) => drop(attempt(&tx, call.input(), id, drawn_at, false).await?),
                Self::TryWith(_, drawn_at) if !attempt(&tx, call.input(), id, drawn_at, true).await? => {
                    // Unlike a second click, a form that comes too late held choices.
                    let why = phrase!("feerique-form-late", open = tx.get(id).await?.is_open());
                    return Ok(card(&lens, id).await?.then_private(Reply::news(tx.actor().language, why)));
                }
                Self::Failure(_, failure) => actions::task::set_failure(&tx, id, failure).await?,
                Self::Stop(_) => actions::task::stop(&tx, id).await?,
                Self::TryWith(..) | Self::Direct(_) => {}
            }
            card(&lens, id).await
        })
        .await
    }
}

/// False if it came too late to roll. The form also opens for whoever cannot roll as the task says.
async fn attempt(tx: &Tx, input: &Input, id: Id<Task>, drawn_at: u32, wants_the_form: bool) -> Result<bool> {
    let (task, me) = (tx.get(id).await?, tx.me().id);
    if !task.takes_a_roll(me, drawn_at) {
        return Ok(false);
    }
    let mut method = task.method(me);
    if wants_the_form || method.skill(tx).await.is_err() {
        method = ask_method(input, tx.active::<Character>(me).await?.as_deref(), &method)?;
    }
    actions::task::attempt(tx, task, method).await.map(|()| true)
}
