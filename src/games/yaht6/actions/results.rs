//! How a closed roll fared, alone or against a check, in words and in the journal.

use super::wording;
use crate::{
    dice::Thrown,
    games::yaht6::records::{PlayedRoll, SeenRoll, Sight},
    rules::yaht6::{attribute::Attribute, grade::Critical},
    table::{Audience, Phrase, Result, Stored, Story, StoryLine, Tx, Visibility, phrase},
    text::Word,
};

/// Adds a line about the roll, as `words` put it for that sight.
pub fn say<'a>(
    story: &'a mut Story,
    played: &Stored<PlayedRoll>,
    sight: Sight,
    words: impl Fn(&SeenRoll) -> Phrase,
) -> &'a mut StoryLine {
    let [whole, closed] = [sight, sight.on_closed_sheet(played)].map(|sight| words(&SeenRoll::new(played, sight)));
    let line = story.say(played.owner(), whole.clone()).made_in(played.channel).or_the_tables();
    if whole == closed { line } else { line.on_sheet(closed) }
}

pub fn note_roll(tx: &Tx, played: &Stored<PlayedRoll>) {
    let thrown = played.roll.cast().iter().map(|(_, face)| Thrown(6, face.pips().into()));
    let efforts = || played.roll.aim().iter().filter_map(|attribute| played.effort(attribute));
    let has = |critical| efforts().any(|(_, grade)| grade.critical == Some(critical));
    let is_the_gms = played.visibility == Visibility::Private && played.owner().is_none();
    let (mut story, sight) = (Story::default(), if is_the_gms { Sight::ALL } else { Sight::usual(played) });
    story.narrow_to(if is_the_gms { Audience::Gms } else { played.visibility.audience() });
    let mut last = say(&mut story, played, sight, summary).count("count-rolls", 1);
    // The dice of a blind roll, and what came of them, go on a second line, for the GMs.
    if played.is_blind() {
        last = say(&mut story, played, Sight::ALL, summary).masked(true, None);
    }
    last.dice(thrown)
        .count("count-critical-successes", has(Critical::Success))
        .count("count-critical-failures", has(Critical::Failure));
    tx.note_story(story, None);
}

/// A closed roll on one line.
pub fn summary(played: &SeenRoll) -> Phrase {
    let results: Vec<_> = match played.roll.result() {
        Some(_) if !played.sight.result => vec![phrase!("roll-blind-result")],
        Some(grades) => played.aim().iter().map(|it| wording::result(it, played.base(it), grades[it])).collect(),
        None => vec![wording::progress(&played.roll)],
    };
    let digit = |face| if played.sight.result { wording::digit(face) } else { "?".to_owned() };
    let dice: Vec<_> = played.roll.hand().faces.into_iter().map(digit).collect();
    let who = match &played.action {
        Some(action) => phrase!("roll-who-for", who = &played.name, action = action),
        None => phrase!("roll-who", who = &played.name),
    };
    let conditions =
        wording::conditions(played.roll.setup()).into_iter().chain(played.remarks.iter().copied().map(Phrase::from));
    let results: Vec<_> = results.into_iter().chain(conditions).collect();
    phrase!("log-roll", who = who, dice = dice.join(" "), results = results)
}

/// Writes in the journal how a roll that has just closed fared, if it answered a check.
pub async fn note_verdict(tx: &Tx, played: &Stored<PlayedRoll>) -> Result {
    let (Some(asked), mut story) = (&played.asked, Story::default()) else { return Ok(()) };
    if !asked.difficulty.is_empty() {
        say(&mut story, played, Sight::ALL, answer_line).masked(asked.hidden, None);
    } else if let Some(check) = tx.try_get(asked.check).await? {
        for winner in check.winners(&check.rolls(tx).await?) {
            story.say(None, winner).made_in(played.channel);
        }
    }
    tx.note_story(story, None);
    Ok(())
}

/// One player's line on a check's card.
pub fn answer_line(played: &SeenRoll) -> Phrase {
    if played.roll.is_open() {
        return phrase!("check-rolling", who = &played.name);
    }
    let results = match played.roll.result() {
        None => vec![wording::progress(&played.roll)],
        Some(_) if !played.sight.result => vec![phrase!("roll-blind-result")],
        Some(grades) => {
            let result = |attribute: Attribute| {
                let (grade, critical) = (grades[attribute], grades[attribute].critical.map_or("none", Critical::word));
                let total = phrase!(
                    "check-total",
                    attribute = attribute,
                    total = played.total(attribute, grade),
                    critical = critical
                );
                verdict(played, attribute)
                    .into_iter()
                    .fold(total, |total, it| phrase!("check-judged", total = total, verdict = it))
            };
            played.aim().iter().map(result).collect()
        }
    };
    phrase!("check-answer", who = &played.name, results = results, changed = played.has_changed_action)
}

/// Whether a roll met its difficulty, or how many tiers it reached.
fn verdict(played: &SeenRoll, attribute: Attribute) -> Option<Phrase> {
    let ((reached, count), difficulty) = (played.verdict(attribute)?, played.difficulty.get(&attribute)?.to_string());
    let verdict =
        if count == 1 { phrase!("verdict") } else { phrase!("verdict-tiers", reached = reached, count = count) };
    Some(verdict.with("success", reached > 0).with("difficulty", difficulty))
}
