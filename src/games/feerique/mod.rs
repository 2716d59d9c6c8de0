//! Féerique in Discord.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

use futures::FutureExt;

use self::{
    pages::{Composer, SheetPage, TaskList},
    records::{Endeavour, GAME, SCALES, Task},
};
use super::{Game, GmTools, Later, Topic};
use crate::{
    campaign::{Request, Situation, Subject, Terms, TestsOnOffer, Vitals, secrets},
    rules::feerique::{Character, Level, odds},
    store::config::DataFile,
    table::{Id, Lens, Phrase, Portable, RecordId, Story, Tx, UserId, phrase},
    text::{Key, Language, Word},
    ui::{self, Button, Call, Command, Door, Emojis, Link, PushButton, Reply, Route, plain},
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

    fn routes(&self) -> Vec<Route> {
        [pages::routes(), vec![Route::card::<screens::task::Control>(), Route::card::<screens::roll::Again>()]].concat()
    }

    fn roll_page(&self) -> Link {
        Composer::Own.into()
    }

    fn commands(&self) -> Vec<Command> {
        vec![ui::group(GAME, commands::all())]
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

    fn situation<'a>(&self, lens: &'a Lens) -> Later<'a, Situation> {
        screens::sheet::situation(lens).boxed()
    }

    fn vitals(&self) -> Option<&'static dyn Vitals> {
        Some(&actions::vitals::Essence)
    }

    fn sheet_page(&self, character: Option<RecordId>) -> Link {
        SheetPage(character.map(Id::from)).into()
    }

    fn shared_sheet<'a>(&self, lens: &'a Lens, character: RecordId) -> Later<'a, Reply> {
        Box::pin(async move {
            let seen = lens.get::<Character>(character.into()).await?;
            let portrait = Subject::character(seen.owner(), &seen.name).thumbnail(lens).await?;
            Ok(screens::sheet::card(lens.language(), seen.open()?).thumbnail(portrait))
        })
    }

    fn gm_tools<'a>(&self, lens: &'a Lens) -> Later<'a, GmTools> {
        let language = lens.language();
        let sheetless = Composer::Sheetless.button(plain!(language, "feerique-panel.sheetless"));
        let rows = [vec![Door::Check.labelled(language), sheetless], self.shortcuts(language)];
        let rows = rows.map(|row| row.into_iter().map(PushButton::in_place).collect()).into();
        Box::pin(async { Ok(GmTools { lines: Vec::new(), rows }) })
    }

    fn shortcuts(&self, language: Language) -> Vec<PushButton> {
        vec![TaskList { is_secret: true }.button(plain!(language, "feerique-panel.tasks"))]
    }

    fn next_step(&self, refusal: &Phrase, language: Language) -> Option<PushButton> {
        let is_own = refusal.args.get("own") == Some(&true.into());
        match &*refusal.key {
            "feerique-no-sheet" if is_own => Some(SheetPage(None).button(plain!(language, "door.sheet"))),
            "feerique-is-out" => Some(SheetPage(None).button(plain!(language, "door.sheet"))),
            "feerique-task-exists" | "feerique-task-over" => self.shortcuts(language).pop(),
            _ => None,
        }
    }

    fn tests<'a>(&self, _: &'a Lens) -> Later<'a, TestsOnOffer> {
        Box::pin(async {
            Ok(TestsOnOffer {
                tests: Endeavour::ALL
                    .iter()
                    .filter(|it| it.basis().is_some())
                    .map(|it| (it.word().to_owned(), (*it).into()))
                    .collect(),
                measure: phrase!("feerique-difficulty"),
                scale: SCALES.levels.rows().map(|(level, figure)| (figure, level.into())).collect(),
                usual: SCALES.levels.of(Level::Typical),
                range: 0..=999,
                stake: phrase!("request.label"),
            })
        })
    }

    fn chance<'a>(&self, lens: &'a Lens, player: UserId, terms: &'a Terms) -> Later<'a, Option<f64>> {
        Box::pin(async move {
            let sheet = lens.active::<Character>(player).await?.and_then(|sheet| sheet.into_value().figures);
            let skill = sheet
                .zip(Endeavour::from_word(&terms.test).and_then(Endeavour::basis))
                .map(|(sheet, basis)| sheet.score(basis));
            Ok(skill.map(|skill| odds::success(skill.total() - terms.difficulty)))
        })
    }

    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> Later<'a> {
        commands::request::answer(call, request).boxed()
    }

    fn secrets<'a>(&self, lens: &'a Lens, player: UserId) -> Later<'a, Vec<(Key, Phrase)>> {
        Box::pin(secrets::of(lens, player, screens::sheet::glance))
    }

    fn reveal<'a>(&self, tx: &'a Tx, player: UserId, _: Key) -> Later<'a, Story> {
        Box::pin(secrets::reveal(tx, player, screens::sheet::glance))
    }

    fn follow_change<'a>(&self, tx: &'a Tx, _: &'a Emojis) -> Later<'a, Reply> {
        Box::pin(async move {
            let mut mending = Reply::silence();
            for lens in tx.table_lenses() {
                mending = mending.then_post(screens::task::refreshed(&lens, &tx.changed()).await?);
            }
            Ok(mending)
        })
    }

    fn follow_undo<'a>(
        &self,
        lens: &'a Lens,
        _: &'a Emojis,
        restored: &'a [RecordId],
        reply: Reply,
    ) -> Later<'a, Reply> {
        Box::pin(async move { Ok(reply.then_post(screens::task::refreshed(lens, restored).await?)) })
    }

    fn ways_on<'a>(&self, table: &'a Lens) -> Later<'a, Vec<PushButton>> {
        screens::task::way_back(table).boxed()
    }
}
