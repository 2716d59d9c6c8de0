//! A test, before it is rolled.

use serde::{Deserialize, Serialize};

use super::game::GAME;
use crate::{
    rules::feerique::{Approach, Aspect, Basis, Distance, Gait, Leap, Level, Load, Pace, Start, Surface, Swim},
    table::{Kind, Player, Record, Visibility},
    text::{Word, words},
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Activity {
    Test(FreeTest),
    Social(Approach, Rival),
    Perceive(Distance, Rival),
    Sneak(Rival),
    Jump {
        leap: Leap,
        start: Start,
        downward: bool,
    },
    Climb(Surface, Pace),
    Swim {
        kind: Option<Swim>,
        pace: Pace,
        difficulty: Option<i16>,
    },
    Lift(Load),
    /// Against the difficulty that a GM has asked for, if any.
    Asked(Endeavour, Option<i32>),
}

impl Activity {
    pub fn rival(&self) -> Option<&Rival> {
        match self {
            Self::Test(FreeTest { rival, .. })
            | Self::Social(_, rival)
            | Self::Perceive(_, rival)
            | Self::Sneak(rival) => Some(rival),
            _ => None,
        }
    }

    /// The player whose sheet resists.
    pub fn opponent(&self) -> Option<&Player> {
        self.rival().filter(|it| it.opposition.is_none() || it.affinities.is_some())?.opponent.as_ref()
    }

    /// For a climb or a swim.
    pub fn movement(&self) -> Option<(Gait, Pace)> {
        match *self {
            Self::Climb(_, pace) => Some((Gait::Climbing, pace)),
            Self::Swim { pace, .. } => Some((Gait::Swimming, pace)),
            _ => None,
        }
    }

    /// The pace that hinders it: its own if it hurries, or else that of the `last_move`.
    pub fn pace(&self, last_move: Pace) -> Pace {
        self.movement().map(|(_, pace)| pace).filter(|pace| *pace != Pace::Stroll).unwrap_or(last_move)
    }

    pub fn is_defence(&self) -> bool {
        matches!(self, Self::Asked(Endeavour::Defence, _))
    }

    pub fn can_fall(&self) -> bool {
        matches!(self, Self::Jump { .. } | Self::Climb(..) | Self::Asked(Endeavour::Jump | Endeavour::Climb, _))
    }
}

/// A test for which the book names neither the Aspect nor the obstacle.
#[derive(Clone, Serialize, Deserialize)]
pub struct FreeTest {
    pub action: Option<String>,
    pub aspect: Option<Aspect>,
    pub difficulty: Option<i16>,
    pub level: Option<Level>,
    pub rival: Rival,
    pub their_aspect: Option<Aspect>,
}

/// Whoever resists: a number, or another player's sheet.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rival {
    pub opposition: Option<i16>,
    pub opponent: Option<Player>,
    pub affinities: Option<String>,
}

/// Who attempts an activity, how, and in whose sight.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deed {
    pub input: SkillInput,
    pub player: Option<Player>,
    pub visibility: Visibility,
    /// A GM's wish that the table learn only the dice, and whether it succeeds.
    pub is_secret: bool,
    pub no_roll: bool,
    /// Of the fall that a failure brings, in the character's own heights.
    pub height: Option<f64>,
    pub size: Option<i16>,
}

/// What a player says of their skill, beside what the activity takes from their sheet.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SkillInput {
    /// In place of what the sheet would give.
    pub skill: Option<i16>,
    pub affinities: Option<String>,
    pub modifier: Option<i16>,
}

/// What a card's Again rolls.
#[derive(Serialize, Deserialize)]
pub struct Repeat(pub Deed, pub Activity);

impl Record for Repeat {
    const KIND: Kind = Kind { game: GAME, name: "repeat" };
    const UNDOABLE: bool = false;
}

words! {
    /// All that can be rolled.
    #[derive(Default)]
    pub enum Endeavour as "feerique-endeavour" {
        #[default]
        Might = "might",
        Resistance = "resistance",
        Deftness = "deftness",
        Vigilance = "vigilance",
        Perceive = "perceive",
        Sneak = "sneak",
        Jump = "jump",
        Climb = "climb",
        Swim = "swim",
        Lift = "lift",
        Command = "command",
        FastTalk = "fast-talk",
        Convince = "convince",
        Seduce = "seduce",
        Frighten = "frighten",
        Defence = "defence",
        Magic = "magic",
        Influence = "influence",
    }
}

impl Endeavour {
    pub fn aspect(self) -> Option<Aspect> {
        Aspect::from_word(self.word())
    }

    pub fn approach(self) -> Option<Approach> {
        Approach::from_word(self.word())
    }

    /// None for a potential, which is on no sheet.
    pub fn basis(self) -> Option<Basis> {
        Some(match (self, self.aspect(), self.approach()) {
            (Self::Magic | Self::Influence, ..) => return None,
            (_, Some(aspect), _) => Basis::Plain(aspect),
            (_, _, Some(approach)) => approach.pair().0,
            (Self::Perceive, ..) => Basis::PERCEIVE,
            (Self::Sneak, ..) => Basis::SNEAK,
            (Self::Jump, ..) => Basis::JUMP,
            (Self::Climb, ..) => Basis::CLIMB,
            (Self::Swim, ..) => Swim::default().basis(),
            (Self::Lift, ..) => Basis::LIFT,
            _ => Basis::DEFEND,
        })
    }
}
