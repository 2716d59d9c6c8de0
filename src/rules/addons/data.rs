//! What `config/addons.toml` holds.

use std::num::{NonZeroU8, NonZeroU32};

use serde::Deserialize;

use super::{Category, Character};
use crate::text::{Line, LineError, Localized};

pub type CategoryName = Line<24>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    item_slots: Slots,
    categories: [DefaultName; Category::COUNT],
    pub costs: Costs,
    pub powas: PowaTable,
}

impl Data {
    /// The room that temporary items and calamities share.
    pub fn item_slots(&self) -> usize {
        self.item_slots.0
    }

    pub fn category(&self, category: Category) -> &Localized {
        &self.categories[category.index()].0
    }
}

/// The price of one point, from a value of 0 to 3, 4 to 6, and 7 to 9.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    pub raise: [NonZeroU8; 3],
    pub heal: [NonZeroU8; 3],
    pub damage: [NonZeroU8; 3],
    pub aggravate: [NonZeroU8; 3],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowaTable {
    pub range: Columns<4>,
    pub targets: Columns<4>,
    pub zone: Columns<4>,
    /// The fourth column is "permanent".
    pub duration: Columns<3>,
}

/// What a powa gives for a cost of 0, 1, 2 and so on.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<NonZeroU32>")]
pub struct Columns<const N: usize>(pub [u32; N]);

impl<const N: usize> TryFrom<Vec<NonZeroU32>> for Columns<N> {
    type Error = String;

    fn try_from(figures: Vec<NonZeroU32>) -> Result<Self, String> {
        let figures: Vec<_> = figures.into_iter().map(NonZeroU32::get).collect();
        let columns = <[u32; N]>::try_from(figures).ok();
        (columns.filter(|columns| columns.is_sorted_by(|left, right| left < right)).map(Self))
            .ok_or_else(|| format!("expected {N} figures, each larger than the one before"))
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "usize")]
struct Slots(usize);

impl TryFrom<usize> for Slots {
    type Error = String;

    fn try_from(slots: usize) -> Result<Self, String> {
        let most = Character::MAX_SLOTS;
        (1..=most).contains(&slots).then_some(Self(slots)).ok_or_else(|| format!("expected 1 to {most}"))
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Localized")]
struct DefaultName(Localized);

impl TryFrom<Localized> for DefaultName {
    type Error = LineError;

    fn try_from(name: Localized) -> Result<Self, LineError> {
        let tidy = |text: &str| CategoryName::new(text).map(|line| line.to_string());
        Ok(Self(Localized { en: tidy(&name.en)?, fr: tidy(&name.fr)? }))
    }
}

#[cfg(test)]
impl Data {
    const DEFAULTS: &str = include_str!("../../../config/addons.toml");

    pub fn defaults() -> Self {
        toml::from_str(Self::DEFAULTS).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_that_would_break_the_game_are_refused() {
        for (ours, theirs, cause) in [
            ("item_slots = 9", "item_slots = 13", "1 to 12"),
            ("raise = [1, 2, 3]", "raise = [0, 2, 3]", "nonzero"),
            ("duration = [1, 3, 10]", "duration = [3, 3, 10]", "larger than"),
            ("duration = [1, 3, 10]", "duration = [1, 3]", "3 figures"),
            ("\"Attack\"", "\" \"", "blank"),
        ] {
            let error = toml::from_str::<Data>(&Data::DEFAULTS.replace(ours, theirs)).unwrap_err();
            assert!(error.message().contains(cause), "{error}");
        }
    }
}
