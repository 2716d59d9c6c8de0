//! The live card of a task.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::figures::{COLOUR, figure};
use crate::{
    games::feerique::records::{SeenTask, Task, TaskCard, TaskFigures},
    rules::feerique::{Failure, Status, Terms},
    table::{Arg, Id, Lens, Phrase, Result, phrase},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Card, Menu, Reply, Row, plain, say},
};

const BAR: usize = 10;

/// Those that roll carry the revision that they were drawn for.
#[derive(Serialize, Deserialize)]
pub enum Control {
    Try(Id<Task>, u32),
    TryWith(Id<Task>, u32),
    Failure(Id<Task>, Failure),
    Stop(Id<Task>),
    /// Opens the GM's page.
    Direct(Id<Task>),
}

impl Button for Control {
    const SCOPE: &'static str = "feerique-task";
}

/// As the table sees it, whoever's lens this is.
pub async fn card(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    let lens = lens.for_table();
    let (task, language) = (lens.get(TaskCard::of(id)).await?, lens.language());
    let reply = Reply::card(frame(language, &task)).with_menu(language);
    if task.status != Status::Open {
        return Ok(reply);
    }
    let option = |failure: &Failure| Control::Failure(id, *failure).option(language.plain(*failure));
    let failures = Menu::of_controls(plain!(language, "feerique-task-menu"), Failure::ALL.iter().map(option));
    let direct = match task.figures {
        _ if task.is_foe => phrase!("feerique-panel.strike-back"),
        Some(_) => phrase!("feerique-panel.direct"),
        None => phrase!("feerique-task-peek"),
    };
    Ok(reply
        .buttons(vec![
            Control::Try(id, task.revision())
                .button(plain!(language, "feerique-task-try", rolls = task.rolls))
                .style(ButtonStyle::Primary),
            Control::TryWith(id, task.revision()).button(plain!(language, "feerique-task-adjust")),
            Control::Stop(id).button(plain!(language, "feerique-task-stop")),
        ])
        .rows(failures.map(Row::Menu))
        .buttons(vec![Control::Direct(id).button(language.plain(direct))]))
}

pub fn frame(language: Language, task: &SeenTask) -> Card {
    let mut lines =
        task.figures.as_ref().map_or_else(|| vec![say!(language, "feerique-screened")], |it| figures(language, it));
    if task.status == Status::Open {
        let skill: Option<Arg> = task.skill.map(|skill| skill.get().into()).or(task.aspect.map(Into::into));
        lines.extend(skill.map(|skill| figure(language, phrase!("feerique-skill"), skill)));
        lines.extend(terms(&task.terms).into_iter().map(|term| format!("-# {}", language.say(term))));
    }
    lines.extend((!task.recent.is_empty()).then(|| format!("\n{}", language.lines(task.recent.iter().map(untitled)))));
    let colour = match task.status {
        Status::Open => COLOUR,
        Status::Done => Colour::DARK_GREEN,
        Status::Ruined => Colour::RED,
        Status::Stopped => Colour::LIGHT_GREY,
    };
    Card::new()
        .title(format!("{} · {}", language.say(&task.name), language.say(task.status)))
        .description(lines.join("\n"))
        .footer(plain!(language, "feerique-task-footer", n = task.rolls))
        .colour(colour)
}

/// A line of the log, less the task's name.
fn untitled(line: &Phrase) -> Phrase {
    let mut line = line.clone();
    line.reword(&phrase!("feerique-log-task-news"), &phrase!("feerique-task-news"));
    line
}

fn figures(language: Language, &TaskFigures { left, initial, difficulty, attack }: &TaskFigures) -> Vec<String> {
    // The bar is full only when the task is done.
    let empty = (BAR * usize::from(left)).div_ceil(initial.max(1).into()).min(BAR);
    let obstruction = say!(language, "feerique-obstruction", left = left, initial = initial);
    let mut lines = vec![
        format!("{}{} {obstruction}", "▰".repeat(BAR - empty), "▱".repeat(empty)),
        figure(language, phrase!("feerique-difficulty"), difficulty),
    ];
    lines.extend(attack.map(|attack| figure(language, phrase!("feerique-panel.attack"), attack.get())));
    lines
}

fn terms(terms: &Terms) -> Vec<Phrase> {
    let all = [
        Some(phrase!("feerique-term-failure", failure = terms.failure)),
        terms.harder_beyond.map(|beyond| phrase!("feerique-term-harder", beyond = beyond)),
        terms.ruin_beyond.map(|beyond| phrase!("feerique-term-ruin", beyond = beyond)),
        terms.falls.then(|| phrase!("feerique-term-falls")),
        terms.streak.map(|streak| phrase!("feerique-term-streak", n = streak.get())),
    ];
    all.into_iter().flatten().collect()
}
