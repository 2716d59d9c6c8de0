//! What a table keeps between rolls, besides its characters: settings, ranks, the game session and NPCs.

use serde::{Deserialize, Serialize};

use super::{
    character::at_most,
    data::kind,
    prep::{MOST_PREPARED, check_lots},
};
use crate::{
    rules::yaht6::{attribute::MAX_BASE, character::Inventory, loot::MAX_LOOT_DICE, npc::Npc, vice::Standing},
    table::{FieldError, Kind, Phrase, Record, Result, Slot, UserId, View, phrase},
    text::Word,
};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Betting is the game, so hints are off until a GM allows them.
    pub hints: bool,
    /// How many have been started.
    pub game_sessions: u32,
}

impl Record for Settings {
    const KIND: Kind = kind("settings");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

pub async fn settings(view: &View) -> Result<Settings> {
    Ok(view.single(None).await?.unwrap_or_default())
}

/// The table's own is the one that newcomers start from, so that "everyone" includes them.
impl Record for Standing {
    const KIND: Kind = kind("standing");

    fn imposed(&self) -> Option<Phrase> {
        Some(describe_standing(self))
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

pub async fn standing(view: &View, user: UserId) -> Result<Standing> {
    match view.single(Some(user)).await? {
        Some(own) => Ok(own),
        None => Ok(view.single(None).await?.unwrap_or_default()),
    }
}

/// A seat's two ranks, and any pair of values that waits for it.
pub fn describe_standing(standing: &Standing) -> Phrase {
    let ranks = phrase!("standing", virtue = u8::from(standing.virtue), vice = u8::from(standing.vice()));
    match standing.curse() {
        Some(curse) => {
            phrase!("standing-cursed", ranks = ranks, cursed = curse.cursed.pips(), mandatory = curse.mandatory.pips())
        }
        None => ranks,
    }
}

/// The game session under way.
#[derive(Serialize, Deserialize)]
pub struct GameSession {
    pub number: u32,
    /// Where the journal stood when it began.
    pub since: i64,
}

impl Record for GameSession {
    const KIND: Kind = kind("game-session");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Record for Npc {
    const KIND: Kind = kind("npc");
    /// With room for those of every scene.
    const LIMIT: Option<usize> = Some(MOST_PREPARED + 500);

    fn slot(&self) -> Slot<'_> {
        self.scene.as_ref().map_or(Slot::Named(&self.name), |scene| Slot::Grouped(scene, &self.name))
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        let beyond = |field: String, most: usize| Err(FieldError::at(field, phrase!("npc-out-of-range", most = most)));
        if let Some(attribute) = self.attributes.out_of_range() {
            return beyond(format!("attributes.{}", attribute.word()), MAX_BASE as usize);
        }
        if let Some(place) = self.parts.iter().position(|part| !(0..=MAX_BASE).contains(&part.power)) {
            return beyond(format!("parts[{place}].power"), MAX_BASE as usize);
        }
        if self.parts.len() > Self::MAX_PARTS {
            return Err(FieldError::at("parts", phrase!("npc-too-many-parts", limit = Self::MAX_PARTS)));
        }
        if self.loot_dice > MAX_LOOT_DICE {
            return beyond("loot_dice".to_owned(), MAX_LOOT_DICE as usize);
        }
        at_most("drops", self.drops.len(), Self::MAX_DROPS)?;
        check_lots("drops", &self.drops, Inventory::MAX_QUANTITY)?;
        FieldError::if_repeated("parts", self.parts.iter().map(|part| &*part.name))
    }
}
