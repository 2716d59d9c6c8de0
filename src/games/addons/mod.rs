//! Addons in Discord.

mod artefact;
mod gauge;
mod hero;
mod marks;
mod odds;
mod powas;
mod records;
mod refusals;
mod roll;
mod settings;
mod sheet;
mod spend;
mod suggest;
mod topics;
#[cfg(test)]
mod widest;
mod wording;

use futures::{FutureExt, future::BoxFuture};
use serenity::all::Colour;

use super::{Game, Topic};
use crate::{
    rules::addons::{Artefact, Character, Data, Gauge},
    store::config::{DataFile, GameData},
    table::{Phrase, Portable, RecordId, Result, View, phrase},
    text::Language,
    ui::{self, Command, Reply, Route},
};

const GAME: &str = "addons";
const COLOUR: Colour = Colour::TEAL;

static DATA: GameData<Data> = GameData::new("addons.toml");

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
        let subcommands = vec![
            roll::roll(),
            odds::odds(),
            sheet::create(),
            sheet::edit(),
            sheet::pouvoir(),
            spend::improve(),
            spend::worsen(),
            spend::move_addon(),
            spend::fail(),
            powas::craft(),
            powas::feat(),
            artefact::artefact(),
            gauge::gauge(),
            settings::pot(),
            settings::table(),
        ];
        vec![ui::group(GAME, subcommands)]
    }

    fn routes(&self) -> Vec<Route> {
        vec![Route::of::<roll::TurnButton>(), Route::of::<sheet::SheetButton>(), Route::of::<gauge::GaugeButton>()]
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
        topics::all(language)
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { sheet::draw(&view, language, &view.get(character.into()).await?, 0).await }.boxed()
    }
}
