//! Opening a task, and the buttons, the menu and the form of its card.

use std::num::NonZeroU8;

use crate::{
    games::feerique::{
        actions::{self, task::Tried},
        records::{Method, Task},
        screens::{
            self,
            task::{Control, card, peek},
        },
    },
    rules::feerique::{Aspect, Character, Failure, Rating, Terms},
    table::{Id, Result, phrase, refusal},
    text::{Name, Word, find_named},
    ui::{Answer, Call, Choice, Command, Context, Given, Press, Reply, Suggestions, Text, Within, suggest_from},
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
        .act(answer, |tx, language| async move {
            let task = actions::task::open(&tx, task).await?;
            let card = card(tx.language(), &task);
            Ok(if task.secret { peek(language, &task).then_public(card) } else { card })
        })
        .await
}

/// Posts an open task's card again, for when it has scrolled away.
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>, #[autocomplete = "suggest_tasks"] name: Text<64>) -> Result {
    ctx.data()
        .show(Answer::Public, |view, language| async move {
            let tasks = view.list::<Task>(None).await?;
            let task = find_named(&name, tasks.iter().map(|task| (&*task.name, task))).ok().flatten();
            Ok(card(language, task.ok_or_else(|| refusal!("feerique-task-unknown", name = &*name))?))
        })
        .await
}

async fn suggest_tasks(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        Ok(view.list::<Task>(None).await?.iter().map(|task| task.name.to_string()).collect())
    })
    .await
}

impl Press for Control {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Try(id, _) | Self::Adjust(id) => {
                let view = call.read().await?;
                let task = view.get(id).await?;
                let method = task.method(view.me().id);
                let is_ready = method.skill(&view).await.is_ok();
                let sheet = view.active::<Character>(view.me().id).await?;
                drop(view);
                match self {
                    Self::Try(_, revision) if is_ready => attempt(call, id, revision, method, false).await,
                    _ if task.is_open() => {
                        call.ask(screens::task::form(call.actor().language, &task, &method, sheet.as_deref())).await
                    }
                    _ => call.show(Answer::Redraw, |_, language| async move { Ok(card(language, &task)) }).await,
                }
            }
            Self::Form(id, revision) => {
                let [skill, affinities, modifier] = call.values() else { return Err(refusal!("button-unknown")) };
                attempt(call, id, revision, Method::read(skill, affinities, modifier)?, true).await
            }
            Self::Failure(id) => {
                let picked = call.values().first().and_then(|word| Failure::from_word(word));
                let failure = picked.ok_or_else(|| refusal!("button-unknown"))?;
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.pressed_on(id, call.posted());
                    Ok(card(language, &actions::task::set_failure(&tx, id, failure).await?))
                })
                .await
            }
            Self::Stop(id) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.pressed_on(id, call.posted());
                    Ok(card(language, &actions::task::stop(&tx, id).await?))
                })
                .await
            }
            Self::Peek(id) => call.peek(id, |task, language| peek(language, task)).await,
        }
    }
}

/// Unlike a second click, a form that comes too late held choices, so its player is told.
async fn attempt(call: &Call, id: Id<Task>, drawn_at: u32, method: Method, is_form: bool) -> Result {
    call.act(Answer::Redraw, |tx, language| async move {
        tx.pressed_on(id, call.posted());
        Ok(match actions::task::attempt(&tx, id, drawn_at, method).await? {
            (task, Tried::Late) if is_form => {
                let why = phrase!("feerique-form-late", open = task.is_open());
                card(language, &task).then_private(Reply::news(tx.actor().language, why))
            }
            (task, tried) => screens::task::tried(language, &task, tried),
        })
    })
    .await
}
