//! Addons in Discord.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

use self::{
    pages::{Entrance, LastRoll, OddsPage, SheetPage},
    records::{CommonPot, DATA, GAME, Npc, Presence, Settings, Turn, skill_at},
    screens::{
        gauge::GaugeButton,
        request::NoDice,
        roll::{Again, TurnButton},
    },
};
use super::{Game, GmTools, Later, Topic};
use crate::{
    campaign::{Request, Situation, Terms, TestsOnOffer, Vitals, secrets},
    rules::addons::{Artefact, Character, Gauge, Level, Odds, Skill, Test},
    store::config::DataFile,
    table::{self, Id, Lens, Phrase, Portable, RecordId, Story, Tx, UserId, phrase},
    text::{Key, Language},
    ui::{self, Button, Call, Command, Emojis, Link, PushButton, Reply, Route, plain},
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

    fn routes(&self) -> Vec<Route> {
        let cards =
            [Route::card::<TurnButton>, Route::card::<Again>, Route::card::<NoDice>, Route::card::<GaugeButton>];
        pages::routes().into_iter().chain(cards.map(|route| route())).collect()
    }

    fn roll_page(&self) -> Link {
        Entrance::Roll.into()
    }

    fn commands(&self) -> Vec<Command> {
        vec![ui::group(GAME, commands::all())]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&DATA]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of_player::<Artefact>(),
            Portable::of_table::<Gauge>(),
            Portable::of_table::<Npc>(),
            Portable::of_table::<Settings>(),
            Portable::of_table::<CommonPot>(),
            Portable::of_player::<Presence>(),
        ]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::reference::topics(language)
    }

    fn situation<'a>(&self, lens: &'a Lens) -> Later<'a, Situation> {
        Box::pin(screens::party::situation(lens))
    }

    fn vitals(&self) -> Option<&'static dyn Vitals> {
        Some(&actions::vitals::Harm)
    }

    fn sheet_page(&self, character: Option<RecordId>) -> Link {
        character.map_or_else(|| Entrance::Sheet.into(), |id| SheetPage(id.into()).into())
    }

    fn shared_sheet<'a>(&self, lens: &'a Lens, character: RecordId) -> Later<'a, Reply> {
        Box::pin(SheetPage(character.into()).shared(lens))
    }

    fn gm_tools<'a>(&self, lens: &'a Lens) -> Later<'a, GmTools> {
        Box::pin(pages::gm_tools(lens))
    }

    fn shortcuts(&self, language: Language) -> Vec<PushButton> {
        vec![OddsPage(10, None).button(plain!(language, "addons-panel.odds")).icon("📊")]
    }

    fn next_step(&self, refusal: &Phrase, language: Language) -> Option<PushButton> {
        let sheet = || Entrance::Sheet.button(plain!(language, "door.sheet"));
        match &*refusal.key {
            "addons-no-character" if refusal.args.get("own") == Some(&true.into()) => Some(sheet()),
            "addons-crowded-first" | "addons-no-room" => Some(sheet()),
            "addons-undecided" | "addons-awaits-gm" => {
                Some(LastRoll.button(plain!(language, "addons-panel.last-roll")))
            }
            "addons-npc.down" => Some(Entrance::Roll.button(plain!(language, "door.roll"))),
            _ => None,
        }
    }

    fn tests<'a>(&self, lens: &'a Lens) -> Later<'a, TestsOnOffer> {
        Box::pin(async {
            let settings = Settings::seen(lens).await?;
            Ok(TestsOnOffer {
                tests: Skill::all().enumerate().map(|(at, it)| (at.to_string(), settings.skill(it).into())).collect(),
                measure: phrase!("addons-panel.threshold"),
                scale: (1..=4).map(|n| (n.into(), Level::of_successes(n).into())).collect(),
                usual: 1,
                range: 1..=20,
                stake: phrase!("addons-panel.stake"),
            })
        })
    }

    fn chance<'a>(&self, lens: &'a Lens, player: UserId, terms: &'a Terms) -> Later<'a, Option<f64>> {
        Box::pin(async move {
            let (skill, settings) = (skill_at(&terms.test)?, Settings::seen(lens).await?);
            let Some(sheet) = lens.active::<Character>(player).await? else { return Ok(None) };
            let test = Test::of_skill(sheet.open()?.score(skill), &[], terms.difficulty as u8);
            Ok(Some(Odds::of(test, settings.mode, settings.fumbles).success))
        })
    }

    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> Later<'a> {
        Box::pin(commands::answer(call, request))
    }

    fn start_evening<'a>(&self, tx: &'a Tx, number: u32) -> Later<'a, Phrase> {
        Box::pin(actions::table::start_evening(tx, number))
    }

    fn follow_import<'a>(&self, tx: &'a Tx, replaced: table::Character, news: Phrase) -> Later<'a, Phrase> {
        Box::pin(actions::sheet::follow_import(tx, replaced, news))
    }

    fn secrets<'a>(&self, lens: &'a Lens, player: UserId) -> Later<'a, Vec<(Key, Phrase)>> {
        Box::pin(secrets::of(lens, player, screens::party::glance))
    }

    fn reveal<'a>(&self, tx: &'a Tx, player: UserId, _: Key) -> Later<'a, Story> {
        Box::pin(secrets::reveal(tx, player, screens::party::glance))
    }

    fn follow_undo<'a>(
        &self,
        lens: &'a Lens,
        _: &'a Emojis,
        restored: &'a [RecordId],
        mut reply: Reply,
    ) -> Later<'a, Reply> {
        Box::pin(async move {
            for &id in restored {
                if let Some(roll) = lens.try_get::<Turn>(id.into()).await? {
                    reply = screens::posting::refresh(lens, &roll, None, reply).await?;
                } else if let Some(gauge) = lens.try_get::<Gauge>(id.into()).await? {
                    reply = screens::gauge::refresh(lens, [gauge.id()], reply).await?;
                }
            }
            Ok(reply)
        })
    }

    fn ways_on<'a>(&self, table: &'a Lens) -> Later<'a, Vec<PushButton>> {
        Box::pin(pages::ways_on(table))
    }

    fn card<'a>(&self, lens: &'a Lens, _: &'a Emojis, record: RecordId) -> Later<'a, Option<Reply>> {
        Box::pin(async move {
            if let Some(gauge) = lens.try_get::<Gauge>(record.into()).await? {
                return screens::gauge::card(lens, gauge.id()).await.map(Some);
            }
            if let Some(request) = lens.try_get::<Request>(record.into()).await? {
                return screens::request::card(lens, request.id()).await.map(Some);
            }
            let Some(roll) = lens.try_get::<Turn>(record.into()).await? else { return Ok(None) };
            screens::posting::for_table(lens.clone(), roll.id()).await.map(Some)
        })
    }
}
