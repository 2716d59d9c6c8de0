//! What decides a fight, in which only the players roll.

use serde::{Deserialize, Serialize};

use super::{
    attribute::{Attribute, Base},
    character::{Character, Item, Life},
    damage::Might,
    difficulty::{Effort, Tiers},
    grade::Critical,
    health::{Bar, Hp},
};

/// The Dexterity that touches that foe, or dodges it.
pub fn difficulty(situation: i32, dexterity: Base) -> i32 {
    Tiers::single(situation).against_npc(Attribute::Dexterity, dexterity, 0).lowest()
}

pub fn dodges(dexterity: Effort, difficulty: i32) -> bool {
    dexterity.is_some_and(|(base, grade)| grade.meets(base, difficulty))
}

/// `force` is the Power of a blow, or the Magic of a spell.
pub fn hits(dexterity: Effort, force: Effort, difficulty: i32) -> bool {
    dodges(dexterity, difficulty) && force.is_some_and(|(_, grade)| grade.critical != Some(Critical::Failure))
}

/// Whether the target would lose another figure, were one side's Power doubled.
pub fn doubling_matters(striker: Might, target: Might, by_striker: bool) -> bool {
    let damage = |striker: Might, target: Might| (striker.total() - target.total()).max(0);
    let twice = |might: Might| Might { doubled: true, ..might };
    let doubled = if by_striker { damage(twice(striker), target) } else { damage(striker, twice(target)) };
    doubled != damage(striker, target)
}

/// Deals strikers out among their targets, so that each of either has a blow.
pub fn pairs(strikers: usize, targets: usize) -> Vec<(usize, usize)> {
    let count = if strikers == 0 || targets == 0 { 0 } else { strikers.max(targets) };
    (0..count).map(|blow| (blow % strikers, blow % targets)).collect()
}

/// What a blow, or its loot, changed on a sheet. It can be given back whatever has happened since.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Toll {
    hp: i32,
    max_hp: i32,
    lives: u8,
    rupees: u32,
    died: bool,
    lost: Vec<Item>,
    gained: Vec<Item>,
}

impl Toll {
    pub fn between(before: &Character, after: &Character) -> Self {
        let surplus = |more: &Character, less: &Character| {
            let extra = |item: &Item| {
                let quantity = item.quantity.saturating_sub(less.items.named(&item.name).map_or(0, |it| it.quantity));
                (quantity > 0).then(|| Item { quantity, ..item.clone() })
            };
            more.items.iter().filter_map(extra).collect()
        };
        let fall = |figure: fn(Bar) -> Hp| figure(before.hearts).cast_signed() - figure(after.hearts).cast_signed();
        Self {
            hp: fall(Bar::hp),
            max_hp: fall(Bar::max_hp),
            lives: before.lives.saturating_sub(after.lives),
            rupees: after.rupees.saturating_sub(before.rupees),
            died: before.is_alive() && !after.is_alive(),
            lost: surplus(before, after),
            gained: surplus(after, before),
        }
    }

    pub fn is_a_heart_given(&self) -> bool {
        self.max_hp > 0
    }

    /// What has been spent since stays spent, and nobody dies of it.
    pub fn give_back(self, sheet: &mut Character) {
        if self.died {
            sheet.life = Life::Alive;
        }
        let hp = if sheet.is_alive() { sheet.hearts.hp().saturating_add_signed(self.hp).max(1) } else { 0 };
        sheet.hearts = Bar::new(hp, sheet.hearts.max_hp().saturating_add_signed(self.max_hp));
        sheet.lives = sheet.lives.saturating_add(self.lives);
        sheet.rupees = sheet.rupees.saturating_sub(self.rupees);
        for item in self.gained {
            let held = sheet.items.named(&item.name).map_or(0, |held| held.quantity);
            sheet.items.take(&item.name, item.quantity.min(held)).ok();
        }
        for item in self.lost {
            sheet.items.add(item).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::yaht6::character::Gear;

    #[test]
    fn a_heart_is_worth_giving_only_if_it_changes_the_damage() {
        let matters = |striker, target, side| doubling_matters(Might::inert(striker), Might::inert(target), side);
        assert!(matters(21, 40, true) && !matters(20, 40, true));
        assert!(matters(31, 30, false) && !matters(30, 30, false) && !matters(30, 0, false));
    }

    #[test]
    fn every_striker_and_every_target_has_a_blow() {
        assert_eq!(pairs(3, 2), [(0, 0), (1, 1), (2, 0)]);
        assert_eq!(pairs(1, 2), [(0, 0), (0, 1)]);
        assert!(pairs(2, 0).is_empty());
    }

    #[test]
    fn a_toll_gives_back_a_fairy_and_a_life() {
        let mut aria = Character::sample(&[]);
        aria.items.add(Item::new("Fée".to_owned().try_into().unwrap(), Gear::Fairy { hp: 8 })).unwrap();
        aria.hurt(9);
        let mut tolls = Vec::new();
        for _ in 0..2 {
            let before = aria.clone();
            aria.hurt(20);
            tolls.push(Toll::between(&before, &aria));
        }
        assert!(!aria.is_alive());
        tolls.into_iter().rev().for_each(|toll| toll.give_back(&mut aria));
        assert_eq!((aria.is_alive(), aria.hearts.hp(), aria.items.iter().count()), (true, 3, 1));
    }
}
