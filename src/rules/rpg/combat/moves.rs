//! The moves that a fighter can choose, and why one may be refused.

use serde::{Deserialize, Serialize};

use crate::{
    rules::rpg::arsenal::{Craft, Location, Weapon},
    text::{Word, words},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FighterId(pub i64);

words! {
    pub enum Phase as "rpg-phase" {
        Magic = "magic",
        Missiles = "missiles",
        Melee = "melee",
        Movement = "movement",
    }
}

impl Phase {
    pub(super) fn of(weapon: &Weapon) -> Self {
        if weapon.class.is_melee() { Self::Melee } else { Self::Missiles }
    }
}

words! {
    pub enum Manner as "rpg-manner" {
        Plain = "plain",
        Head = "head",
        Torso = "torso",
        RightArm = "right-arm",
        LeftArm = "left-arm",
        RightLeg = "right-leg",
        LeftLeg = "left-leg",
        KnockOut = "knock-out",
        Disarm = "disarm",
    }
}

impl Manner {
    pub fn aim(self) -> Option<Location> {
        Location::from_word(self.word())
    }
}

words! {
    /// A use of one's turn other than an attack.
    pub enum Chore as "rpg-chore" {
        Nock = "nock",
        Reload = "reload",
        PickUp = "pick-up",
        BreakFree = "break-free",
        /// The actions left are kept for parries.
        EndTurn = "end-turn",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    Weapon,
    Shield,
}

impl Guard {
    pub const ALL: [Self; 2] = [Self::Weapon, Self::Shield];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub target: FighterId,
    /// None is bare hands.
    pub weapon: Option<String>,
    pub manner: Manner,
    /// On top of the target's Bdef.
    pub fd: i32,
    pub metres: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Declare(Phase),
    Prepare(Manner),
    Draw(String),
    Attack(Attack),
    Do(Chore),
    Parry(Guard),
    TakeTheHit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Crowded,
    AlreadyIn,
    NotIn,
    AwaitingParry(FighterId),
    /// A hit of the duel option has yet to land.
    AwaitingDamage,
    NotYourTurn(FighterId),
    /// A wound, or no action left.
    CannotAct,
    PhaseIsOver(Phase),
    NoSuchWeapon,
    NoSkill(Craft),
    NotLoaded,
    BadTarget,
    OutOfRange,
    CannotKnockOut,
    /// It is announced before the round's first attack.
    TooLateToKnockOut,
    CannotDisarm,
    /// The move has no object now: nothing to parry, to reload, to pick up.
    Pointless,
}
