//! What tells one action of a player from the next, for double clicks and for undo.

use serde::{Deserialize, Serialize};

use super::GAME;
use crate::{
    table::{Kind, Record, Result, Slot, Tx, UserId},
    ui::Button,
};

/// The id of the button or menu that a player last rolled or spent with, and what they picked in it.
#[derive(PartialEq, Serialize, Deserialize)]
struct LastPress(String, Vec<String>);

impl Record for LastPress {
    const KIND: Kind = Kind { game: GAME, name: "press" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// False for the second half of a double click. Two players who press the same button both count.
/// The button's id must change once it has acted.
pub async fn is_new_press(tx: &Tx, button: impl Button, picked: &[String]) -> Result<bool> {
    let (me, press) = (Some(tx.me().id), LastPress(button.id(), picked.to_vec()));
    let is_new = tx.single::<LastPress>(me).await?.as_ref() != Some(&press);
    tx.put(me, press).await?;
    Ok(is_new)
}

/// How many times a player has rolled or spent.
#[derive(Default, Serialize, Deserialize)]
struct Tally(u32);

impl Record for Tally {
    const KIND: Kind = Kind { game: GAME, name: "tally" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// Undo needs all that an action touched to be as it left it. Since a roll is never undone, what
/// was bought before one can no longer be handed back once it has served.
pub async fn tally(tx: &Tx, player: UserId) -> Result {
    let Tally(count) = tx.single(Some(player)).await?.unwrap_or_default();
    tx.put(Some(player), Tally(count.wrapping_add(1))).await.map(drop)
}
