//! The live card of a task.

use serenity::all::{ButtonStyle, Colour, CreateActionRow, CreateEmbed, CreateEmbedFooter, CreateSelectMenuOption};

use super::{Attempt, Control, Task};
use crate::{
    games::feerique::{COLOUR, wording},
    rules::feerique::{Effect, Failure, Progress, Quality, Status, Terms},
    table::{Arg, Phrase, Stored, phrase},
    text::{Language, Word},
    ui::{Button, Reply, plain, say},
};

const BAR: usize = 10;

/// With `is_masked`, nothing that tells the obstruction or the difficulty.
fn embed(language: Language, task: &Task, is_masked: bool) -> CreateEmbed {
    let Progress { obstruction, difficulty, rolls, status, .. } = task.progress;
    let mut lines = if is_masked {
        vec![say!(language, "feerique-screened")]
    } else {
        vec![
            format!(
                "{} {}",
                bar(task),
                say!(language, "feerique-obstruction", left = obstruction, initial = task.initial_obstruction)
            ),
            say!(language, "feerique-figure", name = phrase!("feerique-difficulty"), value = difficulty),
        ]
    };
    if task.is_open() {
        let skill: Option<Arg> = task.skill.map(|skill| skill.get().into()).or(task.aspect.map(Into::into));
        lines.extend(
            skill.map(|skill| say!(language, "feerique-figure", name = phrase!("feerique-skill"), value = skill)),
        );
        lines.extend(terms(&task.terms).into_iter().map(|term| format!("-# {}", language.say(term))));
    }
    if !task.recent.is_empty() {
        lines.push(String::new());
        lines.extend(task.recent.iter().map(|each| language.say(attempt(each, is_masked))));
    }
    let colour = match status {
        Status::Open => COLOUR,
        Status::Done => Colour::DARK_GREEN,
        Status::Ruined => Colour::RED,
        Status::Stopped => Colour::LIGHT_GREY,
    };
    CreateEmbed::new()
        .title(format!("{} · {}", language.say(&task.name), language.say(status)))
        .description(lines.join("\n"))
        .footer(CreateEmbedFooter::new(plain!(language, "feerique-task-footer", n = rolls)))
        .colour(colour)
}

/// Every figure, for a GM.
pub fn peek(language: Language, task: &Task) -> Reply {
    Reply::card(embed(language, task, false))
}

pub fn draw(language: Language, task: &Stored<Task>) -> Reply {
    let reply = Reply::card(embed(language, task, task.secret));
    if !task.is_open() {
        return reply;
    }
    let (id, revision, rolls) = (task.id(), task.revision(), task.progress.rolls);
    let option = |failure: &Failure| CreateSelectMenuOption::new(language.plain(*failure), failure.word());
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
    reply.buttons(buttons).rows([CreateActionRow::SelectMenu(failures)])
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

pub fn attempt(attempt: &Attempt, is_masked: bool) -> Phrase {
    let effect = |effect: &Effect| match *effect {
        Effect::Advance(by) => phrase!("feerique-effect.advance", by = by),
        Effect::Delay => phrase!("feerique-effect.delay"),
        Effect::Setback(by) => phrase!("feerique-effect.setback", by = by),
        Effect::Harder(by) => phrase!("feerique-effect.harder", by = by),
        Effect::Complication => phrase!("feerique-effect.complication"),
        Effect::Ruin => phrase!("feerique-effect.ruin"),
    };
    let margin = attempt.margin.into();
    let line = if is_masked {
        let evident = attempt.effects.iter().filter(|each| matches!(each, Effect::Complication | Effect::Ruin));
        let effects: Vec<Phrase> = [wording::outcome(margin)].into_iter().chain(evident.map(effect)).collect();
        phrase!("feerique-attempt-masked", effects = effects)
    } else {
        let effects: Vec<Phrase> = attempt.effects.iter().map(effect).collect();
        phrase!("feerique-attempt", margin = wording::signed(margin), effects = effects)
    };
    let skill: Arg = match attempt.modifier.and_then(wording::modifier) {
        Some(modifier) => phrase!("feerique-including", total = attempt.skill, part = modifier).into(),
        None => attempt.skill.into(),
    };
    (line.with("mark", wording::mark(Quality::of(margin))).with("who", &attempt.who))
        .with("skill", skill)
        .with("dice", wording::signed(attempt.dice.into()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::ui::limits;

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
            Language::ALL.iter().for_each(|language| limits::assert_fits(&draw(*language, &task)));
        }
    }
}
