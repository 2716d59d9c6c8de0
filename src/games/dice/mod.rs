//! Free dice in Discord: `/dice`, and `/macro` for the expressions that a player keeps.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

use self::pages::Tray;
pub use self::screens::{total, warnings};
use super::{Game, Topic};
use crate::{
    table::{Phrase, Portable, Visibility, phrase},
    text::Language,
    ui::{Button, Command, Link, PushButton, Route, plain},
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
        vec![Route::card::<screens::Again>(), Route::page::<Tray>()]
    }

    fn roll_page(&self) -> Link {
        Tray(Visibility::Public).into()
    }

    fn is_a_tables_game(&self) -> bool {
        false
    }

    fn portable(&self) -> Vec<Portable> {
        vec![Portable::of_player::<records::Macro>()]
    }

    fn shortcuts(&self, language: Language) -> Vec<PushButton> {
        vec![Tray(Visibility::Public).button(plain!(language, "game-dice")).icon("🎲")]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        vec![screens::topic(language)]
    }
}
