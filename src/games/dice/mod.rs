//! Free dice in Discord: `/dice`, and `/macro` for the expressions that a player keeps.

mod card;
mod macros;
mod mistake;
mod roll;
mod warning;

pub use card::total;
pub use warning::warnings;

use super::{Game, Topic};
use crate::{
    dice::notation::{MAX_DICE, MAX_REPEATS, MAX_SIDES},
    table::{Phrase, Portable, phrase},
    text::Language,
    ui::{Command, Route, plain, say},
};

const ID: &str = "dice";

pub struct FreeDice;

impl Game for FreeDice {
    fn id(&self) -> &'static str {
        ID
    }

    fn title(&self) -> Phrase {
        phrase!("game-dice")
    }

    fn help(&self) -> Phrase {
        phrase!("help-dice")
    }

    fn commands(&self) -> Vec<Command> {
        vec![roll::dice(), macros::group()]
    }

    fn routes(&self) -> Vec<Route> {
        vec![Route::of::<roll::Again>()]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![Portable::of_player::<macros::Macro>()]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        let body = say!(language, "dice-topic.body", dice = MAX_DICE, sides = MAX_SIDES, repeats = MAX_REPEATS);
        vec![Topic { title: plain!(language, "dice-topic"), body }]
    }
}
