//! Powas stretch an action: further, on more targets, wider, or for longer.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Character, Paid, Powa, Refusal, Roll, Uses, data::PowaTable};

/// What a player asks for, in metres, targets and uses. What is left out is free.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reach {
    pub range: Option<u32>,
    pub targets: Option<u32>,
    pub zone: Option<u32>,
    pub uses: Option<u32>,
}

/// The cheapest columns that cover a [`Reach`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub range: u32,
    pub targets: u32,
    pub zone: u32,
    pub uses: Uses,
    pub cost: u32,
    /// How many of the four powas go past their free column.
    pub powas: u8,
}

impl PowaTable {
    pub fn effect(&self, reach: Reach) -> Result<Effect, Refusal> {
        let column = |figures: &[u32], asked: Option<u32>| figures.partition_point(|figure| Some(*figure) < asked);
        let bounded = |powa: Powa, figures: &[u32; 4], asked: Option<u32>| {
            Some(column(figures, asked)).filter(|at| *at < 4).ok_or(Refusal::BeyondReach { powa, most: figures[3] })
        };
        let columns = [
            bounded(Powa::Range, &self.range.0, reach.range)?,
            bounded(Powa::Targets, &self.targets.0, reach.targets)?,
            bounded(Powa::Zone, &self.zone.0, reach.zone)?,
            column(&self.duration.0, reach.uses),
        ];
        Ok(Effect {
            range: self.range.0[columns[0]],
            targets: self.targets.0[columns[1]],
            zone: self.zone.0[columns[2]],
            uses: self.uses(columns[3]),
            cost: columns.iter().sum::<usize>() as u32,
            powas: columns.iter().filter(|at| **at > 0).count() as u8,
        })
    }

    pub fn cost_of_targets(&self, count: usize) -> Result<u8, Refusal> {
        Ok(self.effect(Reach { targets: Some(count as u32), ..Reach::default() })?.cost as u8)
    }

    /// The duration in that column of the table, which is also its cost.
    pub fn uses(&self, column: usize) -> Uses {
        self.duration.0.get(column).copied().and_then(NonZeroU32::new).map_or(Uses::PERMANENT, Uses::Left)
    }

    pub(super) fn longer(&self, uses: Uses) -> Option<Uses> {
        let Uses::Left(left) = uses else { return None };
        Some(self.uses(self.duration.0.partition_point(|figure| *figure <= left.get())))
    }

    pub(super) fn wider(&self, zone: Option<u32>) -> Option<u32> {
        self.zone.0.into_iter().find(|figure| Some(*figure) > zone)
    }
}

impl Character {
    /// Pays for `successes` and for the powas that stretch them. A roll allows as many powas as its
    /// level; successes bought with Pouvoir allow one each.
    pub fn empower(&mut self, successes: u32, effect: &Effect, mut roll: Option<&mut Roll>) -> Result<Paid, Refusal> {
        let quoted = self.quote(successes + effect.cost, roll.as_deref())?;
        let bought = u8::try_from(successes.saturating_sub(quoted.successes.into())).unwrap_or(u8::MAX);
        let allowed = roll.as_deref().map_or(0, Roll::powas_left).max(bought);
        if effect.powas > allowed {
            return Err(Refusal::TooManyPowas { asked: effect.powas, allowed });
        }
        if let Some(roll) = &mut roll {
            roll.use_powas(effect.powas);
        }
        self.pay(successes + effect.cost, roll)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        rules::addons::{Data, Pot, Test},
        text::Name,
    };

    #[test]
    fn a_figure_takes_the_first_column_that_covers_it() {
        let powas = Data::defaults().powas;
        let effect = powas.effect(Reach { range: Some(301), uses: Some(11), ..Reach::default() }).unwrap();
        assert_eq!((effect.range, effect.uses, effect.cost, effect.powas), (3000, Uses::PERMANENT, 5, 2));
        let crowd = powas.effect(Reach { targets: Some(21), ..Reach::default() });
        assert_eq!(crowd, Err(Refusal::BeyondReach { powa: Powa::Targets, most: 20 }));
    }

    #[test]
    fn a_roll_allows_its_powas_once() {
        let mut hero = Character { pouvoir: 20, ..Character::new(Name::new("Zélie").unwrap()) };
        let mut roll = Roll::throw(Test::of_combination([9, 9], 1), true, &mut Script::new(&[12]));
        roll.settle(&mut Pot::default());
        let two = Data::defaults().powas.effect(Reach { range: Some(300), uses: Some(3), ..Reach::default() }).unwrap();
        assert_eq!(hero.empower(0, &two, Some(&mut roll)), Ok(Paid { successes: 1, pouvoir: 1 }));
        assert_eq!(hero.empower(0, &two, Some(&mut roll)), Err(Refusal::TooManyPowas { asked: 2, allowed: 0 }));
        assert_eq!(hero.empower(1, &two, None), Err(Refusal::TooManyPowas { asked: 2, allowed: 1 }));
    }
}
