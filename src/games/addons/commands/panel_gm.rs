//! What the GM's pages do.

use crate::{
    games::addons::{
        actions::{
            gauge::{self, Plan},
            npc, table,
        },
        records::Npc,
        screens::{
            self,
            gauge::Unit,
            pages::{Leaf, Step},
        },
    },
    rules::addons::Gauge,
    table::{RecordId, Result, Tx, refusal},
    text::Name,
    ui::{Input, Outcome},
};

pub async fn act(tx: &Tx, page: Leaf, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let go = |page| Outcome::QUIET.on(page);
    Ok(match (page, step) {
        (Leaf::Gauges(_), Step::Open) => go(Leaf::Gauge(input.picked_record()?)),
        (Leaf::Npcs, Step::Open) => go(Leaf::Npc(input.picked_record()?)),
        (Leaf::Npc(id), Step::Open) => go(Leaf::Calamity(id, input.picked()?)),
        (_, Step::Open) => go(Leaf::Sheet(input.picked_record()?, 0)),
        (Leaf::Gauges(is_secret), _) => {
            if let Some(namesake) = tx.find::<Gauge>(None, input.first()).await?.filter(|_| tx.is_gm()) {
                return Err(refusal!("name-taken", name = &namesake.name));
            }
            write_gauge(tx, input.first(), Plan { secret: Some(is_secret), ..plan(input)? }).await?
        }
        (Leaf::Gauge(id), _) => {
            let old = tx.peek(id).await?;
            match step {
                Step::Post => Outcome::card(screens::gauge::draw(tx, &old, tx.language()).await?),
                Step::Remove => Outcome::news(gauge::remove(tx, Some(&old.name)).await?).on(Leaf::Gauges(false)),
                Step::Secret(secret) => {
                    write_gauge(tx, &old.name, Plan { secret: Some(secret), ..Plan::default() }).await?
                }
                _ => {
                    write_gauge(tx, &old.name, Plan { progress: Some(input.figure(0, 0..=999)?), ..plan(input)? })
                        .await?
                }
            }
        }
        (Leaf::Npc(id), Step::Remove) => Outcome::news(npc::remove(tx, id).await?).on(Leaf::Npcs),
        (Leaf::Npc(id), _) => go(Leaf::Npc(npc::write(tx, Some(id), read_npc(input)?).await?)),
        (Leaf::Npcs, _) => npc::write(tx, None, read_npc(input)?).await.map(|_| Outcome::QUIET)?,
        (Leaf::Calamity(id, place), _) => {
            let helpers = input.all().iter().filter_map(|id| id.parse().ok()).map(|id| RecordId(id).into());
            Outcome::news(npc::lift(tx, id, place, (step == Step::Pay).then(|| helpers.collect())).await?)
                .on(Leaf::Npc(id))
        }
        (_, Step::Mode) => Outcome::news(table::settings(tx, Some(input.word()?), None, None).await?),
        (_, Step::Fumbles(fumbles)) => Outcome::news(table::settings(tx, None, Some(fumbles), None).await?),
        (Leaf::Rules, _) => Outcome::news(table::settings(tx, None, None, Some(input.first())).await?),
        _ => {
            Outcome::news(table::pot(tx, input.optional_figure(0, 0..=50)?, input.optional_figure(1, 0..=999)?).await?)
        }
    })
}

/// From its second field on.
fn plan(input: Input<'_>) -> Result<Plan> {
    let delay = input.optional_figure(3, 0..=9999_u32)?.map(|hours| hours * Unit::Hours.seconds());
    Ok(Plan {
        objective: input.optional_figure(1, 1..=999)?,
        tiers: input.text(2).map(str::to_owned),
        delay,
        ..Plan::default()
    })
}

async fn write_gauge(tx: &Tx, name: &str, plan: Plan) -> Result<Outcome<Leaf>> {
    let gauge = plan.write(tx, Some(name)).await?;
    let card = screens::gauge::draw(tx, &gauge, tx.language()).await?;
    Ok(Outcome::card(screens::gauge::refresh(tx, &gauge, card).await?).on(Leaf::Gauge(gauge.id())))
}

fn read_npc(input: Input<'_>) -> Result<Npc> {
    Ok(Npc {
        name: Name::new(input.first())?,
        level: input.figure(1, Npc::LEVELS)?,
        pouvoir: input.optional_figure(2, 0..=9999)?.unwrap_or(0),
        endurance: input.optional_figure(3, 1..=9999)?,
        harm: input.optional_figure(4, 0..=u16::MAX)?.unwrap_or(0),
        calamities: Vec::new(),
    })
}
