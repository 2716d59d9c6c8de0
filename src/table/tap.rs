//! Telling a double tap from a second one, and keeping what was typed in a refused form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Kind, Record, Result, Slot, Tx, View, refusal};

/// As long as Discord may take to show the first tap's answer.
const DOUBLE_TAP_SECONDS: i64 = 3;

/// One press of one control. Each person's last is remembered.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tap {
    /// Of the message, the control's id, and what was picked or typed.
    pub digest: u32,
    /// The control is then drawn anew with another mark, so this same tap can only be a double one.
    /// Otherwise only time tells.
    pub is_marked: bool,
}

impl Record for Tap {
    const KIND: Kind = Kind { game: "table", name: "last-tap" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// What was typed, picked or ticked in each field of a form, by the field's name.
pub type Answers = BTreeMap<String, Vec<String>>;

/// A person's last form that was refused, to open it again as they left it.
#[derive(Serialize, Deserialize)]
pub struct RefusedForm {
    pub address: String,
    pub answers: Answers,
}

impl Record for RefusedForm {
    const KIND: Kind = Kind { game: "table", name: "refused-form" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl View {
    /// Two people who press the same button both count.
    pub async fn is_double(&self, tap: Tap) -> Result<bool> {
        let last = self.only::<Tap>(Some(self.me().id)).await?.filter(|last| last.digest == tap.digest);
        Ok(last.is_some_and(|last| last.is_marked || self.now() - last.touched_at() <= DOUBLE_TAP_SECONDS))
    }
}

impl Tx {
    pub async fn remember_tap(&self, tap: Tap) -> Result {
        let last = self.put(Some(self.me().id), tap).await?;
        // Saving the same tap again would leave its time as it was.
        self.mark_used(&last).await
    }

    /// For a card's button that stays good for ever, such as Again.
    pub async fn require_single(&self, tap: Tap) -> Result {
        if self.is_double(tap).await? { Err(refusal!("double-tap")) } else { self.remember_tap(tap).await }
    }
}
