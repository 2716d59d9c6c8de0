//! The game's things as phrases, and typed names back into things.

use serenity::all::CreateSelectMenuOption;

use super::{DATA, records::Settings};
use crate::{
    rules::addons::{Category, Character, Nature, Paid, Shift, Skill, Trait, Uses},
    table::{Arg, Phrase, Result, phrase, refusal},
    text::{Language, Word, fold, matches},
    ui::limits,
};

impl Settings {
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
        let names = |skill: &Skill| Language::ALL.iter().map(|each| words(&each.plain(self.skill(*skill)))).collect();
        pick(&words(bare), Skill::all().collect(), names).ok_or_else(|| refusal!("addons-unknown-skill", name = typed))
    }

    pub fn find_optional_skill(&self, typed: Option<&str>) -> Result<Option<Skill>> {
        typed.map(|typed| self.find_skill(typed)).transpose()
    }

    /// The 24 skills by name. With a sheet they have their scores, and the best come first.
    pub fn skills(&self, sheet: Option<&Character>, language: Language) -> Vec<(usize, String)> {
        let mut skills: Vec<(usize, Skill)> = Skill::all().enumerate().collect();
        skills.sort_by_key(|(_, skill)| sheet.map(|sheet| -sheet.score(*skill)));
        let score = |skill: Skill| sheet.map(|sheet| format!(" ({})", sheet.score(skill))).unwrap_or_default();
        skills.into_iter().map(|(at, skill)| (at, language.plain(self.skill(skill)) + &score(skill))).collect()
    }

    /// For [`picked_skill`] to read.
    pub fn skill_options(&self, sheet: Option<&Character>, language: Language) -> Vec<CreateSelectMenuOption> {
        self.skills(sheet, language).into_iter().map(|(at, name)| option(&name, at.to_string())).collect()
    }

    /// A trait, with the skill that it stands under.
    pub fn placed(&self, each: &Trait) -> Phrase {
        let place = each.nature.skill().map_or_else(|| each.kind().into(), |skill| self.skill(skill));
        phrase!("addons-placed", what = describe(each), place = place)
    }
}

pub fn picked_skill(values: &[String]) -> Result<Skill> {
    (values.first().and_then(|value| Skill::all().nth(value.parse().ok()?))).ok_or_else(|| refusal!("button-unknown"))
}

/// The one with that name, or else the only one whose name holds every word typed.
pub fn pick<T>(typed: &str, mut among: Vec<T>, names: impl Fn(&T) -> Vec<String>) -> Option<T> {
    if let Some(at) = among.iter().position(|each| names(each).iter().any(|name| fold(name) == fold(typed))) {
        return Some(among.swap_remove(at));
    }
    among.retain(|each| names(each).iter().any(|name| matches(name, typed)));
    if among.len() == 1 { among.pop() } else { None }
}

pub fn option(label: &str, value: impl Into<String>) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(limits::clip(label, limits::CHOICE_TEXT), value)
}

pub fn describe(each: &Trait) -> Phrase {
    let (name, value) = (&each.name, each.value);
    match each.nature {
        Nature::Addon(_) => phrase!("addons-trait", name = name, value = value),
        Nature::Desagrement(_) => phrase!("addons-desagrement", name = name, value = value),
        Nature::Calamity => phrase!("addons-calamity", name = name, value = value),
        Nature::Item { uses, zone } => {
            let wear = match uses {
                Uses::Permanent { used } => phrase!("addons-permanent-wear", n = Uses::PER_POINT - used),
                Uses::Left(_) => duration(uses),
            };
            let zone = zone.map(|metres| phrase!("addons-zone", metres = metres));
            let details: Vec<Phrase> = std::iter::once(wear).chain(zone).collect();
            phrase!("addons-item", name = name, value = value, details = details)
        }
    }
}

pub fn duration(uses: Uses) -> Phrase {
    match uses {
        Uses::Left(left) => phrase!("addons-uses", n = left.get()),
        Uses::Permanent { .. } => phrase!("addons-permanent"),
    }
}

pub fn shift(shift: &Shift) -> Phrase {
    phrase!("addons-shift", name = &shift.after.name, from = shift.from, to = shift.after.value, gone = shift.is_gone())
}

pub fn price(paid: Paid) -> Phrase {
    let successes = phrase!("addons-successes", n = paid.successes);
    let pouvoir = phrase!("addons-pouvoir", n = paid.pouvoir);
    match (paid.successes, paid.pouvoir) {
        (_, 0) => successes,
        (0, _) => pouvoir,
        _ => phrase!("addons-both", first = successes, second = pouvoir),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skill_is_found_however_it_is_typed() {
        let settings = Settings::default();
        let defence = Skill::all().nth(4).unwrap();
        for typed in ["Défense · physique (-3)", "defence physical", " PHYS déf ", "défense-physique"] {
            assert_eq!(settings.find_skill(typed).unwrap(), defence, "{typed}");
        }
        assert!(settings.find_skill("défense").is_err());
    }
}
