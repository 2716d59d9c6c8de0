//! What a player last chose on the roll composer.

use serde::{Deserialize, Serialize};

use super::{data::kind, roll::Tool};
use crate::{
    rules::yaht6::{attribute::Attributes, character::Character},
    table::{Id, Kind, Record, Result, Slot, Stored, View, Visibility},
    text::Name,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RollChoices {
    pub aim: Attributes,
    pub item: Option<Name>,
    pub boost: u8,
    pub visibility: Visibility,
}

impl Default for RollChoices {
    fn default() -> Self {
        Self { aim: Attributes::ALL, item: None, boost: 0, visibility: Visibility::Public }
    }
}

impl Record for RollChoices {
    const KIND: Kind = kind("roll-choices");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// The actor's choices, as far as their sheet allows them today.
pub struct Composition {
    pub choices: RollChoices,
    pub sheet: Option<Stored<Character>>,
    pub tool: Option<Tool>,
    pub stamp: CompositionStamp,
}

/// What must not have changed for Throw to start the roll that its panel shows: the revision of the choices,
/// the character, and whether it has the item.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CompositionStamp(Option<u32>, Option<Id<Character>>, bool);

impl Composition {
    pub async fn of(view: &View) -> Result<Self> {
        let stored = view.only::<RollChoices>(Some(view.me().id)).await?;
        let sheet = view.active::<Character>(view.me().id).await?;
        let mut choices = stored.as_deref().cloned().unwrap_or_default();
        let tool = sheet.as_deref().zip(choices.item.as_ref()).and_then(|(sheet, name)| Tool::named(sheet, name));
        choices.item = tool.as_ref().map(|tool| tool.name.clone());
        choices.boost = choices.boost.min(sheet.as_deref().map_or(0, Character::max_boost));
        let stamp =
            CompositionStamp(stored.as_ref().map(Stored::revision), sheet.as_ref().map(Stored::id), tool.is_some());
        Ok(Self { choices, sheet, tool, stamp })
    }
}
