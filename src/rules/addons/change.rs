//! What successes, failures and Pouvoir do to a sheet, and at what price.
//!
//! A change returns its cost and is paid afterwards, since one character may pay for another's.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::{Character, Data, Kind, Nature, Pot, Refusal, Roll, Skill, Trait, TraitName, data::Costs};
use crate::text::words;

const MAX_VALUE: u8 = 9;

/// From the character's point of view: raising an addon and healing a désagrément are both `Better`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Better,
    Worse,
}

words! {
    /// What can be improved in a temporary item, besides its value.
    pub enum Part as "addons-part" {
        Duration = "duration",
        Zone = "zone",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: i8,
    pub after: Trait,
    /// In successes if it is for the better, else in failures.
    pub cost: u32,
}

impl Shift {
    /// Whether the trait has left the sheet.
    pub fn is_gone(&self) -> bool {
        !self.after.kind().values().contains(&self.after.value)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paid {
    pub successes: u8,
    pub pouvoir: u32,
}

impl Trait {
    /// The trait moved by that many points, each priced from the value that it leaves.
    pub fn shifted(&self, direction: Direction, points: u8, costs: &Costs) -> Result<Shift, Refusal> {
        let (prices, grows) = match (direction, self.kind().is_harmful()) {
            (Direction::Better, false) => (&costs.raise, true),
            (Direction::Better, true) => (&costs.heal, false),
            (Direction::Worse, false) => (&costs.damage, false),
            (Direction::Worse, true) => (&costs.aggravate, true),
        };
        let (mut size, mut cost) = (self.value.unsigned_abs(), 0);
        for _ in 0..points {
            cost += price(prices, size);
            size = (if grows { Some(size + 1) } else { size.checked_sub(1) })
                .filter(|size| *size <= MAX_VALUE)
                .ok_or_else(|| Refusal::AtLimit(self.name.clone()))?;
        }
        let value = if self.kind() == Kind::Desagrement { -size.cast_signed() } else { size.cast_signed() };
        Ok(Shift { from: self.value, after: Self { value, ..self.clone() }, cost })
    }

    /// A new trait, grown from 0 to that many points.
    pub fn grown(name: TraitName, nature: Nature, points: u8, costs: &Costs) -> Result<Shift, Refusal> {
        let direction = if nature.kind().is_harmful() { Direction::Worse } else { Direction::Better };
        Self { name, value: 0, nature }.shifted(direction, points, costs)
    }

    /// An item with the next column of duration or zone, for the price of a point of its value.
    pub fn extended(&self, part: Part, data: &Data) -> Result<Shift, Refusal> {
        let Nature::Item { uses, zone } = self.nature else {
            return Err(Refusal::NotA { name: self.name.clone(), kind: Kind::Item });
        };
        let nature = match part {
            Part::Duration => data.powas.longer(uses).map(|uses| Nature::Item { uses, zone }),
            Part::Zone => data.powas.wider(zone).map(|zone| Nature::Item { uses, zone: Some(zone) }),
        };
        let after = Self { nature: nature.ok_or_else(|| Refusal::AtLimit(self.name.clone()))?, ..self.clone() };
        Ok(Shift { from: self.value, after, cost: price(&data.costs.raise, self.value.unsigned_abs()) })
    }
}

fn price(prices: &[NonZeroU8; 3], size: u8) -> u32 {
    prices[usize::from(size.saturating_sub(1) / 3)].get().into()
}

impl Character {
    /// Writes down a change to a trait that is on the sheet.
    pub fn apply(&mut self, shift: &Shift) -> Result<(), Refusal> {
        let name = &shift.after.name;
        if shift.is_gone() { self.remove(name).map(drop) } else { self.replace(name, shift.after.clone()) }
    }

    /// Like [`Self::add`], but a désagrément at 0 gives way to a new one.
    pub fn receive(&mut self, new: Trait, slots: usize) -> Result<(), Refusal> {
        let is_healed = |old: &&Trait| old.nature == new.nature && old.value == 0;
        let healed = self.of_kind(Kind::Desagrement).find(is_healed).map(|old| old.name.clone());
        match healed {
            Some(healed) => self.replace(&healed, new),
            None => self.add(new, slots),
        }
    }

    /// Adds a calamity worth the resisting roll's shortfall, or grows the one of that name by as much.
    pub fn suffer(&mut self, name: &TraitName, shortfall: u8, slots: usize) -> Result<Trait, Refusal> {
        let old = self.find(name).ok().cloned();
        let before = old.as_ref().map_or(Ok(0), |old| old.require(Kind::Calamity).map(|old| old.value as u8))?;
        let value = before.saturating_add(shortfall).min(MAX_VALUE).cast_signed();
        let new = Trait { name: name.clone(), value, nature: Nature::Calamity };
        if old.is_some() { self.replace(name, new.clone()) } else { self.add(new.clone(), slots) }.map(|()| new)
    }

    /// Costs the addon's value, in Pouvoir alone.
    pub fn move_addon(&mut self, name: &str, skill: Skill) -> Result<Paid, Refusal> {
        let addon = self.find(name)?.require(Kind::Addon)?.clone();
        if addon.nature.skill() == Some(skill) {
            return Err(Refusal::AlreadyThere(addon.name));
        }
        let mut moved = self.clone();
        let paid = moved.pay(addon.value.unsigned_abs().into(), None)?;
        moved.replace(name, Trait { nature: Nature::Addon(skill), ..addon })?;
        *self = moved;
        Ok(paid)
    }

    /// What paying would take: the roll's spare successes first, then Pouvoir.
    pub fn quote(&self, cost: u32, roll: Option<&Roll>) -> Result<Paid, Refusal> {
        if roll.is_some_and(|roll| !roll.is_settled()) {
            return Err(Refusal::Undecided);
        }
        let spare = u32::from(roll.map_or(0, Roll::spare_successes));
        let have = spare + self.pouvoir.max(0).cast_unsigned();
        let paid = Paid { successes: cost.min(spare) as u8, pouvoir: cost.saturating_sub(spare) };
        match roll {
            _ if cost <= have => Ok(paid),
            Some(_) => Err(Refusal::NotEnough { cost, have }),
            None => Err(Refusal::NotEnoughPouvoir { cost, have: self.pouvoir }),
        }
    }

    pub fn pay(&mut self, cost: u32, roll: Option<&mut Roll>) -> Result<Paid, Refusal> {
        let paid = self.quote(cost, roll.as_deref())?;
        self.pouvoir -= paid.pouvoir.cast_signed();
        if let Some(roll) = roll {
            roll.take_successes(cost);
        }
        Ok(paid)
    }

    /// Failing on purpose: each point of Pouvoir is a failure, and a d6 for the pot.
    pub fn buy_failures(&mut self, failures: u32, pot: &mut Pot) -> Result<(), Refusal> {
        self.pay(failures, None)?;
        pot.give(failures.try_into().unwrap_or(u16::MAX));
        Ok(())
    }

    /// Turns the roll's spare successes into Pouvoir, and returns how many.
    pub fn bank(&mut self, roll: &mut Roll) -> u8 {
        let banked = roll.take_successes(u32::MAX);
        self.add_pouvoir(banked.into());
        banked
    }

    /// Pays off negative Pouvoir with the successes past the threshold, and returns how many that took.
    pub fn absorb(&mut self, roll: &mut Roll) -> u8 {
        let owed_to_the_action = if roll.is_settled() { 0 } else { roll.test.threshold };
        let excess = u32::from(roll.spare_successes().saturating_sub(owed_to_the_action));
        let absorbed = roll.take_successes(excess.min(self.pouvoir.min(0).unsigned_abs()));
        self.add_pouvoir(absorbed.into());
        absorbed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        rules::addons::{Test, Uses, read_traits},
        text::Name,
    };

    /// Three successes to spare.
    fn good_roll() -> Roll {
        let mut roll = Roll::throw(Test::of_skill(17, &[], 1), true, &mut Script::new(&[1]));
        roll.settle(&mut Pot::default());
        roll
    }

    fn hero(pouvoir: i32, traits: &str) -> Character {
        let traits = read_traits(traits, Skill::all().next().unwrap()).unwrap();
        Character { name: Name::new("Zélie").unwrap(), pouvoir, traits, public: None }
    }

    #[test]
    fn successes_pay_before_pouvoir_and_nobody_overdraws() {
        let (mut hero, mut roll) = (hero(2, ""), good_roll());
        assert_eq!(hero.pay(6, Some(&mut roll)), Err(Refusal::NotEnough { cost: 6, have: 5 }));
        assert_eq!(hero.pay(4, Some(&mut roll)), Ok(Paid { successes: 3, pouvoir: 1 }));
        assert_eq!((hero.pouvoir, roll.spare_successes()), (1, 0));
    }

    #[test]
    fn a_debt_absorbs_spare_successes_first() {
        let (mut hero, mut roll) = (hero(-2, ""), good_roll());
        assert_eq!((hero.absorb(&mut roll), hero.pouvoir), (2, 0));
        assert_eq!((hero.bank(&mut roll), hero.pouvoir), (1, 1));
    }

    #[test]
    fn moving_an_addon_costs_its_value() {
        let (mut hero, elsewhere) = (hero(8, "Elfe 7, Arc 2"), Skill::all().last().unwrap());
        assert_eq!(hero.move_addon("elfe", elsewhere), Ok(Paid { successes: 0, pouvoir: 7 }));
        assert_eq!(hero.move_addon("arc", elsewhere), Err(Refusal::NotEnoughPouvoir { cost: 2, have: 1 }));
        assert_eq!((hero.score(elsewhere), hero.pouvoir), (7, 1));
    }

    #[test]
    fn a_healed_desagrement_gives_way_to_a_new_one() {
        let fear = hero(0, "Peur -1").traits.remove(0);
        assert_eq!(hero(0, "Entaille -0").receive(fear.clone(), 9), Ok(()));
        assert_eq!(hero(0, "Entaille -1").receive(fear, 9), Err(Refusal::SecondDesagrement));
    }

    #[test]
    fn an_item_is_extended_a_column_at_a_time_for_the_price_of_its_level() {
        let (data, nature) = (Data::defaults(), Nature::Item { uses: Uses::ONCE, zone: None });
        let mut item = Trait { name: TraitName::new("Aura").unwrap(), value: 5, nature };
        for part in [Part::Duration, Part::Duration, Part::Duration, Part::Zone] {
            let shift = item.extended(part, &data).unwrap();
            assert_eq!(shift.cost, 2);
            item = shift.after;
        }
        assert_eq!(item.nature, Nature::Item { uses: Uses::PERMANENT, zone: Some(10) });
        assert!(matches!(item.extended(Part::Duration, &data), Err(Refusal::AtLimit(_))));
    }
}
