use serde::{Deserialize, Serialize};

use super::{card, hasten, pour};
use crate::{
    games::addons::{
        GAME,
        hero::Hero,
        marks,
        roll::{Aim, Order},
        wording,
    },
    rules::addons::Gauge,
    table::{Entry, Id, Kind, Posted, Record, Result, Slot, Stored, Tx, Undo, View},
    text::{Language, Name},
    ui::{Answer, Button, Call, Press, Reply},
};

/// A step on a gauge, and the [presses](LiveCard::presses) that it had had when it was drawn.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GaugeButton(pub Id<Gauge>, pub u32, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Roll,
    Fill,
    Hasten,
    Peek,
}

#[derive(Serialize, Deserialize)]
struct LiveCard {
    gauge: Name,
    /// The card that was pressed last, which rolls keep up to date.
    card: Option<Posted>,
    /// Tells one drawing from the next. The gauge's revision would betray whether a secret one has moved.
    presses: u32,
}

impl LiveCard {
    async fn of(view: &View, gauge: &Gauge) -> Result<Self> {
        let unpressed = || Self { gauge: gauge.name.clone(), card: None, presses: 0 };
        Ok(view.find(None, &gauge.name).await?.map_or_else(unpressed, Stored::into_value))
    }
}

impl Record for LiveCard {
    const KIND: Kind = Kind { game: GAME, name: "gauge-card" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.gauge)
    }
}

pub(super) async fn presses(view: &View, gauge: &Gauge) -> Result<u32> {
    Ok(LiveCard::of(view, gauge).await?.presses)
}

pub async fn refresh(view: &View, gauge: &Stored<Gauge>, reply: Reply) -> Result<Reply> {
    let Some(posted) = LiveCard::of(view, gauge).await?.card else { return Ok(reply) };
    let id = gauge.id();
    Ok(reply.then_refresh(
        posted,
        move |view| async move { card::draw(&view, &view.get(id).await?, view.language()).await },
    ))
}

pub(super) async fn forget(tx: &Tx, gauge: &Gauge) -> Result {
    if let Some(live) = tx.find::<LiveCard>(None, &gauge.name).await? { tx.delete(live).await } else { Ok(()) }
}

impl Button for GaugeButton {
    const SCOPE: &'static str = "addons-gauge";
}

impl Press for GaugeButton {
    async fn press(self, call: &Call) -> Result {
        let Self(id, _, step) = self;
        if let Step::Peek = step {
            let peek = |view: View, language| async move {
                view.require_gm()?;
                Ok(card::peek(&*view.get(id).await?, language))
            };
            return call.show(Answer::Private, peek).await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            let mut gauge = tx.get(id).await?;
            let mut live = LiveCard::of(&tx, &gauge).await?;
            (live.card, live.presses) = (call.posted().or(live.card), live.presses.wrapping_add(1));
            tx.put(None, live).await?;
            let next = if !marks::is_new_press(&tx, self, call.values()).await? {
                None
            } else if let Step::Roll = step {
                let order = Order::of_skill(wording::picked_skill(call.values())?, Aim::Gauge(id));
                Some(order.throw(&tx, tx.me()).await?)
            } else {
                Some(spend(&tx, language, &mut gauge, step).await?)
            };
            let card = card::draw(&tx, &tx.get(id).await?, language).await?;
            Ok(next.into_iter().fold(card, Reply::then_public))
        })
        .await
    }
}

async fn spend(tx: &Tx, language: Language, gauge: &mut Stored<Gauge>, step: Step) -> Result<Reply> {
    let mut hero = Hero::about_to_spend(tx, None).await?;
    hero.pay(1)?;
    let news = if let Step::Hasten = step {
        vec![hasten(gauge, &hero.sheet.name)?]
    } else {
        gauge.require_room()?;
        pour(tx, gauge, &hero.sheet.name, 1, 0)
    };
    hero.save(tx).await?;
    tx.save(gauge).await?;
    let said: Vec<String> = news.iter().map(|each| language.say(each.clone())).collect();
    // Filling a secret gauge and taking it all back would measure it for free.
    let undo = if gauge.secret { Undo::Gm } else { Undo::Actor };
    news.into_iter().for_each(|each| tx.note(Entry::public(each).undo(undo)));
    Ok(Reply::text(said.join("\n")))
}
