//! The card of a test.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::{
    alert,
    figures::{self, COLOUR, figure},
};
use crate::{
    games::feerique::{
        actions::{
            roll::{Rolled, SeenTrial},
            wording,
        },
        records::Repeat,
    },
    rules::feerique::{Quality, Throw, Trial, odds},
    table::{Id, Lens, Phrase, phrase, phrase_for},
    text::Language,
    ui::{Answer, Button, Card, Peek, Reply, plain, say},
};

#[derive(Serialize, Deserialize)]
pub struct Again(pub Id<Repeat>);

impl Button for Again {
    const SCOPE: &'static str = "feerique-again";
}

/// For the table if it hears of that test, or else for the actor, whose lens this is.
pub fn for_its_audience(own: &Lens, rolled: &Rolled) -> Reply {
    let table = own.for_table();
    let card = if rolled.is_public() {
        card(&table, rolled).to(Answer::Public)
    } else {
        card(own, rolled).to(Answer::Private)
    };
    card.then_post(alert::message(table.language(), rolled.roll.alert.as_ref()))
}

pub fn card(lens: &Lens, rolled: &Rolled) -> Reply {
    let (language, Rolled { roll, again, told }) = (lens.language(), rolled);
    let (card, mut lines) = match roll.seen_by(lens.reader()) {
        SeenTrial::Whole(trial, speed) => whole(language, trial, speed),
        SeenTrial::Veiled { throw, is_success } => {
            let title =
                is_success.map_or(phrase!("feerique-total-veiled"), |it| phrase!("feerique-outcome", success = it));
            (judged(language, is_success, title), vec![dice(language, throw), say!(language, "feerique-screened")])
        }
    };
    let consequences = if lens.is_private() { &told.own } else { &told.open }.iter().skip(1);
    lines.extend(consequences.map(|line| language.say(line.clone())));
    lines.extend(roll.may_fall.then(|| say!(language, "feerique-may-fall")));
    let card = card.author(format!("{} · {}", roll.who, language.plain(roll.what.clone())));
    let again = Again(*again).button(plain!(language, "panel.again"));
    let peek = Peek::offered(told, language).filter(|_| !lens.is_private());
    Reply::card(card.description(lines.join("\n")))
        .buttons([again].into_iter().chain(peek).collect())
        .with_menu(language)
}

/// The card's frame, and its lines.
fn whole(language: Language, trial: &Trial, speed: Option<i32>) -> (Card, Vec<String>) {
    let mut card = judged(language, trial.margin().map(|margin| margin >= 0), wording::result(trial));
    let mut lines = vec![figures::skill(language, &trial.skill), dice(language, trial.throw.as_ref())];
    if let (Some(obstacle), Some(margin)) = (&trial.obstacle, trial.margin()) {
        lines.push(figure(language, phrase!("feerique-total-name"), trial.total()));
        lines.push(figures::obstacle(language, obstacle));
        lines.push(format!("*{}*", language.say(phrase_for!("feerique-meaning", Quality::of(margin)))));
        if trial.throw.is_some() {
            let chance = figures::chance(language, odds::success(trial.skill.total() - obstacle.score().total()));
            card = card.footer(plain!(language, "feerique-chance", chance = chance));
        }
    }
    lines.extend(speed.map(|speed| say!(language, "feerique-speed", speed = speed)));
    (card, lines)
}

fn judged(language: Language, is_success: Option<bool>, title: Phrase) -> Card {
    let (mark, colour) = match is_success {
        Some(true) => ("✅", Colour::DARK_GREEN),
        Some(false) => ("❌", Colour::RED),
        None => ("🎲", COLOUR),
    };
    Card::new().title(format!("{mark} {}", language.plain(title))).colour(colour)
}

fn dice(language: Language, throw: Option<&Throw>) -> String {
    let Some(throw) = throw else { return say!(language, "feerique-no-dice") };
    let total = figure(language, phrase!("feerique-dice"), wording::signed(throw.value()));
    format!("{total} = {}", language.say(wording::faces(throw)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        games::feerique::records,
        rules::feerique::{Basis, Obstacle, Source},
        text::Word,
        ui::limits,
    };

    #[test]
    fn every_quality_is_worded_and_the_longest_card_fits() {
        let sheet = records::tests::longest();
        let score = sheet.add_gifts(sheet.score(Basis::JUMP), "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,0").unwrap();
        for margin in (-20..=20).step_by(4) {
            let obstacle = Obstacle::Opposition(score.clone().plus(Source::Modifier, -margin));
            let trial = Trial::rolled(score.clone(), Some(obstacle), &mut Script::new(&[10, 1, 10, 1]));
            for language in Language::ALL {
                let (card, lines) = whole(*language, &trial, Some(99));
                limits::assert_fits(&Reply::card(card.description(lines.join("\n"))));
            }
        }
    }
}
