//! How the game is played at a table, and so what its skills are called.

use serde::{Deserialize, Serialize};

use super::wording::describe;
use crate::{
    rules::addons::{Category, CategoryName, Character, Data, Mode, Skill, Trait},
    store::config::GameData,
    table::{Arg, FieldError, Kind, Lens, Phrase, Record, Result, Slot, View, phrase, refusal, shown_whole},
    text::{Language, Word, find_named},
};

pub const GAME: &str = "addons";

pub static DATA: GameData<Data> = GameData::new("addons.toml");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub mode: Mode,
    pub fumbles: bool,
    /// None for those of the configuration.
    pub categories: Option<[CategoryName; Category::COUNT]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { mode: Mode::default(), fumbles: true, categories: None }
    }
}

impl Record for Settings {
    const KIND: Kind = Kind { game: GAME, name: "settings" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        let names = self.categories.iter().flatten().map(|name| &**name);
        FieldError::if_repeated("", names)
            .map_err(|_| FieldError::at("categories", phrase!("addons-categories-invalid")))
    }
}

shown_whole!(to_all: Settings);

/// By its position among the 24, as requests and cards name it.
pub fn skill_at(position: &str) -> Result<Skill> {
    position.parse().ok().and_then(|at| Skill::all().nth(at)).ok_or_else(|| refusal!("pick-unknown"))
}

impl Settings {
    pub async fn seen(lens: &Lens) -> Result<Self> {
        Ok(lens.single::<Self>(None).await?.unwrap_or_default())
    }

    /// Under a table's own names, nothing says which category that is.
    pub fn is_defence(&self, skill: Skill) -> bool {
        self.categories.is_none() && skill.category == Category::DEFENCE
    }

    pub fn summary(&self) -> Phrase {
        phrase!("addons-settings", mode = self.mode, fumbles = self.fumbles, categories = self.category_names())
    }

    pub fn category_names(&self) -> Vec<Arg> {
        Category::all().map(|category| self.category(category)).collect()
    }

    pub async fn of(view: &View) -> Result<Self> {
        Ok(view.single(None).await?.unwrap_or_default())
    }

    pub fn category(&self, category: Category) -> Arg {
        self.categories.as_ref().map_or_else(|| DATA.category(category).into(), |own| (&own[category.index()]).into())
    }

    pub fn skill(&self, skill: Skill) -> Phrase {
        phrase!("addons-skill", category = self.category(skill.category), dimension = skill.dimension)
    }

    /// In either language, whole or abbreviated, and with or without the score that suggestions add.
    pub fn find_skill(&self, typed: &str) -> Result<Skill> {
        let bare = typed.trim().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).map_or(typed, |cut| cut.0);
        let words = |text: &str| text.replace(['·', '-', '/', ',', '+'], " ");
        let find_in = |language: &Language| {
            let named: Vec<_> = Skill::all().map(|skill| (words(&language.plain(self.skill(skill))), skill)).collect();
            find_named(&words(bare), named.iter().map(|(name, skill)| (name.as_str(), *skill))).transpose()
        };
        let mut found: Vec<_> = Language::ALL.iter().filter_map(find_in).collect();
        found.dedup();
        if let [Ok(skill)] = found[..] { Ok(skill) } else { Err(refusal!("addons-unknown-skill", name = typed)) }
    }

    pub fn find_optional_skill(&self, typed: Option<&str>) -> Result<Option<Skill>> {
        typed.map(|typed| self.find_skill(typed)).transpose()
    }

    /// The 24 skills by name. With a sheet they have their scores, and the best come first.
    pub fn skills(&self, sheet: Option<&Character>) -> Vec<(Skill, Phrase)> {
        let mut skills: Vec<_> = Skill::all().collect();
        skills.sort_by_key(|skill| sheet.map(|sheet| -sheet.score(*skill)));
        let label = |skill: Skill| match sheet {
            Some(sheet) => phrase!("addons-placed", what = self.skill(skill), place = sheet.score(skill)),
            None => self.skill(skill),
        };
        skills.into_iter().map(|skill| (skill, label(skill))).collect()
    }

    /// A trait, with the skill that it stands under.
    pub fn placed(&self, each: &Trait) -> Phrase {
        let place = each.nature.skill().map_or_else(|| each.kind().into(), |skill| self.skill(skill));
        phrase!("addons-placed", what = describe(each), place = place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skill_is_found_however_it_is_typed() {
        let settings = Settings::default();
        let defence = Skill::all().nth(4).unwrap();
        for typed in ["Défense · physique (-3)", "defence physical", " PHYS déf ", "défense-physique", "def phy"] {
            assert_eq!(settings.find_skill(typed).unwrap(), defence, "{typed}");
        }
        assert!(settings.find_skill("défense").is_err());
    }
}
