//! A character, and the limits that every sheet keeps.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Artefact, Category, Kind, Nature, Refusal, Skill, Trait, TraitName, Uses, traits::SEPARATORS};
use crate::{
    rules::secrets::{Secretive, replay_list},
    text::{Name, fold},
};

const ADDONS_PER_SKILL: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    #[serde(default)]
    pub pouvoir: i32,
    /// No two share a name, so that a name is enough to point at one.
    #[serde(default)]
    pub(super) traits: Vec<Trait>,
    /// The sheet as the table knows it, while it has secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public: Option<Box<Character>>,
}

impl Secretive for Character {
    fn public(&self) -> Option<&Self> {
        self.public.as_deref()
    }

    fn name_and_public(&mut self) -> (&mut Name, &mut Option<Box<Self>>) {
        (&mut self.name, &mut self.public)
    }

    fn replay(&mut self, before: &Self, after: &Self) {
        self.add_pouvoir(after.pouvoir - before.pouvoir);
        // A price that was paid shows no debt.
        self.pouvoir = self.pouvoir.max(after.pouvoir.min(0));
        replay_list(&mut self.traits, &before.traits, &after.traits, |each| fold(&each.name));
        if self.check().is_err() {
            // What went in secret has made room for what came.
            self.traits.retain(|each| after.traits.contains(each));
        }
    }
}

impl Character {
    /// The most items, and the most calamities, under any configuration.
    pub const MAX_SLOTS: usize = 12;
    /// The book sets no limit; this one only keeps the arithmetic safe.
    pub const MAX_POUVOIR: i32 = 999_999;
    /// Pouvoir is the GM's to give. This much lets a player copy a reserve from paper.
    pub const MAX_OWN_GIFT: i32 = 30;

    pub fn new(name: Name) -> Self {
        Self { name, pouvoir: 0, traits: Vec::new(), public: None }
    }

    pub fn traits(&self) -> &[Trait] {
        &self.traits
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Trait> {
        self.traits.iter().filter(move |each| each.kind() == kind)
    }

    /// Its addons, then its désagrément.
    pub fn under(&self, skill: Skill) -> impl Iterator<Item = &Trait> {
        (self.of_kind(Kind::Addon).chain(self.of_kind(Kind::Desagrement)))
            .filter(move |each| each.nature.skill() == Some(skill))
    }

    pub fn score(&self, skill: Skill) -> i8 {
        self.under(skill).map(|each| each.value).sum()
    }

    pub fn find(&self, name: &str) -> Result<&Trait, Refusal> {
        Ok(&self.traits[self.position(name)?])
    }

    fn position(&self, name: &str) -> Result<usize, Refusal> {
        self.traits.iter().position(|each| each.name.is(name)).ok_or_else(|| Refusal::UnknownTrait(name.to_owned()))
    }

    pub fn add_pouvoir(&mut self, points: i32) {
        self.pouvoir = self.pouvoir.saturating_add(points).clamp(-Self::MAX_POUVOIR, Self::MAX_POUVOIR);
    }

    /// An item needs a free slot. A calamity comes anyway, and leaves the sheet [crowded](Self::is_crowded).
    pub fn add(&mut self, new: Trait, slots: usize) -> Result<(), Refusal> {
        if new.kind() == Kind::Item && self.slots_used() >= slots {
            return Err(Refusal::NoRoom { slots });
        }
        self.edit(|traits| traits.push(new))
    }

    pub fn replace(&mut self, name: &str, new: Trait) -> Result<(), Refusal> {
        let at = self.position(name)?;
        self.edit(|traits| traits[at] = new)
    }

    pub fn remove(&mut self, name: &str) -> Result<Trait, Refusal> {
        Ok(self.traits.remove(self.position(name)?))
    }

    /// Puts these in place of all that the category's three skills hold.
    pub fn rewrite(&mut self, category: Category, mut new: Vec<Trait>) -> Result<(), Refusal> {
        self.edit(|traits| {
            traits.retain(|each| each.nature.skill().is_none_or(|skill| skill.category != category));
            traits.append(&mut new);
        })
    }

    fn slots_used(&self) -> usize {
        self.traits.iter().filter(|each| each.nature.skill().is_none()).count()
    }

    /// Whether a calamity has taken the place of an item that the player has yet to choose.
    pub fn is_crowded(&self, slots: usize) -> bool {
        self.slots_used() > slots && self.of_kind(Kind::Item).next().is_some()
    }

    /// Gives up the item whose place a calamity has taken.
    pub fn make_room(&mut self, name: &str, slots: usize) -> Result<Trait, Refusal> {
        if !self.is_crowded(slots) {
            return Err(Refusal::NotCrowded);
        }
        self.find(name)?.require(Kind::Item)?;
        self.remove(name)
    }

    /// Counts one use of an item, and says whether it was the last.
    pub fn wear(&mut self, name: &TraitName) -> Result<bool, Refusal> {
        let at = self.position(name)?;
        let Trait { value, nature: Nature::Item { uses, .. }, .. } = &mut self.traits[at] else { return Ok(false) };
        match *uses {
            Uses::Left(left) => match NonZeroU32::new(left.get() - 1) {
                Some(left) => *uses = Uses::Left(left),
                None => *value = 0,
            },
            Uses::Permanent { used } if used + 1 < Uses::PER_POINT => *uses = Uses::Permanent { used: used + 1 },
            Uses::Permanent { .. } => (*uses, *value) = (Uses::PERMANENT, *value - 1),
        }
        let is_spent = *value == 0;
        if is_spent {
            self.traits.remove(at);
        }
        Ok(is_spent)
    }

    /// The first trait that breaks a limit, by position.
    pub fn check(&self) -> Result<(), (usize, Refusal)> {
        check(&self.traits)
    }

    /// Keeps a change only if the sheet is still sound after it.
    fn edit(&mut self, change: impl FnOnce(&mut Vec<Trait>)) -> Result<(), Refusal> {
        let mut traits = self.traits.clone();
        change(&mut traits);
        check(&traits).map_err(|(_, refusal)| refusal)?;
        self.traits = traits;
        Ok(())
    }
}

impl Trait {
    pub fn require(&self, kind: Kind) -> Result<&Self, Refusal> {
        if self.kind() == kind { Ok(self) } else { Err(Refusal::NotA { name: self.name.clone(), kind }) }
    }

    /// What it brings to a combination, which takes addons and items worth at least 1.
    pub fn combined(&self) -> Result<i8, Refusal> {
        let is_fit = !self.kind().is_harmful() && self.value > 0;
        is_fit.then_some(self.value).ok_or_else(|| Refusal::NotCombinable(self.name.clone()))
    }

    fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        if let Nature::Item { uses: Uses::Permanent { used: Uses::PER_POINT.. }, .. } = self.nature {
            return Err(Refusal::OutOfRange { least: 0, most: i64::from(Uses::PER_POINT) - 1 });
        }
        check_value(self.kind(), self.value)
    }
}

impl Artefact {
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name).and(check_value(Kind::Item, self.value))
    }
}

fn check_name(name: &TraitName) -> Result<(), Refusal> {
    if name.contains(SEPARATORS) { Err(Refusal::Separator(name.clone())) } else { Ok(()) }
}

fn check_value(kind: Kind, value: i8) -> Result<(), Refusal> {
    let (least, most) = kind.values().into_inner();
    kind.values().contains(&value).then_some(()).ok_or(Refusal::ValueOutOfRange { kind, least, most })
}

fn check(traits: &[Trait]) -> Result<(), (usize, Refusal)> {
    traits.iter().enumerate().try_for_each(|(at, each)| check_after(&traits[..at], each).map_err(|why| (at, why)))
}

fn check_after(earlier: &[Trait], next: &Trait) -> Result<(), Refusal> {
    next.check()?;
    if earlier.iter().any(|each| each.name.is(&next.name)) {
        return Err(Refusal::NameTaken(next.name.clone()));
    }
    let is_alike = |each: &&Trait| each.kind() == next.kind() && each.nature.skill() == next.nature.skill();
    match (next.kind(), earlier.iter().filter(is_alike).count()) {
        (Kind::Addon, ADDONS_PER_SKILL..) => Err(Refusal::TooManyAddons),
        (Kind::Desagrement, 1..) => Err(Refusal::SecondDesagrement),
        (_, Character::MAX_SLOTS..) => Err(Refusal::NoRoom { slots: Character::MAX_SLOTS }),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::addons::read_traits;

    fn loose(name: &str, value: i8, nature: Nature) -> Trait {
        Trait { name: TraitName::new(name).unwrap(), value, nature }
    }

    #[test]
    fn a_skill_keeps_its_limits_and_a_refusal_loses_nothing() {
        let skill = Skill::all().next().unwrap();
        let mut hero = Character::new(Name::new("Zélie").unwrap());
        let mut write = |text| hero.rewrite(skill.category, read_traits(text, skill).unwrap());
        assert_eq!(write("Elfe 7, Arc 2, Peur -3"), Ok(()));
        assert_eq!(write("A 1, B 1, C 1, D 1"), Err(Refusal::TooManyAddons));
        assert_eq!(write("A -1, B -0"), Err(Refusal::SecondDesagrement));
        assert!(matches!(write("Épée 1, epee 2"), Err(Refusal::NameTaken(_))));
        assert!(matches!(write("Colt 45"), Err(Refusal::ValueOutOfRange { most: 9, .. })));
        assert_eq!(hero.score(skill), 6);
    }

    #[test]
    fn a_calamity_crowds_a_full_list_where_an_item_is_refused() {
        let item = Nature::Item { uses: Uses::ONCE, zone: None };
        let mut hero = Character::new(Name::new("Zélie").unwrap());
        hero.add(loose("Potion", 2, item), 1).unwrap();
        assert_eq!(hero.add(loose("Corde", 1, item), 1), Err(Refusal::NoRoom { slots: 1 }));
        assert!(!hero.is_crowded(1));
        hero.add(loose("Mort", 1, Nature::Calamity), 1).unwrap();
        assert!(hero.is_crowded(1));
        assert!(matches!(hero.make_room("mort", 1), Err(Refusal::NotA { .. })));
        hero.make_room("potion", 1).unwrap();
        assert!(!hero.is_crowded(1));
    }

    #[test]
    fn a_permanent_item_loses_a_point_every_ten_uses() {
        let sword = loose("Épée", 2, Nature::Item { uses: Uses::PERMANENT, zone: None });
        let mut hero = Character::new(Name::new("Zélie").unwrap());
        hero.add(sword.clone(), 9).unwrap();
        for used in 1..20 {
            assert_eq!(hero.wear(&sword.name), Ok(false));
            assert_eq!(hero.find("épée").unwrap().value, if used < 10 { 2 } else { 1 });
        }
        assert_eq!(hero.wear(&sword.name), Ok(true));
        assert!(hero.traits().is_empty());
    }
}
