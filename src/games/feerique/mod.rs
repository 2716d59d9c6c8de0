//! Féerique in Discord.

mod actions;
mod commands;
mod records;
mod screens;

use futures::{FutureExt, future::BoxFuture};

use self::records::{GAME, SCALES, Task};
use super::{Game, Topic};
use crate::{
    rules::feerique::Character,
    store::config::DataFile,
    table::{Phrase, Portable, RecordId, Result, View, phrase},
    text::Language,
    ui::{self, Command, Reply, Route},
};

pub struct Feerique;

impl Game for Feerique {
    fn id(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> Phrase {
        phrase!("game-feerique")
    }

    fn help(&self) -> Phrase {
        phrase!("help-feerique")
    }

    fn commands(&self) -> Vec<Command> {
        vec![ui::group(GAME, commands::all())]
    }

    fn routes(&self) -> Vec<Route> {
        vec![Route::of::<screens::task::Control>()]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&SCALES]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![Portable::of_player::<Character>(), Portable::of_table::<Task>()]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::topics::all(language)
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { Ok(screens::sheet::card(language, &*view.get(character.into()).await?)) }.boxed()
    }
}
