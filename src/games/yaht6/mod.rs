//! Yaht-6 in Discord.

mod blow;
mod character;
mod check;
mod faces;
mod gm;
mod loot;
pub mod odds;
mod roll;
mod sheet;
mod state;
mod topics;
pub mod typed;
pub mod wording;

use futures::{FutureExt, future::BoxFuture};

use super::{Game, Topic};
use crate::{
    rules::yaht6::{character::Character, loot::LootTables, npc::Npc, race::Races, vice::Standing},
    store::config::{DataFile, GameData},
    table::{Kind, Phrase, Portable, RecordId, Result, Tx, View, phrase},
    text::Language,
    ui::{Command, Drawing, Reply, Route},
};

static RACES: GameData<Races> = GameData::new("races.toml");
static LOOT: GameData<LootTables> = GameData::new("loot.toml");

const ID: &str = "yaht6";

const fn kind(name: &'static str) -> Kind {
    Kind { game: ID, name }
}

pub struct Yaht6;

impl Game for Yaht6 {
    fn id(&self) -> &'static str {
        ID
    }

    fn title(&self) -> Phrase {
        phrase!("game-yaht6")
    }

    fn help(&self) -> Phrase {
        phrase!("help-yaht6")
    }

    fn commands(&self) -> Vec<Command> {
        let parts = [
            roll::commands(),
            loot::commands(),
            gm::commands(),
            check::commands(),
            blow::commands(),
            character::commands(),
            odds::commands(),
        ];
        parts.into_iter().flatten().collect()
    }

    fn routes(&self) -> Vec<Route> {
        [
            roll::routes(),
            loot::routes(),
            gm::routes(),
            check::routes(),
            blow::routes(),
            character::routes(),
            odds::routes(),
        ]
        .concat()
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        [vec![&RACES as &dyn DataFile, &LOOT], character::data()].concat()
    }

    fn emojis(&self) -> Vec<Drawing> {
        faces::drawings()
    }

    fn portable(&self) -> Vec<Portable> {
        let own = vec![
            Portable::of_player::<Character>(),
            Portable::of::<Standing>(),
            Portable::of_table::<Npc>(),
            Portable::of_table::<state::Settings>(),
        ];
        [own, character::portable()].concat()
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        topics::all(language).into_iter().chain(character::topics(language)).collect()
    }

    fn bequeath(&self, tx: Tx) -> BoxFuture<'static, Result> {
        character::inventory::bequeath_bag(tx).boxed()
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { sheet::show(&view, language, character.into()).await }.boxed()
    }
}
