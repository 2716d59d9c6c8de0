//! The cards of a test, a fall and a move.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::figures::{self, COLOUR, figure};
use crate::{
    games::feerique::{
        actions::{
            deed::{Attempted, Stride},
            fall::Fallen,
            wording,
        },
        records::{Repeat, SCALES},
    },
    rules::feerique::{Distance, Quality, Travel, Trial, odds},
    table::{Id, Result, phrase, phrase_for},
    text::Language,
    ui::{Button, Card, Reply, plain, say},
};

#[derive(Serialize, Deserialize)]
pub struct Again(pub Id<Repeat>);

impl Button for Again {
    const SCOPE: &'static str = "feerique-again";
}

/// The card for the actor, then what the whole table is shown, in its own language.
pub fn attempted(language: Language, table_language: Language, mut attempted: Attempted) -> Reply {
    let reply = ending(card(language, &attempted), language, &attempted);
    match attempted.fallen.take() {
        _ if attempted.is_masked => reply.then_public(masked(table_language, &attempted).with_menu(table_language)),
        Some(fallen) => reply.then_public(fall(table_language, fallen)),
        None => reply,
    }
}

/// A player's answer to a GM. They read no more of a secret than the table does.
pub fn answered(language: Language, attempted: &Attempted) -> Reply {
    let reply = if attempted.is_masked { masked(language, attempted) } else { card(language, attempted) };
    ending(reply, language, attempted)
}

fn ending(reply: Reply, language: Language, attempted: &Attempted) -> Reply {
    reply.buttons(vec![Again(attempted.again).button(plain!(language, "panel.again"))]).with_menu(language)
}

fn heading(language: Language, attempted: &Attempted) -> Card {
    headed(&format!("{} · {}", attempted.who, language.plain(attempted.what.clone())))
}

fn headed(heading: &str) -> Card {
    Card::new().author(heading)
}

fn judged(card: Card, quality: Quality, verdict: &str) -> Card {
    let colour = if quality.is_success() { Colour::DARK_GREEN } else { Colour::RED };
    card.title(format!("{} {verdict}", wording::mark(quality))).colour(colour)
}

fn dice(language: Language, trial: &Trial) -> String {
    let Some(throw) = &trial.throw else { return say!(language, "feerique-no-dice") };
    let total = figure(language, phrase!("feerique-dice"), wording::signed(throw.value()));
    format!("{total} = {}", figures::faces(throw))
}

/// The margin, its quality or the chance would each give the hidden figure away.
fn masked(language: Language, attempted: &Attempted) -> Reply {
    let margin = attempted.trial.margin().unwrap_or_default();
    let card = judged(heading(language, attempted), Quality::of(margin), &language.plain(wording::outcome(margin)));
    let rest = language.lines([phrase!("feerique-screened")].into_iter().chain(attempted.wound.clone()));
    Reply::card(card.description(format!("{}\n{rest}", dice(language, &attempted.trial))))
}

fn card(language: Language, attempted: &Attempted) -> Reply {
    let Attempted { trial, notes, wound, .. } = attempted;
    let mut lines = vec![figures::skill(language, &trial.skill), dice(language, trial)];
    let (mut card, result) = (heading(language, attempted), language.plain(wording::result(trial)));
    if let (Some(obstacle), Some(margin)) = (&trial.obstacle, trial.margin()) {
        let quality = Quality::of(margin);
        lines.push(figure(language, phrase!("feerique-total-name"), trial.total()));
        lines.push(figures::obstacle(language, obstacle));
        lines.push(format!("*{}*", language.say(phrase_for!("feerique-meaning", quality))));
        card = judged(card, quality, &result);
        if trial.throw.is_some() {
            let chance = figures::chance(language, odds::success(trial.skill.total() - obstacle.score().total()));
            card = card.footer(plain!(language, "feerique-chance", chance = chance));
        }
    } else {
        card = card.title(format!("🎲 {result}")).colour(COLOUR);
    }
    lines.extend(notes.iter().chain(wound).map(|note| language.say(note.clone())));
    Reply::card(card.description(lines.join("\n")))
}

pub fn fall(language: Language, Fallen { who, fall, aftermath }: Fallen) -> Reply {
    let (height, size) = (say!(language, "feerique-height"), say!(language, "feerique-size"));
    let mut sum = format!("{} ({height}) {} ({size})", fall.drop, figures::term(fall.size));
    if let Some(throw) = &fall.throw {
        sum = format!("{sum} {} ({})", figures::term(throw.value()), figures::faces(throw));
    }
    let card = headed(&who).title(plain!(language, "feerique-fall", damage = fall.damage())).colour(Colour::ORANGE);
    Reply::card(card.description(format!("{sum}\n{}", language.say(aftermath)))).with_menu(language)
}

/// With a `distance`, also how long it takes to cover.
pub fn stride(language: Language, stride: Stride, distance: Option<Distance>) -> Result<Reply> {
    let Stride { who, gait, pace, skill, speed } = stride;
    let mut lines = vec![
        format!("{} = {skill} / {}", say!(language, "feerique-speed", speed = speed), pace.divisor(gait)?),
        say!(language, "feerique-pace-penalty", penalty = pace.penalty()),
    ];
    if let Some(from) = distance {
        let Travel { after_one_action: left, actions } = SCALES.travel(from, speed);
        let (start, near) = (SCALES.distances.of(from), SCALES.distance_near(left));
        let exact = SCALES.distances.of(near) == left;
        let travel = phrase!("feerique-travel", from = from, start = start, to = near, left = left, exact = exact);
        let arrival = actions.map_or(phrase!("feerique-too-slow"), |n| phrase!("feerique-arrival", n = n));
        lines.extend([travel, arrival].map(|line| language.say(line)));
    }
    let card = headed(&format!("{who} · {}", language.plain(gait))).title(format!("👣 {}", language.plain(pace)));
    Ok(Reply::card(card.description(lines.join("\n")).colour(COLOUR)).with_menu(language))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        games::feerique::records,
        rules::feerique::{Basis, Obstacle, Source},
        text::Word,
    };

    #[test]
    fn every_quality_is_worded_and_the_longest_card_fits() {
        let sheet = records::tests::longest();
        let names = "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,0";
        let score = sheet.add_gifts(sheet.score(Basis::JUMP), names).unwrap();
        for (margin, language) in
            (-20..=20).step_by(4).flat_map(|margin| Language::ALL.iter().map(move |each| (margin, *each)))
        {
            let obstacle = Obstacle::Opposition(score.clone().plus(Source::Modifier, -margin));
            let trial = Trial::rolled(score.clone(), Some(obstacle), &mut Script::new(&[10, 1, 10, 1]));
            let (who, what, again) = ("é".repeat(64), "é".repeat(100).into(), crate::table::RecordId(1).into());
            let attempted =
                Attempted { who, what, trial, is_masked: false, notes: Vec::new(), fallen: None, wound: None, again };
            crate::ui::limits::assert_fits(&answered(language, &attempted));
        }
    }
}
