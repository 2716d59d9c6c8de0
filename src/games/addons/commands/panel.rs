//! Addons' panel, and what a sheet's pages do.

use futures::future::FutureExt;

use super::panel_gm;
use crate::{
    games::{
        addons::{
            actions::{
                roll,
                sheet::{self, Edit},
                spend::{self, Points},
                table,
            },
            records::{Aim, Draft, Settings, Source, Wish, at_hand},
            screens::{
                gm,
                pages::{Leaf, Step},
                player, turn,
            },
        },
        party,
    },
    rules::addons::{Character, Kind, Reach, TraitName},
    table::{Id, Request, Result, Tx, phrase, refusal},
    ui::{Answer, Call, Form, Input, Outcome, Pages, Pen, Reply},
};

/// That page of the actor's character, if they have one.
pub async fn open(call: &Call, page: impl FnOnce(Id<Character>) -> Leaf) -> Result {
    let sheet = call.read().await?.active::<Character>(call.actor().player.id).await?;
    sheet.map_or(Leaf::Welcome, |sheet| page(sheet.id())).open(call).await
}

/// With no item to choose, the die is thrown at once.
pub async fn answer(call: &Call, request: Id<Request>) -> Result {
    if !at_hand(&call.read().await?, call.actor().player.id, &[Kind::Item]).await?.is_empty() {
        return open(call, |sheet| Leaf::Roll(sheet, Some(request))).await;
    }
    call.act(
        Answer::Public,
        |tx, _| async move { turn::rolled(&tx, roll::answer(&tx, request, Vec::new()).await?).await },
    )
    .await
}

impl Leaf {
    fn sheet(self) -> Option<Id<Character>> {
        if let Self::Sheet(id, _) | Self::Edit(id) | Self::Spend(id) | Self::Roll(id, _) = self {
            Some(id)
        } else {
            None
        }
    }
}

impl Pages for Leaf {
    async fn draw(pen: &Pen<Self>) -> Result<Reply> {
        let sheet = |id| pen.view.in_play::<Character>(id);
        match pen.page {
            Self::Welcome => Ok(party::welcome(pen, phrase!("game-addons"), Step::Create)),
            Self::Sheet(id, page) => player::front(pen, &sheet(id).await?.0, page).await,
            Self::Edit(id) => player::editor(pen, &sheet(id).await?.0).await,
            Self::Spend(id) => player::spending(pen, &sheet(id).await?.0).await,
            Self::Roll(id, request) => player::composer(pen, &sheet(id).await?.0, request).await,
            Self::Gm => gm::front(pen).await,
            Self::Rules => gm::rules(pen).await,
            Self::Gauges(is_secret) => gm::gauges(pen, is_secret).await,
            Self::Gauge(id) => gm::one_gauge(pen, id).await,
            Self::Npcs => gm::npcs(pen).await,
            Self::Npc(id) => gm::one_npc(pen, id).await,
            Self::Calamity(id, place) => gm::calamity(pen, id, place).await,
        }
    }

    async fn form(pen: &Pen<Self>, step: Step, picked: Input<'_>) -> Result<Form> {
        match (pen.page.sheet(), step) {
            (_, Step::Create) => Ok(player::creation_form(pen)),
            (Some(id), _) => player::form(pen, &pen.view.in_play(id).await?.0, step, picked).await,
            (None, _) => gm::form(pen).await,
        }
    }

    async fn act(self, tx: &Tx, step: Step, input: Input<'_>) -> Result<Outcome<Self>> {
        match (self, self.sheet(), step) {
            (.., Step::Create) => {
                let (id, news) =
                    sheet::create(tx, input.first(), input.text(1), input.optional_figure(2, 0..=9)?, None, None)
                        .await?;
                Ok(Outcome::news(news).on(Self::Edit(id)))
            }
            (Self::Roll(id, request), ..) => compose(tx, id, request, step, input).boxed().await,
            (_, Some(id), _) => on_sheet(tx, id, step, input).boxed().await,
            (_, None, _) => panel_gm::act(tx, self, step, input).boxed().await,
        }
    }
}

async fn on_sheet(tx: &Tx, id: Id<Character>, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let (_, player) = tx.in_play(id).await?;
    let (name, who, extent) =
        (input.first(), Some(player.clone()), |place| input.optional_figure(place, 1..=1_000_000_000));
    let point = Points { name, count: 1, skill: None };
    Ok(Outcome::news(match step {
        Step::Test => {
            let rolled = Wish::from(Source::Skill(roll::skill_at(name)?)).throw(tx, &player, None).await?;
            return Ok(Outcome::card(turn::rolled(tx, rolled).await?));
        }
        Step::Category(at) => {
            return Ok(Outcome::news(sheet::rewrite(tx, id, player::category_at(at)?, input.all()).await?));
        }
        Step::Item => {
            let (value, uses) = (Some(input.figure(1, 1..=9)?), input.optional_figure(2, 0..=999)?);
            Edit { rename: None, value, skill: None, kind: Some(Kind::Item), uses }.apply(tx, name, who).await?
        }
        Step::Artefact => table::artefact(tx, TraitName::new(name)?, who, Some(input.figure(1, 1..=9)?)).await?,
        Step::Erase => sheet::remove_trait(tx, name, who).await?,
        Step::Drop => sheet::drop_item(tx, id, name).await?,
        Step::Improve => spend::improve(tx, point, None, None, who).await?,
        Step::Worsen => spend::worsen(tx, point, false, true, who).await?,
        Step::NewAddon(at) => {
            let skill = tx.language().plain(Settings::of(tx).await?.skill(roll::skill_at(&at.to_string())?));
            spend::improve(tx, Points { name, count: input.figure(1, 1..=9)?, skill: Some(&skill) }, None, None, who)
                .await?
        }
        Step::Craft => {
            spend::craft(
                tx,
                name,
                input.figure(1, 1..=9)?,
                Reach { uses: extent(2)?, zone: extent(3)?, ..Reach::default() },
                None,
                who,
            )
            .await?
        }
        Step::Feat => {
            let reach = Reach { range: extent(1)?, targets: extent(2)?, zone: extent(3)?, uses: extent(4)? };
            spend::feat(tx, input.optional_figure(0, 1..=99)?, reach, who).await?
        }
        Step::Fail => spend::fail(tx, input.figure(0, 1..=99)?, who).await?,
        _ => sheet::add_pouvoir(tx, input.figure(0, -999..=999)?, who).await?,
    }))
}

async fn compose(
    tx: &Tx,
    id: Id<Character>,
    request: Option<Id<Request>>,
    step: Step,
    input: Input<'_>,
) -> Result<Outcome<Leaf>> {
    let (sheet, player) = tx.in_play(id).await?;
    let (mut draft, mut outcome) = (Draft::of(tx, &sheet).await?, Outcome::QUIET);
    match (step, &draft.aim) {
        (Step::Skill, _) => draft.skill = Some(roll::skill_at(input.first())?),
        (Step::Combine(is_combining), _) => draft.is_combining = is_combining,
        (Step::Pair(at), _) => input.first().clone_into(&mut draft.pair[at.min(1)]),
        (Step::Items, _) => draft.items = input.all().to_vec(),
        (Step::Threshold, _) => draft.threshold = Some(input.figure(0, 1..=20)?),
        (Step::Aim, _) => draft.aim = serde_json::from_str(input.first()).unwrap_or_default(),
        (Step::Inflict, &(Aim::Harm(npc) | Aim::Inflict(npc, _))) => {
            draft.aim =
                input.text(0).map(TraitName::new).transpose()?.map_or(Aim::Harm(npc), |name| Aim::Inflict(npc, name));
        }
        (Step::Private(is_private), _) => draft.is_private = is_private,
        (Step::Throw, _) => {
            let rolled = match request {
                Some(request) => roll::answer(tx, request, draft.items.clone()).await?,
                None if draft.is_combining && draft.pair.iter().any(String::is_empty) => {
                    return Err(refusal!("addons-panel.pick-two"));
                }
                None => draft.wish(&sheet).throw(tx, &player, None).await?,
            };
            // An item wears with each use, so it is picked anew each time, as a calamity is named anew.
            draft.items.clear();
            if let Aim::Inflict(npc, _) = draft.aim {
                draft.aim = Aim::Harm(npc);
            }
            outcome = Outcome::card(turn::rolled(tx, rolled).await?).on(Leaf::Roll(id, None));
        }
        _ => {}
    }
    tx.put(Some(tx.me().id), draft).await.map(|_| outcome)
}
