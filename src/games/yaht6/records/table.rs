//! What a table keeps between rolls, besides its characters: settings, ranks and NPCs.

use serde::{Deserialize, Serialize};

use super::{
    character::at_most,
    data::kind,
    prep::{MOST_PREPARED, check_lots},
};
use crate::{
    campaign::{Figures, Stage},
    rules::yaht6::{
        aid::Rank, attribute::MAX_BASE, character::Inventory, loot::MAX_LOOT_DICE, npc::Npc, vice::Standing,
    },
    table::{
        FieldError, Kind, Lens, Phrase, Reader, Record, Result, Shown, Slot, Stored, UserId, View, phrase, shown_whole,
    },
    text::{Name, Word},
};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Betting is the game, so hints are off until a GM allows them.
    pub hints: bool,
    /// How many have been started.
    pub game_sessions: u32,
    /// In a fight, each outcome waits for a GM.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rules_on_blows: bool,
    /// Players are not told how the foes look.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hides_wounds: bool,
}

impl Record for Settings {
    const KIND: Kind = kind("settings");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_all: Settings);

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

impl Shown for Standing {
    type Seen = Self;

    /// At rank 2 the pair may have been drawn by a private roll, which even its presence would give away.
    async fn seen_by(standing: Stored<Self>, reader: Reader, _: &View) -> Result<Option<Self>> {
        let (is_own, mut standing) =
            (standing.owner().is_none() || reader.acts_for(standing.owner()), standing.into_value());
        if standing.vice() == Rank::Two && !is_own {
            standing.set_vice(Rank::Two);
        }
        Ok(Some(standing))
    }
}

/// That player's, or else the table's.
pub async fn standing(lens: &Lens, user: Option<UserId>) -> Result<Standing> {
    match lens.single::<Standing>(user).await? {
        Some(own) => Ok(own),
        None => Ok(lens.single::<Standing>(None).await?.unwrap_or_default()),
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

impl Figures for Npc {
    const IS_STAGED_BY_CHANNEL: bool = true;

    fn name(&self) -> &Name {
        &self.name
    }

    fn stage(&self) -> Stage {
        self.scene.as_ref().map_or(Stage::Prepared, |scene| Stage::In(scene.to_string()))
    }

    fn place(&mut self, name: Name, stage: Stage) {
        self.name = name;
        self.scene = if let Stage::In(scene) = stage { Name::new(&scene).ok() } else { None };
    }

    fn is_down(&self) -> bool {
        self.hearts.is_empty()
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
        if let Some(place) = self.attacks.iter().position(|attack| !(0..=MAX_BASE).contains(&attack.figure())) {
            return beyond(format!("attacks[{place}].damage"), MAX_BASE as usize);
        }
        at_most("attacks", self.attacks.len(), Self::MAX_ATTACKS)?;
        FieldError::if_repeated("attacks", self.attacks.iter().map(|attack| &*attack.name))?;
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
