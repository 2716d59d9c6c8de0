//! A blow from a closed roll, as an attack, a defence or a spell.

use serde::{Deserialize, Serialize};

use super::blow;
use crate::{
    games::yaht6::records::{self, Blow, Body, Fighter, Force, Harm, Means, Other, Party, PlayedRoll, RolledBy, Tool},
    rules::yaht6::{
        attribute::{Attribute, Base},
        damage::{Element, Might},
        npc::Npc,
    },
    table::{Id, Result, Stored, Tx, View, refusal},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exchange {
    Strike(Other),
    /// A place among the NPC's parts.
    Part(Id<Npc>, usize),
    Parry(Other),
    Spell(Other, Option<Element>),
}

/// None if a roll of that exchange has already hit its target, and the GM has not confirmed a second blow.
pub async fn deal(
    tx: &Tx,
    played: Stored<PlayedRoll>,
    exchange: Exchange,
    is_confirmed: bool,
) -> Result<Option<Id<Blow>>> {
    tx.require_gm()?;
    if played.roll.is_open() {
        return Err(refusal!("pick-unknown"));
    }
    let own = FighterRoll::of(tx, &played).await?;
    let strike = |target: Force| {
        Result::Ok(Harm::Physical { striker: own.attack().ok_or_else(|| refusal!("harm-void"))?, target })
    };
    let (harm, is_secret) = match exchange {
        Exchange::Strike(other) => {
            let (target, is_secret) = other.as_target(tx).await?;
            (strike(target)?, is_secret)
        }
        Exchange::Part(npc, place) => {
            let npc = tx.get(npc).await?;
            let part = npc.parts.get(place).cloned().ok_or_else(|| refusal!("record-gone"))?;
            (strike(Fighter::Npc(npc.into()).at_part(&part))?, true)
        }
        Exchange::Parry(other) => {
            let (striker, is_secret) = other.as_striker(tx, &played).await?;
            (Harm::Physical { striker, target: own.defence() }, is_secret)
        }
        Exchange::Spell(target, element) => {
            (own.spell(&target.fighter(tx).await?, element).ok_or_else(|| refusal!("harm-void"))?, false)
        }
    };
    let is_secret = is_secret || !played.has_public_totals(tx);

    // The same exchange can be dealt from the other roll's card, so it counts for both.
    let mut rolls = vec![played.clone()];
    if let Exchange::Strike(Other::Roll(other)) | Exchange::Parry(Other::Roll(other)) = exchange
        && other != played.id()
    {
        rolls.push(tx.get(other).await?);
    }
    let (target, mut unseen) = (harm.parties().1, Vec::new());
    for roll in &rolls {
        for earlier in &roll.dealt {
            if !is_confirmed && tx.try_get(*earlier).await?.is_some_and(|blow| blow.harm.parties().1.is(target)) {
                return Ok(None);
            }
        }
        if roll.is_unseen(tx) {
            unseen.push(FighterRoll::of(tx, roll).await?.party().body);
        }
    }
    let blow = blow::strike(tx, harm, is_secret, unseen).await?;
    if let Some(asked) = &played.asked {
        tx.follows_from(asked.check);
    }
    for roll in &mut rolls {
        roll.blows += 1;
        roll.dealt.push(blow.id());
        tx.save(roll).await?;
    }
    Ok(Some(blow.id()))
}

/// A roll, with the sheet of whoever made it.
pub(super) struct FighterRoll<'a> {
    played: &'a PlayedRoll,
    fighter: Option<Fighter>,
}

impl<'a> FighterRoll<'a> {
    pub async fn of(view: &View, played: &'a PlayedRoll) -> Result<Self> {
        let body = match played.rolled_by {
            RolledBy::Player => Body::Thing,
            RolledBy::Character(id, _) => Body::Character(id),
            RolledBy::Npc(id) => Body::Npc(id),
        };
        Ok(Self { played, fighter: records::fighter(view, body).await? })
    }

    /// None if it failed critically or was abandoned.
    pub fn attack(&self) -> Option<Force> {
        Some(self.side(self.played.attack(Attribute::Power)?))
    }

    pub fn defence(&self) -> Force {
        let (base, grade) = self.played.figures(Attribute::Power);
        let side = self.side(Might::defence(base, grade));
        self.fighter.iter().fold(side, |side, fighter| fighter.armoured(side))
    }

    /// Special damage whose base is the Magic result, as a wand deals.
    pub fn spell(&self, target: &Fighter, element: Option<Element>) -> Option<Harm> {
        let base = self.played.attack(Attribute::Magic)?.total().try_into().unwrap_or(0);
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

    fn side(&self, might: Might) -> Force {
        let on_sheet = |tool: &Tool| match &self.fighter {
            Some(Fighter::Character(sheet)) => Tool::named(sheet, &tool.name)?.is_shield,
            _ => None,
        };
        let tool = self.played.tool().filter(|tool| tool.bases.contains_key(&Attribute::Power));
        let by = tool.map(|tool| {
            if tool.is_shield.or_else(|| on_sheet(tool)) == Some(true) {
                Means::Shield(tool.name.clone())
            } else {
                Means::Weapon(tool.name.clone())
            }
        });
        Force { party: self.party(), might, by }
    }
}

impl Other {
    pub async fn fighter(self, view: &View) -> Result<Fighter> {
        match self {
            Self::Npc(id) => Ok(Fighter::Npc(view.get(id).await?.into())),
            Self::Character(id) => Ok(Fighter::Character(view.get(id).await?.into())),
            _ => Err(refusal!("pick-unknown")),
        }
    }

    /// As what `played` strikes, and whether its figure is a secret.
    pub async fn as_target(self, view: &View) -> Result<(Force, bool)> {
        if let Self::Roll(id) = self {
            let other = view.get(id).await?;
            return Ok((FighterRoll::of(view, &other).await?.defence(), !other.has_public_totals(view)));
        }
        let fighter = self.fighter(view).await?;
        Ok((fighter.armoured(fighter.bare()), false))
    }

    /// As what `played` defends against, and whether its figure is a secret.
    pub async fn as_striker(self, view: &View, played: &PlayedRoll) -> Result<(Force, bool)> {
        let nameless = |power: Base| Force { party: Party::thing(None), might: Might::inert(power), by: None };
        Ok(match self {
            Self::Figure(power) => (nameless(power), false),
            Self::Difficulty => {
                let tiers = played.tiers(Attribute::Power).ok_or_else(|| refusal!("pick-unknown"))?;
                (nameless(tiers.lowest()), played.has_hidden_difficulty())
            }
            Self::Roll(id) => {
                let other = view.get(id).await?;
                let attack = FighterRoll::of(view, &other).await?.attack();
                (attack.ok_or_else(|| refusal!("harm-void"))?, !other.has_public_totals(view))
            }
            Self::Npc(_) | Self::Character(_) => (self.fighter(view).await?.bare(), false),
        })
    }
}
