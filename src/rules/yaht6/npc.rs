use serde::{Deserialize, Serialize};

use super::{
    attribute::{AVERAGE, Base, PerAttribute},
    damage::Vulnerabilities,
    health::{Bar, STARTING_HEARTS},
};
use crate::text::{Line, Name};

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

impl Npc {
    pub const MAX_PARTS: usize = 12;
    pub const MAX_DROPS: usize = 10;

    pub fn average(name: Name) -> Self {
        Self {
            name,
            attributes: AVERAGE,
            hearts: Bar::full(STARTING_HEARTS),
            vulnerabilities: Vulnerabilities::default(),
            parts: Vec::new(),
            loot_dice: 0,
            note: None,
            drops: Vec::new(),
            scene: None,
        }
    }

    pub fn part(&self, typed: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name.is(typed))
    }
}
