//! The forms of a move and of a fall, for a character or for someone who has no sheet.

use super::fields::{self, rating};
use crate::{
    games::feerique::{
        actions::{harm, movement},
        screens,
    },
    rules::feerique::{Distance, Gait, Pace},
    table::{Player, Result, Tx, phrase},
    ui::{Field, Input, Reply, form},
};

form! {
    struct Travel(has_sheet: bool) = phrase!("feerique-panel.travel") => {
        pace: Pace = Field::word(phrase!("feerique-panel.pace")).chosen([Pace::Stroll]),
        distance: Option<Distance> = Field::word(phrase!("feerique-panel.distance")).optional(),
        gait: Gait = Field::word(phrase!("feerique-panel.gait")).chosen([Gait::Walking]),
        skill: Option<i16> = fields::required_if(!has_sheet, rating(phrase!("feerique-panel.stride"))),
    }
}

form! {
    struct Falling(has_sheet: bool) = phrase!("feerique-panel.fall") => {
        height: f64 = fields::height(),
        size: Option<i16> = fields::required_if(!has_sheet, rating(phrase!("feerique-size"))).value(0),
    }
}

/// `player` is whoever's sheet moves, if any does.
pub async fn travel(tx: &Tx, input: &Input, player: Option<Player>) -> Result<Reply> {
    let Travel { pace, distance, gait, skill } = input.ask(Travel::form(player.is_some()))?;
    screens::movement::stride(tx.language(), movement::stride(tx, gait, pace, skill, player).await?, distance)
}

pub async fn fall(tx: &Tx, input: &Input, player: Option<Player>) -> Result<Reply> {
    let Falling { height, size } = input.ask(Falling::form(player.is_some()))?;
    Ok(screens::movement::fall(tx.language(), harm::fall(tx, height, size, player).await?))
}
