//! Plans and prospects in words, for Discord and the terminal alike.

use crate::{
    games::yaht6::actions::wording,
    rules::yaht6::{
        aid::Aid,
        attribute::{Attribute, Base},
        odds::{Closing, Goal, Moment, Plan, Pool, Prospect, Rated, Spot, Spread},
        roll::Die,
        setup::Setup,
    },
    table::{Phrase, phrase},
    text::Language,
};

/// `1 4 4`.
pub fn dice(pool: Pool) -> String {
    pool.faces().map(|face| face.to_string()).collect::<Vec<_>>().join(" ")
}

/// A plan, what it is worth, and its risk if it has one.
pub fn rated(
    language: Language,
    setup: &Setup,
    goal: &Goal,
    bases: Option<Base>,
    moment: Moment,
    rated: &Rated,
) -> Phrase {
    let Rated { plan: chosen, prospect } = rated;
    let line =
        phrase!("odds-rated", plan = plan(setup, moment, *chosen), value = value(language, goal, bases, prospect));
    if prospect.critical_failure == 0.0 {
        return line;
    }
    phrase!("odds-rated-risky", rated = line, risk = language.percent(prospect.critical_failure))
}

pub fn plan(setup: &Setup, moment: Moment, plan: Plan) -> Phrase {
    let die = |Spot { face, saved }: Spot| wording::die_name(Die { face: Some(face), held: saved, saved });
    match plan {
        Plan::Abandon => phrase!("move-abandon"),
        Plan::Keep(Pool::EMPTY) => phrase!("odds-plan-reroll-all"),
        Plan::Keep(kept) => phrase!("odds-plan-keep", kept = dice(kept), thrown = dice(moment.position.hand() - kept)),
        Plan::Mend(spot) => phrase!("move-mend", free = setup.aid == Some(Aid::FreeRerolls), die = die(spot)),
        Plan::Close(finish) => match moment.closing(setup, finish) {
            Closing::AsTheyLie => phrase!("move-accept"),
            Closing::Drop(spot) => phrase!("odds-plan-drop", die = die(spot)),
            Closing::DropDeadDie => phrase!("odds-plan-drop", die = phrase!("die-dead")),
            Closing::Turn { from, to } => phrase!("odds-plan-turn", from = dice(from), to = dice(to)),
        },
    }
}

/// A chance, or a mean: of totals if the sum of the bases is known, and of bonuses if not.
pub fn value(language: Language, goal: &Goal, bases: Option<Base>, prospect: &Prospect) -> String {
    match (goal, bases) {
        (Goal::Meet(_), _) => language.percent(prospect.value),
        (Goal::Mean(_), Some(bases)) => language.decimal(f64::from(bases) + prospect.value, 2),
        (Goal::Mean(_), None) => {
            format!("{}{}", if prospect.value < 0.0 { "" } else { "+" }, language.decimal(prospect.value, 2))
        }
    }
}

pub fn criticals(language: Language, prospect: &Prospect) -> Phrase {
    let (success, failure) = (language.percent(prospect.critical_success), language.percent(prospect.critical_failure));
    phrase!("odds-criticals", success = success, failure = failure)
}

/// Where most of an attribute's totals fall. None if every roll is abandoned.
pub fn usual_totals(spread: &Spread, attribute: Attribute, base: Base) -> Option<Phrase> {
    let bonuses = spread.bonuses(attribute);
    let accepted: f64 = bonuses.values().sum();
    let reaching = |share: f64| -> Option<i32> {
        let mut below = 0.0;
        let bonus = bonuses.iter().find(|(_, chance)| {
            below += **chance;
            below >= share * accepted
        });
        bonus.map(|(bonus, _)| base + bonus)
    };
    let (low, median, high) = (reaching(0.1)?, reaching(0.5)?, reaching(0.9)?);
    Some(phrase!("odds-usual-totals", attribute = attribute, low = low, median = median, high = high))
}

/// One for each tier.
pub fn chances(language: Language, chances: &[f64]) -> String {
    chances.iter().map(|chance| language.percent(*chance)).collect::<Vec<_>>().join(" / ")
}
