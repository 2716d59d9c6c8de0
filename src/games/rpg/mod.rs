//! RPG and Teen Horror RPG in Discord. One sheet serves both.

mod actions;
mod commands;
mod records;
mod screens;

use futures::{FutureExt, future::BoxFuture};

use self::records::{ARSENAL, CRITICALS, Foe, ID, SecretAilments};
use super::{Game, Topic};
use crate::{
    rules::rpg::{character::Character, combat::Options},
    store::config::DataFile,
    table::{Phrase, Portable, RecordId, Result, Tx, UserId, View, phrase},
    text::{Language, Name},
    ui::{self, Command, Reply, Route},
};

pub struct Rpg;

impl Game for Rpg {
    fn id(&self) -> &'static str {
        ID
    }

    fn title(&self) -> Phrase {
        phrase!("game-rpg")
    }

    fn help(&self) -> Phrase {
        phrase!("help-rpg")
    }

    fn commands(&self) -> Vec<Command> {
        vec![
            ui::group("rpg", commands::rpg::all()),
            ui::group("rpg-combat", commands::combat::all()),
            ui::group("rpg-hazard", commands::hazard::all()),
        ]
    }

    fn routes(&self) -> Vec<Route> {
        vec![
            Route::of::<screens::telling::StoryPeek>(),
            Route::of::<screens::telling::Phobia>(),
            Route::of::<screens::telling::Danger>(),
            Route::of::<screens::tracker::FightControl>(),
            Route::of::<screens::sheet::FoesPage>(),
        ]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&ARSENAL, &CRITICALS]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of_table::<Foe>(),
            Portable::of_table::<Options>(),
            Portable::of::<SecretAilments>(),
        ]
    }

    fn follow_rename(&self, tx: Tx, owner: UserId, old: Name, new: Name) -> BoxFuture<'static, Result> {
        async move { actions::cast::follow_rename(&tx, owner, &old, new).await }.boxed()
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::topics::all(language)
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { Ok(screens::sheet::card(language, &*view.get::<Character>(character.into()).await?)) }.boxed()
    }
}
