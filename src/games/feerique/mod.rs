//! Féerique in Discord.

mod actions;
mod commands;
mod records;
mod screens;

use futures::{FutureExt, future::BoxFuture};

use self::records::{GAME, SCALES, Task};
use super::{Game, Topic};
use crate::{
    games::{
        feerique::{
            records::Endeavour,
            screens::{gm, pages::Leaf},
        },
        game::{Examiner, Playable, Syllabus},
        party,
    },
    rules::feerique::{Character, Level, odds},
    store::config::DataFile,
    table::{Id, Phrase, Portable, RecordId, Request, Result, Spot, Terms, UserId, View, phrase},
    text::{Language, Word},
    ui::{self, Call, Command, Emojis, Pages, Reply, Route},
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

    fn playable(&self) -> Option<&dyn Playable> {
        Some(self)
    }

    fn commands(&self) -> Vec<Command> {
        vec![ui::group(GAME, commands::all())]
    }

    fn routes(&self) -> Vec<Route> {
        vec![
            Route::of::<screens::task::Control>(),
            Route::of::<screens::deed::Again>(),
            Route::of::<ui::Control<Leaf>>(),
        ]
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

    fn card<'a>(&self, view: &'a View, _: &'a Emojis, record: RecordId) -> BoxFuture<'a, Result<Option<Reply>>> {
        async move { Ok(view.try_get(record.into()).await?.map(|task| screens::task::card(view.language(), &task))) }
            .boxed()
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { Ok(screens::sheet::card(language, &*view.get(character.into()).await?)) }.boxed()
    }
}

impl Playable for Feerique {
    fn board(&self, view: View, spot: Spot) -> BoxFuture<'static, Result<String>> {
        async move { party::board(&view, spot, &Self, &gm::members(&view).await?, gm::scene(&view).await?).await }
            .boxed()
    }

    fn open_roll<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::panel::open(call, |sheet| Leaf::Roll(sheet, None)).boxed()
    }

    fn open_sheet<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::panel::open(call, Leaf::Sheet).boxed()
    }

    fn open_gm<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        Leaf::Gm.open(call)
    }

    fn examiner(&self) -> Option<&dyn Examiner> {
        Some(self)
    }
}

impl Examiner for Feerique {
    fn syllabus<'a>(&self, view: &'a View) -> BoxFuture<'a, Result<Syllabus>> {
        Box::pin(async {
            Ok(Syllabus {
                party: gm::members(view).await?.into_iter().map(|member| member.player).collect(),
                tests: Endeavour::ALL.iter().map(|it| (it.word().to_owned(), (*it).into())).collect(),
                measure: phrase!("feerique-difficulty"),
                scale: SCALES.levels.rows().map(|(level, figure)| (figure, level.into())).collect(),
                usual: SCALES.levels.of(Level::Typical),
                range: 0..=999,
                stake: phrase!("request.label"),
            })
        })
    }

    fn chance<'a>(&self, view: &'a View, player: UserId, terms: &'a Terms) -> BoxFuture<'a, Result<Option<f64>>> {
        Box::pin(async move {
            let (sheet, endeavour) = (view.active::<Character>(player).await?, Endeavour::from_word(&terms.test));
            Ok(sheet
                .zip(endeavour)
                .map(|(sheet, it)| odds::success(sheet.score(it.basis()).total() - terms.difficulty)))
        })
    }

    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> BoxFuture<'a, Result> {
        commands::panel::answer(call, request).boxed()
    }
}
