//! The dice of a weapon, an armour or a hazard: `1d6+1`, `1d4/2`, `3`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{dice::Roller, text::fold};

const MAX_DICE: u32 = 100;
const MAX_SIDES: u32 = 100;
const MAX_BONUS: u32 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Formula {
    count: u32,
    sides: u32,
    bonus: i32,
    is_halved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected dice such as 1d6+1, 1d4/2 or 3, with at most 100 dice of 100 sides and a bonus of 999")]
pub struct BadFormula;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub formula: Formula,
    pub faces: Vec<u32>,
    /// Never below 0.
    pub total: i32,
}

impl Formula {
    pub const D6: Self = Self::new(1, 6, 0);

    pub const fn new(count: u32, sides: u32, bonus: i32) -> Self {
        Self { count, sides, bonus, is_halved: false }
    }

    pub fn sides(self) -> u32 {
        self.sides
    }

    pub fn roll(self, dice: &mut impl Roller) -> Rolled {
        let faces: Vec<_> = (0..self.count).map(|_| dice.roll(self.sides)).collect();
        Rolled { formula: self, total: self.total(faces.iter().sum()), faces }
    }

    /// Orders formulas by their mean, then by their minimum.
    pub fn worth(self) -> (i32, i32) {
        let twice_the_mean = (self.count * (self.sides + 1)).cast_signed() + 2 * self.bonus;
        (if self.is_halved { twice_the_mean } else { 2 * twice_the_mean }, self.total(self.count))
    }

    fn total(self, sum: u32) -> i32 {
        let total = (sum.cast_signed() + self.bonus).max(0);
        if self.is_halved { (total + 1) / 2 } else { total }
    }
}

impl Rolled {
    /// Whether the first die shows its top face, which makes a critical hit.
    pub fn is_top(&self) -> bool {
        self.faces.first() == Some(&self.formula.sides)
    }
}

impl FromStr for Formula {
    type Err = BadFormula;

    fn from_str(typed: &str) -> Result<Self, BadFormula> {
        let number = |digits: &str, least: u32, most: u32| {
            let number = digits.parse().ok().filter(|_| !digits.starts_with('+'));
            number.filter(|number| (least..=most).contains(number)).ok_or(BadFormula)
        };
        let text = fold(typed).replace(' ', "");
        let Some((count, rest)) = text.split_once('d') else {
            return Ok(Self::new(0, 1, number(&text, 0, MAX_BONUS)?.cast_signed()));
        };
        let whole = rest.strip_suffix("/2").unwrap_or(rest);
        let (sides, bonus) = match (whole.split_once('+'), whole.split_once('-')) {
            (Some((sides, bonus)), _) => (sides, number(bonus, 0, MAX_BONUS)?.cast_signed()),
            (None, Some((sides, bonus))) => (sides, -number(bonus, 0, MAX_BONUS)?.cast_signed()),
            (None, None) => (whole, 0),
        };
        let count = if count.is_empty() { 1 } else { number(count, 1, MAX_DICE)? };
        Ok(Self { count, sides: number(sides, 2, MAX_SIDES)?, bonus, is_halved: whole != rest })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, sides, bonus, is_halved } = *self;
        let half = if is_halved { "/2" } else { "" };
        match (count, bonus) {
            (0, _) => write!(formatter, "{bonus}"),
            (_, 0) => write!(formatter, "{count}d{sides}{half}"),
            _ => write!(formatter, "{count}d{sides}{bonus:+}{half}"),
        }
    }
}

impl TryFrom<String> for Formula {
    type Error = BadFormula;

    fn try_from(typed: String) -> Result<Self, BadFormula> {
        typed.parse()
    }
}

impl From<Formula> for String {
    fn from(formula: Formula) -> Self {
        formula.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Script;

    #[test]
    fn formulas_read_back_as_understood() {
        for (typed, shown) in [("D6", "1d6"), (" 1d4 − 1", "1d4-1"), ("1d4/2", "1d4/2"), ("3", "3"), ("2d6+2", "2d6+2")]
        {
            assert_eq!(typed.parse::<Formula>().unwrap().to_string(), shown);
        }
        for typed in ["", "d", "0d6", "101d6", "1d1", "1d101", "1d6+1000", "1d6++1", "1d6/3", "-1", "sword"] {
            assert_eq!(typed.parse::<Formula>(), Err(BadFormula), "{typed}");
        }
    }

    #[test]
    fn a_half_rounds_up() {
        let whip: Formula = "1d4/2".parse().unwrap();
        assert_eq!([1, 2, 3, 4].map(|face| whip.roll(&mut Script::new(&[face])).total), [1, 1, 2, 2]);
    }
}
