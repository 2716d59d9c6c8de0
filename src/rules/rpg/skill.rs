//! Skills, and the short form in which players type them.

use serde::{Deserialize, Serialize};

use crate::text::{Line, fold};

pub const MAX_SCORE: i32 = 40;
pub const MAX_MASTERY: i32 = 5;
/// The degree of a teacher, who can also parry a blade bare-handed, or an arrow with a blade.
pub const EXPERT: i32 = 4;

pub type SkillName = Line<40>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: SkillName,
    pub score: i32,
    #[serde(default)]
    pub mastery: i32,
    /// The points that came from a master.
    #[serde(default)]
    pub taught: i32,
}

/// `Fouille 12`, or with its mastery `Fouille 12/3` or `Fouille 12 DM3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedSkill {
    pub name: SkillName,
    pub score: i32,
    pub mastery: Option<i32>,
}

impl TypedSkill {
    pub fn parse(typed: &str) -> Option<Self> {
        let (name, figures) = typed.split_at(typed.find(|letter: char| letter.is_ascii_digit())?);
        if name.ends_with(['-', '−']) {
            return None;
        }
        let figures = fold(figures).replace("dm", "/").replace(['/', '(', ')'], " ");
        let numbers: Vec<_> = figures.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let (score, mastery) = match numbers[..] {
            [score] => (score, None),
            [score, mastery] => (score, Some(mastery)),
            _ => return None,
        };
        let name = Line::new(name.trim_end().trim_end_matches([':', '='])).ok()?;
        let is_in_range = score <= MAX_SCORE && (0..=MAX_MASTERY).contains(&mastery.unwrap_or(0));
        is_in_range.then_some(Self { name, score, mastery })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skill_is_read_however_it_is_typed() {
        for typed in ["Se cacher 12/3", " Se cacher : 12 (DM 3)", "Se cacher=12 dm3"] {
            let skill = TypedSkill::parse(typed).unwrap();
            assert_eq!((&*skill.name, skill.score, skill.mastery), ("Se cacher", 12, Some(3)));
        }
        for typed in ["Fouille", "12", "Fouille 41", "Fouille -3", "Fouille 12/6", "Fouille 12 Soins 9", "a 1/2/3"] {
            assert_eq!(TypedSkill::parse(typed), None, "{typed}");
        }
    }
}
