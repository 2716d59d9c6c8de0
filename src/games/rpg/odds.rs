//! `/rpg odds`: the exact chances of a test, an opposed test, and each level of fear.

use std::cmp::Ordering;

use super::{
    cast::{self},
    check::{Attempt, abilities},
    embed,
    story::join,
    tell::signed,
};
use crate::{
    rules::rpg::{
        check::{Check, D20, Verdict},
        fear::Fear,
    },
    table::{Arg, Phrase, Result, phrase, refusal},
    text::{Language, Word},
    ui::{Answer, Command, Context, Reply},
};

pub fn commands() -> Vec<Command> {
    vec![odds()]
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

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 100]
    skill: Option<i32>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[autocomplete = "abilities"]
    #[max_length = 40]
    ability: Option<String>,
    #[min = 0]
    #[max = 100]
    rival_skill: Option<i32>,
    #[min = -100]
    #[max = 100]
    rival_fd: Option<i32>,
    #[min = 1]
    #[max = 19]
    courage: Option<i32>,
) -> Result {
    if rival_fd.is_some() && rival_skill.is_none() {
        return Err(refusal!("rpg-odds-no-rival"));
    }
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let sheet = cast::try_acting(&view, None).await?;
            let is_test = skill.or(fd).or(rival_skill).is_some() || ability.is_some();
            let courage = courage.or(sheet.as_ref().and_then(|sheet| sheet.courage).filter(|_| !is_test));
            let mut lines = Vec::new();
            if is_test || courage.is_none() {
                let (what, check) = Attempt { skill, ability, fd, is_undoubled: false }.resolve(sheet.as_deref())?;
                let rival = rival_skill.map(|score| Check { score, fd: rival_fd.unwrap_or(0) });
                lines = of_test(language, what, check, rival);
            }
            lines.extend(courage.into_iter().flat_map(|courage| of_courage(language, courage)));
            Ok(Reply::card(embed(&join(language, lines))))
        })
        .await
}
