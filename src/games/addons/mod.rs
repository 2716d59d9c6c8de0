//! Addons in Discord.

mod actions;
mod commands;
mod records;
mod screens;

use futures::{FutureExt, future::BoxFuture};

use self::{
    records::{DATA, GAME},
    screens::{gauge::GaugeButton, sheet::SheetButton, turn::TurnButton},
};
use super::{Game, Topic};
use crate::{
    rules::addons::{Artefact, Character, Gauge},
    store::config::DataFile,
    table::{Phrase, Portable, RecordId, Result, View, phrase},
    text::Language,
    ui::{self, Command, Reply, Route},
};

pub struct Addons;

impl Game for Addons {
    fn id(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> Phrase {
        phrase!("game-addons")
    }

    fn help(&self) -> Phrase {
        phrase!("help-addons")
    }

    fn commands(&self) -> Vec<Command> {
        vec![ui::group(GAME, commands::all())]
    }

    fn routes(&self) -> Vec<Route> {
        vec![Route::of::<TurnButton>(), Route::of::<SheetButton>(), Route::of::<GaugeButton>()]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&DATA]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of_player::<Artefact>(),
            Portable::of_table::<Gauge>(),
            Portable::of_table::<records::Settings>(),
            Portable::of_table::<records::Evening>(),
            Portable::of_player::<records::Presence>(),
        ]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::reference::topics(language)
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { screens::sheet::draw(&view, language, character.into(), 0).await }.boxed()
    }
}
