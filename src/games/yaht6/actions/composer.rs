//! Composing a roll, then throwing it.

use super::roll::{self, Begun, Order, Thrower};
use crate::{
    games::yaht6::records::{Composition, CompositionStamp, RollChoices},
    table::{Result, Tx},
};

pub async fn choose(tx: &Tx, change: impl FnOnce(&mut RollChoices)) -> Result {
    let mut choices = Composition::of(tx).await?.choices;
    change(&mut choices);
    tx.put(Some(tx.me().id), choices).await.map(drop)
}

/// None if the panel no longer shows what would be thrown.
pub async fn throw(tx: &Tx, shown: CompositionStamp) -> Result<Option<Begun>> {
    let Composition { choices, stamp, .. } = Composition::of(tx).await?;
    if stamp != shown {
        return Ok(None);
    }
    let RollChoices { aim, item, boost, visibility } = choices;
    let order = Order { item: item.map(|name| name.to_string()), boost, visibility, ..Order::new(aim) };
    roll::begin(tx, &Thrower::Player(tx.me().clone()), order).await.map(Some)
}
