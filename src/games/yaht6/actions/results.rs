//! How a closed roll fared, alone or against a check, in words and in the journal.

use super::wording;
use crate::{
    dice::Thrown,
    games::{
        namesakes::told_apart,
        yaht6::records::{Check, Demand, PlayedRoll},
    },
    rules::yaht6::{
        attribute::Attribute,
        character::Character,
        difficulty::{Effort, Tiers, challenger_wins},
        grade::Critical,
    },
    table::{Arg, Audience, Entry, Phrase, Player, Result, Stored, Tx, UserId, View, Visibility, phrase},
    text::Word,
};

pub fn note_roll(tx: &Tx, played: &Stored<PlayedRoll>) {
    let thrown: Vec<_> = played.roll.cast().iter().map(|(_, face)| Thrown(6, face.pips().into())).collect();
    let efforts = || played.roll.aim().iter().filter_map(|attribute| played.effort(attribute));
    let has = |critical| efforts().any(|(_, grade)| grade.critical == Some(critical));
    let audience = match played.visibility {
        Visibility::Private if played.owner().is_none() => Audience::Gms,
        visibility => visibility.audience(),
    };
    let entry = |audience| {
        Entry::new(audience, summary(played, audience == Audience::Gms)).about(played.owner()).made_in(played.channel)
    };
    let mut last = entry(audience).dice(&thrown).count("count-rolls", 1);
    // What came of a blind roll goes on a second line, for the GMs.
    if played.is_blind() {
        tx.note(last);
        last = entry(Audience::Gms);
    }
    tx.note(
        last.count("count-critical-successes", has(Critical::Success))
            .count("count-critical-failures", has(Critical::Failure)),
    );
}

/// A closed roll on one line.
pub fn summary(played: &PlayedRoll, with_secrets: bool) -> Phrase {
    let base = |attribute: Attribute| if with_secrets { played.base(attribute) } else { played.public_base(attribute) };
    let results: Vec<_> = match played.roll.result() {
        Some(_) if played.is_blind() && !with_secrets => vec![phrase!("roll-blind-result")],
        Some(grades) => played.roll.aim().iter().map(|each| wording::result(each, base(each), grades[each])).collect(),
        None => vec![wording::progress(&played.roll)],
    };
    let dice: Vec<_> = played.roll.hand().faces.into_iter().map(wording::digit).collect();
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
    let Some(asked) = &played.asked else { return Ok(()) };
    let audience = if asked.hidden { Audience::Gms } else { Audience::Table };
    if !asked.difficulty.is_empty() {
        tx.note(Entry::new(audience, answer_line(played, false)).about(played.owner()).made_in(played.channel));
    } else if let Some(check) = tx.try_get(asked.check).await? {
        for winner in winners(&check, &Answers::of(tx, &check).await?) {
            tx.note(Entry::new(audience, winner).about(None).made_in(played.channel));
        }
    }
    Ok(())
}

/// Whether a roll met its difficulty, or how many tiers it reached.
pub fn verdict(tiers: &Tiers, effort: Effort) -> Phrase {
    let reached = tiers.reached(effort.map_or(0, |(base, _)| base), effort.map(|(_, grade)| grade));
    let (success, difficulty) = (reached > 0, tiers.to_string());
    match tiers.totals().len() {
        1 => phrase!("verdict", success = success, difficulty = difficulty),
        count => phrase!("verdict-tiers", success = success, reached = reached, count = count, difficulty = difficulty),
    }
}

/// One player's line on a check's card.
pub fn answer_line(played: &PlayedRoll, is_veiled: bool) -> Phrase {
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
    let results = match played.roll.result() {
        None => vec![wording::progress(&played.roll)],
        Some(_) if played.is_blind() && is_veiled => vec![phrase!("roll-blind-result")],
        Some(_) => played.roll.aim().iter().filter_map(result).collect(),
    };
    phrase!("check-answer", who = &played.name, results = results, changed = played.has_changed_action())
}

/// Who wins on each attribute, once both sides have closed their rolls.
pub fn winners(check: &Check, answers: &Answers) -> Vec<Phrase> {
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

/// Those whom a check waits for, under their characters' names: the players that it calls, or else
/// everyone there whose character is alive.
pub async fn expected(view: &View, check: &Check) -> Result<Vec<Player>> {
    told_apart(view, expected_among(&view.all_active().await?, check)).await
}

/// The same, given everyone's active character.
pub fn expected_among(sheets: &[Stored<Character>], check: &Check) -> Vec<Player> {
    let as_player = |sheet: &Stored<Character>| Some(Player { id: sheet.owner()?, name: sheet.name.to_string() });
    let in_character = |player: &Player| {
        let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(player.id));
        sheet.and_then(as_player).unwrap_or_else(|| player.clone())
    };
    match check.called() {
        called if called.is_empty() => sheets
            .iter()
            .filter(|sheet| sheet.is_alive())
            .filter_map(as_player)
            .filter(|player| check.concerns(player.id))
            .collect(),
        called => called.into_iter().map(in_character).collect(),
    }
}

/// Who answers a check, as far as they have got.
pub struct Answers {
    pub rolls: Vec<Stored<PlayedRoll>>,
    pub awaited: Vec<Arg>,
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
