//! The exact chances of a test, an opposed test, and each level of fear.

use std::cmp::Ordering;

use super::frame::card_of;
use crate::{
    games::rpg::actions::{checks::OddsQuestion, phrases::signed},
    rules::rpg::{
        check::{Check, D20, Verdict},
        fear::Fear,
    },
    table::{Arg, Phrase, phrase},
    text::{Language, Word},
    ui::Reply,
};

pub fn card(language: Language, OddsQuestion { test, rival, courage }: OddsQuestion) -> Reply {
    let test = test.into_iter().flat_map(|(what, check)| of_test(language, what, check, rival));
    card_of(language, test.chain(courage.into_iter().flat_map(|courage| of_courage(language, courage))))
}

fn of_test(language: Language, what: Arg, check: Check, rival: Option<Check>) -> Vec<Phrase> {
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
