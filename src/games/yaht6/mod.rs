//! Yaht-6 in Discord. To follow a Reroll, read `roll.rs` in `commands`, `actions` and `screens`.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

use futures::FutureExt;

use self::{
    pages::{
        check::CheckPage, composer::Composer, health::HealthPage, odds::OddsPage, oppose::OpposePage, ranks::RanksPage,
    },
    records::{Bag, Blow, Encounter, HouseTrait, ID, LOOT, RACES, STARTER, Settings, Shop, Spoils, TRAITS, Ware},
};
use crate::{
    campaign::{Note, NoteEdit, Situation, Vitals},
    games::{Game, GmTools, Later, Prepared, Spreadsheets, Topic},
    rules::yaht6::{character::Character, npc::Npc, vice::Standing},
    store::config::DataFile,
    table::{Lens, Phrase, Player, Portable, RecordId, Story, Tx, UserId, phrase},
    text::{Key, Language},
    ui::{Button, ButtonStyle, Command, Drawing, Emojis, Input, Link, Next, PushButton, Reply, Route, plain},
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

    fn roll_page(&self) -> Link {
        Composer.into()
    }

    fn commands(&self) -> Vec<Command> {
        commands::all()
    }

    fn routes(&self) -> Vec<Route> {
        [commands::routes(), pages::play_routes(), pages::sheet_routes()].concat()
    }

    fn own_commands(&self) -> &'static [&'static str] {
        &["prep show", "prep item", "prep give", "prep encounter", "prep shop", "prep delete", "odds"]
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
        ]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::topics::all(language)
    }

    fn situation<'a>(&self, lens: &'a Lens) -> Later<'a, Situation> {
        screens::situation::of(lens).boxed()
    }

    fn vitals(&self) -> Option<&'static dyn Vitals> {
        Some(&actions::vitals::Hearts)
    }

    fn sheet_page(&self, character: Option<RecordId>) -> Link {
        pages::sheet::link(character)
    }

    fn shared_sheet<'a>(&self, lens: &'a Lens, character: RecordId) -> Later<'a, Reply> {
        pages::sheet::shared(lens, character).boxed()
    }

    fn gm_tools<'a>(&self, lens: &'a Lens) -> Later<'a, GmTools> {
        async move {
            let (lines, peeks) = screens::situation::beside_the_party(lens).await?;
            let go = |page: Link, label: Phrase| page.button(lens.language().plain(label)).in_place();
            let rows = vec![
                vec![
                    go(CheckPage.into(), phrase!("gm-panel.check")).style(ButtonStyle::Primary),
                    go(OpposePage.into(), phrase!("gm-panel.oppose")),
                    go(RanksPage(None).into(), phrase!("gm-panel.curse")),
                ],
                vec![
                    go(pages::scene::link(), phrase!("gm-panel.foes")),
                    go(HealthPage::default().into(), phrase!("foes.health")),
                    go(pages::give::link(), phrase!("gm-panel.give")),
                ],
                vec![
                    go(pages::prep::link(), phrase!("prep.title")),
                    go(pages::ranks::VirtuePage(None).into(), phrase!("gm-panel.virtue")),
                    go(pages::particulars::Particulars.into(), phrase!("gm-panel.perks")),
                ],
                peeks,
            ];
            Ok(GmTools { lines, rows })
        }
        .boxed()
    }

    fn shortcuts(&self, language: Language) -> Vec<PushButton> {
        vec![OddsPage(None).button(plain!(language, "odds-panel.open")).icon("📊")]
    }

    fn next_step(&self, refusal: &Phrase, language: Language) -> Option<PushButton> {
        let (page, label) = match &*refusal.key {
            "npc-none" | "scene-absent" | "scene-full" | "attack-fallen" => {
                (pages::scene::link(), phrase!("gm-panel.foes"))
            }
            "scene-nobody" | "shop-empty" | "ware-unknown" | "prep-import-stale" => {
                (pages::prep::link(), phrase!("prep.title"))
            }
            "blow-loot-needs-sheet" | "roll-no-such-item" | "bag-none" => {
                (pages::sheet::link(None), phrase!("door.sheet"))
            }
            "check-not-yours" | "check-all-answered" => (Composer.into(), phrase!("door.roll")),
            _ => return None,
        };
        Some(page.button(language.plain(label)))
    }

    fn prepared<'a>(&self, lens: &'a Lens, name: &'a str) -> Later<'a, Vec<Prepared>> {
        pages::prep::named(lens, name).boxed()
    }

    fn bring_out<'a>(&self, tx: &'a Tx, input: &'a Input, thing: RecordId) -> Later<'a, Next> {
        pages::prep::bring_out(tx, input, thing).boxed()
    }

    fn spreadsheets(&self) -> Option<Spreadsheets> {
        Some(Spreadsheets {
            import: |call, file| pages::prep::import(call, file).boxed(),
            export: |call| pages::prep::export(call).boxed(),
        })
    }

    fn has_notes_on_sheets(&self) -> bool {
        true
    }

    fn notes<'a>(&self, lens: &'a Lens, player: UserId) -> Later<'a, Option<Vec<Note>>> {
        actions::character::notes(lens, player).boxed()
    }

    fn edit_notes<'a>(&self, tx: &'a Tx, player: Option<Player>, edit: NoteEdit) -> Later<'a, Phrase> {
        actions::character::edit_notes(tx, player, edit).boxed()
    }

    fn secrets<'a>(&self, lens: &'a Lens, player: UserId) -> Later<'a, Vec<(Key, Phrase)>> {
        actions::secrets::keyed(lens, player).boxed()
    }

    fn reveal<'a>(&self, tx: &'a Tx, player: UserId, secret: Key) -> Later<'a, Story> {
        actions::secrets::reveal_keyed(tx, player, secret).boxed()
    }

    fn evenings_played<'a>(&self, tx: &'a Tx) -> Later<'a, u32> {
        async move { Ok(records::settings(tx).await?.game_sessions) }.boxed()
    }

    fn start_evening<'a>(&self, tx: &'a Tx, number: u32) -> Later<'a, Phrase> {
        actions::evening::start(tx, number).boxed()
    }

    fn end_evening<'a>(&self, tx: &'a Tx, recap: Reply) -> Later<'a, Reply> {
        async move {
            let closed = actions::evening::end(tx).await?;
            Ok(closed.into_iter().fold(recap, |recap, (stall, card)| screens::shop::refreshing(recap, stall, card, 0)))
        }
        .boxed()
    }

    fn bequeath<'a>(&self, tx: &'a Tx) -> Later<'a> {
        actions::bag::bequeath_bag(tx).boxed()
    }

    fn follow_change<'a>(&self, tx: &'a Tx, emojis: &'a Emojis) -> Later<'a, Reply> {
        async move {
            let mut mending = Reply::silence();
            for lens in tx.table_lenses() {
                mending = mending.then_post(screens::posting::after_change(&lens, emojis, &tx.changed()).await?);
            }
            Ok(mending)
        }
        .boxed()
    }

    fn follow_undo<'a>(
        &self,
        lens: &'a Lens,
        emojis: &'a Emojis,
        restored: &'a [RecordId],
        reply: Reply,
    ) -> Later<'a, Reply> {
        async move {
            let reply = screens::shop::after_undo(&lens.for_table(), restored, reply).await?;
            screens::posting::after_undo(lens, emojis, restored, reply).await
        }
        .boxed()
    }

    fn ways_on<'a>(&self, table: &'a Lens) -> Later<'a, Vec<PushButton>> {
        screens::fight::doors(table).boxed()
    }

    fn card<'a>(&self, lens: &'a Lens, emojis: &'a Emojis, record: RecordId) -> Later<'a, Option<Reply>> {
        async move {
            if let Some(blow) = lens.try_get::<Blow>(record.into()).await? {
                return Ok(Some(screens::blow::card(&blow, lens.language(), emojis)));
            }
            if let Some(spoils) = lens.try_get::<Spoils>(record.into()).await? {
                return Ok(Some(screens::blow::loot_card(&spoils, lens.language(), emojis)));
            }
            Ok(lens.try_get::<Bag>(record.into()).await?.map(|bag| screens::items::bag_offer(lens.language(), &bag)))
        }
        .boxed()
    }
}
