use serde::{Deserialize, Serialize};

use super::{card, hasten, pour};
use crate::{
    games::addons::{
        GAME,
        hero::Hero,
        roll::{Aim, Order},
        wording,
    },
    rules::addons::Gauge,
    table::{Entry, Id, Kind, Phrase, Record, Result, Stored, Tx, Undo},
    text::{Language, Name},
    ui::{Answer, Button, Call, Posted, Reply},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GaugeButton(pub Id<Gauge>, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Roll,
    // These spend, so they name the gauge's revision.
    Fill(u32),
    Hasten(u32),
    Peek,
}

/// The card of a gauge that was pressed last, which rolls keep up to date.
#[derive(Serialize, Deserialize)]
struct LiveCard {
    gauge: Name,
    card: Posted,
}

impl Record for LiveCard {
    const KIND: Kind = Kind { game: GAME, name: "gauge-card" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Option<&str> {
        Some(&self.gauge)
    }
}

/// The drawing of a gauge on which a player last spent. Their double click acts once, while two
/// players who press the same drawing both count.
#[derive(PartialEq, Serialize, Deserialize)]
struct LastSpent(Id<Gauge>, u32);

impl Record for LastSpent {
    const KIND: Kind = Kind { game: GAME, name: "gauge-click" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Option<&str> {
        Some("")
    }
}

pub async fn refresh(tx: &Tx, gauge: &Stored<Gauge>, reply: Reply) -> Result<Reply> {
    let Some(live) = tx.find::<LiveCard>(None, &gauge.name).await? else { return Ok(reply) };
    let id: Id<Gauge> = gauge.id();
    Ok(reply.then_refresh(live.card, move |tx| async move { card::draw(&tx, &tx.get(id).await?, tx.language()).await }))
}

pub(super) async fn forget(tx: &Tx, gauge: &Gauge) -> Result {
    if let Some(live) = tx.find::<LiveCard>(None, &gauge.name).await? { tx.delete(live).await } else { Ok(()) }
}

impl Button for GaugeButton {
    const SCOPE: &'static str = "addons-gauge";

    async fn press(self, call: &Call) -> Result {
        let Self(id, step) = self;
        if let Step::Peek = step {
            let peek = |tx: Tx, language| async move {
                tx.require_gm()?;
                Ok(card::peek(&*tx.get(id).await?, language))
            };
            return call.look(Answer::Private, peek).await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            let mut gauge: Stored<Gauge> = tx.get(id).await?;
            if let Some(card) = call.posted() {
                tx.put(None, LiveCard { gauge: gauge.name.clone(), card }).await?;
            }
            let last: Option<LastSpent> = tx.single(Some(tx.me().id)).await?;
            let next: Option<Reply> = match step {
                Step::Roll => {
                    let order: Order = Order::of_skill(wording::picked_skill(call.values())?, Aim::Gauge(id));
                    Some(order.throw(&tx, tx.me()).await?)
                }
                Step::Fill(seen) | Step::Hasten(seen) if last != Some(LastSpent(id, seen)) => {
                    tx.put(Some(tx.me().id), LastSpent(id, seen)).await?;
                    Some(spend(&tx, language, &mut gauge, step).await?)
                }
                _ => None,
            };
            let card: Reply = card::draw(&tx, &tx.get(id).await?, language).await?;
            Ok(next.into_iter().fold(card, Reply::then_public))
        })
        .await
    }
}

async fn spend(tx: &Tx, language: Language, gauge: &mut Stored<Gauge>, step: Step) -> Result<Reply> {
    let mut hero: Hero = Hero::about_to_spend(tx, None).await?;
    hero.pay(1)?;
    let news: Vec<Phrase> = if let Step::Hasten(_) = step {
        vec![hasten(gauge, &hero.sheet.name)?]
    } else {
        gauge.require_room()?;
        pour(tx, gauge, &hero.sheet.name, 1)
    };
    hero.save(tx).await?;
    tx.save(gauge).await?;
    let said: Vec<String> = news.iter().map(|each| language.say(each.clone())).collect();
    news.into_iter().for_each(|each| tx.note(Entry::public(each).undo(Undo::Actor)));
    Ok(Reply::text(said.join("\n")))
}
