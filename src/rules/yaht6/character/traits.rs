//! Perks and flaws, as a sheet holds them.

use serde::{Deserialize, Serialize};

use super::Character;
use crate::text::{Name, Word, words};

words! {
    /// The perks and flaws that change a rule, each under its id.
    pub enum Effect as "effect" {
        Generous = "le-coeur-sur-la-main",
        Rich = "tingle-tingle-kololin-pah",
        SeesDifficulties = "its-over-9000",
        LongLife = "viva-la-vida",
        SoundWaves = "sound-waves",
        PerfectDark = "perfect-dark",
        StoneHeart = "coeur-de-pierre",
        Heartbreaker = "creve-coeur",
        Outcast = "eternel-paria",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    /// Its id in the game data, or the name of one of the table's own.
    pub id: Name,
    /// Its one use of this game session is spent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used: bool,
    /// A GM vouched for it. Only It's over 9000 needs that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub confirmed: bool,
}

impl Trait {
    pub fn new(id: Name) -> Self {
        Self { id, used: false, confirmed: false }
    }
}

impl Character {
    pub fn has(&self, effect: Effect) -> bool {
        self.perks.iter().chain(&self.flaws).any(|each| each.id.is(effect.word()))
    }

    /// How many degrees the character's perks can add to a roll.
    pub fn max_boost(&self) -> u8 {
        u8::from(self.has(Effect::SoundWaves)) + u8::from(self.has(Effect::PerfectDark))
    }

    pub fn sees_difficulties(&self) -> bool {
        self.perks.iter().any(|perk| perk.confirmed && perk.id.is(Effect::SeesDifficulties.word()))
    }

    /// A game session starts.
    pub fn refresh_uses(&mut self) {
        self.perks.iter_mut().chain(&mut self.flaws).for_each(|each| each.used = false);
    }
}
