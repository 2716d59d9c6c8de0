use serde::{Deserialize, Serialize};

use super::{
    attribute::{AVERAGE, Base, PerAttribute},
    damage::{Element, Vulnerabilities},
    health::{Bar, Hp, STARTING_HEARTS},
};
use crate::text::{Line, Name, Word};

/// A foe, a boss or anyone else that the GM plays. Its figures are the GM's secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Npc {
    pub name: Name,
    pub attributes: PerAttribute<Base>,
    pub hearts: Bar,
    #[serde(default)]
    pub vulnerabilities: Vulnerabilities,
    #[serde(default)]
    pub parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attacks: Vec<Attack>,
    #[serde(default)]
    pub loot_dice: u32,
    #[serde(default)]
    pub note: Option<Line<500>>,
    /// The items that it leaves when it falls.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drops: Vec<Lot>,
    /// The place where it stands, and where players know its name. One that is only prepared has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene: Option<Name>,
}

/// So many of the NPC or the item of that name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lot {
    pub name: Name,
    pub count: u32,
}

/// A weak spot or a shell, struck in place of the body.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: Name,
    pub power: Base,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub name: Name,
    pub damage: Damage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Damage {
    Physical { power: Base },
    Special { base: Hp, element: Option<Element> },
}

impl Attack {
    pub fn is_special(&self) -> bool {
        matches!(self.damage, Damage::Special { .. })
    }

    /// Its Power, or its base.
    pub fn figure(&self) -> Base {
        match self.damage {
            Damage::Physical { power } => power,
            Damage::Special { base, .. } => base.try_into().unwrap_or(Base::MAX),
        }
    }

    /// `physical`, an element's word, or `none` for other special damage.
    pub fn kind(&self) -> &'static str {
        match self.damage {
            Damage::Physical { .. } => "physical",
            Damage::Special { element, .. } => element.map_or("none", Element::word),
        }
    }
}

impl Npc {
    pub const MAX_ATTACKS: usize = 12;
    pub const MAX_PARTS: usize = 12;
    pub const MAX_DROPS: usize = 10;

    pub fn average(name: Name) -> Self {
        Self {
            name,
            attributes: AVERAGE,
            hearts: Bar::full(STARTING_HEARTS),
            vulnerabilities: Vulnerabilities::default(),
            parts: Vec::new(),
            attacks: Vec::new(),
            loot_dice: 0,
            note: None,
            drops: Vec::new(),
            scene: None,
        }
    }

    /// The one of that name, or else its first, or else its bare Power under its own name.
    pub fn attack(&self, name: Option<&str>) -> Attack {
        let named = self.attacks.iter().find(|attack| name.is_some_and(|name| attack.name.is(name)));
        let bare = || Attack { name: self.name.clone(), damage: Damage::Physical { power: self.attributes.power } };
        named.or(self.attacks.first()).cloned().unwrap_or_else(bare)
    }

    pub fn part(&self, typed: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name.is(typed))
    }
}
