//! What the fight's page and the GM's pages do.

use crate::{
    games::rpg::{
        actions::{
            armoury, care, cast, fear, fight, foes,
            hazard::{self, Hazard},
            sheet::{self, Edits, formula},
            story::{Account, Telling},
        },
        records::{Battle, Draft},
        screens::{
            gm,
            pages::{Leaf, Step},
            telling, tracker,
        },
    },
    rules::rpg::{character::Figure, hazard::Ailment, house::HouseGear},
    table::{RecordId, Result, Tx, View, refusal},
    text::Name,
    ui::{Input, Outcome},
};

/// A story that is for the actor alone stands above the page, unless it has buttons.
pub fn tell(tx: &Tx, told: Telling) -> Outcome<Leaf> {
    match told.account {
        Account::Private(lines) if told.prompts.is_empty() => Outcome::aside(lines),
        // A press has no options that others could read, and Peek has the rest.
        _ => Outcome::card(telling::answer(tx, Telling { aside: Vec::new(), ..told })),
    }
}

pub async fn picked_name(view: &View, input: Input<'_>) -> Result<String> {
    Ok(cast::by_id(view, RecordId(input.picked()?)).await?.exact_name())
}

pub async fn rest(tx: &Tx, who: Option<&str>, input: Input<'_>) -> Result<Telling> {
    care::rest(tx, who, Some(input.figure(0, 0..=60)?), input.optional_figure(1, 0..=23)?).await
}

pub async fn act(tx: &Tx, page: Leaf, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let told = match step {
        Step::Open => return Ok(Outcome::QUIET.on(Leaf::Sheet(RecordId(input.picked()?)))),
        Step::Show => return Ok(Outcome::card(tracker::draw(tx.language(), &Battle::running(tx).await?))),
        Step::Remove => return Ok(Outcome::news(armoury::remove(tx, input.first()).await?)),
        Step::Define(make) => {
            let (name, dice) = (Name::new(input.first())?, formula(input.text(1).unwrap_or_default())?);
            let piece = HouseGear { name, make, dice, metres: input.optional_figure(2, 1..=10_000)? };
            return Ok(Outcome::news(armoury::define(tx, piece).await?));
        }
        Step::Victims => {
            let victims = input.all().iter().filter_map(|id| id.parse().ok()).map(RecordId).collect();
            return tx.put(Some(tx.me().id), Draft { victims, ..tx.remembered().await? }).await.map(|_| Outcome::QUIET);
        }
        Step::NewFoe(in_reserve) => {
            let figures =
                vec![(Figure::MaxHp, Some(input.figure(1, 1..=999)?)), (Figure::Root, Some(input.figure(2, 1..=40)?))];
            let edits = Edits { figures, gear: input.text(3).map(str::to_owned), ..Edits::default() };
            match foes::create(tx, input.first(), edits, input.figure(4, 1..=20)?, in_reserve).await? {
                // The page lists them.
                Telling { account: Account::Private(_), .. } => return Ok(Outcome::QUIET),
                told => told,
            }
        }
        Step::Start => fight::start(tx, None).await?,
        Step::End => fight::end(tx).await?,
        Step::Join if Battle::load(tx).await?.is_none() => {
            fight::start(tx, Some(&cast::by_id(tx, RecordId(input.picked()?)).await?.name)).await?
        }
        Step::Join => fight::join(tx, Some(&picked_name(tx, input).await?)).await?,
        Step::Leave => fight::leave(tx, Some(&picked_name(tx, input).await?)).await?,
        Step::Order => fight::set_options(tx, Some(input.word()?), None, None).await?,
        Step::Duel(duel) => fight::set_options(tx, None, Some(duel), None).await?,
        Step::Criticals(criticals) => fight::set_options(tx, None, None, Some(criticals)).await?,
        Step::Heal(kind) => {
            let battle = Battle::running(tx).await?;
            let healer = &battle.cast[&battle.acting(tx, None)?].exact_name();
            care::heal(tx, Some(healer), &picked_name(tx, input).await?, kind, None, None).await?
        }
        Step::Rest => rest(tx, None, input).await?,
        Step::Award => {
            sheet::award(tx, None, [input.figure(0, 0..=10)?, input.figure(1, 0..=10)?, input.figure(2, 0..=10)?])
                .await?
        }
        _ => {
            let victims =
                Some(gm::victims(tx).await?).filter(|all| !all.is_empty()).ok_or_else(|| refusal!("request-nobody"))?;
            match step {
                Step::Fear => fear::frighten_all(tx, victims, input.word()?, [None; 3]).await?,
                _ => {
                    hazard::strike(tx, victims, read_hazard(step, input, matches!(page, Leaf::Hazards(true)))?).await?
                }
            }
        }
    };
    Ok(tell(tx, told))
}

fn read_hazard(step: Step, input: Input<'_>, is_secret: bool) -> Result<Hazard> {
    let fd = |place| input.optional_figure(place, -100..=100);
    Ok(match step {
        Step::Fall => {
            Hazard::Fall { metres: input.figure(0, 1..=270)?, ground: input.optional_figure(1, -10..=10)?, fd: fd(2)? }
        }
        Step::Fire => Hazard::Fire(input.word()?),
        Step::Asphyxia => Hazard::Asphyxia,
        Step::Explosion => {
            Hazard::Explosion { metres: input.figure(0, 0..=1000)?, power: input.optional_figure(1, 1..=100)? }
        }
        Step::Poison(is_disease) => {
            Hazard::Poison(Ailment { loss: formula(input.first())?, is_disease, fd: fd(1)?, charisma: 0, is_secret })
        }
        _ => Hazard::Damage(formula(input.first())?),
    })
}
