//! RPG and Teen Horror RPG in Discord. One sheet serves both.

mod care;
mod cast;
mod check;
mod combat;
mod edit;
mod fear;
mod growth;
mod hazard;
mod odds;
mod rights;
mod sheet;
mod story;
mod tell;
mod topics;

use futures::{FutureExt, future::BoxFuture};
use serenity::all::CreateEmbed;

use super::{Game, Topic};
use crate::{
    rules::rpg::{arsenal::Arsenal, character::Character, combat::Options, critical::Criticals},
    store::config::{DataFile, GameData},
    table::{Kind, Phrase, Portable, RecordId, Result, Tx, UserId, View, phrase},
    text::{Language, Name},
    ui::{self, Command, Reply, Route, limits},
};

static ARSENAL: GameData<Arsenal> = GameData::new("rpg.toml");
static CRITICALS: GameData<Criticals> = GameData::new("rpg-criticals.toml");

const ID: &str = "rpg";
const COLOUR: u32 = 0x8E_44_AD;

const fn kind(name: &'static str) -> Kind {
    Kind { game: ID, name }
}

fn embed(markdown: &str) -> CreateEmbed {
    CreateEmbed::new().colour(COLOUR).description(limits::clip(markdown, limits::DESCRIPTION))
}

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
        let parts = [
            check::commands(),
            odds::commands(),
            edit::commands(),
            fear::commands(),
            care::commands(),
            growth::commands(),
        ];
        vec![
            ui::group("rpg", parts.into_iter().flatten().collect()),
            ui::group("rpg-combat", combat::commands()),
            ui::group("rpg-hazard", hazard::commands()),
        ]
    }

    fn routes(&self) -> Vec<Route> {
        vec![
            Route::of::<story::Peek>(),
            Route::of::<fear::Phobia>(),
            Route::of::<hazard::Danger>(),
            Route::of::<combat::Control>(),
            Route::of::<combat::FoesPage>(),
        ]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&ARSENAL, &CRITICALS]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of_table::<cast::Foe>(),
            Portable::of_table::<Options>(),
            Portable::of::<cast::SecretAilments>(),
        ]
    }

    fn follow_rename(&self, tx: Tx, owner: UserId, old: Name, new: Name) -> BoxFuture<'static, Result> {
        async move { cast::follow_rename(&tx, owner, &old, new).await }.boxed()
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        topics::all(language)
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { Ok(Reply::card(sheet::card(language, &*view.get::<Character>(character.into()).await?))) }.boxed()
    }
}
