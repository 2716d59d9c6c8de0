//! Raising a skill, with experience or under a master.

use super::{
    character::{Character, Figure},
    check::Under,
    skill::{EXPERT, MAX_MASTERY, MAX_SCORE, Skill},
};
use crate::dice::Roller;

/// How far above the pupil a master must be.
const LEAD: i32 = 4;

/// The three marks out of ten that end an adventure.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub mission: i32,
    pub play: i32,
    pub acting: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Master {
    pub score: i32,
    pub mastery: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stalled {
    Mastered,
    NotEnoughXp {
        have: i32,
    },
    NoTeacher,
    MasterTooWeak {
        needed: i32,
    },
    /// No more points from masters than one has Esprit.
    TaughtOut {
        mind: i32,
    },
}

impl Skill {
    fn can_rise(&self) -> Result<(), Stalled> {
        if self.mastery < MAX_MASTERY && self.score < MAX_SCORE { Ok(()) } else { Err(Stalled::Mastered) }
    }

    /// A point is a degree, as in the book's lesson where 7 (DM1) becomes 8 (DM2).
    fn rise(&mut self) {
        self.score += 1;
        self.mastery += 1;
    }
}

impl Character {
    /// Returns the points gained.
    pub fn award(&mut self, marks: Marks) -> i32 {
        let points = (marks.mission + marks.play + marks.acting).min(self.range(Figure::Xp).end() - self.xp);
        self.xp += points;
        points
    }

    /// The prices are in the missing chapter on creation, so the table names the cost.
    pub fn improve(&mut self, skill: usize, cost: i32) -> Result<(), Stalled> {
        self.skills[skill].can_rise()?;
        if cost > self.xp {
            return Err(Stalled::NotEnoughXp { have: self.xp });
        }
        self.xp -= cost;
        self.skills[skill].rise();
        Ok(())
    }

    /// Ten hours of lessons.
    pub fn learn(&mut self, skill: usize, master: Master, fd: i32, dice: &mut impl Roller) -> Result<Under, Stalled> {
        let skill = &mut self.skills[skill];
        skill.can_rise()?;
        if master.mastery < EXPERT {
            return Err(Stalled::NoTeacher);
        } else if master.score < skill.score + LEAD {
            return Err(Stalled::MasterTooWeak { needed: skill.score + LEAD });
        } else if skill.taught >= self.mind {
            return Err(Stalled::TaughtOut { mind: self.mind });
        }
        let test = Under::roll(10, (20 - skill.score + self.mind).div_euclid(3) - fd, dice);
        if test.is_success() {
            skill.rise();
            skill.taught += 1;
        }
        Ok(test)
    }
}
