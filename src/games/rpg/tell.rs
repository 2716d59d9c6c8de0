//! Rolls, conditions and what befalls a character, put into words.

use super::story::{Line, Story, Subject};
use crate::{
    dice::Thrown,
    rules::rpg::{
        character::Character,
        check::{D20, Outcome, Under, Verdict},
        condition::{Condition, Lasts, State},
        event::{Cause, Event},
        formula::Rolled,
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

pub fn thrown(rolled: &Rolled) -> impl Iterator<Item = Thrown> {
    rolled.faces.iter().map(|face| Thrown(rolled.formula.sides(), *face))
}

/// The hours of a knock-out are the damage that it did, which a foe keeps to itself.
pub fn condition(condition: &Condition, hides_hours: bool) -> Phrase {
    let lasts = match condition.lasts {
        Lasts::Rounds(rounds) => Some(phrase!("rpg-lasts.rounds", n = rounds)),
        Lasts::Hours(hours) => (!hides_hours).then(|| phrase!("rpg-lasts.hours", n = hours)),
        Lasts::Fight if condition.lasts != Condition::of(condition.state).lasts => Some(phrase!("rpg-lasts.fight")),
        Lasts::UntilTreated => Some(phrase!("rpg-lasts.treated")),
        Lasts::UntilCured => Some(phrase!("rpg-lasts.cured")),
        Lasts::Forever if condition.state != State::Dead => Some(phrase!("rpg-lasts.forever")),
        Lasts::Fight | Lasts::UntilFreed | Lasts::UntilRescued | Lasts::Forever => None,
    };
    let loss = condition
        .loss
        .map(|loss| phrase!("rpg-drain", loss = loss.to_string(), daily = condition.state == State::Sick));
    let secret = condition.is_secret.then(|| phrase!("rpg-in-secret"));
    let details: Vec<Phrase> = loss.into_iter().chain(lasts).chain(secret).collect();
    if details.is_empty() {
        condition.state.into()
    } else {
        phrase!("rpg-detailed", what = condition.state, details = details)
    }
}

/// PV and conditions, but for the [`secrets`]. With `is_masked`, only what anyone would see.
pub fn health(sheet: &Character, is_masked: bool) -> Vec<Phrase> {
    let hp = match sheet.hp {
        _ if sheet.is(State::Dead) => None,
        0 if is_masked => Some(phrase!("rpg-health.down")),
        hp if is_masked => (hp < sheet.max_hp).then(|| phrase!("rpg-health.hurt")),
        hp => Some(phrase!("rpg-hp", hp = hp, max = sheet.max_hp)),
    };
    let known = sheet.conditions.iter().filter(|each| !each.is_secret);
    hp.into_iter().chain(known.map(|each| condition(each, is_masked))).collect()
}

/// The conditions that only a GM reads.
pub fn secrets(sheet: &Character) -> Vec<Phrase> {
    sheet.conditions.iter().filter(|each| each.is_secret).map(|each| condition(each, false)).collect()
}

impl Story {
    /// A d20 test. The table learns only the verdict of a foe's; and of one made `against_foe`, not
    /// the difficulty.
    pub fn test(&mut self, who: &Subject, what: Phrase, roll: Outcome, against_foe: bool) -> &mut Line {
        self.feature(who);
        let line = |result: Phrase| phrase!("rpg-test", what = what.clone(), result = result);
        let open: Phrase = if who.is_foe() {
            roll.verdict().into()
        } else {
            phrase!("rpg-outcome-masked", die = roll.die, verdict = roll.verdict())
        };
        self.say(who.owner, line(outcome(roll)))
            .masked(who.is_foe() || against_foe, line(open))
            .test(Thrown(D20, roll.die), roll.verdict())
    }

    pub fn under(&mut self, who: &Subject, what: impl Into<Arg>, roll: Under) -> &mut Line {
        self.feature(who);
        let (what, verdict) = (trying(who, what), Verdict::of(roll.is_success()));
        let line = |result: Phrase| phrase!("rpg-test", what = what.clone(), result = result);
        let result = phrase!("rpg-under", sides = roll.sides, die = roll.die, target = roll.target, verdict = verdict);
        self.say(who.owner, line(result))
            .masked(who.is_foe(), line(verdict.into()))
            .test(Thrown(roll.sides, roll.die), verdict)
    }

    pub fn events(&mut self, who: &Subject, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.event(who, event));
    }

    /// A line that starts with the subject's name.
    pub fn about(&mut self, who: &Subject, phrase: Phrase) -> &mut Line {
        self.feature(who);
        self.say(who.owner, phrase.with("who", &who.name))
    }

    pub fn event(&mut self, who: &Subject, event: Event) {
        self.feature(who);
        let is_foe = who.is_foe();
        let hp = |left: i32| phrase!("rpg-hp", hp = left, max = who.max_hp);
        match event {
            Event::Tested(trial, roll) => self.test(who, trying(who, trial), roll, false),
            Event::RolledUnder(trial, roll) => self.under(who, trial, roll),
            Event::Hurt { cause, rolled: roll, spared, damage, left } => {
                let mut dice: Vec<Phrase> = (!roll.faces.is_empty()).then(|| rolled(&roll)).into_iter().collect();
                dice.extend(spared.map(|die| phrase!("rpg-spared", die = die)));
                let why: Phrase =
                    if dice.is_empty() { cause.into() } else { phrase!("rpg-detailed", what = cause, details = dice) };
                let (whole, open) = match damage {
                    0 => (phrase!("rpg-unhurt", why = why), phrase!("rpg-unhurt", why = cause)),
                    _ => (
                        phrase!("rpg-hurt", why = why, damage = damage, hp = hp(left)),
                        match cause {
                            Cause::Wound => phrase!("rpg-wounded"),
                            Cause::Unknown if !is_foe => {
                                phrase!("rpg-hurt", why = cause, damage = damage, hp = hp(left))
                            }
                            _ => phrase!("rpg-hurt-masked", why = cause),
                        },
                    ),
                };
                // The dice of a secret poison would tell its strength.
                let is_secret = cause == Cause::Unknown;
                let dice = thrown(&roll).chain(spared.map(|die| Thrown(6, die))).filter(|_| !is_secret);
                self.about(who, whole).masked(is_foe || is_secret, open.with("who", &who.name)).dice(dice)
            }
            Event::Down => self.about(who, phrase!("rpg-down")),
            Event::Healed { rolled: roll, gain, left } => self
                .about(who, phrase!("rpg-healed", gain = gain, hp = hp(left)))
                .masked(is_foe, phrase!("rpg-healed-masked", who = &who.name))
                .dice(roll.iter().flat_map(thrown)),
            Event::Gained(gained) if gained.state == State::Dead => self.about(who, phrase!("rpg-dies")),
            Event::Gained(gained) => {
                let line = |hides: bool| phrase!("rpg-gained", who = &who.name, condition = condition(&gained, hides));
                self.say(who.owner, line(false)).masked(is_foe && matches!(gained.lasts, Lasts::Hours(_)), line(true))
            }
            Event::Ended(state) => self.about(who, phrase!("rpg-ended", state = state)),
            Event::Critical { die, name } => self.about(who, phrase!("rpg-critical", die = die, wound = &name)),
            Event::Shattered { is_shield } => self.about(who, phrase!("rpg-shattered", shield = is_shield)),
            Event::Ignition { die, has_caught } => {
                self.about(who, phrase!("rpg-ignition", die = die, caught = has_caught)).dice([Thrown(6, die)])
            }
            Event::CharismaLost(loss) => {
                self.about(who, phrase!("rpg-charisma-lost", loss = loss)).masked(is_foe, None)
            }
            Event::Frozen { turns } => self.about(who, phrase!("rpg-frozen", n = turns)),
            Event::SanityLost { loss, left: None } => self.about(who, phrase!("rpg-sanity-lost", n = loss)),
            Event::SanityLost { loss, left: Some(left) } => {
                self.about(who, phrase!("rpg-sanity-left", n = loss, left = left)).masked(is_foe, None)
            }
            Event::Mad => self.about(who, phrase!("rpg-goes-mad")),
            Event::PhobiaRisked => self.say(who.owner, phrase!("rpg-phobia-risked")),
            Event::Phobia => self.about(who, phrase!("rpg-phobia-gained")),
        };
    }
}

/// The start of a test's line: who tests what.
pub fn trying(who: &Subject, what: impl Into<Arg>) -> Phrase {
    phrase!("rpg-trying", who = &who.name, what = what)
}
