//! A check's card: what is asked, who has answered, and the verdicts.

use serenity::all::{ButtonStyle, CreateButton, CreateEmbed};

use super::{Check, Demand, buttons::CheckButton};
use crate::{
    games::yaht6::{
        roll::{PlayedRoll, Tool},
        wording,
    },
    rules::yaht6::{
        attribute::Attribute,
        character::Character,
        difficulty::{Effort, Tiers, challenger_wins},
        grade::Critical,
        roll::Ending,
    },
    table::{Arg, Audience, Entry, Id, Phrase, Player, Result, Stored, Tx, UserId, View, phrase},
    text::{Language, Word},
    ui::{Button, Reply, limits, plain, say},
};

const COLOUR: u32 = 0x9b_59_b6;
/// Characters of the card. A crowd that needs more is shown in brief, so that nobody is cut off.
const ROOM_FOR_ANSWERS: usize = 2000;
const BRIEF_NAME: usize = 24;

/// Whether a roll met its difficulty, or how many tiers it reached.
pub fn verdict(tiers: &Tiers, effort: Effort) -> Phrase {
    let reached = tiers.reached(effort.map_or(0, |(base, _)| base), effort.map(|(_, grade)| grade));
    match tiers.totals().len() {
        1 => phrase!("verdict", success = reached > 0, difficulty = tiers.to_string()),
        count => phrase!(
            "verdict-tiers",
            success = reached > 0,
            reached = reached,
            count = count,
            difficulty = tiers.to_string()
        ),
    }
}

/// Those whom a check waits for, under their characters' names: the players that it calls, or else
/// everyone whose character is alive.
pub async fn expected(view: &View, check: &Check) -> Result<Vec<Player>> {
    let sheets: Vec<Stored<Character>> = view.all_active().await?;
    let as_player = |sheet: &Stored<Character>| Some(Player { id: sheet.owner()?, name: sheet.name.to_string() });
    let in_character = |player: &Player| {
        sheets
            .iter()
            .find(|sheet| sheet.owner() == Some(player.id))
            .and_then(as_player)
            .unwrap_or_else(|| player.clone())
    };
    Ok(match check.called() {
        called if called.is_empty() => sheets.iter().filter(|sheet| sheet.is_alive()).filter_map(as_player).collect(),
        called => called.into_iter().map(in_character).collect(),
    })
}

/// Who answers a check, as far as they have got.
pub struct Answers {
    rolls: Vec<Stored<PlayedRoll>>,
    awaited: Vec<Arg>,
}

impl Answers {
    pub async fn of(view: &View, check: &Check) -> Result<Self> {
        let mut rolls = Vec::new();
        for (_, roll) in &check.answers {
            rolls.extend(view.try_get(*roll).await?);
        }
        let awaited = expected(view, check).await?.into_iter().filter(|player| check.answer_of(player.id).is_none());
        let awaited = awaited.map(|player| Arg::from(&player));
        Ok(Self { rolls, awaited: awaited.take(Check::MAX_ANSWERS).collect() })
    }

    fn closed_roll_of(&self, user: UserId) -> Option<&PlayedRoll> {
        self.rolls.iter().find(|played| played.owner() == Some(user) && !played.roll.is_open()).map(|played| &**played)
    }
}

/// The card as the table may see it.
pub async fn draw(view: &View, language: Language, id: Id<Check>) -> Result<Reply> {
    let check = view.get(id).await?;
    let answers = Answers::of(view, &check).await?;
    let is_open = check.called().is_empty() || !answers.awaited.is_empty();
    let mut buttons = Vec::new();
    if is_open {
        buttons.push(CheckButton::Roll(id, None, 0).button(plain!(language, "check-roll")).style(ButtonStyle::Primary));
        buttons.extend(armed(view, language, &check).await?);
        buttons.push(CheckButton::Prepare(id).button(plain!(language, "check-prepare")));
    }
    if check.is_hidden() {
        buttons.push(CheckButton::Peek(id).button(plain!(language, "peek")));
    }
    // Until then, an undo withdraws the check.
    if matches!(check.demand, Demand::Difficulty { .. }) && !check.answers.is_empty() {
        buttons.push(CheckButton::Correct(id).button(plain!(language, "check-correct")));
    }
    // The bot cannot edit a card in a channel that it does not see.
    if check.card.is_none() && !check.answers.is_empty() {
        buttons.push(CheckButton::Refresh(id).button(plain!(language, "refresh")));
    }
    Ok(Reply::card(embed(&check, &answers, language, false)).buttons(buttons))
}

/// The button for those awaited whose equipped weapon would count. It names a called player's.
async fn armed(view: &View, language: Language, check: &Stored<Check>) -> Result<Option<CreateButton>> {
    let called = check.called();
    let is_awaited = |user: UserId| {
        check.answer_of(user).is_none() && (called.is_empty() || called.iter().any(|player| player.id == user))
    };
    let sheets = view.all_active::<Character>().await?;
    let mut awaited = sheets.iter().filter(|sheet| sheet.owner().is_some_and(is_awaited));
    Ok(awaited.find_map(|sheet| Tool::weapon_of(sheet, check.attributes)).map(|weapon| {
        let label = match called[..] {
            [_] => plain!(language, "check-roll-with", weapon = &weapon.name),
            _ => plain!(language, "check-roll-armed"),
        };
        CheckButton::Armed(check.id()).button(label).style(ButtonStyle::Primary)
    }))
}

pub fn embed(check: &Check, answers: &Answers, language: Language, with_secrets: bool) -> CreateEmbed {
    let is_veiled = check.is_hidden() && !with_secrets;
    let mut lines: Vec<String> =
        check.action.iter().map(|action| say!(language, "roll-action", action = action)).collect();
    let asked = |attribute: Attribute| {
        format!("{} {}", wording::dot(attribute), language.say(demand(check, attribute, with_secrets)))
    };
    lines.extend(check.attributes.iter().map(asked));
    if let Demand::Opposition { defender, edge, .. } = &check.demand
        && *edge != 0
    {
        lines.push(say!(language, "check-edge", who = defender, edge = format!("{edge:+}")));
    }
    if !check.criticals {
        lines.push(say!(language, "roll-no-criticals"));
    }
    lines.push(String::new());
    let in_full: Vec<String> = answers.rolls.iter().map(|played| language.say(answer(played, is_veiled))).collect();
    if in_full.iter().map(|line| line.chars().count()).sum::<usize>() <= ROOM_FOR_ANSWERS {
        lines.extend(in_full);
    } else {
        lines.extend(answers.rolls.iter().map(|played| in_brief(played, language, is_veiled)));
    }
    lines.extend(winners(check, answers).into_iter().map(|winner| language.say(winner)));
    if !answers.awaited.is_empty() {
        lines.push(say!(language, "check-awaited", who = answers.awaited.clone()));
    }
    let title = limits::clip(&language.say(title(check)), limits::TITLE);
    CreateEmbed::new()
        .title(title)
        .description(limits::clip(lines.join("\n").trim_end(), limits::DESCRIPTION))
        .colour(COLOUR)
}

/// An attribute, with its difficulty if the reader may know it.
pub fn demand(check: &Check, attribute: Attribute, with_secrets: bool) -> Phrase {
    let Demand::Difficulty { difficulty, hidden, .. } = &check.demand else { return attribute.into() };
    match difficulty.get(&attribute).filter(|_| with_secrets || !hidden) {
        Some(tiers) => phrase!("check-difficulty", attribute = attribute, difficulty = tiers.to_string()),
        None => phrase!("check-difficulty-hidden", attribute = attribute),
    }
}

pub fn title(check: &Check) -> Phrase {
    match &check.demand {
        Demand::Difficulty { player: None, .. } => phrase!("check-title-all"),
        Demand::Difficulty { player: Some(player), .. } => phrase!("check-title-one", who = player),
        Demand::Opposition { challenger, defender, .. } => {
            phrase!("check-title-opposed", challenger = challenger, defender = defender)
        }
    }
}

/// One player's line.
fn answer(played: &PlayedRoll, is_veiled: bool) -> Phrase {
    if played.roll.is_open() {
        return phrase!("check-rolling", who = &played.name);
    }
    let result = |attribute: Attribute| -> Option<Phrase> {
        let (base, grade) = played.effort(attribute)?;
        let critical = grade.critical.map_or("none", Critical::word);
        let total = phrase!("check-total", attribute = attribute, total = grade.total(base), critical = critical);
        Some(match played.tiers(attribute).filter(|_| !is_veiled) {
            Some(tiers) => phrase!("check-judged", total = total, verdict = verdict(tiers, Some((base, grade)))),
            None => total,
        })
    };
    let mut results: Vec<Phrase> = played.roll.aim().iter().filter_map(result).collect();
    if results.is_empty() {
        results.push(wording::progress(&played.roll));
    }
    phrase!("check-answer", who = &played.name, results = results, changed = played.has_changed_action())
}

/// One player's line, in colours and marks.
fn in_brief(played: &PlayedRoll, language: Language, is_veiled: bool) -> String {
    let result = |attribute: Attribute| -> Option<String> {
        let (base, grade) = played.effort(attribute)?;
        let mark = match played
            .tiers(attribute)
            .filter(|_| !is_veiled)
            .map(|tiers| (tiers.reached(base, Some(grade)), tiers.totals().len()))
        {
            None => String::new(),
            Some((0, _)) => "❌".to_owned(),
            Some((_, 1)) => "✅".to_owned(),
            Some((reached, count)) => format!("✅{reached}/{count}"),
        };
        Some(format!(" {}{}{mark}", wording::dot(attribute), grade.total(base)))
    };
    let results: String = match played.roll.ending() {
        None => " 🎲".to_owned(),
        Some(Ending::Accepted) => played.roll.aim().iter().filter_map(result).collect(),
        Some(Ending::Abandoned | Ending::Lapsed) => " ❌".to_owned(),
    };
    let changed = if played.has_changed_action() { " ⚠️" } else { "" };
    format!("**{}**{results}{changed}", language.say(limits::clip(&played.name, BRIEF_NAME)))
}

/// Who wins on each attribute, once both sides have closed their rolls.
fn winners(check: &Check, answers: &Answers) -> Vec<Phrase> {
    let Demand::Opposition { challenger, defender, edge } = &check.demand else { return Vec::new() };
    let (Some(attack), Some(defence)) = (answers.closed_roll_of(challenger.id), answers.closed_roll_of(defender.id))
    else {
        return Vec::new();
    };
    let winner = |attribute: Attribute| {
        let wins = challenger_wins(attack.effort(attribute), defence.effort(attribute), *edge);
        phrase!("check-winner", attribute = attribute, who = if wins { &attack.name } else { &defence.name })
    };
    check.attributes.iter().map(winner).collect()
}

/// Writes in the journal how a roll that has just closed fared, if it answered a check.
pub async fn note_verdict(tx: &Tx, played: &Stored<PlayedRoll>) -> Result {
    let Some(asked) = &played.asked else { return Ok(()) };
    if !asked.difficulty.is_empty() {
        let audience = if asked.hidden { Audience::Gms } else { Audience::Table };
        tx.note(Entry::new(audience, answer(played, false)).about(played.owner()));
    } else if let Some(check) = tx.try_get(asked.check).await? {
        for winner in winners(&check, &Answers::of(tx, &check).await?) {
            tx.note(Entry::public(winner).about(None));
        }
    }
    Ok(())
}
