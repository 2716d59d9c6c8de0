//! Damage: a blow, from the GM's command or from a closed roll, to its loot or its death card.

mod after_death;
mod card;
mod command;
mod from_roll;
mod land;
mod others;
mod panel;

use serde::{Deserialize, Serialize};

pub use self::{after_death::panel as after_death, panel::button};
use super::kind;
use crate::{
    rules::yaht6::{
        character::{Character, Effect},
        damage::{Element, Might, Vulnerability},
        health::Hp,
        npc::Npc,
    },
    table::{Audience, Id, Kind, Phrase, Record, Stored},
    text::Name,
    ui::{Command, Route},
};

#[derive(Debug, Serialize, Deserialize)]
pub struct Blow {
    harm: Harm,
    /// Its sum holds an NPC's figure, a hidden difficulty or a private roll.
    is_secret: bool,
    /// Who has yet to say whether they give a heart for it. It lands when nobody is left.
    waiting: Vec<Role>,
    /// Whose private rolls it comes from. If there are any, its card is the GMs' alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseen: Vec<Body>,
    /// All that the table then learns: another character's loss, from nowhere in particular.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    felt: Vec<Phrase>,
    /// What its card tells.
    told: Vec<Phrase>,
    /// What the GMs alone are.
    secrets: Vec<Phrase>,
    /// Loot dice that are still to be thrown, and who earned them.
    bounty: Option<(u32, Option<Id<Character>>)>,
    dead: Option<Id<Character>>,
}

impl Record for Blow {
    const KIND: Kind = kind("blow");
}

impl Blow {
    fn is_unseen(&self) -> bool {
        !self.unseen.is_empty()
    }

    fn audience(&self) -> Audience {
        if self.is_unseen() { Audience::Gms } else { Audience::Table }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Harm {
    Flat { target: Party, hp: Hp },
    Physical { striker: Side, target: Side },
    Special { caster: Option<Party>, target: Party, base: Hp, element: Option<Element>, vulnerability: Vulnerability },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Party {
    /// None for a blow from nowhere in particular.
    name: Option<String>,
    body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Body {
    Character(Id<Character>),
    Npc(Id<Npc>),
    /// Anything that we keep no hearts for.
    Thing,
}

/// One of the two bodies in a collision.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Side {
    party: Party,
    might: Might,
    /// Where its base comes from, if not from the body itself.
    by: Option<Means>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Means {
    Weapon(Name),
    Shield(Name),
    Armour,
    Part(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Role {
    Striker,
    Target,
}

impl Role {
    /// The perk that lets this side double its Power.
    fn perk(self) -> Effect {
        match self {
            Self::Striker => Effect::Heartbreaker,
            Self::Target => Effect::StoneHeart,
        }
    }
}

impl Harm {
    fn side(&self, role: Role) -> Option<&Side> {
        let Self::Physical { striker, target } = self else { return None };
        Some(if role == Role::Striker { striker } else { target })
    }

    fn side_mut(&mut self, role: Role) -> Option<&mut Side> {
        let Self::Physical { striker, target } = self else { return None };
        Some(if role == Role::Striker { striker } else { target })
    }

    /// Whoever deals it, if anyone does, then whoever is aimed at.
    fn parties(&self) -> (Option<&Party>, &Party) {
        match self {
            Self::Flat { target, .. } => (None, target),
            Self::Physical { striker, target } => (Some(&striker.party), &target.party),
            Self::Special { caster, target, .. } => (caster.as_ref(), target),
        }
    }
}

impl Party {
    /// Things have only their names to go by.
    fn is(&self, other: &Self) -> bool {
        self.body == other.body && (self.body != Body::Thing || self.name == other.name)
    }

    fn thing(name: Option<String>) -> Self {
        Self { name, body: Body::Thing }
    }

    fn character(&self) -> Option<Id<Character>> {
        if let Body::Character(id) = self.body { Some(id) } else { None }
    }

    fn is_npc(&self) -> bool {
        matches!(self.body, Body::Npc(_))
    }
}

/// Someone with a sheet, about to deal or take a blow.
enum Fighter {
    Character(Box<Stored<Character>>),
    Npc(Box<Stored<Npc>>),
}

impl Fighter {
    fn party(&self) -> Party {
        match self {
            Self::Character(sheet) => Party { name: Some(sheet.name.to_string()), body: Body::Character(sheet.id()) },
            Self::Npc(npc) => Party { name: Some(npc.name.to_string()), body: Body::Npc(npc.id()) },
        }
    }

    /// With its own Power, and no roll.
    fn bare(&self) -> Side {
        let power = match self {
            Self::Character(sheet) => sheet.bases().power,
            Self::Npc(npc) => npc.attributes.power,
        };
        Side { party: self.party(), might: Might::inert(power), by: None }
    }

    /// `side` under this fighter's armour. A shield is struck in place of the body, so has none.
    fn armoured(&self, side: Side) -> Side {
        let Self::Character(sheet) = self else { return side };
        let might = side.might.armoured(sheet.items.armour());
        if might == side.might || matches!(side.by, Some(Means::Shield(_))) {
            return side;
        }
        Side { might, by: Some(Means::Armour), ..side }
    }

    /// Anything but the three elements finds an ordinary body.
    fn vulnerability(&self, element: Option<Element>) -> Vulnerability {
        element.map_or_else(Vulnerability::default, |element| match self {
            Self::Character(sheet) => sheet.current_vulnerabilities()[element],
            Self::Npc(npc) => npc.vulnerabilities[element],
        })
    }
}

pub fn commands() -> Vec<Command> {
    vec![command::group()]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<card::BlowButton>(), Route::of::<panel::HarmButton>(), Route::of::<after_death::NextButton>()]
}
