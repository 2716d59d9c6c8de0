//! The card of a task or a foe. A channel has one live card for each.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::figures::{COLOUR, figure};
use crate::{
    games::feerique::{
        pages::{ListStep, TaskList},
        records::{Endeavour, SeenTask, Task, TaskCard, TaskFigures},
    },
    rules::feerique::{Status, Terms},
    table::{Arg, CardRole, Id, Lens, Phrase, Posted, RecordId, Result, phrase, phrase_for},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Card, Door, Page, PushButton, Reply, plain, say},
};

const BAR: usize = 10;
/// The targets that a blow names. It notifies them all.
const NAMED: usize = 6;
/// In characters. The rest of a message holds the longest heading and blow.
const STORY: usize = 2000;
const LIST: TaskList = TaskList { is_secret: true };

/// Those that roll at the task carry the revision that they were drawn for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Control {
    Try(Id<Task>, u32),
    TryWith(Id<Task>, u32),
    Strike(Id<Task>),
    Defend(Id<Task>),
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

/// Redraws the live cards of the tasks among these records, where they stand.
pub async fn refreshed(lens: &Lens, records: &[RecordId]) -> Result<Reply> {
    let mut reply = Reply::silence();
    for id in records.iter().map(|record| Id::from(*record)) {
        if lens.try_get::<Task>(id).await?.is_some()
            && let Some(posted) = live(lens, id).await?
        {
            reply = reply.then_refresh(posted, move |lens| async move { card(&lens, id).await });
        }
    }
    Ok(reply)
}

/// For the board and every other card, so that nobody scrolls up to a fight or a task.
pub async fn way_back(table: &Lens) -> Result<Vec<PushButton>> {
    let is_fight = table.list::<TaskCard>(None).await?.iter().map(|task| task.is_foe).max();
    let label = is_fight.map(|is_fight| plain!(table.language(), "feerique-panel.way-back", fight = is_fight));
    Ok(Vec::from_iter(label.map(|label| LIST.step_button(ListStep::Resume, label).style(ButtonStyle::Primary))))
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
    Ok(Reply::card(Card::new().author(&*task.name).description(story(language, &task).join("\n"))))
}

/// As the table sees it, whoever's lens this is.
pub async fn card(lens: &Lens, id: Id<Task>) -> Result<Reply> {
    let lens = lens.for_table();
    let (task, is_alone) = (lens.get(TaskCard::of(id)).await?, lens.list::<TaskCard>(None).await?.len() < 2);
    Ok(draw(lens.language(), &task, id, task.revision(), is_alone))
}

fn draw(language: Language, task: &SeenTask, id: Id<Task>, revision: u32, is_alone: bool) -> Reply {
    let button = |control: Control, label: Phrase| control.button(language.plain(label));
    let direct = if task.figures.is_some() { phrase!("feerique-panel.direct") } else { phrase!("feerique-task-peek") };
    let (mut reply, direct) = (Reply::card(frame(language, task)), button(Control::Direct(id), direct));
    if task.status != Status::Open {
        return reply.buttons(Vec::from_iter(task.figures.is_none().then_some(direct))).with_menu(language);
    }
    let (roll, roll_with) = (Control::Try(id, revision), Control::TryWith(id, revision));
    let (roll, roll_with) = if task.is_foe {
        (
            button(roll, phrase!("feerique-fight.attack")).icon("⚔️"),
            button(roll_with, phrase!("feerique-fight.attack-with")),
        )
    } else {
        (button(roll, phrase!("feerique-task-try")), button(roll_with, phrase!("feerique-task-adjust")))
    };
    let roll = if task.targets.is_empty() { roll.style(ButtonStyle::Primary) } else { roll };
    if !task.targets.is_empty() {
        let mut whom: Vec<Arg> = task.targets.iter().take(NAMED).map(Into::into).collect();
        whom.extend((task.targets.len() > NAMED).then(|| "…".into()));
        let defend = button(Control::Defend(id), phrase!("feerique-fight.defend")).icon("🛡️");
        reply = reply
            .saying(say!(language, "feerique-strikes", foe = &task.name, whom = whom))
            .notifying(task.targets.iter().map(|target| target.id))
            .buttons(vec![defend.style(ButtonStyle::Primary)]);
    }
    let strike = task.is_foe.then(|| button(Control::Strike(id), phrase!("feerique-fight.strike")));
    // `with_menu` would also add the way back to this very card.
    let last = strike.into_iter().chain([direct, Door::Menu.labelled(language)]);
    let others = (!is_alone).then(|| LIST.button(plain!(language, "feerique-panel.tasks")));
    reply.buttons(vec![roll, roll_with]).buttons(last.collect()).buttons(Vec::from_iter(others))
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
        None => lines.push(format!("-# {}", say!(language, "feerique-screened"))),
    }
    let skill: Option<Arg> = task.skill.map(|skill| skill.get().into()).or(task.aspect.map(Into::into));
    if is_open && task.is_foe {
        lines.extend(skill.map(|skill| say!(language, "feerique-fight.skill", skill = skill)));
    } else if is_open {
        lines.extend(skill.map(|skill| figure(language, phrase!("feerique-skill"), skill)));
        lines.extend(terms(&task.terms).into_iter().map(|term| format!("-# {}", language.say(term))));
    }
    lines.extend(story(language, task));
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

/// Its latest lines of the log, less the task's name. The oldest give way to the newest.
fn story(language: Language, task: &SeenTask) -> Vec<String> {
    let untitled = |mut line: Phrase| {
        line.reword(&phrase!("feerique-log-task-news"), &phrase!("feerique-task-news"));
        language.say(line)
    };
    let mut lines: Vec<_> = task.recent.iter().cloned().map(untitled).collect();
    while lines.len() > 1 && lines.concat().chars().count() > STORY {
        lines.remove(0);
    }
    lines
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

#[cfg(test)]
mod tests {
    use std::num::NonZeroU8;

    use super::*;
    use crate::{
        games::feerique::{actions::wording, records},
        rules::feerique::{Basis, Failure, Rating},
        table::{Player, UserId},
        text::Word,
        ui::limits,
    };

    #[test]
    fn the_longest_card_fits_and_keeps_its_latest_line() {
        let (sheet, rating) = (records::tests::longest(), Rating::clamped(-99));
        let (name, id) = (&sheet.name, serde_json::from_value(i64::MAX.into()).unwrap());
        let score = sheet.add_gifts(sheet.score(Basis::JUMP), "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,0").unwrap();
        let longest = phrase!("feerique-attempt", mark = "❌", who = name, skill = wording::skill(&score), dice = -99);
        let longest = longest.with("margin", -999).with("effects", phrase!("feerique-effect.complication"));
        let latest = phrase!("feerique-fell-veiled", who = "Pix");
        for (is_foe, status) in [(true, Status::Open), (false, Status::Open), (true, Status::Done)] {
            let target = |id| Player { id: UserId(i64::MAX - id), name: name.to_string() };
            let (left, initial, difficulty, most) = (u16::MAX, u16::MAX, u16::MAX, Some(u8::MAX));
            let streak = NonZeroU8::new(u8::MAX);
            let task = SeenTask {
                name: name.clone(),
                is_foe,
                status,
                rolls: u16::MAX,
                aspect: None,
                skill: Some(rating),
                terms: Terms { failure: Failure::Setback, harder_beyond: most, ruin_beyond: most, streak, falls: true },
                recent: [vec![longest.clone(); 7], vec![latest.clone()]].concat(),
                targets: (0..200).filter(|_| is_foe && status == Status::Open).map(target).collect(),
                figures: Some(TaskFigures { left, initial, difficulty, attack: rating, damage: rating, soak: rating }),
            };
            for language in Language::ALL {
                let card = |task: &SeenTask| draw(*language, task, id, u32::MAX, false);
                limits::assert_fits(&card(&task));
                assert!(card(&task).to_text().contains("**Pix**"));
                let (name, targets) = (name.clone(), task.targets.clone());
                let recent = vec![longest.clone(); 8];
                limits::assert_fits(&card(&SeenTask { name, targets, recent, figures: None, ..task }));
            }
        }
    }
}
