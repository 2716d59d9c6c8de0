//! Extended tasks: a card that the GM opens, and that anyone works at.

mod card;
mod controls;

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use serenity::all::CreateAutocompleteResponse;

pub use controls::Control;

use super::{
    ID,
    skill::{Effort, require_one_source},
};
use crate::{
    rules::feerique::{Aspect, Effect, Failure, Progress, Rating, Status, Terms},
    table::{Audience, Entry, FieldError, Kind, Record, Result, Slot, Stored, Undo, UserId, phrase, refusal},
    text::Name,
    ui::{self, Answer, Choice, Command, Context},
};

/// The attempts that the card shows. The log has them all.
const RECENT: usize = 5;
/// The players whose way of working is remembered.
const WORKERS: usize = 25;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    name: Name,
    initial_obstruction: u16,
    /// With `skill`, what a player rolls until they choose otherwise.
    #[serde(default)]
    aspect: Option<Aspect>,
    #[serde(default)]
    skill: Option<Rating>,
    #[serde(default)]
    terms: Terms,
    progress: Progress,
    #[serde(default)]
    recent: Vec<Attempt>,
    #[serde(default)]
    workers: Vec<Worker>,
    /// Only a GM reads the obstruction, the difficulty, and the margins that would give them away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    secret: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempt {
    who: Name,
    skill: i16,
    /// The part of the skill that is owed to circumstances.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    modifier: Option<i16>,
    dice: i16,
    margin: i16,
    effects: Vec<Effect>,
}

#[derive(Serialize, Deserialize)]
struct Worker {
    user: UserId,
    method: Method,
    /// The task's revision when they last rolled.
    rolled_at: u32,
}

/// How a player goes about the task.
#[derive(Clone, Serialize, Deserialize)]
struct Method {
    aspect: Option<Aspect>,
    effort: Effort,
}

impl Record for Task {
    const KIND: Kind = Kind { game: ID, name: "task" };
    const LIMIT: Option<usize> = Some(25);

    /// One that is over frees its name.
    fn slot(&self) -> Slot<'_> {
        if self.is_open() { Slot::Named(&self.name) } else { Slot::None }
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        for (field, figure) in
            [("initial_obstruction", self.initial_obstruction), ("progress.obstruction", self.progress.obstruction)]
        {
            if figure == 0 {
                return Err(FieldError {
                    field: field.to_owned(),
                    why: phrase!("feerique-out-of-range", least = 1, most = u16::MAX),
                });
            }
        }
        // These belong to a card, which stays behind.
        self.recent.clear();
        self.workers.clear();
        Ok(())
    }
}

impl Task {
    fn is_open(&self) -> bool {
        self.progress.status == Status::Open
    }

    fn worker(&self, user: UserId) -> Option<&Worker> {
        self.workers.iter().find(|worker| worker.user == user)
    }

    fn method(&self, user: UserId) -> Method {
        let effort = Effort { skill: self.skill.map(|skill| skill.get() as i16), ..Effort::default() };
        self.worker(user).map_or(Method { aspect: self.aspect, effort }, |worker| worker.method.clone())
    }

    /// A click counts unless its player has rolled since that drawing: a double click rolls once,
    /// and two players who click together both roll.
    fn takes_a_roll(&self, user: UserId, drawn_at: u32) -> bool {
        self.is_open() && self.worker(user).is_none_or(|worker| worker.rolled_at < drawn_at)
    }

    fn remember(&mut self, worker: Worker, attempt: Attempt) {
        self.workers.retain(|other| other.user != worker.user);
        self.workers.push(worker);
        self.workers.drain(..self.workers.len().saturating_sub(WORKERS));
        self.recent.push(attempt);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }
}

pub fn commands() -> Vec<Command> {
    vec![task(), resume()]
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn task(
    ctx: Context<'_>,
    #[max_length = 64] name: String,
    #[min = 1]
    #[max = 9999]
    obstruction: u16,
    #[min = 0]
    #[max = 999]
    difficulty: u16,
    aspect: Option<Choice<Aspect>>,
    failure: Option<Choice<Failure>>,
    #[min = 0]
    #[max = 99]
    harder_beyond: Option<u8>,
    #[min = 0]
    #[max = 99]
    ruin_beyond: Option<u8>,
    falls: Option<bool>,
    #[min = 1]
    #[max = 99]
    streak: Option<u8>,
    #[min = -99]
    #[max = 99]
    skill: Option<i16>,
    secret: Option<bool>,
) -> Result {
    let task = Task {
        name: Name::new(&name)?,
        initial_obstruction: obstruction,
        aspect: aspect.map(|Choice(aspect)| aspect),
        skill: skill.map(Rating::clamped),
        terms: Terms {
            failure: failure.unwrap_or_default().0,
            harder_beyond,
            ruin_beyond,
            streak: streak.and_then(NonZeroU8::new),
            falls: falls == Some(true),
        },
        progress: Progress::new(obstruction, difficulty),
        recent: Vec::new(),
        workers: Vec::new(),
        secret: secret == Some(true),
    };
    // Anyone can read the options of a command that is answered in public.
    let answer = if task.secret { Answer::Private } else { Answer::Public };
    ctx.data()
        .act(answer, |tx, language| async move {
            tx.require_gm()?;
            require_one_source(skill, aspect)?;
            if task.terms.falls && !task.terms.can_ruin() {
                return Err(refusal!("feerique-fall-without-ruin"));
            }
            if tx.find::<Task>(None, &task.name).await?.is_some() {
                return Err(refusal!("feerique-task-exists", name = &task.name));
            }
            let task = tx.insert(None, task).await?;
            let line =
                phrase!("feerique-log-task", name = &task.name, obstruction = obstruction, difficulty = difficulty);
            if !task.secret {
                tx.note(Entry::public(line).about(None).undo(Undo::Gm));
                return Ok(card::draw(language, &task));
            }
            tx.note(Entry::public(phrase!("feerique-log-secret-task", name = &task.name)).about(None).undo(Undo::Gm));
            tx.note(Entry::new(Audience::Gms, line).about(None));
            Ok(card::peek(language, &task).then_public(card::draw(tx.language(), &task)))
        })
        .await
}

/// Posts an open task's card again, for when it has scrolled away.
#[poise::command(slash_command)]
async fn resume(
    ctx: Context<'_>,
    #[autocomplete = "suggest_tasks"]
    #[max_length = 64]
    name: String,
) -> Result {
    ctx.data()
        .show(Answer::Public, |view, language| async move {
            let task: Option<Stored<Task>> = view.find(None, &name).await?;
            Ok(card::draw(language, &task.ok_or_else(|| refusal!("feerique-task-unknown", name = &name))?))
        })
        .await
}

async fn suggest_tasks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let tasks: Result<Vec<Stored<Task>>> = async { ctx.data().read().await?.list(None).await }.await;
    ui::suggest(typed, tasks.unwrap_or_default().iter().map(|task| task.name.to_string()))
}
