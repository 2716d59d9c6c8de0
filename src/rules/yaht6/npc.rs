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
    /// The players then know its name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_scene: bool,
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

    pub fn average(name: Name) -> Self {
        Self {
            name,
            attributes: AVERAGE,
            hearts: Bar::full(STARTING_HEARTS),
            vulnerabilities: Vulnerabilities::default(),
            parts: Vec::new(),
            loot_dice: 0,
            note: None,
            in_scene: false,
        }
    }

    pub fn part(&self, typed: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name.is(typed))
    }
}
