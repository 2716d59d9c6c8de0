//! RPG's panel, and what a sheet's pages do.

use futures::future::FutureExt;

use super::{hazard, panel_gm, panel_gm::tell, story::narrate_as};
use crate::{
    games::{
        party,
        rpg::{
            actions::{
                care, cast, checks, fear, foes,
                sheet::{self, Edits},
                story::Account,
            },
            records::{self, CastMember, Draft, Retry, Secrecy, TypedTest},
            screens::{
                gm,
                pages::{Leaf, Section, Step},
                player,
            },
        },
    },
    rules::rpg::{character::Figure, check::USUAL_FD, growth::Master},
    table::{Id, RecordId, Request, Result, Tx, phrase, refusal},
    text::Name,
    ui::{Answer, Call, Form, Input, Outcome, Pages, Pen, Reply},
};

/// That page of the actor's character, if they have one.
pub async fn open(call: &Call, page: fn(RecordId) -> Leaf) -> Result {
    let sheet = records::own_character(&call.read().await?).await?;
    sheet.map_or(Leaf::Welcome, |sheet| page(sheet.id())).open(call).await
}

pub async fn answer(call: &Call, request: Id<Request>) -> Result {
    narrate_as(call, Answer::Public, |tx| async move { checks::answer(&tx, request).await }).await
}

impl Leaf {
    fn sheet(self) -> Option<RecordId> {
        match self {
            Self::Sheet(id) | Self::Roll(id) | Self::Edit(id) | Self::Gear(id) | Self::Care(id) | Self::Growth(id) => {
                Some(id)
            }
            _ => None,
        }
    }
}

impl Pages for Leaf {
    async fn draw(pen: &Pen<Self>) -> Result<Reply> {
        let sheet = |id| player::shown(&pen.view, id);
        match pen.page {
            Self::Welcome => Ok(party::welcome(pen, phrase!("game-rpg"), Step::Create)),
            Self::Sheet(id) => player::front(pen, &sheet(id).await?).await,
            Self::Roll(id) => player::composer(pen, &sheet(id).await?).await,
            Self::Edit(id) => Ok(player::editor(pen, &sheet(id).await?)),
            Self::Gear(id) => player::gear(pen, &sheet(id).await?).await,
            Self::Care(id) => player::care(pen, &sheet(id).await?).await,
            Self::Growth(id) => Ok(player::growth(pen, &sheet(id).await?)),
            Self::Fight => gm::fight(pen).await,
            Self::Gm => gm::front(pen).await,
            Self::Foes(page) => gm::foes(pen, page).await,
            Self::Hazards(is_secret) => gm::hazards(pen, is_secret).await,
            Self::Armoury => gm::armoury(pen).await,
        }
    }

    async fn form(pen: &Pen<Self>, step: Step, picked: Input<'_>) -> Result<Form> {
        match (pen.page.sheet(), step) {
            (_, Step::Create) => Ok(player::creation_form(pen)),
            (Some(id), _) => player::form(pen, &*player::shown(&pen.view, id).await?, step, picked),
            (None, _) => gm::form(pen, step, picked),
        }
    }

    async fn act(self, tx: &Tx, step: Step, input: Input<'_>) -> Result<Outcome<Self>> {
        match (self.sheet(), step) {
            (_, Step::Create) => {
                let edits =
                    Edits { figures: figures(&Section::Attributes.figures()[..4], input, 1)?, ..Edits::default() };
                let (sheet, news) = sheet::create(tx, None, Name::new(input.first())?, edits).await?;
                Ok(Outcome::news(news).on(Self::Edit(sheet.id().raw())))
            }
            (Some(id), _) => on_sheet(tx, cast::own(tx, id).await?, step, input).boxed().await,
            (None, _) => panel_gm::act(tx, self, step, input).boxed().await,
        }
    }
}

/// The fields from that place on. The sheet checks their ranges.
fn figures(names: &[Figure], input: Input<'_>, first: usize) -> Result<Vec<(Figure, Option<i32>)>> {
    names.iter().zip(first..).map(|(name, place)| Ok((*name, input.optional_figure(place, -9999..=9999)?))).collect()
}

async fn on_sheet(tx: &Tx, sheet: CastMember, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let name = sheet.exact_name();
    let (who, typed) = (Some(&*name), || Some(input.first().to_owned()));
    let skill = |at: usize| sheet.skills.get(at).map(|skill| &*skill.name).ok_or_else(|| refusal!("pick-unknown"));
    let edits = match step {
        Step::Figures(section) => {
            // What was left as it stood is not typed again, so that full PV follow their maximum.
            let mut figures = figures(section.figures(), input, 0)?;
            figures.retain(|(name, value)| sheet.figure(*name) != *value);
            Some(Edits { figures, ..Edits::default() })
        }
        Step::Skills => Some(Edits { skills: typed(), replaces_skills: true, ..Edits::default() }),
        Step::Carry => Some(Edits { gear: typed(), ..Edits::default() }),
        Step::Discard => Some(Edits { discard: typed(), ..Edits::default() }),
        _ => None,
    };
    let told = match (step, edits) {
        (_, Some(edits)) => match sheet::edit(tx, who, edits).await?.account {
            Account::Open(mut lines, None) => return Ok(Outcome::news(lines.pop())),
            account => account.into(),
        },
        (Step::Test, _) => {
            let test = TypedTest { ability: typed(), ..TypedTest::default() };
            checks::roll(tx, Retry::Test(Some(sheet.exact_name()), test, Secrecy::Public)).await?
        }
        (Step::Million, _) => checks::million(tx).await?,
        (Step::AddPhobia | Step::LosePhobia, _) => {
            fear::set_phobia(tx, who, Name::new(input.first())?, step == Step::LosePhobia).await?
        }
        (Step::Heal(kind), _) => {
            care::heal(tx, who, &panel_gm::picked_name(tx, input).await?, kind, None, None).await?
        }
        (Step::Rest, _) => panel_gm::rest(tx, who, input).await?,
        (Step::Suffer | Step::Recover, _) => {
            care::set_condition(tx, who, input.first(), step == Step::Recover, None, None).await?
        }
        (Step::Improve(at), _) => sheet::improve(tx, who, skill(at)?, input.figure(0, 1..=999)?).await?,
        (Step::Learn(at), _) => {
            let master = Master { score: input.figure(0, 0..=40)?, mastery: input.figure(1, 0..=5)? };
            sheet::learn(tx, who, skill(at)?, master, None).await?
        }
        (Step::Follow, _) => return Ok(Outcome::card(hazard::plight(tx, sheet).await?)),
        (Step::Dismiss, _) => return Ok(tell(tx, foes::dismiss_these(tx, vec![sheet]).await?).on(Leaf::Foes(0))),
        _ => return compose(tx, &sheet, step, input).await,
    };
    Ok(tell(tx, told))
}

async fn compose(tx: &Tx, sheet: &CastMember, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let mut draft = tx.remembered::<Draft>().await?;
    match step {
        Step::Ability => draft.ability = Some(input.first().to_owned()),
        Step::Fd => draft.fd = input.figure(0, -USUAL_FD..=USUAL_FD)?,
        Step::Rival => draft.rival = input.picked().ok().map(RecordId),
        Step::Secrecy => draft.secrecy = input.word()?,
        _ => {
            let (who, ability) = (Some(sheet.exact_name()), Some(player::chosen_ability(sheet, &draft)));
            let test = TypedTest { ability, fd: Some(draft.fd).filter(|fd| *fd != 0), ..TypedTest::default() };
            let known = records::known(tx).await?;
            let wish = match known.iter().find(|rival| Some(rival.id()) == draft.rival && rival.id() != sheet.id()) {
                Some(rival) => Retry::Oppose([(who, test), (Some(rival.exact_name()), TypedTest::default())], false),
                None => Retry::Test(who, test, draft.secrecy),
            };
            // A rival is for one roll.
            tx.put(Some(tx.me().id), Draft { rival: None, ..draft }).await?;
            return Ok(tell(tx, checks::roll(tx, wish).await?));
        }
    }
    tx.put(Some(tx.me().id), draft).await.map(|_| Outcome::QUIET)
}
