//! What someone has chosen in the roll composer. It opens on the same choices next time.

use serde::{Deserialize, Serialize};

use super::{
    game::{GAME, SCALES},
    roll::{Activity, Endeavour, FreeTest, Rival, SkillInput},
    task::Task,
};
use crate::{
    rules::feerique::{Basis, Character, Distance, Leap, Load, Pace, Start, Surface, Swim},
    table::{Id, Kind, Record, Result, Slot, UserId, Visit, shown_whole},
    text::Word,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub endeavour: Endeavour,
    /// A row of the book's table for that test, and one of its manners. Any other stands for the usual one.
    pub row: String,
    pub manner: String,
    pub versus: Versus,
    pub affinities: Vec<String>,
    pub power: String,
    pub modifier: Option<i16>,
    pub opposition: Option<i16>,
    pub height: Option<f64>,
    pub is_private: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Versus {
    #[default]
    Nobody,
    Player(UserId),
    Task(Id<Task>),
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
    /// With those of its gifts that the sheet has.
    pub fn input(&self, sheet: &Character) -> SkillInput {
        let affinities = sheet.affinities.iter().filter(|gift| self.affinities.iter().any(|name| gift.name.is(name)));
        let power = sheet.powers.iter().filter(|gift| gift.name.is(&self.power));
        let names: Vec<_> = affinities.chain(power).map(|gift| &*gift.name).collect();
        SkillInput { skill: None, affinities: (!names.is_empty()).then(|| names.join(",")), modifier: self.modifier }
    }

    pub fn row<W: Word>(&self) -> Option<W> {
        W::from_word(&self.row)
    }

    pub fn basis(&self) -> Basis {
        Swim::from_word(&self.manner).map_or(self.endeavour.basis(), Swim::basis)
    }

    pub fn can_be_opposed(&self) -> bool {
        let it = self.endeavour;
        it.aspect().is_some() || it.approach().is_some() || matches!(it, Endeavour::Perceive | Endeavour::Sneak)
    }

    pub fn can_fall(&self) -> bool {
        matches!(self.endeavour, Endeavour::Jump | Endeavour::Climb)
    }

    /// The task that it goes to, which takes an Aspect.
    pub fn task(&self) -> Option<Id<Task>> {
        if let (Versus::Task(task), Some(_)) = (self.versus, self.endeavour.aspect()) { Some(task) } else { None }
    }

    pub async fn activity(&self, visit: &Visit) -> Result<Activity> {
        let seat = if let Versus::Player(user) = self.versus { visit.seat(user).await? } else { None };
        let opposition = self.opposition.filter(|_| seat.is_none());
        let rival = Rival { opposition, opponent: seat.map(|seat| seat.player), affinities: None };
        Ok(match (self.endeavour, self.endeavour.approach()) {
            (_, Some(approach)) => Activity::Social(approach, rival),
            (Endeavour::Perceive, _) => Activity::Perceive(self.row().unwrap_or(Distance::FewSteps), rival),
            (Endeavour::Sneak, _) => Activity::Sneak(rival),
            (Endeavour::Jump, _) => Activity::Jump {
                leap: self.row().unwrap_or(Leap::LongOne),
                start: Start::from_word(&self.manner).unwrap_or_default(),
                downward: self.manner == Self::DOWNWARD,
            },
            (Endeavour::Climb, _) => {
                Activity::Climb(self.row().unwrap_or(Surface::Tree), Pace::from_word(&self.manner).unwrap_or_default())
            }
            (Endeavour::Swim, _) => {
                let difficulty = self.row().map(|level| SCALES.levels.of(level) as i16);
                Activity::Swim { kind: Swim::from_word(&self.manner), pace: Pace::default(), difficulty }
            }
            (Endeavour::Lift, _) => Activity::Lift(self.row().unwrap_or(Load::One)),
            (Endeavour::Defence, _) => Activity::Asked(Endeavour::Defence, None),
            (endeavour, _) => {
                let (aspect, level) = (endeavour.aspect(), self.row());
                Activity::Test(FreeTest { action: None, aspect, difficulty: None, level, rival, their_aspect: None })
            }
        })
    }

    /// A manner of jumping, beside the starts.
    pub const DOWNWARD: &str = "downward";
}
