//! Telling a double tap from a second one.
//!
//! A control that must act once carries [`View::taps`] in its id. Once it has acted it is drawn anew, under another
//! id, so the same id twice in a row is a double tap. A person's other panels stay good.

use serde::{Deserialize, Serialize};

use super::{Kind, Record, Result, Slot, Tx, View, refusal};

/// As long as Discord may take to show the first tap's answer.
const DOUBLE_TAP_SECONDS: i64 = 3;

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
        self.count(tap, last.as_ref()).await.map(|()| true)
    }

    /// The same for a card that is not redrawn, so only time tells the two apart.
    pub async fn require_new(&self, tap: Tap) -> Result {
        let last = self.only::<LastTap>(Some(self.me().id)).await?;
        let is_recent = last.as_ref().is_some_and(|last| self.now() - last.touched_at() <= DOUBLE_TAP_SECONDS);
        if is_recent && last.as_ref().is_some_and(|last| last.tap == tap) {
            return Err(refusal!("dice-double-click"));
        }
        self.count(tap, last.as_deref()).await
    }

    async fn count(&self, tap: Tap, last: Option<&LastTap>) -> Result {
        let count = last.map_or(1, |last| last.count.wrapping_add(1));
        self.put(Some(self.me().id), LastTap { tap, count }).await.map(drop)
    }
}
