//! A roll's card in private, with the figures and the choices that closed sheets keep off the table's.

use serde::{Deserialize, Serialize};

use crate::{
    games::addons::{
        actions::roll::Rolled,
        records::Turn,
        screens::{posting, roll},
    },
    table::{Id, Lens, Result, refusal},
    ui::{Next, NoStep, Page, Pen, Reply},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct OwnRoll(pub Id<Turn>);

impl OwnRoll {
    /// Posts a roll made on a panel. The panel turns to it if the table's card cannot offer its choices.
    pub async fn post(lens: &Lens, rolled: Rolled, otherwise: Next) -> Result<Next> {
        let id = rolled.turn;
        let (card, needs_own) = posting::first_card(lens, rolled, None).await?;
        Ok(if needs_own { Next::to(Self(id)) } else { otherwise }.post(card))
    }
}

impl Page for OwnRoll {
    const NAME: &'static str = "addons-own-roll";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let seen = lens.get(self.0).await?;
        lens.require_owner(seen.owner()).await?;
        Ok(roll::card(&seen, pen.language))
    }
}

/// The actor's own.
#[derive(Clone, Serialize, Deserialize)]
pub struct LastRoll;

impl Page for LastRoll {
    const NAME: &'static str = "addons-last-roll";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let last = Turn::last_seen(&lens, lens.me().id).await?.ok_or_else(|| refusal!("record-gone"))?;
        Ok(roll::card(&last, pen.language))
    }
}
