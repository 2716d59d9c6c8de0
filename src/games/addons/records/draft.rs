//! What someone has chosen in the roll composer. It opens on the same choices next time.

use serde::{Deserialize, Serialize};

use super::{Aim, GAME, Source, Wish, at_hand};
use crate::{
    rules::addons::{self, Character, Skill},
    table::{Kind, Lens, Record, Result, Slot, UserId, Visibility, shown_whole},
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// None for the sheet's best.
    pub skill: Option<Skill>,
    pub is_combining: bool,
    pub pair: [String; 2],
    pub items: Vec<String>,
    pub threshold: Option<u8>,
    pub aim: Aim,
    pub is_private: bool,
}

impl Record for Draft {
    const KIND: Kind = Kind { game: GAME, name: "draft" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_owner: Draft);

impl Draft {
    /// The actor's, without what has left that player's sheet or the table since.
    pub async fn of(lens: &Lens, player: UserId) -> Result<Self> {
        let mut draft = lens.remembered::<Self>().await?;
        let items = at_hand(lens, player, &[addons::Kind::Item]).await?;
        draft.items.retain(|name| items.iter().any(|(item, _)| item == name));
        let is_there = match draft.aim {
            Aim::Gauge(id) => lens.try_get(id).await?.is_some_and(|gauge| !gauge.is_full),
            Aim::Harm(id) | Aim::Inflict(id, _) => lens.try_get(id).await?.is_some(),
            _ => false,
        };
        if !is_there {
            draft.aim = Aim::Action;
        }
        Ok(draft)
    }

    pub fn skill(&self, sheet: &Character) -> Skill {
        self.skill.or(Skill::all().min_by_key(|skill| -sheet.score(*skill))).expect("there are 24 skills")
    }

    pub fn wish(&self, sheet: &Character) -> Wish {
        let (source, items) = if self.is_combining {
            (Source::Combination(self.pair.clone()), Vec::new())
        } else {
            (Source::Skill(self.skill(sheet)), self.items.clone())
        };
        let visibility = if self.is_private { Visibility::Private } else { Visibility::Public };
        Wish {
            items,
            threshold: self.threshold.filter(|_| self.aim == Aim::Action),
            aim: self.aim.clone(),
            visibility,
            ..source.into()
        }
    }
}
