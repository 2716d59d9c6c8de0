//! What someone has chosen in the roll composer. It opens on the same choices next time.

use serde::{Deserialize, Serialize};

use super::{
    game::{GAME, SCALES},
    roll::{Activity, Endeavour, FreeTest, Rival, SkillInput},
    task::Task,
};
use crate::{
    rules::feerique::{Aspect, Basis, Character, Distance, Leap, Load, Pace, Start, Surface, Swim},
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
    pub is_downward: bool,
    pub versus: Versus,
    pub affinities: Vec<String>,
    pub power: String,
    pub is_private: bool,
    pub once: Once,
}

/// The choices that hold for one throw.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Once {
    pub action: Option<String>,
    pub skill: Option<i16>,
    pub modifier: Option<i16>,
    pub difficulty: Option<i16>,
    pub opposition: Option<i16>,
    pub their_aspect: Option<Aspect>,
    pub their_affinities: Option<String>,
    pub pace: Pace,
    pub height: Option<f64>,
    pub size: Option<i16>,
    pub no_roll: bool,
    pub is_secret: bool,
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
    /// With those of its gifts that the sheet has, and that the book adds to this test.
    pub fn input(&self, sheet: Option<&Character>) -> SkillInput {
        let affinities = sheet.into_iter().flat_map(|sheet| &sheet.affinities).filter(|_| self.takes_affinities());
        let affinities = affinities.filter(|gift| self.affinities.iter().any(|name| gift.name.is(name)));
        let power = sheet
            .into_iter()
            .flat_map(|sheet| &sheet.powers)
            .filter(|gift| !self.is_potential() && gift.name.is(&self.power));
        let names: Vec<_> = affinities.chain(power).map(|gift| &*gift.name).collect();
        SkillInput {
            skill: self.once.skill,
            // Even with none, a typed skill is then that character's.
            affinities: sheet.map(|_| names.join(",")),
            modifier: self.once.modifier,
        }
    }

    pub fn row<W: Word>(&self) -> Option<W> {
        W::from_word(&self.row)
    }

    pub fn basis(&self) -> Option<Basis> {
        Swim::from_word(&self.manner).map(Swim::basis).or(self.endeavour.basis())
    }

    /// The Aspect, unless a typed skill replaces it.
    pub fn aspect(&self) -> Option<Aspect> {
        self.endeavour.aspect().filter(|_| self.once.skill.is_none())
    }

    pub fn is_potential(&self) -> bool {
        self.endeavour.basis().is_none()
    }

    /// A potential of Influence already counts them.
    pub fn takes_affinities(&self) -> bool {
        self.endeavour != Endeavour::Influence
    }

    /// Whether it is a [`FreeTest`], which may also go to a task.
    pub fn is_free(&self) -> bool {
        self.endeavour.aspect().is_some() || self.is_potential()
    }

    pub fn can_be_opposed(&self) -> bool {
        self.is_free()
            || self.endeavour.approach().is_some()
            || matches!(self.endeavour, Endeavour::Perceive | Endeavour::Sneak)
    }

    pub fn has_opponent(&self) -> bool {
        self.can_be_opposed() && matches!(self.versus, Versus::Player(_))
    }

    pub fn can_fall(&self) -> bool {
        matches!(self.endeavour, Endeavour::Jump | Endeavour::Climb)
    }

    pub fn can_skip_the_dice(&self) -> bool {
        let is_unopposed = self.versus == Versus::Nobody && self.once.opposition.is_none();
        is_unopposed
            && (self.is_free() || matches!(self.endeavour, Endeavour::Lift | Endeavour::Perceive | Endeavour::Swim))
    }

    pub fn task(&self) -> Option<Id<Task>> {
        if let (Versus::Task(task), true) = (self.versus, self.is_free()) { Some(task) } else { None }
    }

    pub async fn activity(&self, visit: &Visit) -> Result<Activity> {
        let seat = if let Versus::Player(user) = self.versus { visit.seat(user).await? } else { None };
        let (once, opponent) = (&self.once, seat.map(|seat| seat.player));
        let (opposition, affinities) =
            if opponent.is_some() { (None, once.their_affinities.clone()) } else { (once.opposition, None) };
        let rival = Rival { opposition, opponent, affinities };
        Ok(match (self.endeavour, self.endeavour.approach()) {
            (_, Some(approach)) => Activity::Social(approach, rival),
            (Endeavour::Perceive, _) => Activity::Perceive(self.row().unwrap_or(Distance::FewSteps), rival),
            (Endeavour::Sneak, _) => Activity::Sneak(rival),
            (Endeavour::Jump, _) => {
                let (leap, start) =
                    (self.row().unwrap_or(Leap::LongOne), Start::from_word(&self.manner).unwrap_or_default());
                Activity::Jump { leap, start, downward: self.is_downward && leap.is_high() }
            }
            (Endeavour::Climb, _) => {
                Activity::Climb(self.row().unwrap_or(Surface::Tree), Pace::from_word(&self.manner).unwrap_or_default())
            }
            (Endeavour::Swim, _) => Activity::Swim {
                kind: Swim::from_word(&self.manner).filter(|_| once.skill.is_none()),
                pace: once.pace,
                difficulty: once.difficulty.or(self.row().map(|level| SCALES.levels.of(level) as i16)),
            },
            (Endeavour::Lift, _) => Activity::Lift(self.row().unwrap_or(Load::One)),
            (Endeavour::Defence, _) => Activity::Asked(Endeavour::Defence, None),
            _ => Activity::Test(self.free_test(rival, visit)),
        })
    }

    fn free_test(&self, rival: Rival, visit: &Visit) -> FreeTest {
        let (once, is_opposed) = (&self.once, rival.opponent.is_some() || rival.opposition.is_some());
        let difficulty = once.difficulty.filter(|_| !is_opposed);
        let their_aspect = once.their_aspect.or(self.endeavour.aspect()).unwrap_or(Aspect::Resistance);
        FreeTest {
            action: once.action.clone().or_else(|| Some(visit.language().plain(self.endeavour))),
            aspect: self.aspect(),
            difficulty,
            level: self.row().filter(|_| difficulty.is_none()),
            their_aspect: rival.opponent.as_ref().map(|_| their_aspect),
            rival,
        }
    }
}
