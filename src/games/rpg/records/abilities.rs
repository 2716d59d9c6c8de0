//! What a sheet can test, and under which score.

use serde::{Deserialize, Serialize};

use super::book::ARSENAL;
use crate::{
    rules::rpg::{
        character::{Attribute, Character, Figure},
        check::{Check, D20, Verdict},
        condition::State,
    },
    table::{Arg, Phrase, Result, phrase, refusal},
    text::{Key, Language, Word, fold},
};

/// Ends the name of an attribute that is tested as it stands.
const UNDOUBLED: &str = " ×1";

/// One side of a test, as it was typed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TypedTest {
    pub skill: Option<i32>,
    pub ability: Option<String>,
    pub fd: Option<i32>,
    pub is_undoubled: bool,
}

pub fn is_called(word: impl Into<Arg> + Copy, typed: &str) -> bool {
    Language::ALL.iter().any(|language| fold(&language.plain(word)) == fold(typed))
}

/// An attribute or the Root is said in the reader's language, however it was named.
pub fn translated(ability: &str) -> Arg {
    let attribute = Attribute::ALL.iter().find(|each| is_called(**each, ability)).map(|each| (*each).into());
    attribute.unwrap_or_else(|| if is_called(Figure::Root, ability) { Figure::Root.into() } else { ability.into() })
}

impl TypedTest {
    pub fn of(ability: String, fd: i32) -> Self {
        let attribute = undoubled().any(|(name, _)| name == ability).then(|| ability.replace(UNDOUBLED, ""));
        let (is_undoubled, fd) = (attribute.is_some(), Some(fd).filter(|fd| *fd != 0));
        Self { skill: None, ability: Some(attribute.unwrap_or(ability)), fd, is_undoubled }
    }

    /// What is tested, and under what. A typed score wins, and the ability then only names it.
    pub fn resolve(&self, sheet: Option<&Character>) -> Result<(Arg, Check)> {
        let (what, score) = match (self.skill, self.ability.as_deref(), sheet) {
            (Some(score), ability, _) => (ability.map_or_else(|| phrase!("rpg-a-test").into(), translated), score),
            (None, Some(ability), _)
                if is_called(Figure::Courage, ability)
                    && sheet.is_none_or(|sheet| sheet.skill_at(ability, &ARSENAL).is_none()) =>
            {
                return Err(refusal!("rpg-courage-is-fear"));
            }
            (None, Some(ability), Some(sheet)) => self.read(ability, sheet)?,
            (None, Some(_), None) => return Err(refusal!("rpg-no-sheet-to-test")),
            (None, None, _) => return Err(refusal!("rpg-nothing-to-test")),
        };
        Ok((what, Check { score, fd: self.fd.unwrap_or(0) }))
    }

    /// Whether that sheet has neither the skill nor a Root to stand in for it.
    pub fn is_beyond(&self, sheet: &Character) -> bool {
        self.skill.is_none() && self.ability.as_deref().is_some_and(|ability| self.read(ability, sheet).is_err())
    }

    fn read(&self, ability: &str, sheet: &Character) -> Result<(Arg, i32)> {
        if let Some(attribute) = Attribute::ALL.iter().copied().find(|each| is_called(*each, ability)) {
            let what = phrase!("rpg-attribute", name = attribute, doubled = !self.is_undoubled);
            let score = sheet.attribute(attribute) * if self.is_undoubled { 1 } else { 2 };
            return Ok((what.into(), (score - sheet.count(State::Hampered)).max(0)));
        }
        let skill = sheet.skill_at(ability, &ARSENAL).map(|at| &sheet.skills[at]);
        let what = match skill {
            Some(skill) => (&skill.name).into(),
            None if is_called(Figure::Root, ability) => {
                return Ok((Figure::Root.into(), sheet.score(None).unwrap_or(0)));
            }
            None => phrase!("rpg-detailed", what = ability, details = Figure::Root).into(),
        };
        Ok((
            what,
            sheet
                .score(skill)
                .ok_or_else(|| refusal!("rpg-no-score", who = &sheet.name, name = translated(ability)))?,
        ))
    }
}

/// The book's named difficulties.
pub fn scale() -> [(i32, Phrase); 5] {
    [
        (-5, phrase!("rpg-grade.very-easy")),
        (-2, phrase!("rpg-grade.easy")),
        (0, phrase!("rpg-grade.normal")),
        (2, phrase!("rpg-grade.hard")),
        (5, phrase!("rpg-grade.very-hard")),
    ]
}

/// Each by the name that a command would give, and with its label.
pub fn attributes() -> impl Iterator<Item = (String, Arg)> {
    Attribute::ALL.iter().map(|it| (Language::English.plain(*it), (*it).into()))
}

/// The same, for the harder test that the books allow.
pub fn undoubled() -> impl Iterator<Item = (String, Arg)> {
    attributes().map(|(name, label)| (name + UNDOUBLED, phrase!("rpg-attribute", name = label, doubled = false).into()))
}

/// The same for all that the sheet can test, its skills first.
pub fn of(sheet: &Character) -> Vec<(String, Arg)> {
    let skills = sheet.skills.iter().map(|skill| (skill.name.to_string(), (&skill.name).into()));
    let root = (sheet.root > 0).then(|| (Language::English.plain(Figure::Root), Figure::Root.into()));
    skills.chain(attributes().chain(root).filter(|(name, _)| sheet.skill_at(name, &ARSENAL).is_none())).collect()
}

/// The name of the one that a control points at.
pub fn picked(sheet: &Character, key: Key) -> Result<String> {
    of(sheet)
        .into_iter()
        .chain(undoubled())
        .map(|(name, _)| name)
        .find(|name| key.is(name))
        .ok_or_else(|| refusal!("pick-unknown"))
}

pub fn check(sheet: &Character, ability: &str, fd: i32) -> Option<Check> {
    TypedTest::of(ability.to_owned(), fd).resolve(Some(sheet)).ok().map(|(_, check)| check)
}

pub fn chance(sheet: &Character, ability: &str, fd: i32) -> Option<f64> {
    Some(check(sheet, ability, fd)?.faces(Verdict::is_success) as f64 / f64::from(D20))
}
