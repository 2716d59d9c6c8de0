//! The card of a task or a foe. A channel has one live card for each.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::figures::{COLOUR, figure};
use crate::{
    games::feerique::records::{Endeavour, SeenTask, Task, TaskCard, TaskFigures},
    rules::feerique::{Failure, Status, Terms},
    table::{Arg, CardRole, Id, Lens, Phrase, Posted, Result, phrase, phrase_for},
    text::{Language, Word},
    ui::{Answer, Button, ButtonStyle, Card, Menu, PushButton, Reply, Row, plain, say},
};

const BAR: usize = 10;

/// Those that roll at the task carry the revision that they were drawn for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Control {
    Try(Id<Task>, u32),
    TryWith(Id<Task>, u32),
    Strike(Id<Task>),
    Defend(Id<Task>),
    Failure(Id<Task>, Failure),
    Stop(Id<Task>),
    /// Opens the GM's page.
    Direct(Id<Task>),
}

impl Button for Control {
    const SCOPE: &'static str = "feerique-task";
}

pub async fn role(lens: &Lens, id: Id<Task>) -> Result<CardRole> {
    let name = lens.get(id).await?.into_value().name;
    Ok(CardRole::new(None, format!("feerique {} {name}", lens.reader().spot().group()), id))
}

/// Where its card stands in this channel, if that is known.
pub async fn live(lens: &Lens, id: Id<Task>) -> Result<Option<Posted>> {
    lens.live_card(&role(lens, id).await?).await
}

/// A new card, at the bottom of the channel. It notifies those who owe a defence.
pub async fn lowest(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    Ok(card(lens, id).await?.live(role(lens, id).await?).to(Answer::Public))
}

/// The same, with what is `left` in place of the card that was live.
pub async fn moved_down(lens: &Lens, id: Id<Task>, left: Reply) -> Result<Reply> {
    let card = lowest(lens, id).await?;
    Ok(match live(lens, id).await? {
        Some(previous) => card.then_refresh(previous, |_| async { Ok(left) }),
        None => card,
    })
}

/// Posts its card again, and leaves a pointer where it was.
pub async fn again(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    moved_down(lens, id, pointer(lens, id).await?).await
}

/// Redraws its live card where it stands. None if there is none.
pub async fn refreshed(lens: &Lens, id: Id<Task>) -> Result<Option<Reply>> {
    let redraw = move |lens: Lens| async move { card(&lens, id).await };
    Ok(live(lens, id).await?.map(|posted| Reply::silence().then_refresh(posted, redraw)))
}

pub async fn pointer(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    Ok(Reply::news(lens.for_table().language(), phrase!("feerique-task-moved", name = &lens.get(id).await?.name)))
}

/// What its card has told so far, without figures or controls.
pub async fn folded(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    let lens = lens.for_table();
    let (task, language) = (lens.get(TaskCard::of(id)).await?, lens.language());
    if task.recent.is_empty() {
        return pointer(&lens, id).await;
    }
    Ok(Reply::card(Card::new().author(&*task.name).description(language.lines(task.recent.iter().map(untitled)))))
}

/// As the table sees it, whoever's lens this is.
pub async fn card(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    let lens = lens.for_table();
    let (task, language) = (lens.get(TaskCard::of(id)).await?, lens.language());
    let (reply, revision) = (Reply::card(frame(language, &task)).with_menu(language), task.revision());
    let button = |control: Control, label: Phrase| control.button(language.plain(label));
    let direct = if task.figures.is_some() { phrase!("feerique-panel.direct") } else { phrase!("feerique-task-peek") };
    let direct = button(Control::Direct(id), direct);
    if task.status != Status::Open {
        return Ok(reply.buttons(Vec::from_iter(task.figures.is_none().then_some(direct))));
    }
    if task.is_foe {
        let attack = button(Control::Try(id, revision), phrase!("feerique-fight.attack")).icon("⚔️");
        return Ok(with_blow(reply, language, &task, button(Control::Defend(id), phrase!("feerique-fight.defend")))
            .buttons(vec![
                attack.style(if task.targets.is_empty() { ButtonStyle::Primary } else { ButtonStyle::Secondary }),
                button(Control::TryWith(id, revision), phrase!("feerique-fight.attack-with")),
            ])
            .buttons(vec![button(Control::Strike(id), phrase!("feerique-panel.strike-back")), direct]));
    }
    let option = |failure: &Failure| Control::Failure(id, *failure).option(language.plain(*failure));
    let failures = Menu::of_controls(plain!(language, "feerique-task-menu"), Failure::ALL.iter().map(option));
    Ok(reply
        .buttons(vec![
            button(Control::Try(id, revision), phrase!("feerique-task-try", rolls = task.rolls))
                .style(ButtonStyle::Primary),
            button(Control::TryWith(id, revision), phrase!("feerique-task-adjust")),
        ])
        .rows(failures.map(Row::Menu))
        .buttons(vec![button(Control::Stop(id), phrase!("feerique-task-stop")), direct]))
}

fn with_blow(card: Reply, language: Language, foe: &SeenTask, defend: PushButton) -> Reply {
    if foe.targets.is_empty() {
        return card;
    }
    card.saying(say!(language, "feerique-strikes", foe = &foe.name, whom = Vec::from_iter(&foe.targets)))
        .notifying(foe.targets.iter().map(|target| target.id))
        .buttons(vec![defend.icon("🛡️").style(ButtonStyle::Primary)])
}

pub fn frame(language: Language, task: &SeenTask) -> Card {
    let (is_open, mut lines) = (task.status == Status::Open, Vec::new());
    match task.figures.as_ref() {
        _ if !is_open => {}
        Some(figures) if task.is_foe => lines.extend(foe_figures(language, figures)),
        Some(&TaskFigures { left, initial, difficulty, .. }) => lines.extend([
            format!(
                "{} {}",
                bar(initial.saturating_sub(left), initial),
                say!(language, "feerique-obstruction", left = left, initial = initial)
            ),
            figure(language, phrase!("feerique-difficulty"), difficulty),
        ]),
        None => lines.push(say!(language, "feerique-screened")),
    }
    if is_open && !task.is_foe {
        let skill: Option<Arg> = task.skill.map(|skill| skill.get().into()).or(task.aspect.map(Into::into));
        lines.extend(skill.map(|skill| figure(language, phrase!("feerique-skill"), skill)));
        lines.extend(terms(&task.terms).into_iter().map(|term| format!("-# {}", language.say(term))));
    }
    lines.extend(task.recent.iter().map(|line| language.say(untitled(line))));
    let colour = match task.status {
        Status::Open if task.is_foe => Colour::DARK_RED,
        Status::Open => COLOUR,
        Status::Done => Colour::DARK_GREEN,
        Status::Ruined => Colour::RED,
        Status::Stopped => Colour::LIGHT_GREY,
    };
    let (status, footer) = if task.is_foe {
        (phrase_for!("feerique-foe-status", task.status), String::new())
    } else {
        (task.status.into(), plain!(language, "feerique-task-footer", n = task.rolls))
    };
    let title = format!("{} · {}", language.say(&task.name), language.say(status));
    Card::new().title(title).description(lines.join("\n")).footer(footer).colour(colour)
}

/// A line of the log, less the task's name.
fn untitled(line: &Phrase) -> Phrase {
    let mut line = line.clone();
    line.reword(&phrase!("feerique-log-task-news"), &phrase!("feerique-task-news"));
    line
}

fn foe_figures(
    language: Language,
    &TaskFigures { left, initial, difficulty, attack, damage, soak }: &TaskFigures,
) -> [String; 3] {
    let pair = |one: (Phrase, i32), other: (Phrase, i32)| {
        [one, other].map(|(name, value)| figure(language, name, value)).join(" · ")
    };
    [
        format!("{} {}", bar(left, initial), say!(language, "feerique-fight.essence", left = left, initial = initial)),
        pair((phrase!("feerique-panel.attack"), attack.get()), (Endeavour::Defence.into(), difficulty.into())),
        pair((phrase!("feerique-damage"), damage.get()), (phrase!("feerique-soak"), soak.get())),
    ]
}

/// Only nothing leaves it empty, and only the whole fills it.
fn bar(part: u16, whole: u16) -> String {
    let full = if part >= whole { BAR } else { (BAR * usize::from(part) / usize::from(whole)).max((part > 0).into()) };
    "▰".repeat(full) + &"▱".repeat(BAR - full)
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
