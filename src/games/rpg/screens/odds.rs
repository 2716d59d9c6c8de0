//! The exact chances of a test, an opposed test, and each level of fear.

use std::cmp::Ordering;

use super::frame::card_of;
use crate::{
    games::rpg::records::{TypedTest, phrases::signed, seen},
    rules::rpg::{
        check::{Check, D20, Verdict},
        fear::Fear,
    },
    table::{Arg, Lens, Phrase, Result, phrase, refusal},
    text::{Language, Word},
    ui::Reply,
};

/// With nothing typed, the question is the Courage on the reader's sheet.
pub async fn card(lens: &Lens, own: TypedTest, theirs: TypedTest, courage: Option<i32>) -> Result<Reply> {
    if theirs.fd.is_some() && theirs.skill.is_none() {
        return Err(refusal!("rpg-odds-no-rival"));
    }
    let (sheet, language) = (seen::try_acting(lens, None).await?.and_then(|own| own.figures), lens.language());
    let is_test = own.skill.or(own.fd).or(theirs.skill).is_some() || own.ability.is_some();
    let courage = courage.or(sheet.as_ref().and_then(|sheet| sheet.courage).filter(|_| !is_test));
    let test = (is_test || courage.is_none()).then(|| own.resolve(sheet.as_ref())).transpose()?;
    let rival = theirs.skill.map(|score| Check { score, fd: theirs.fd.unwrap_or(0) });
    let test = test.into_iter().flat_map(|(what, check)| of_test(language, what, check, rival));
    Ok(card_of(language, test.chain(courage.into_iter().flat_map(|courage| of_courage(language, courage)))))
}

pub fn of_test(language: Language, what: Arg, check: Check, rival: Option<Check>) -> Vec<Phrase> {
    let faces = |is_wanted: fn(Verdict) -> bool| language.percent(check.faces(is_wanted) as f64 / f64::from(D20));
    let test = phrase!(
        "rpg-odds-test",
        what = what,
        score = check.score,
        fd = signed(check.fd),
        success = faces(Verdict::is_success),
        critical = faces(|verdict| verdict == Verdict::CriticalSuccess),
        fumble = faces(|verdict| verdict == Verdict::CriticalFailure),
    );
    let opposed = rival.map(|rival| {
        let pairs = |end: Ordering| language.percent(check.pairs(rival, end) as f64 / f64::from(D20 * D20));
        let (win, tie, loss) = (pairs(Ordering::Greater), pairs(Ordering::Equal), pairs(Ordering::Less));
        phrase!("rpg-odds-opposed", score = rival.score, fd = signed(rival.fd), win = win, tie = tie, loss = loss)
    });
    [test].into_iter().chain(opposed).collect()
}

fn of_courage(language: Language, courage: i32) -> Vec<Phrase> {
    let level = |fear: &Fear| {
        phrase!("rpg-odds-fear", fear = *fear, chance = language.percent(f64::from(fear.target(courage)) / 100.0))
    };
    [phrase!("rpg-odds-courage", courage = courage)].into_iter().chain(Fear::ALL.iter().map(level)).collect()
}
