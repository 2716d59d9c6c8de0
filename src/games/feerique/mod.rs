//! Féerique in Discord.

mod body;
mod deed;
mod fall;
mod odds;
mod sheet;
mod skill;
mod task;
mod topics;
mod trials;
mod wording;

use futures::{FutureExt, future::BoxFuture};
use serenity::all::Colour;

use super::{Game, Topic};
use crate::{
    rules::feerique::{Character, Scales},
    store::config::{DataFile, GameData},
    table::{Phrase, Portable, RecordId, Result, View, phrase},
    text::Language,
    ui::{self, Command, Reply, Route},
};

const ID: &str = "feerique";
const COLOUR: Colour = Colour::TEAL;

static SCALES: GameData<Scales> = GameData::new("feerique.toml");

pub struct Feerique;

impl Game for Feerique {
    fn id(&self) -> &'static str {
        ID
    }

    fn title(&self) -> Phrase {
        phrase!("game-feerique")
    }

    fn help(&self) -> Phrase {
        phrase!("help-feerique")
    }

    fn commands(&self) -> Vec<Command> {
        let parts = [sheet::commands(), trials::commands(), body::commands(), task::commands()];
        vec![ui::group(ID, parts.into_iter().flatten().chain([fall::fall(), odds::odds()]).collect())]
    }

    fn routes(&self) -> Vec<Route> {
        vec![Route::of::<task::Control>()]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&SCALES]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![Portable::of_player::<Character>(), Portable::of_table::<task::Task>()]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        topics::all(language)
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move {
            let character = view.get(character.into()).await?;
            Ok(sheet::draw(language, &character))
        }
        .boxed()
    }
}
