//! From five final dice to a degree, a modifier and a premium on each attribute.

use std::fmt;

use super::{
    aid::Aid,
    attribute::{Attribute, Base, PerAttribute},
    face::Face,
    setup::{HAND, Setup},
};
use crate::text::words;

/// From I, the worst, to VII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Degree(u8);

impl Degree {
    pub const WORST: Self = Self(1);
    pub const BEST: Self = Self(7);
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn modifier(self) -> i32 {
        [-8, -4, 0, 2, 4, 8, 12][self.index()]
    }

    fn raised(self, degrees: u8) -> Self {
        Self(self.0.saturating_add(degrees)).min(Self::BEST)
    }
}

impl fmt::Display for Degree {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["I", "II", "III", "IV", "V", "VI", "VII"][self.index()])
    }
}

words! {
    pub enum Critical as "critical" {
        Failure = "failure",
        Success = "success",
    }
}

/// The five dice that are graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// `None` is the dead die.
    pub faces: [Option<Face>; HAND],
    /// How many dice were held through the last reroll. A dead die always counts.
    pub saved: u8,
    /// The number of the throw, from 1.
    pub throw: u8,
}

/// A hand's result on one attribute. It is always finite, and may be critical as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub degree: Degree,
    pub premium: i32,
    pub critical: Option<Critical>,
}

impl Grade {
    pub fn bonus(self) -> i32 {
        self.degree.modifier() + self.premium
    }

    pub fn total(self, base: Base) -> i32 {
        base + self.bonus()
    }

    /// A critical settles it, whatever the difficulty.
    pub fn meets(self, base: Base, difficulty: i32) -> bool {
        match self.critical {
            Some(critical) => critical == Critical::Success,
            None => self.total(base) >= difficulty,
        }
    }
}

/// The finite value of Soul's infinite premium. No other premium reaches it.
const INFINITE_PREMIUM: i32 = 20;

pub fn premium(aid: Option<Aid>, saved: u8, throw: u8) -> i32 {
    let by_throw = match aid {
        Some(Aid::RisingPremium) => [4, 6, 10],
        Some(Aid::SoaringPremium) => [8, 12, INFINITE_PREMIUM],
        _ => [4; 3],
    };
    let unsaved = by_throw[usize::from(throw.clamp(1, 3) - 1)];
    match saved {
        0 => unsaved,
        1 => unsaved / 2,
        _ => 0,
    }
}

impl Hand {
    pub fn grade(&self, setup: &Setup) -> PerAttribute<Grade> {
        let premium = premium(setup.aid, self.saved, self.throw);
        if self.lacks_mandatory(setup) {
            return PerAttribute::from_fn(|_| Grade {
                degree: Degree::WORST,
                premium,
                critical: Some(Critical::Failure),
            });
        }
        let counted = self.face_counts(setup);
        PerAttribute::from_fn(|attribute| {
            let degree = counted.degree(attribute).raised(setup.boost);
            let critical = match degree {
                _ if !setup.criticals => None,
                Degree::WORST => Some(Critical::Failure),
                Degree::BEST => Some(Critical::Success),
                _ => (premium == INFINITE_PREMIUM).then_some(Critical::Success),
            };
            Grade { degree, premium, critical }
        })
    }

    pub fn lacks_mandatory(&self, setup: &Setup) -> bool {
        setup.vice.curse().is_some_and(|curse| !self.faces.contains(&Some(curse.mandatory)))
    }

    fn face_counts(&self, setup: &Setup) -> FaceCounts {
        let mut counted = FaceCounts([0; 6]);
        for face in self.faces.iter().flatten().filter(|face| !setup.vice.curses(**face)) {
            counted.0[face.index()] += 1;
        }
        counted
    }
}

/// How many dice show each face, the dead and the cursed left out.
struct FaceCounts([u8; 6]);

impl FaceCounts {
    fn degree(&self, attribute: Attribute) -> Degree {
        // A die left out is worth 0 for Power and 7 for Magic, so Magic is Power on the dice
        // turned upside down.
        let sum =
            |worth: fn(Face) -> u8| -> u8 { Face::ALL.iter().map(|face| worth(*face) * self.0[face.index()]).sum() };
        match attribute {
            Attribute::Power => by_sum(sum(Face::pips)),
            Attribute::Magic => by_sum(sum(|face| 7 - face.pips())),
            Attribute::Dexterity => self.by_groups(),
            Attribute::Talent => self.by_values(),
        }
    }

    fn by_groups(&self) -> Degree {
        let largest = self.0.into_iter().max().unwrap_or(0);
        let groups = self.0.iter().filter(|count| **count >= 2).count();
        Degree(match (largest, groups) {
            (5, _) => 7,
            (4, _) => 6,
            (3, 2) => 5,
            (3, _) => 4,
            (2, 2) => 3,
            (2, _) => 2,
            _ => 1,
        })
    }

    fn by_values(&self) -> Degree {
        let values = self.0.iter().filter(|count| **count > 0).count();
        let is_chained = self.0.split(|count| *count == 0).any(|run| run.len() == values);
        let unchained = match values {
            5 => 6,
            4 => 4,
            3 => 2,
            _ => return Degree::WORST,
        };
        Degree(unchained + u8::from(is_chained))
    }
}

fn by_sum(sum: u8) -> Degree {
    Degree(match sum {
        ..=14 => 1,
        15..=17 => 2,
        18..=20 => 3,
        21..=23 => 4,
        24..=26 => 5,
        27..=29 => 6,
        30.. => 7,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_7776_first_throws_give_the_known_counts() {
        let mut counts = PerAttribute::from_fn(|_| [0; 7]);
        for number in 0..7776_usize {
            let faces = std::array::from_fn(|die| Some(Face::ALL[number / 6_usize.pow(die as u32) % 6]));
            for (attribute, grade) in (Hand { faces, saved: 0, throw: 1 }).grade(&Setup::default()).iter() {
                counts[attribute][grade.degree.index()] += 1;
            }
        }
        assert_eq!(counts.power, [1722, 2166, 2166, 1265, 401, 55, 1]);
        assert_eq!(counts.magic, counts.power);
        assert_eq!(counts.dexterity, [720, 3600, 1800, 1200, 300, 150, 6]);
        assert_eq!(counts.talent, [456, 2400, 600, 2880, 720, 480, 240]);
    }
}
