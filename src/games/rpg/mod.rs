//! RPG and Teen Horror RPG in Discord. One sheet serves both.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

use futures::FutureExt;

use self::{
    pages::{Entrance, FoesPage, SheetPage},
    records::{ARSENAL, CRITICALS, FoeSheet, ID, Ordeal, SecretAilments, abilities, seen},
    screens::{addresses::FightPage, fight::FightControl, ordeal::Danger, telling::Again},
};
use super::{Game, GmTools, Later, Prepared, Topic};
use crate::{
    campaign::{Request, Situation, Terms, TestsOnOffer, Vitals, secrets},
    rules::rpg::{character::Character, combat::Options, condition::State, house::HouseGear},
    store::config::DataFile,
    table::{Id, Lens, Phrase, Portable, RecordId, Story, Tx, UserId, phrase},
    text::{Key, Language, Name, fold},
    ui::{self, Button, Call, Command, Emojis, Input, Link, Next, PushButton, Reply, Route, plain},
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
        [vec![Route::card::<FightControl>(), Route::card::<Danger>(), Route::card::<Again>()], pages::routes()].concat()
    }

    fn roll_page(&self) -> Link {
        Entrance::Roll.into()
    }

    fn data(&self) -> Vec<&'static dyn DataFile> {
        vec![&ARSENAL, &CRITICALS]
    }

    fn portable(&self) -> Vec<Portable> {
        vec![
            Portable::of_player::<Character>(),
            Portable::of_table::<FoeSheet>(),
            Portable::of_table::<Options>(),
            Portable::of_table::<HouseGear>(),
            Portable::of::<SecretAilments>(),
        ]
    }

    fn topics(&self, language: Language) -> Vec<Topic> {
        screens::topics::all(language)
    }

    fn situation<'a>(&self, lens: &'a Lens) -> Later<'a, Situation> {
        screens::party::situation(lens).boxed()
    }

    fn vitals(&self) -> Option<&'static dyn Vitals> {
        Some(&actions::vitals::Health)
    }

    fn sheet_page(&self, character: Option<RecordId>) -> Link {
        character.map_or_else(|| Entrance::Sheet.into(), |id| SheetPage(id).into())
    }

    fn shared_sheet<'a>(&self, lens: &'a Lens, character: RecordId) -> Later<'a, Reply> {
        async move {
            let seen = seen::by_id(lens, character).await?;
            let card = screens::sheet::card(lens.language(), seen.open()?, seen.effects(lens).await?);
            Ok(card.thumbnail(seen.subject(lens).await?.thumbnail(lens).await?))
        }
        .boxed()
    }

    fn gm_tools<'a>(&self, lens: &'a Lens) -> Later<'a, GmTools> {
        async { Ok(GmTools { rows: pages::tools(lens.language()), ..GmTools::default() }) }.boxed()
    }

    fn prepared<'a>(&self, lens: &'a Lens, name: &'a str) -> Later<'a, Vec<Prepared>> {
        pages::links::named(lens, name).boxed()
    }

    fn bring_out<'a>(&self, tx: &'a Tx, _: &'a Input, foe: RecordId) -> Later<'a, Next> {
        pages::links::bring_out(tx, foe).boxed()
    }

    fn next_step(&self, refusal: &Phrase, language: Language) -> Option<PushButton> {
        let is_one_of = |refusals: &[Phrase]| refusals.iter().any(|each| each.key == refusal.key);
        let on_the_sheet = [
            phrase!("rpg-no-sheet"),
            phrase!("rpg-no-sheet-to-test"),
            phrase!("rpg-nothing-to-test"),
            phrase!("rpg-no-healer"),
            phrase!("rpg-no-score"),
            phrase!("rpg-rest-in-danger"),
        ];
        let in_the_fight = [
            phrase!("rpg-no-fight"),
            phrase!("rpg-fight-running"),
            phrase!("rpg-not-in-fight"),
            phrase!("rpg-rest-in-fight"),
            phrase!("rpg-dismiss-fighting"),
            phrase!("rpg-fight-crowded"),
            phrase!("rpg-illegal.parry"),
            phrase!("rpg-illegal.turn"),
        ];
        if is_one_of(&on_the_sheet) {
            Some(Entrance::Sheet.button(plain!(language, "door.sheet")))
        } else if is_one_of(&in_the_fight) {
            Some(FightPage.button(plain!(language, "rpg-panel.fight")))
        } else {
            is_one_of(&[phrase!("rpg-fight-empty")]).then(|| FoesPage.button(plain!(language, "gm-panel.foes")))
        }
    }

    fn tests<'a>(&self, lens: &'a Lens) -> Later<'a, TestsOnOffer> {
        Box::pin(async {
            let mut tests: Vec<_> = abilities::attributes().collect();
            for (name, label) in seen::party(lens).await?.iter().flat_map(|hero| &hero.figures).flat_map(abilities::of)
            {
                if tests.iter().all(|(known, _)| fold(known) != fold(&name)) {
                    tests.push((name, label));
                }
            }
            tests.extend(abilities::undoubled());
            Ok(TestsOnOffer {
                tests,
                measure: phrase!("rpg-panel.fd"),
                scale: abilities::scale().map(|(fd, grade)| (fd, grade.into())).into(),
                usual: 0,
                range: -100..=100,
                stake: phrase!("request.label"),
            })
        })
    }

    fn chance<'a>(&self, lens: &'a Lens, player: UserId, terms: &'a Terms) -> Later<'a, Option<f64>> {
        Box::pin(async move {
            let sheet = lens.active::<Character>(player).await?.and_then(|hero| hero.into_value().figures);
            Ok(sheet
                .filter(|sheet| !sheet.is(State::Dead))
                .and_then(|sheet| abilities::chance(&sheet, &terms.test, terms.difficulty)))
        })
    }

    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> Later<'a> {
        commands::answer_request(call, request).boxed()
    }

    fn follow_rename<'a>(&self, tx: &'a Tx, owner: UserId, old: &'a Name, new: Name) -> Later<'a> {
        actions::cast::follow_rename(tx, owner, old, new).boxed()
    }

    fn follow_change<'a>(&self, tx: &'a Tx, _: &'a Emojis) -> Later<'a, Reply> {
        Box::pin(async move {
            let (fight, ordeal) = (actions::after_any_change(tx).await?, actions::ordeal::outdated(tx, None).await?);
            Ok(screens::telling::aftermath(tx, fight, ordeal))
        })
    }

    fn ways_on<'a>(&self, table: &'a Lens) -> Later<'a, Vec<PushButton>> {
        screens::fight::way_back(table).boxed()
    }

    fn card<'a>(&self, lens: &'a Lens, _: &'a Emojis, record: RecordId) -> Later<'a, Option<Reply>> {
        let draw = |ordeal| screens::ordeal::card(lens.language(), &ordeal, true);
        Box::pin(async move { Ok(lens.try_get::<Ordeal>(record.into()).await?.map(draw)) })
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
        reply: Reply,
    ) -> Later<'a, Reply> {
        Box::pin(async move { Ok(reply.then_post(screens::fight::after_undo(&lens.for_table(), restored).await?)) })
    }
}
