//! What someone has chosen in the roll composer. It opens on the same choices next time.

use serde::{Deserialize, Serialize};

use super::{Aim, GAME, Npc, Source, Wish, at_hand};
use crate::{
    campaign,
    rules::addons::{self, Category, Character, Skill},
    table::{Id, Kind, Lens, Record, Result, Slot, UserId, Visibility, shown_whole},
    text::Line,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// None for the best that suits the aim.
    pub skill: Option<Skill>,
    pub is_combining: bool,
    pub pair: [String; 2],
    pub items: Vec<String>,
    pub threshold: Option<u8>,
    pub aim: Aim,
    /// A calamity's other targets.
    pub also: Vec<Id<Npc>>,
    /// The label of the character whose trait it aims to improve.
    pub ally: Option<String>,
    /// Typed, in place of a skill.
    pub score: Option<i8>,
    pub action: Option<Line<100>>,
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
        let foes = campaign::foes::<Npc>(lens).await?;
        let stands = |id: &Id<Npc>| foes.iter().any(|npc| npc.id() == *id && !npc.is_down);
        draft.also.retain(stands);
        let is_there = match draft.aim {
            Aim::Gauge(id) => lens.try_get(id).await?.is_some_and(|gauge| !gauge.is_full),
            Aim::Harm(id) | Aim::Inflict(id, _) => stands(&id),
            _ => true,
        };
        if !is_there {
            draft.aim = Aim::Action;
        }
        Ok(draft)
    }

    pub fn skill(&self, sheet: &Character) -> Skill {
        let suits = |skill: &Skill| match self.aim {
            Aim::Harm(_) | Aim::Inflict(..) => skill.category == Category::FIRST,
            Aim::Defend(_) | Aim::Resist(_) => skill.category == Category::DEFENCE,
            _ => true,
        };
        self.skill
            .or(Skill::all().filter(suits).min_by_key(|skill| -sheet.score(*skill)))
            .expect("a skill suits any aim")
    }

    pub fn takes_a_threshold(&self) -> bool {
        self.aim == Aim::Action || self.aim.has_a_toll()
    }

    /// Keeps what is likely to serve again. An item wears with each use, so it is picked anew each time.
    pub fn next(self) -> Self {
        let aim = self.aim.gauge().map(Aim::Gauge).or(self.aim.npc().map(Aim::Harm)).unwrap_or_default();
        Self {
            skill: self.skill,
            is_combining: self.is_combining,
            pair: self.pair,
            aim,
            is_private: self.is_private,
            ..Self::default()
        }
    }

    pub fn wish(&self, sheet: &Character) -> Wish {
        let (source, items) = if self.is_combining {
            (Source::Combination(self.pair.clone()), Vec::new())
        } else {
            (self.score.map_or(Source::Skill(self.skill(sheet)), Source::Typed), self.items.clone())
        };
        let visibility = if self.is_private { Visibility::Private } else { Visibility::Public };
        Wish {
            items,
            threshold: self.threshold.filter(|_| self.takes_a_threshold()),
            action: self.action.clone(),
            ally: self.ally.clone().filter(|_| matches!(self.aim, Aim::Improve(_))),
            aim: self.aim.clone(),
            also: if let Aim::Inflict(..) = self.aim { self.also.clone() } else { Vec::new() },
            visibility,
            source,
        }
    }
}
