//! A closed roll as one side of a blow, and whom it can meet.

use serde::{Deserialize, Serialize};

use super::{Body, Fighter, Harm, Means, Party, Side};
use crate::{
    games::yaht6::roll::{PlayedRoll, Roller},
    rules::yaht6::{
        attribute::{Attribute, Base},
        character::{Character, Gear},
        damage::{Element, Might},
        grade::Grade,
        health::Hp,
        npc::Npc,
    },
    table::{Id, Result, View, refusal},
};

/// The other side of the blow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Other {
    Npc(Id<Npc>),
    /// Who does not roll.
    Character(Id<Character>),
    Roll(Id<PlayedRoll>),
    /// The Power that the GM's check asked for.
    Difficulty,
    Figure(Base),
}

/// A roll, with the sheet of whoever made it.
pub(super) struct Effort<'a> {
    played: &'a PlayedRoll,
    fighter: Option<Fighter>,
}

impl<'a> Effort<'a> {
    pub async fn of(view: &View, played: &'a PlayedRoll) -> Result<Self> {
        let fighter = match played.roller {
            Roller::Player => None,
            Roller::Character(id, _) => view.try_get(id).await?.map(|sheet| Fighter::Character(sheet.into())),
            Roller::Npc(id) => view.try_get(id).await?.map(|npc| Fighter::Npc(npc.into())),
        };
        Ok(Self { played, fighter })
    }

    /// None if it failed critically or was abandoned.
    pub fn attack(&self) -> Option<Side> {
        Some(self.side(attack(self.played, Attribute::Power)?))
    }

    pub fn defence(&self) -> Side {
        let (base, grade) = figures(self.played, Attribute::Power);
        let side = self.side(Might::defence(base, grade));
        self.fighter.iter().fold(side, |side, fighter| fighter.armoured(side))
    }

    /// Special damage whose base is the Magic result, as a wand deals.
    pub fn spell(&self, target: &Fighter, element: Option<Element>) -> Option<Harm> {
        let base: Hp = attack(self.played, Attribute::Magic)?.total().try_into().unwrap_or(0);
        Some(Harm::Special {
            caster: Some(self.party()),
            target: target.party(),
            base,
            element,
            vulnerability: target.vulnerability(element),
        })
    }

    pub fn party(&self) -> Party {
        self.fighter
            .as_ref()
            .map_or_else(|| Party { name: Some(self.played.name.clone()), body: Body::Thing }, Fighter::party)
    }

    fn side(&self, might: Might) -> Side {
        let is_shield = |name: &str| match &self.fighter {
            Some(Fighter::Character(sheet)) => {
                sheet.items.named(name).is_some_and(|item| matches!(item.kind, Gear::Shield { .. }))
            }
            _ => false,
        };
        let tool = self.played.tool().filter(|tool| tool.bases.contains_key(&Attribute::Power));
        let by = tool.map(|tool| {
            if is_shield(&tool.name) { Means::Shield(tool.name.clone()) } else { Means::Weapon(tool.name.clone()) }
        });
        Side { party: self.party(), might, by }
    }
}

fn figures(played: &PlayedRoll, attribute: Attribute) -> (Base, Option<Grade>) {
    (played.base(attribute).unwrap_or(0), played.effort(attribute).map(|(_, grade)| grade))
}

pub(super) fn attack(played: &PlayedRoll, attribute: Attribute) -> Option<Might> {
    let (base, grade) = figures(played, attribute);
    Might::attack(base, grade)
}

impl Other {
    pub async fn fighter(self, view: &View) -> Result<Fighter> {
        match self {
            Self::Npc(id) => Ok(Fighter::Npc(view.get(id).await?.into())),
            Self::Character(id) => Ok(Fighter::Character(view.get(id).await?.into())),
            _ => Err(refusal!("button-unknown")),
        }
    }

    /// As what `played` strikes, and whether its figure is a secret.
    pub async fn as_target(self, view: &View) -> Result<(Side, bool)> {
        if let Self::Roll(id) = self {
            let other = view.get(id).await?;
            return Ok((Effort::of(view, &other).await?.defence(), !other.is_public()));
        }
        let fighter = self.fighter(view).await?;
        Ok((fighter.armoured(fighter.bare()), false))
    }

    /// As what `played` defends against, and whether its figure is a secret.
    pub async fn as_striker(self, view: &View, played: &PlayedRoll) -> Result<(Side, bool)> {
        let nameless = |power: Base| Side { party: Party::thing(None), might: Might::inert(power), by: None };
        Ok(match self {
            Self::Figure(power) => (nameless(power), false),
            Self::Difficulty => {
                let tiers = played.tiers(Attribute::Power).ok_or_else(|| refusal!("button-unknown"))?;
                (nameless(tiers.lowest()), played.has_secret())
            }
            Self::Roll(id) => {
                let other = view.get(id).await?;
                (Effort::of(view, &other).await?.attack().ok_or_else(|| refusal!("harm-void"))?, !other.is_public())
            }
            Self::Npc(_) | Self::Character(_) => (self.fighter(view).await?.bare(), false),
        })
    }
}
