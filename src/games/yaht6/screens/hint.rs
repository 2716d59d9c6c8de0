//! The Hint of an open roll, and the review of a closed one.

use serde::{Deserialize, Serialize};

use super::{odds::ODDS_COLOUR, pieces::titled, prospects};
use crate::{
    games::yaht6::records::{PlayedRoll, SeenRoll},
    rules::yaht6::{
        attribute::{Attribute, Base},
        odds::{Decision, Goal, Moment, Rated, Solution},
    },
    table::{Id, Phrase, Seen, phrase},
    text::Language,
    ui::{Button, PushButton, Reply, plain, say},
};

/// The best move and two alternatives.
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// It answers for the roll as it is when pressed, so it cannot be stale.
#[derive(Serialize, Deserialize)]
pub struct HintButton(pub Id<PlayedRoll>);

pub fn button(played: &Seen<PlayedRoll>, language: Language) -> Option<PushButton> {
    played
        .hints
        .then(|| HintButton(played.id()).button(plain!(language, "odds-hint-button", open = played.roll.is_open())))
}

impl Button for HintButton {
    const SCOPE: &'static str = "hint";
}

pub struct Advice<'a> {
    pub played: &'a SeenRoll,
    pub goal: Goal,
    pub language: Language,
}

impl Advice<'_> {
    pub fn draw(&self, solution: &Solution) -> Reply {
        let is_open = self.played.roll.is_open();
        let lines = if is_open { self.hint(solution) } else { self.review(solution) };
        let text = format!("{}\n\n{}", self.language.say(self.aim()), lines.join("\n"));
        Reply::card(titled(&plain!(self.language, "odds-hint-button", open = is_open), &text, ODDS_COLOUR))
    }

    fn aim(&self) -> Phrase {
        match self.goal {
            Goal::Mean(aim) => phrase!("odds-goal-mean", attributes = Vec::from(aim), count = aim.iter().count()),
            Goal::Meet(needs) => {
                let target = |(attribute, need): (Attribute, &Option<i32>)| {
                    let total = (*need)? + self.played.base(attribute).unwrap_or(0);
                    Some(phrase!("odds-target", attribute = attribute, total = total))
                };
                phrase!("odds-goal-meet", targets = needs.iter().filter_map(target).collect::<Vec<_>>())
            }
        }
    }

    fn hint(&self, solution: &Solution) -> Vec<String> {
        let moment = Moment::of(&self.played.roll);
        let line = |(medal, rated): (&str, Rated)| format!("{medal} {}", self.language.say(self.rated(moment, &rated)));
        let plans = MEDALS.into_iter().zip(solution.advise(moment, MEDALS.len())).map(line);
        [self.throw(moment)].into_iter().chain(plans).collect()
    }

    fn review(&self, solution: &Solution) -> Vec<String> {
        let decisions = solution.review(&self.played.roll);
        if decisions.is_empty() {
            return vec![say!(self.language, "odds-review-empty")];
        }
        let judged = |Decision { moment, played, better }: &Decision| {
            let played = phrase!("odds-review-played", best = better.is_none(), plan = self.rated(*moment, played));
            let better = better.map(|better| phrase!("odds-review-better", plan = self.rated(*moment, &better)));
            [self.throw(*moment)]
                .into_iter()
                .chain([played].into_iter().chain(better).map(|line| self.language.say(line)))
        };
        decisions.iter().flat_map(judged).collect()
    }

    fn throw(&self, moment: Moment) -> String {
        say!(self.language, "odds-throw", throw = moment.throw, dice = prospects::dice(moment.position.hand()))
    }

    fn rated(&self, moment: Moment, rated: &Rated) -> Phrase {
        let bases: Option<Base> = self.played.roll.aim().iter().map(|attribute| self.played.base(attribute)).sum();
        prospects::rated(self.language, self.played.roll.setup(), &self.goal, bases, moment, rated)
    }
}
