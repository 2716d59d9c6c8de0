//! Rolls, conditions and gear put into words, for the journal as for the cards.

use super::book::ARSENAL;
use crate::{
    rules::rpg::{
        arsenal::{Armour, Gear, Part, Range, Weapon},
        character::{Character, Figure},
        check::Outcome,
        condition::{Condition, Lasts, State},
        formula::Rolled,
        house::HouseGear,
        skill::Skill,
    },
    table::{Arg, Phrase, phrase},
};

/// More faces than this are summed up.
const SHOWN_FACES: usize = 20;

fn figure(number: i32) -> String {
    number.to_string().replace('-', "−")
}

pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// A typed FD, for a line whose sum would not show it.
pub fn fd(fd: i32) -> Phrase {
    phrase!("rpg-fd", fd = signed(fd))
}

/// The die, the sum and the margin.
pub fn outcome(outcome: Outcome) -> Phrase {
    let fd = outcome.check.fd;
    let sum = if fd == 0 { String::new() } else { format!(" {} = {}", signed(fd), figure(outcome.total())) };
    let (die, score, margin) = (outcome.die, outcome.check.score, figure(outcome.margin()));
    phrase!("rpg-outcome", die = die, sum = sum, score = score, verdict = outcome.verdict(), margin = margin)
}

pub fn rolled(rolled: &Rolled) -> Phrase {
    let (formula, total) = (rolled.formula.to_string(), rolled.total);
    match rolled.faces.len() {
        0 => phrase!("rpg-rolled-flat", total = total),
        1 if rolled.faces[0].cast_signed() == total => phrase!("rpg-rolled-sum", formula = formula, total = total),
        1..=SHOWN_FACES => phrase!("rpg-rolled", formula = formula, faces = rolled.faces.clone(), total = total),
        _ => phrase!("rpg-rolled-sum", formula = formula, total = total),
    }
}

/// `what`, then any details in brackets.
pub fn detailed(what: impl Into<Phrase>, details: Vec<Phrase>) -> Phrase {
    if details.is_empty() { what.into() } else { phrase!("rpg-detailed", what = what.into(), details = details) }
}

/// The hours of a knock-out are the damage that it did, which a foe keeps to itself.
pub fn condition(condition: &Condition, hides_hours: bool) -> Phrase {
    let lasts = match condition.lasts {
        Lasts::Rounds(rounds) => Some(phrase!("rpg-lasts.rounds", n = rounds)),
        Lasts::Hours(hours) => (!hides_hours).then(|| phrase!("rpg-lasts.hours", n = hours)),
        Lasts::Fight if condition.lasts != Condition::of(condition.state).lasts => Some(phrase!("rpg-lasts.fight")),
        Lasts::UntilTreated => Some(phrase!("rpg-lasts.treated")),
        Lasts::UntilCured if condition.state == State::Convalescent => Some(phrase!("rpg-lasts.gm")),
        Lasts::UntilCured => Some(phrase!("rpg-lasts.cured")),
        Lasts::Forever if condition.state != State::Dead => Some(phrase!("rpg-lasts.forever")),
        Lasts::Fight | Lasts::UntilFreed | Lasts::UntilRescued | Lasts::Forever => None,
    };
    let loss = condition
        .loss
        .map(|loss| phrase!("rpg-drain", loss = loss.to_string(), daily = condition.state == State::Sick));
    let secret = condition.is_secret.then(|| phrase!("rpg-in-secret"));
    detailed(condition.state, loss.into_iter().chain(lasts).chain(secret).collect())
}

/// PV and conditions, but for the [`secrets`].
pub fn health(sheet: &Character) -> Vec<Phrase> {
    with_conditions(Some(phrase!("rpg-hp", hp = sheet.hp, max = sheet.max_hp)), sheet, false)
}

/// The same with no figure, as anyone who looks can tell.
pub fn appearance(sheet: &Character) -> Vec<Phrase> {
    let wounds = match sheet.hp {
        0 => Some(phrase!("rpg-health.down")),
        hp => (hp < sheet.max_hp).then(|| phrase!("rpg-health.hurt")),
    };
    with_conditions(wounds, sheet, true)
}

fn with_conditions(wounds: Option<Phrase>, sheet: &Character, hides_hours: bool) -> Vec<Phrase> {
    let known = sheet.conditions.iter().filter(|each| !each.is_secret).map(|each| condition(each, hides_hours));
    wounds.filter(|_| !sheet.is(State::Dead)).into_iter().chain(known).collect()
}

/// A name, then whatever there is to say of it.
pub fn status(name: &str, state: Vec<Phrase>) -> Phrase {
    if state.is_empty() { phrase!("rpg-name", who = name) } else { phrase!("rpg-status", who = name, health = state) }
}

/// The conditions that only a GM reads.
pub fn secrets(sheet: &Character) -> Vec<Phrase> {
    sheet.conditions.iter().filter(|each| each.is_secret).map(|each| condition(each, false)).collect()
}

pub fn skill(skill: &Skill) -> Phrase {
    phrase!("rpg-skill", name = &skill.name, score = skill.score, mastery = skill.mastery)
}

/// `body` is the thrower's Corps, if there is one.
pub fn weapon(weapon: &Weapon, body: Option<i32>) -> Phrase {
    use Range::{Heavy, Light, Metres, VeryHeavy};
    let damage = weapon.damage.map_or_else(|| phrase!("rpg-entangles").into(), |dice| dice.to_string().into());
    let range = weapon.range.map(|range| match (range, body) {
        (Metres(_), _) | (_, Some(_)) => phrase!("rpg-metres", n = range.metres(body.unwrap_or(0))),
        (Light, None) => phrase!("rpg-throw.light"),
        (Heavy, None) => phrase!("rpg-throw.heavy"),
        (VeryHeavy, None) => phrase!("rpg-throw.very-heavy"),
    });
    let details: Vec<Arg> = [damage].into_iter().chain(range.map(Arg::from)).collect();
    phrase!("rpg-detailed", what = &weapon.name, details = details)
}

pub fn part(part: Part) -> Phrase {
    match part {
        Part::Head => phrase!("rpg-part.head"),
        Part::Torso => phrase!("rpg-part.torso"),
        Part::Arms => phrase!("rpg-part.arms"),
        Part::Legs => phrase!("rpg-part.legs"),
    }
}

pub fn armour(piece: &Armour) -> Phrase {
    let covered = piece.covers.iter().map(|covered| Arg::from(part(*covered)));
    let details: Vec<Arg> = [piece.protection.to_string().into()].into_iter().chain(covered).collect();
    phrase!("rpg-detailed", what = &piece.name, details = details)
}

/// A piece of the books' or of the table's, with its figures.
pub fn piece(gear: &Gear, house: &[HouseGear]) -> Phrase {
    let own = house.iter().find(|piece| piece.gear() == *gear);
    let described = match gear {
        Gear::Weapon(key) => ARSENAL.weapons.get(key).cloned().or_else(|| own?.weapon()).map(|it| weapon(&it, None)),
        Gear::Armour(key) => ARSENAL.armour.get(key).cloned().or_else(|| own?.armour()).map(|it| armour(&it)),
        Gear::Shield => None,
    };
    described.unwrap_or_else(|| phrase!("rpg-text", text = &ARSENAL.shield))
}

pub fn gear(sheet: &Character) -> Vec<Phrase> {
    let weapons = sheet.weapons.iter().filter_map(|key| sheet.weapon(key, &ARSENAL));
    (weapons.map(|each| weapon(&each, Some(sheet.body))))
        .chain(sheet.natural_damage.map(|dice| phrase!("rpg-natural", dice = dice.to_string())))
        .chain(sheet.shield.then(|| phrase!("rpg-text", text = &ARSENAL.shield)))
        .chain(sheet.worn(&ARSENAL).map(|piece| armour(&piece)))
        .collect()
}

/// Those of these figures that the sheet has.
pub fn figures(sheet: &Character, figures: &[Figure]) -> Vec<Phrase> {
    figures
        .iter()
        .filter_map(|figure| Some(phrase!("rpg-value", name = *figure, value = sheet.figure(*figure)?)))
        .collect()
}

/// A foe's figures on one line, for a GM.
pub fn summary(foe: &Character, is_in_reserve: bool) -> Phrase {
    let figures = figures(foe, &[Figure::Root, Figure::Vr, Figure::Bdef, Figure::Bdeg]);
    let reserve = Vec::from_iter(is_in_reserve.then(|| phrase!("rpg-in-reserve")));
    status(&foe.name, [health(foe), secrets(foe), figures, gear(foe), reserve].concat())
}
