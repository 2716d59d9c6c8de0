//! Gaining and losing perks and flaws, and the rules that they change.

use super::{Catalogue, Character, Definition, Effect, Side, Trait};
use crate::{
    rules::yaht6::{
        attribute::{Base, MAX_BASE},
        health::{HEART, MAX_HEARTS},
        loot::{LootTables, Prize},
        race::Race,
    },
    text::{Name, Word},
};

/// The most perks on one sheet, and the most flaws.
pub const MAX_TRAITS: usize = 50;

/// Why a sheet cannot take a perk or a flaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ungainable {
    Held,
    Full,
    /// A second racial perk takes Hybride.
    Racial,
}

impl Character {
    pub fn traits(&self, side: Side) -> &[Trait] {
        match side {
            Side::Perk => &self.perks,
            Side::Flaw => &self.flaws,
        }
    }

    fn traits_mut(&mut self, side: Side) -> &mut Vec<Trait> {
        match side {
            Side::Perk => &mut self.perks,
            Side::Flaw => &mut self.flaws,
        }
    }

    /// The perks, then the flaws.
    pub fn all_traits(&self) -> impl Iterator<Item = (Side, &Trait)> {
        Side::ALL.iter().flat_map(|side| self.traits(*side).iter().map(|held| (*side, held)))
    }

    pub fn trait_mut(&mut self, id: &Name) -> Option<&mut Trait> {
        self.perks.iter_mut().chain(&mut self.flaws).find(|held| held.id.is(id))
    }

    fn racial_perks(&self, catalogue: &Catalogue) -> Vec<Name> {
        let is_racial = |id: &Name| catalogue.get(id).is_some_and(|known| known.is_racial);
        self.perks.iter().map(|perk| perk.id.clone()).filter(is_racial).collect()
    }

    pub fn may_take_racial_perk(&self, catalogue: &Catalogue) -> bool {
        self.racial_perks(catalogue).len() <= usize::from(self.has(Effect::Hybrid))
    }

    pub fn has_too_many_racial_perks(&self, catalogue: &Catalogue) -> bool {
        self.racial_perks(catalogue).len() > 1 + usize::from(self.has(Effect::Hybrid))
    }

    pub fn can_gain(&self, catalogue: &Catalogue, new: &Definition) -> Result<(), Ungainable> {
        if self.all_traits().any(|(_, held)| held.id.is(&new.id)) {
            Err(Ungainable::Held)
        } else if self.traits(new.side).len() >= MAX_TRAITS {
            Err(Ungainable::Full)
        } else if new.is_racial && !self.may_take_racial_perk(catalogue) {
            Err(Ungainable::Racial)
        } else {
            Ok(())
        }
    }

    /// Takes it, with the Power and the hearts that it brings.
    pub fn gain(&mut self, catalogue: &Catalogue, new: &Definition) -> Result<(), Ungainable> {
        self.can_gain(catalogue, new)?;
        self.traits_mut(new.side).push(Trait::new(new.id.clone()));
        self.add_power(new.power.into());
        let (before, was_full) = (self.hearts.hearts(), self.hearts.hp() == self.hearts.max_hp());
        self.hearts.resize((before + u32::from(new.hearts)).min(MAX_HEARTS));
        // Nothing heals an outcast, but a new one starts whole.
        if self.can_heal().is_ok() || was_full {
            self.hearts.restore(self.hearts.hearts().saturating_sub(before) * HEART);
        }
        Ok(())
    }

    /// Gives it up, with all that it brought.
    pub fn lose(&mut self, catalogue: &Catalogue, id: &Name) {
        if self.trait_mut(id).is_none() {
            return;
        }
        Side::ALL.iter().for_each(|side| self.traits_mut(*side).retain(|held| !held.id.is(id)));
        if let Some(lost) = catalogue.get(id) {
            self.add_power(-Base::from(lost.power));
            self.hearts.resize(self.hearts.hearts().saturating_sub(lost.hearts.into()));
        }
        if id.is(Effect::Hybrid.word()) {
            self.racial_perks(catalogue).iter().skip(1).for_each(|second| self.lose(catalogue, second));
        }
    }

    /// Takes all that comes with a race. The other perks and flaws keep their effect.
    pub fn change_race(&mut self, catalogue: &Catalogue, race: &Race) {
        if let Some(old) = self.racial_perks(catalogue).first() {
            self.lose(catalogue, old);
        }
        self.lose(catalogue, &race.perk);
        (self.race, self.profile) = (race.name.clone(), race.profile);
        (self.attributes, self.vulnerabilities) = (race.attributes, race.vulnerabilities);
        let kept = self.all_traits().filter_map(|(_, held)| catalogue.get(&held.id));
        self.add_power(kept.map(|known| Base::from(known.power)).sum());
        if catalogue.get(&race.perk).is_some_and(|perk| perk.is_racial && self.gain(catalogue, perk).is_ok()) {
            self.perks.rotate_right(1);
        } else if self.perks.len() < MAX_TRAITS {
            self.perks.insert(0, Trait::new(race.perk.clone()));
        }
    }

    fn add_power(&mut self, amount: Base) {
        self.attributes.power = (self.attributes.power + amount).clamp(0, MAX_BASE);
    }

    /// Whether It's over 9000 is on the sheet, and no GM has vouched for it.
    pub fn awaits_confirmation(&self) -> bool {
        self.perks.iter().any(|perk| perk.id.is(Effect::SeesDifficulties.word())) && !self.sees_difficulties()
    }

    pub fn confirm(&mut self) {
        self.perks.iter_mut().for_each(|perk| perk.confirmed = perk.id.is(Effect::SeesDifficulties.word()));
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.perks.iter().chain(&self.flaws).any(|each| each.id.is(effect.word()))
    }

    /// How many degrees the character's perks can add to a roll.
    pub fn max_boost(&self) -> u8 {
        u8::from(self.has(Effect::SoundWaves)) + u8::from(self.has(Effect::PerfectDark))
    }

    pub fn sees_difficulties(&self) -> bool {
        self.perks.iter().any(|perk| perk.confirmed && perk.id.is(Effect::SeesDifficulties.word()))
    }

    /// Gives back the once-a-session uses, when a game session starts.
    pub fn refresh_uses(&mut self) {
        self.perks.iter_mut().chain(&mut self.flaws).for_each(|each| each.used = false);
    }
}

impl LootTables {
    /// The prize of each face, for this looter.
    pub fn table(&self, looter: Option<&Character>) -> [Prize; 6] {
        self.table_with(|effect| looter.is_some_and(|looter| looter.has(effect)))
    }

    pub fn table_with(&self, has: impl Fn(Effect) -> bool) -> [Prize; 6] {
        std::array::from_fn(|face| {
            let perks = [(Effect::Rich, self.rich[face]), (Effect::Generous, self.generous[face])];
            let better = perks.into_iter().find(|(perk, prize)| has(*perk) && *prize != Prize::default());
            better.map_or(self.standard[face], |(_, prize)| prize)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::yaht6::race::Races;

    fn gain(sheet: &mut Character, name: &str) -> Result<(), Ungainable> {
        let book = Catalogue::book();
        sheet.gain(&book, book.named(name).unwrap())
    }

    fn lose(sheet: &mut Character, id: &str) {
        sheet.lose(&Catalogue::book(), &Name::new(id).unwrap());
    }

    #[test]
    fn power_and_hearts_come_and_go_with_their_perks() {
        let mut aria = Character::sample(&[]);
        gain(&mut aria, "armoire a glace").unwrap();
        gain(&mut aria, "Viva la vida").unwrap();
        assert_eq!(gain(&mut aria, "viva-la-vida"), Err(Ungainable::Held));
        assert_eq!((aria.attributes.power, aria.hearts.to_string().as_str()), (24, "24/24"));
        ["armoire-a-glace", "viva-la-vida", "viva-la-vida"].iter().for_each(|id| lose(&mut aria, id));
        assert_eq!(aria, Character::sample(&[]));
    }

    #[test]
    fn new_hearts_do_not_heal_an_outcast() {
        for (wound, after) in [(0, "24/24"), (10, "2/24")] {
            let mut imp = Character::sample(&[Effect::Outcast]);
            imp.hurt(wound);
            gain(&mut imp, "Viva la vida").unwrap();
            assert_eq!(imp.hearts.to_string(), after);
        }
    }

    #[test]
    fn a_second_racial_perk_lasts_as_long_as_hybride() {
        let mut zora = Character::sample(&[Effect::SoundWaves]);
        assert_eq!(gain(&mut zora, "Perfect Dark"), Err(Ungainable::Racial));
        gain(&mut zora, "Hybride").unwrap();
        gain(&mut zora, "Perfect Dark").unwrap();
        assert_eq!((zora.max_boost(), gain(&mut zora, "Cœur de pierre")), (2, Err(Ungainable::Racial)));
        lose(&mut zora, "hybride");
        assert_eq!(zora, Character::sample(&[Effect::SoundWaves]));
    }

    #[test]
    fn a_new_race_replaces_the_racial_perk_and_keeps_the_others() {
        let races: Races = toml::from_str(include_str!("../../../../config/races.toml")).unwrap();
        let mut sheet = Character::sample(&[Effect::SoundWaves]);
        gain(&mut sheet, "Armoire à glace").unwrap();
        sheet.change_race(&Catalogue::book(), races.named("goron").unwrap());
        let perks: Vec<_> = sheet.perks.iter().map(|perk| &*perk.id).collect();
        assert_eq!((sheet.attributes.power, perks), (34, vec!["coeur-de-pierre", "armoire-a-glace"]));
    }
}
