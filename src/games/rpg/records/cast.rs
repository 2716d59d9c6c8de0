//! A character or a foe, whole, for an action to change.

use std::ops::{Deref, DerefMut};

use super::sheets::{FoeSheet, SecretAilments};
use crate::{
    campaign::Named,
    rules::rpg::{character::Character, combat::FighterId},
    table::{RecordId, Result, Stored, UserId, View, refusal},
};

/// A player's character or a foe, with its secret conditions among the others.
#[derive(Clone, Debug)]
pub enum CastMember {
    Hero(Stored<Character>),
    Foe(Stored<FoeSheet>),
}

impl Deref for CastMember {
    type Target = Character;

    fn deref(&self) -> &Character {
        match self {
            Self::Hero(hero) => hero,
            Self::Foe(foe) => &foe.sheet,
        }
    }
}

impl DerefMut for CastMember {
    fn deref_mut(&mut self) -> &mut Character {
        match self {
            Self::Hero(hero) => hero,
            Self::Foe(foe) => &mut foe.sheet,
        }
    }
}

impl CastMember {
    pub fn id(&self) -> RecordId {
        match self {
            Self::Hero(hero) => hero.id().raw(),
            Self::Foe(foe) => foe.id().raw(),
        }
    }

    pub fn fighter_id(&self) -> FighterId {
        FighterId(self.id().0)
    }

    pub fn revision(&self) -> u32 {
        match self {
            Self::Hero(hero) => hero.revision(),
            Self::Foe(foe) => foe.revision(),
        }
    }

    /// None for a foe.
    pub fn owner(&self) -> Option<UserId> {
        match self {
            Self::Hero(hero) => hero.owner(),
            Self::Foe(_) => None,
        }
    }

    pub fn is_foe(&self) -> bool {
        matches!(self, Self::Foe(_))
    }

    pub fn is_in_reserve(&self) -> bool {
        matches!(self, Self::Foe(foe) if foe.in_reserve)
    }

    pub fn set_reserve(&mut self, in_reserve: bool) {
        if let Self::Foe(foe) = self {
            foe.in_reserve = in_reserve;
        }
    }

    pub async fn try_load(view: &View, id: RecordId) -> Result<Option<Self>> {
        let found = match view.try_get(id.into()).await? {
            Some(hero) => Some(Self::Hero(hero)),
            None => view.try_get(id.into()).await?.map(Self::Foe),
        };
        let Some(mut sheet) = found else { return Ok(None) };
        if let Some(ailments) = view.find::<SecretAilments>(sheet.owner(), &sheet.name).await? {
            ailments.restore(&mut sheet);
        }
        sheet.mark_untold();
        Ok(Some(sheet))
    }

    pub async fn load(view: &View, id: RecordId) -> Result<Self> {
        Self::try_load(view, id).await?.ok_or_else(|| refusal!("record-gone"))
    }
}

impl Named for CastMember {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, self.owner())
    }
}
