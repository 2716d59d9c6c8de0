//! What empties and fills a character's hearts.

use super::{Character, Effect, Life};
use crate::rules::yaht6::health::{Fate, HEART, Hp, MAX_HEARTS, Unhealable};

impl Character {
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether losing that much would call on a fairy.
    pub fn needs_fairy(&self, damage: Hp) -> bool {
        damage >= self.hearts.hp() && self.can_heal().is_ok()
    }

    /// However large the blow, a fairy or a spare life answers an empty bar at once.
    pub fn hurt(&mut self, damage: Hp) -> Fate {
        let fairy = self.needs_fairy(damage).then(|| self.items.release_fairy()).flatten();
        self.hearts.lose(damage);
        if !self.hearts.is_empty() || !self.is_alive() {
            Fate::Stands
        } else if let Some(hp) = fairy {
            self.hearts.restore(hp.max(1));
            Fate::SavedByFairy
        } else if self.lives > 0 && self.has(Effect::Outcast) {
            self.lives -= 1;
            self.hearts.restore(Hp::MAX);
            Fate::SpentLife
        } else {
            self.life = Life::Dead;
            Fate::Died
        }
    }

    pub fn can_heal(&self) -> Result<(), Unhealable> {
        if !self.is_alive() {
            Err(Unhealable::Dead)
        } else if self.has(Effect::Outcast) {
            Err(Unhealable::Outcast)
        } else {
            Ok(())
        }
    }

    /// Returns what was really restored.
    pub fn heal(&mut self, hp: Hp) -> Result<Hp, Unhealable> {
        self.can_heal().map(|()| self.hearts.restore(hp))
    }

    /// Absorbs loose hearts until the bar is full, and gives how many that took.
    pub fn absorb(&mut self, hearts: u32) -> u32 {
        self.heal(hearts * HEART).unwrap_or(0).div_ceil(HEART)
    }

    /// A heart container or crystal: the bar grows, then fills if it can be healed.
    pub fn take_container(&mut self) {
        let gained = if self.has(Effect::LongLife) { 2 } else { 1 };
        self.hearts.resize((self.hearts.hearts() + gained).min(MAX_HEARTS));
        self.heal(Hp::MAX).ok();
    }

    /// Whether Coeur de pierre or Crève-coeur, as `perk` says, can still be paid for.
    pub fn can_give_heart(&self, perk: Effect) -> bool {
        self.is_alive() && self.has(perk) && self.hearts.hearts() > 1
    }

    pub fn give_heart(&mut self) {
        self.hearts.resize(self.hearts.hearts() - 1);
    }

    pub fn revive(&mut self) {
        self.life = Life::Alive;
        self.hearts.restore(Hp::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::yaht6::character::{Gear, Item};

    fn with_fairy(mut character: Character) -> Character {
        character.items.add(Item::new("Fée".to_owned().try_into().unwrap(), Gear::Fairy { hp: 8 })).unwrap();
        character
    }

    #[test]
    fn a_fairy_answers_even_a_fatal_blow_once() {
        let mut aria = with_fairy(Character::sample(&[]));
        assert_eq!((aria.hurt(11), aria.hearts.hp()), (Fate::Stands, 1));
        assert_eq!((aria.hurt(80), aria.hearts.hp()), (Fate::SavedByFairy, 8));
        assert_eq!((aria.hurt(8), aria.life), (Fate::Died, Life::Dead));
        assert_eq!((aria.hurt(1), aria.heal(4)), (Fate::Stands, Err(Unhealable::Dead)));
    }

    #[test]
    fn an_outcast_is_never_healed_and_spends_lives_not_fairies() {
        let mut skull = with_fairy(Character::sample(&[Effect::Outcast]));
        skull.lives = 1;
        skull.hurt(5);
        skull.take_container();
        assert_eq!((skull.heal(4), skull.absorb(2)), (Err(Unhealable::Outcast), 0));
        assert_eq!(skull.hearts.to_string(), "7/16");
        assert_eq!((skull.hurt(7), skull.hearts.hp(), skull.lives), (Fate::SpentLife, 16, 0));
        assert_eq!((skull.hurt(16), skull.items.iter().count()), (Fate::Died, 1));
    }

    #[test]
    fn containers_fill_the_bar_and_stop_at_twenty_hearts() {
        let mut long_lived = Character::sample(&[Effect::LongLife]);
        long_lived.hurt(5);
        long_lived.take_container();
        assert_eq!(long_lived.hearts.to_string(), "20/20");
        (0..8).for_each(|_| long_lived.take_container());
        assert_eq!(long_lived.hearts.to_string(), "80/80");
    }

    #[test]
    fn a_heart_is_absorbed_whole_and_given_for_good_down_to_one() {
        let mut goron = Character::sample(&[Effect::StoneHeart]);
        goron.hurt(5);
        assert_eq!(goron.absorb(3), 2);
        goron.give_heart();
        assert!(goron.can_give_heart(Effect::StoneHeart) && !goron.can_give_heart(Effect::Heartbreaker));
        goron.give_heart();
        assert_eq!((goron.hearts.to_string().as_str(), goron.can_give_heart(Effect::StoneHeart)), ("4/4", false));
    }
}
