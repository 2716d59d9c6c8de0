//! RPG and Teen Horror RPG in Discord. One sheet serves both.

mod actions;
mod commands;
mod records;
mod screens;

use futures::{FutureExt, future::BoxFuture};

use self::records::{ARSENAL, Battle, CRITICALS, Foe, ID, SecretAilments};
use super::{Game, Topic};
use crate::{
    games::{
        game::{Examiner, Playable, Syllabus},
        party,
        rpg::screens::{gm, pages::Leaf, player},
    },
    rules::rpg::{
        character::{Attribute, Character},
        combat::Options,
        house::HouseGear,
    },
    store::config::DataFile,
    table::{Arg, Id, Phrase, Portable, RecordId, Request, Result, Spot, Terms, Tx, UserId, View, phrase},
    text::{Language, Name, Word, fold},
    ui::{self, Call, Command, Emojis, Pages, Reply, Route},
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

    fn playable(&self) -> Option<&dyn Playable> {
        Some(self)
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
            Route::of::<screens::telling::Again>(),
            Route::of::<ui::Control<Leaf>>(),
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
            Portable::of_table::<HouseGear>(),
            Portable::of::<SecretAilments>(),
        ]
    }

    fn follow_rename(&self, tx: Tx, owner: UserId, old: Name, new: Name) -> BoxFuture<'static, Result> {
        async move { actions::cast::follow_rename(&tx, owner, &old, new).await }.boxed()
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::topics::all(language)
    }

    fn card<'a>(&self, view: &'a View, _: &'a Emojis, record: RecordId) -> BoxFuture<'a, Result<Option<Reply>>> {
        async move {
            Ok(Battle::of_card(view, record.into())
                .await?
                .map(|battle| screens::tracker::draw(view.language(), &battle)))
        }
        .boxed()
    }

    fn sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        async move { Ok(screens::sheet::card(language, &*view.get::<Character>(character.into()).await?)) }.boxed()
    }
}

impl Playable for Rpg {
    fn board(&self, view: View, spot: Spot) -> BoxFuture<'static, Result<String>> {
        async move { party::board(&view, spot, &Self, &gm::members(&view).await?, gm::scene(&view).await?).await }
            .boxed()
    }

    fn open_roll<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result> {
        commands::panel::open(call, Leaf::Roll).boxed()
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

impl Examiner for Rpg {
    fn syllabus<'a>(&self, view: &'a View) -> BoxFuture<'a, Result<Syllabus>> {
        Box::pin(async {
            let mut tests: Vec<(String, Arg)> =
                Attribute::ALL.iter().map(|it| (Language::English.plain(*it), (*it).into())).collect();
            for (name, label) in records::party(view).await?.iter().flat_map(|sheet| player::abilities(sheet)) {
                if tests.iter().all(|(known, _)| fold(known) != fold(&name)) {
                    tests.push((name, label));
                }
            }
            Ok(Syllabus {
                party: gm::members(view).await?.into_iter().map(|member| member.player).collect(),
                tests,
                measure: phrase!("rpg-panel.fd"),
                scale: player::scale().map(|(fd, grade)| (fd, grade.into())).into(),
                usual: 0,
                range: -100..=100,
                stake: phrase!("request.label"),
            })
        })
    }

    fn chance<'a>(&self, view: &'a View, user: UserId, terms: &'a Terms) -> BoxFuture<'a, Result<Option<f64>>> {
        Box::pin(async move {
            let sheet = view.active::<Character>(user).await?;
            Ok(sheet.and_then(|sheet| player::check(&sheet, &terms.test, terms.difficulty)).map(player::chance))
        })
    }

    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> BoxFuture<'a, Result> {
        commands::panel::answer(call, request).boxed()
    }
}
