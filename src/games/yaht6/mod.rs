//! Yaht-6 in Discord. To follow a Reroll, read `roll.rs` in `commands`, `actions` and `screens`.

mod actions;
mod commands;
mod records;
mod screens;

use futures::{FutureExt, future::BoxFuture};

use self::{
    records::{Bag, Encounter, Evening, HouseTrait, ID, LOOT, RACES, STARTER, Settings, Shop, TRAITS, TableNote, Ware},
    screens::sheet::{Leaf, Tab},
};
use crate::{
    games::{Game, Playable, Topic},
    rules::yaht6::{character::Character, npc::Npc, vice::Standing},
    store::config::DataFile,
    table::{Phrase, Portable, RecordId, Result, Spot, Tx, View, phrase},
    text::Language,
    ui::{Call, Command, Drawing, Emojis, PushButton, Reply, Route},
};

// The terminal reads and words a roll as Discord does.
pub use self::{
    actions::{typed, wording},
    screens::prospects,
};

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

    fn playable(&self) -> Option<&dyn Playable> {
        Some(self)
    }

    fn commands(&self) -> Vec<Command> {
        commands::all()
    }

    fn routes(&self) -> Vec<Route> {
        commands::routes()
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&RACES, &LOOT, &TRAITS, &STARTER]
    }

    fn emojis(&self) -> Vec<Drawing> {
        screens::faces::drawings()
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of::<Standing>(),
            Portable::of_table::<Npc>(),
            Portable::of_table::<Settings>(),
            Portable::of_player::<Bag>(),
            Portable::of_table::<HouseTrait>(),
            Portable::of_table::<Ware>(),
            Portable::of_table::<Encounter>(),
            Portable::of_table::<Shop>(),
            Portable::of_table::<TableNote>(),
            Portable::of_table::<Evening>(),
        ]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::topics::all(language)
    }

    fn shortcuts(&self, language: Language) -> Vec<PushButton> {
        vec![screens::memory::shortcut(language), screens::odds::shortcut(language)]
    }

    fn bequeath(&self, tx: Tx) -> BoxFuture<'static, Result> {
        actions::bag::bequeath_bag(tx).boxed()
    }

    fn follow_undo<'a>(&self, view: &'a View, restored: &'a [RecordId], reply: Reply) -> BoxFuture<'a, Result<Reply>> {
        async move {
            let reply = screens::shop::after_undo(view, restored, reply).await?;
            screens::blow::after_undo(view, restored, reply).await
        }
        .boxed()
    }

    fn card<'a>(&self, view: &'a View, emojis: &'a Emojis, record: RecordId) -> BoxFuture<'a, Result<Option<Reply>>> {
        async move {
            let language = view.language();
            if let Some(blow) = view.try_get(record.into()).await? {
                return Ok(Some(screens::blow::card(&blow, language)));
            }
            if let Some(spoils) = view.try_get(record.into()).await? {
                return Ok(Some(screens::blow::loot_card(&spoils, language, emojis)));
            }
            let Some(bag) = view.try_get::<Bag>(record.into()).await? else { return Ok(None) };
            let news = actions::bag::naming_sharers(view, &bag, phrase!("bag-offered")).await?;
            Ok(Some(screens::items::bag_offer(language, bag.id(), bag.with, news)))
        }
        .boxed()
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { screens::sheet::shared(&view, language, character.into(), Tab::Front, 0).await }.boxed()
    }

    fn private_sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { screens::sheet::private(&view, language, character.into(), Leaf::Tab(Tab::Front), 0).await }
            .boxed()
    }
}

impl Playable for Yaht6 {
    fn board(&self, view: View, spot: Spot) -> BoxFuture<'static, Result<String>> {
        screens::board::text(view, spot).boxed()
    }

    fn open_roll<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::composer::open(call).boxed()
    }

    fn open_sheet<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::sheet_panel::open(call).boxed()
    }

    fn open_gm<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::gm_panel::open(call).boxed()
    }
}
