//! Physical and special damage.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{
    attribute::Base,
    grade::{Critical, Degree, Grade},
    health::Hp,
};
use crate::text::words;

words! {
    pub enum Element as "element" {
        Fire = "fire",
        Lightning = "lightning",
        Frost = "frost",
    }
}

/// Written as its percentage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Vulnerability {
    Immune = 0,
    Resistant = 50,
    #[default]
    Receptive = 100,
    Weak = 200,
}

impl Vulnerability {
    pub fn percent(self) -> u32 {
        self as u32
    }

    /// Special damage, rounded down.
    pub fn apply(self, base: Hp) -> Hp {
        base * self.percent() / 100
    }
}

impl TryFrom<u32> for Vulnerability {
    type Error = &'static str;

    fn try_from(percent: u32) -> Result<Self, Self::Error> {
        let all = [Self::Immune, Self::Resistant, Self::Receptive, Self::Weak];
        all.into_iter().find(|each| each.percent() == percent).ok_or("expected one of `0`, `50`, `100`, `200`")
    }
}

impl From<Vulnerability> for u32 {
    fn from(vulnerability: Vulnerability) -> Self {
        vulnerability.percent()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Vulnerabilities {
    pub fire: Vulnerability,
    pub lightning: Vulnerability,
    pub frost: Vulnerability,
}

impl Index<Element> for Vulnerabilities {
    type Output = Vulnerability;

    fn index(&self, element: Element) -> &Vulnerability {
        match element {
            Element::Fire => &self.fire,
            Element::Lightning => &self.lightning,
            Element::Frost => &self.frost,
        }
    }
}

/// The Power that one body brings to a collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Might {
    pub base: Base,
    /// What its dice added, if it rolled.
    pub bonus: i32,
    /// A heart was given up to double it.
    pub doubled: bool,
}

impl Might {
    /// A body that did not roll.
    pub fn inert(base: Base) -> Self {
        Self { base, bonus: 0, doubled: false }
    }

    /// None for an attack that deals nothing. No grade means that the roll was abandoned.
    pub fn attack(base: Base, grade: Option<Grade>) -> Option<Self> {
        let grade = grade.filter(|grade| grade.critical != Some(Critical::Failure))?;
        Some(Self { bonus: grade.bonus(), ..Self::inert(base) })
    }

    /// A critical failure loses its premium, and an abandoned defence is the bare base.
    pub fn defence(base: Base, grade: Option<Grade>) -> Self {
        let bonus = |grade: Grade| match grade.critical {
            Some(Critical::Failure) => Degree::WORST.modifier(),
            _ => grade.bonus(),
        };
        Self { bonus: grade.map_or(0, bonus), ..Self::inert(base) }
    }

    /// Armour lends its Power in place of its wearer's, when it is the higher.
    pub fn armoured(self, armour: Option<Base>) -> Self {
        Self { base: self.base.max(armour.unwrap_or(self.base)), ..self }
    }

    pub fn total(self) -> i32 {
        (self.base + self.bonus) * if self.doubled { 2 } else { 1 }
    }
}

/// Damage always goes to the weaker body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collision {
    /// A tie counts as 0 damage to the target.
    Target(Hp),
    Striker(Hp),
}

pub fn collide(striker: Might, target: Might) -> Collision {
    match striker.total() - target.total() {
        damage @ 0.. => Collision::Target(damage.unsigned_abs()),
        rebound => Collision::Striker(rebound.unsigned_abs()),
    }
}
