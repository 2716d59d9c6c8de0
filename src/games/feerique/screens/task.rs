//! The live card of a task, and the form in which a player says how they go about it.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::{
    deed,
    figures::{COLOUR, figure},
};
use crate::{
    games::feerique::{
        actions::{task::Tried, wording},
        records::{Method, SkillInput, Task},
        screens::pages::Leaf,
    },
    rules::feerique::{Character, Failure, Progress, Status, Terms},
    table::{Arg, Id, Phrase, Stored, phrase},
    text::{Language, Word},
    ui::{self, Button, ButtonStyle, Card, Field, Form, MenuOption, Reply, Row, limits, plain, say},
};

const BAR: usize = 10;

/// Those that lead to a roll carry the revision that they were drawn for.
#[derive(Serialize, Deserialize)]
pub enum Control {
    Try(Id<Task>, u32),
    Adjust(Id<Task>),
    Form(Id<Task>, u32),
    Failure(Id<Task>),
    Stop(Id<Task>),
    Peek(Id<Task>),
}

impl Button for Control {
    const SCOPE: &'static str = "feerique-task";
}

/// With `is_masked`, nothing that tells the obstruction or the difficulty.
fn frame(language: Language, task: &Task, is_masked: bool) -> Card {
    let Progress { obstruction, difficulty, rolls, status, .. } = task.progress;
    let mut lines = if is_masked {
        vec![say!(language, "feerique-screened")]
    } else {
        let left = say!(language, "feerique-obstruction", left = obstruction, initial = task.initial_obstruction);
        vec![format!("{} {left}", bar(task)), figure(language, phrase!("feerique-difficulty"), difficulty)]
    };
    if let Some(attack) = task.attack.filter(|_| !is_masked) {
        lines.push(figure(language, phrase!("feerique-panel.attack"), attack.get()));
    }
    if task.is_open() {
        let skill: Option<Arg> = task.skill.map(|skill| skill.get().into()).or(task.aspect.map(Into::into));
        lines.extend(skill.map(|skill| figure(language, phrase!("feerique-skill"), skill)));
        lines.extend(terms(&task.terms).into_iter().map(|term| format!("-# {}", language.say(term))));
    }
    if !task.recent.is_empty() {
        lines.push(String::new());
        lines.extend(task.recent.iter().map(|each| language.say(wording::attempt(each, is_masked))));
    }
    let colour = match status {
        Status::Open => COLOUR,
        Status::Done => Colour::DARK_GREEN,
        Status::Ruined => Colour::RED,
        Status::Stopped => Colour::LIGHT_GREY,
    };
    Card::new()
        .title(format!("{} · {}", language.say(&task.name), language.say(status)))
        .description(lines.join("\n"))
        .footer(plain!(language, "feerique-task-footer", n = rolls))
        .colour(colour)
}

/// Every figure, for a GM.
pub fn peek(language: Language, task: &Task) -> Reply {
    Reply::card(frame(language, task, false))
}

pub fn card(language: Language, task: &Stored<Task>) -> Reply {
    let reply = Reply::card(frame(language, task, task.secret));
    if !task.is_open() {
        return reply.with_menu(language);
    }
    let (id, revision, rolls) = (task.id(), task.revision(), task.progress.rolls);
    let option = |failure: &Failure| MenuOption::new(language.plain(*failure), failure.word());
    let failures =
        Control::Failure(id).menu(plain!(language, "feerique-task-menu"), Failure::ALL.iter().map(option).collect());
    let mut buttons = vec![
        Control::Try(id, revision)
            .button(plain!(language, "feerique-task-try", rolls = rolls))
            .style(ButtonStyle::Primary),
        Control::Adjust(id).button(plain!(language, "feerique-task-adjust")),
        Control::Stop(id).button(plain!(language, "feerique-task-stop")),
    ];
    buttons.extend(task.secret.then(|| Control::Peek(id).button(plain!(language, "feerique-task-peek"))));
    let direct =
        if task.attack.is_some() { phrase!("feerique-panel.strike-back") } else { phrase!("feerique-panel.direct") };
    let direct = ui::Control::Go(Leaf::Task(id)).button(language.plain(direct));
    reply.buttons(buttons).rows([Row::Menu(failures)]).buttons(vec![direct]).with_menu(language)
}

pub fn tried(language: Language, task: &Stored<Task>, tried: Tried) -> Reply {
    let card = card(language, task);
    match tried {
        Tried::Late | Tried::Rolled => card,
        Tried::Finished(news) => card.then_public(Reply::news(language, news).with_menu(language)),
        Tried::Fell(fallen) => card.then_public(deed::fall(language, fallen)),
    }
}

/// Full only when the task is done.
fn bar(task: &Task) -> String {
    let left = (BAR * usize::from(task.progress.obstruction)).div_ceil(task.initial_obstruction.max(1).into()).min(BAR);
    "▰".repeat(BAR - left) + &"▱".repeat(left)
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

pub fn form(language: Language, task: &Stored<Task>, method: &Method, sheet: Option<&Character>) -> Form {
    let field = |id: &str, label: String, length: u16, value: Option<String>| {
        let input = Field::new(label, id).max_length(length);
        value.into_iter().fold(input.required(false), Field::value)
    };
    let SkillInput { skill, affinities, modifier } = &method.input;
    let aspect = method.aspect.filter(|_| sheet.is_some()).map(|aspect| language.plain(aspect));
    let known: Vec<_> = sheet.into_iter().flat_map(Character::gifts).map(|gift| &*gift.name).collect();
    let mut gifts = field("affinities", plain!(language, "feerique-form.affinities"), 200, affinities.clone());
    if !known.is_empty() {
        gifts = gifts.placeholder(limits::clip(&known.join(", "), limits::CHOICE_TEXT));
    }
    let skill = skill.map(|skill| skill.to_string()).or(aspect);
    let modifier = modifier.map(|modifier| wording::signed(modifier.into()));
    let fields = [
        field("skill", plain!(language, "feerique-form.skill"), 20, skill).required(true),
        gifts,
        field("modifier", plain!(language, "feerique-form.modifier"), 20, modifier),
    ];
    Control::Form(task.id(), task.revision()).form(plain!(language, "feerique-form"), fields.into())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_longest_card_fits() {
        let effects = json!([{"setback": 65535}, {"harder": 65535}, "complication"]);
        let attempt = json!({"who": "*".repeat(64), "skill": -9999, "modifier": -99, "dice": -99, "margin": -9999, "effects": effects});
        for status in Status::ALL {
            let task = json!({
                "name": "*".repeat(64), "initial_obstruction": 1, "aspect": "resistance", "recent": vec![&attempt; 5],
                "terms": {"failure": "setback", "harder_beyond": 99, "ruin_beyond": 99, "streak": 99, "falls": true},
                "progress": {"obstruction": 65535, "difficulty": 65535, "rolls": 65535, "status": status},
            });
            let task = Stored::sample(serde_json::from_value::<Task>(task).unwrap());
            Language::ALL.iter().for_each(|language| limits::assert_fits(&card(*language, &task)));
        }
    }
}
