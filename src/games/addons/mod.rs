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
    games::{
        addons::screens::{gm, pages::Leaf},
        game::{Examiner, Playable, Syllabus},
        party,
    },
    rules::addons::{Artefact, Character, Gauge, Level, Odds, Skill, Test},
    store::config::DataFile,
    table::{Id, Phrase, Portable, RecordId, Request, Result, Spot, Terms, UserId, View, phrase},
    text::Language,
    ui::{self, Call, Command, Emojis, Pages, Reply, Route},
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

    fn playable(&self) -> Option<&dyn Playable> {
        Some(self)
    }

    fn commands(&self) -> Vec<Command> {
        vec![ui::group(GAME, commands::all())]
    }

    fn routes(&self) -> Vec<Route> {
        vec![
            Route::of::<TurnButton>(),
            Route::of::<SheetButton>(),
            Route::of::<GaugeButton>(),
            Route::of::<screens::turn::Again>(),
            Route::of::<ui::Control<Leaf>>(),
        ]
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&DATA]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of_player::<Artefact>(),
            Portable::of_table::<Gauge>(),
            Portable::of_table::<records::Npc>(),
            Portable::of_table::<records::Settings>(),
            Portable::of_table::<records::Evening>(),
            Portable::of_player::<records::Presence>(),
        ]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::reference::topics(language)
    }

    fn card<'a>(&self, view: &'a View, _: &'a Emojis, record: RecordId) -> BoxFuture<'a, Result<Option<Reply>>> {
        async move {
            if let Some(gauge) = view.try_get(record.into()).await? {
                return screens::gauge::draw(view, &gauge, view.language()).await.map(Some);
            }
            let Some(turn) = view.try_get(record.into()).await? else { return Ok(None) };
            Ok(Some(screens::turn::card(&actions::scene::Scene::load(view, turn).await?, view.language())))
        }
        .boxed()
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { screens::sheet::draw(&view, language, character.into(), 0).await }.boxed()
    }
}

impl Playable for Addons {
    fn board(&self, view: View, spot: Spot) -> BoxFuture<'static, Result<String>> {
        async move { party::board(&view, spot, &Self, &gm::members(&view).await?, gm::scene(&view).await?).await }
            .boxed()
    }

    fn open_roll<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::panel::open(call, |sheet| Leaf::Roll(sheet, None)).boxed()
    }

    fn open_sheet<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::panel::open(call, |sheet| Leaf::Sheet(sheet, 0)).boxed()
    }

    fn open_gm<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        Leaf::Gm.open(call)
    }

    fn examiner(&self) -> Option<&dyn Examiner> {
        Some(self)
    }
}

impl Examiner for Addons {
    fn syllabus<'a>(&self, view: &'a View) -> BoxFuture<'a, Result<Syllabus>> {
        Box::pin(async {
            let settings = records::Settings::of(view).await?;
            Ok(Syllabus {
                party: gm::members(view).await?.into_iter().map(|member| member.player).collect(),
                tests: Skill::all()
                    .enumerate()
                    .map(|(at, skill)| (at.to_string(), settings.skill(skill).into()))
                    .collect(),
                measure: phrase!("addons-panel.threshold"),
                scale: (1..=4).map(|n| (n.into(), Level::of_successes(n).into())).collect(),
                usual: 1,
                range: 1..=20,
                stake: phrase!("addons-panel.stake"),
            })
        })
    }

    fn chance<'a>(&self, view: &'a View, player: UserId, terms: &'a Terms) -> BoxFuture<'a, Result<Option<f64>>> {
        Box::pin(async move {
            let (skill, settings) = (actions::roll::skill_at(&terms.test)?, records::Settings::of(view).await?);
            let test = view
                .active::<Character>(player)
                .await?
                .map(|sheet| Test::of_skill(sheet.score(skill), &[], terms.difficulty as u8));
            Ok(test.map(|test| Odds::of(test, settings.mode, settings.fumbles).success))
        })
    }

    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> BoxFuture<'a, Result> {
        commands::panel::answer(call, request).boxed()
    }
}
