//! What a player last chose on the roll composer.

use serde::{Deserialize, Serialize};

use super::{data::kind, tool::Tool};
use crate::{
    rules::yaht6::{attribute::Attributes, character::Character},
    table::{Kind, Lens, Record, Result, Slot, Visibility, shown_whole},
    text::{Key, Name},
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

shown_whole!(to_owner: RollChoices);

/// The actor's choices, as far as their sheet allows them today.
pub struct Composition {
    pub choices: RollChoices,
    pub sheet: Option<Character>,
    pub tool: Option<Tool>,
}

impl Composition {
    pub async fn of(lens: &Lens) -> Result<Self> {
        let mut choices: RollChoices = lens.remembered().await?;
        let sheet = lens.active::<Character>(lens.me().id).await?.and_then(|sheet| sheet.into_value().figures);
        let tool = sheet.as_ref().zip(choices.item.as_ref()).and_then(|(sheet, name)| Tool::named(sheet, name));
        choices.item = tool.as_ref().map(|tool| tool.name.clone());
        choices.boost = choices.boost.min(sheet.as_ref().map_or(0, Character::max_boost));
        Ok(Self { choices, sheet, tool })
    }

    /// Throw carries it, so as to start only the roll that its panel shows.
    pub fn key(&self) -> Result<Key> {
        Ok(Key::of(&serde_json::to_string(&(&self.choices, self.sheet.as_ref().map(|sheet| &sheet.name)))?))
    }
}
