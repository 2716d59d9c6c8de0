//! The GM's characters. The book gives them a level, Pouvoir and calamities, and leaves the rest to the story.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    DATA, GAME,
    wording::{self, invalid},
};
use crate::{
    campaign::{Figures, Stage},
    rules::addons::{Character, Refusal, TraitName, Uses},
    table::{FieldError, Kind, Phrase, Record, Slot, phrase},
    text::Name,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Npc {
    pub name: Name,
    /// The successes that a calamity takes. Like its other figures, only a GM reads it.
    pub level: u8,
    pub pouvoir: u16,
    /// The harm that brings it down, if the GM counts so.
    pub endurance: Option<u16>,
    pub harm: u16,
    pub calamities: Vec<Affliction>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    pub name: TraitName,
    /// The column of the powas' table, which is also what it has cost.
    pub duration: u8,
}

impl Affliction {
    pub fn uses(&self) -> Uses {
        DATA.powas.uses(self.duration.into())
    }

    pub fn describe(&self) -> Phrase {
        phrase!("addons-npc.calamity", name = &self.name, duration = wording::duration(self.uses()))
    }
}

impl Record for Npc {
    const KIND: Kind = Kind { game: GAME, name: "npc" };
    const LIMIT: Option<usize> = Some(25);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        if !Self::LEVELS.contains(&self.level) {
            return Err(invalid("level", Refusal::OutOfRange { least: 1, most: (*Self::LEVELS.end()).into() }));
        } else if self.calamities.len() > Character::MAX_SLOTS {
            return Err(invalid("calamities", Refusal::NoRoom { slots: Character::MAX_SLOTS }));
        }
        FieldError::if_repeated("calamities", self.calamities.iter().map(|it| &*it.name))
    }
}

impl Figures for Npc {
    fn name(&self) -> &Name {
        &self.name
    }

    fn stage(&self) -> Stage {
        Stage::Everywhere
    }

    fn place(&mut self, name: Name, _: Stage) {
        self.name = name;
    }

    fn is_down(&self) -> bool {
        self.endurance.is_some_and(|most| self.harm >= most)
    }
}

impl Npc {
    pub const LEVELS: RangeInclusive<u8> = 1..=20;

    /// The fallen take no more.
    pub fn hurt(&mut self, points: u8) -> Option<Phrase> {
        if self.is_down() {
            return None;
        }
        self.harm = self.harm.saturating_add(points.into());
        Some(phrase!("addons-npc.hurt", name = &self.name, n = points, down = self.is_down()))
    }

    /// One that it already suffers stays as long as it was.
    pub fn suffer(&mut self, name: &TraitName) -> Phrase {
        if self.calamities.iter().all(|it| !it.name.is(name)) {
            self.calamities.push(Affliction { name: name.clone(), duration: 0 });
            self.calamities.drain(..self.calamities.len().saturating_sub(Character::MAX_SLOTS));
        }
        phrase!("addons-suffered", who = &self.name, what = name)
    }

    /// The place of the calamity with that name, unless it is permanent already.
    pub fn lengthenable(&self, name: &str) -> Option<usize> {
        self.calamities.iter().position(|it| it.name.is(name) && it.uses() != Uses::PERMANENT)
    }

    /// In the Pouvoir of other NPCs. None for a permanent one, which nothing lifts.
    pub fn price_to_lift(&self, calamity: &Affliction) -> Option<u32> {
        let Uses::Left(uses) = calamity.uses() else { return None };
        Some(uses.get().saturating_mul(self.level.into()))
    }
}
