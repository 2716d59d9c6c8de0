//! The Hint of an open roll, and the review of a closed one.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateButton, CreateEmbed};

use super::{COLOUR, solver, wording};
use crate::{
    games::yaht6::{
        check,
        roll::{self, PlayedRoll},
        state,
    },
    rules::yaht6::{
        attribute::{Attribute, Base},
        odds::{Decision, Goal, Moment, Needs, Rated, Solution},
    },
    table::{Id, Phrase, Result, Stored, phrase, refusal},
    text::Language,
    ui::{Button, Call, Press, Reply, plain, say},
};

/// The best move and two alternatives.
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// It answers for the roll as it is when pressed, so it cannot be stale.
#[derive(Serialize, Deserialize)]
pub struct HintButton(Id<PlayedRoll>);

pub fn roll_button(played: &Stored<PlayedRoll>, language: Language) -> Option<CreateButton> {
    played
        .hints
        .then(|| HintButton(played.id()).button(plain!(language, "odds-hint-button", open = played.roll.is_open())))
}

impl Button for HintButton {
    const SCOPE: &'static str = "hint";
}

impl Press for HintButton {
    async fn press(self, call: &Call) -> Result {
        let view = call.read().await?;
        let played = roll::own(&view, self.0).await?;
        if !view.is_gm() && !state::settings(&view).await?.hints {
            return Err(refusal!("odds-hints-off"));
        }
        let goal = goal(&played, check::sees_difficulties(&view).await?);
        drop(view);
        let solution = solver::solution(*played.roll.setup(), goal).await?;
        call.send(Advice { played: &played, goal, language: call.actor().language }.draw(&solution)).await
    }
}

/// The lowest tier of each difficulty that the reader may see. With none, it is the best mean, so
/// that no hint gives a hidden difficulty away.
fn goal(played: &PlayedRoll, sees_hidden: bool) -> Goal {
    let is_visible = sees_hidden || played.asked.as_ref().is_some_and(|asked| !asked.hidden);
    let need = |attribute: Attribute| -> Option<i32> {
        let tiers = played.tiers(attribute).filter(|_| is_visible && played.roll.aim().contains(attribute))?;
        Some(tiers.lowest() - played.base(attribute).unwrap_or(0))
    };
    let needs = Needs::from_fn(need);
    if needs == Needs::default() { Goal::Mean(played.roll.aim()) } else { Goal::Meet(needs) }
}

struct Advice<'a> {
    played: &'a PlayedRoll,
    goal: Goal,
    language: Language,
}

impl Advice<'_> {
    fn draw(&self, solution: &Solution) -> Reply {
        let is_open = self.played.roll.is_open();
        let lines = if is_open { self.hint(solution) } else { self.review(solution) };
        let embed = CreateEmbed::new()
            .title(plain!(self.language, "odds-hint-button", open = is_open))
            .description(format!("{}\n\n{}", self.language.say(self.aim()), lines.join("\n")))
            .colour(COLOUR);
        Reply::card(embed)
    }

    fn aim(&self) -> Phrase {
        match self.goal {
            Goal::Mean(aim) => phrase!("odds-goal-mean", attributes = Vec::from(aim), count = aim.iter().count()),
            Goal::Meet(needs) => {
                let target = |(attribute, need): (Attribute, &Option<i32>)| {
                    let total = (*need)? + self.played.base(attribute).unwrap_or(0);
                    Some(phrase!("odds-target", attribute = attribute, total = total))
                };
                phrase!("odds-goal-meet", targets = needs.iter().filter_map(target).collect::<Vec<Phrase>>())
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
        say!(self.language, "odds-throw", throw = moment.throw, dice = wording::dice(moment.position.hand()))
    }

    fn rated(&self, moment: Moment, rated: &Rated) -> Phrase {
        let bases: Option<Base> = self.played.roll.aim().iter().map(|attribute| self.played.base(attribute)).sum();
        wording::rated(self.language, self.played.roll.setup(), &self.goal, bases, moment, rated)
    }
}
