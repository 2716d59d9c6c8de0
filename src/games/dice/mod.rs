//! Free dice in Discord: `/dice`, and `/macro` for the expressions that a player keeps.

mod actions;
mod commands;
mod records;
mod screens;

pub use self::{
    commands::open,
    screens::{total, warnings},
};
use super::{Game, Topic};
use crate::{
    table::{Phrase, Portable, phrase},
    text::Language,
    ui::{Command, Control, PushButton, Route},
};

pub struct FreeDice;

impl Game for FreeDice {
    fn id(&self) -> &'static str {
        records::ID
    }

    fn title(&self) -> Phrase {
        phrase!("game-dice")
    }

    fn help(&self) -> Phrase {
        phrase!("help-dice")
    }

    fn commands(&self) -> Vec<Command> {
        commands::all()
    }

    fn routes(&self) -> Vec<Route> {
        vec![Route::of::<screens::Again>(), Route::of::<Control<screens::Tray>>()]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![Portable::of_player::<records::Macro>()]
    }

    fn shortcuts(&self, language: Language) -> Vec<PushButton> {
        vec![screens::shortcut(language)]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        vec![screens::topic(language)]
    }
}
