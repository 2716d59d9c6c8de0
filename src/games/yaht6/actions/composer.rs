//! Composing a roll, then throwing it.

use super::roll::{self, Begun, Order, Thrower};
use crate::{
    games::yaht6::records::{Composition, RollChoices},
    table::{Result, Tx},
    text::Key,
};

pub async fn choose(tx: &Tx, change: impl FnOnce(&mut Composition)) -> Result {
    let mut composition = Composition::of(&tx.own_lens()).await?;
    change(&mut composition);
    tx.put(Some(tx.me().id), composition.choices).await.map(drop)
}

/// None if the panel no longer shows what would be thrown.
pub async fn throw(tx: &Tx, shown: Key) -> Result<Option<Begun>> {
    let composition = Composition::of(&tx.own_lens()).await?;
    if composition.key()? != shown {
        return Ok(None);
    }
    let RollChoices { aim, item, boost, visibility } = composition.choices;
    let order = Order { item: item.map(|name| name.to_string()), boost, visibility, ..Order::new(aim) };
    roll::begin(tx, &Thrower::Player(tx.me().clone()), order).await.map(Some)
}
