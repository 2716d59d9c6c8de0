//! Telling a double tap from a second one.
//!
//! A control that must act once carries [`View::taps`] in its id. Once it has acted it is drawn anew, under another
//! id, so the same id twice in a row is a double tap. A person's other panels stay good.

use serde::{Deserialize, Serialize};

use super::{Kind, Record, Result, Slot, Tx, View, refusal};

/// A control's id, and what was picked or typed in it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Tap(pub String, pub Vec<String>);

#[derive(Serialize, Deserialize)]
struct LastTap {
    tap: Tap,
    count: u32,
}

impl Record for LastTap {
    const KIND: Kind = Kind { game: "table", name: "tap" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl View {
    /// How many of the actor's taps have counted.
    pub async fn taps(&self) -> Result<u32> {
        Ok(self.single::<LastTap>(Some(self.me().id)).await?.map_or(0, |last| last.count))
    }
}

impl Tx {
    /// False for the second half of a double tap. Two people who press the same button both count.
    pub async fn is_new(&self, tap: Tap) -> Result<bool> {
        let last = self.single::<LastTap>(Some(self.me().id)).await?;
        if last.as_ref().is_some_and(|last| last.tap == tap) {
            return Ok(false);
        }
        let count = last.map_or(1, |last| last.count.wrapping_add(1));
        self.put(Some(self.me().id), LastTap { tap, count }).await.map(|_| true)
    }

    /// The same for a card that is not redrawn.
    pub async fn require_new(&self, tap: Tap) -> Result {
        if self.is_new(tap).await? { Ok(()) } else { Err(refusal!("dice-double-click")) }
    }
}
