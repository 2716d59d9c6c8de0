use indexmap::IndexMap;
use serde::Deserialize;

use super::{
    aid::Profile,
    attribute::{Base, PerAttribute},
    damage::Vulnerabilities,
};
use crate::text::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    pub name: Name,
    pub profile: Profile,
    /// The id of its racial perk.
    pub perk: Name,
    #[serde(deserialize_with = "attributes")]
    pub attributes: PerAttribute<Base>,
    pub vulnerabilities: Vulnerabilities,
}

fn attributes<'de, D: serde::Deserializer<'de>>(from: D) -> Result<PerAttribute<Base>, D::Error> {
    let figures = PerAttribute::deserialize(from)?;
    figures.out_of_range().map_or(Ok(figures), |_| Err(serde::de::Error::custom("an attribute is from 0 to 999")))
}

/// In the book's order, then the host's.
#[derive(Debug, Deserialize)]
#[serde(try_from = "IndexMap<String, Race>")]
pub struct Races(Vec<Race>);

impl Races {
    /// As many as a command can offer.
    const MAX: usize = 25;

    pub fn all(&self) -> &[Race] {
        &self.0
    }

    pub fn named(&self, typed: &str) -> Option<&Race> {
        self.0.iter().find(|race| race.name.is(typed))
    }
}

impl TryFrom<IndexMap<String, Race>> for Races {
    type Error = &'static str;

    fn try_from(races: IndexMap<String, Race>) -> Result<Self, Self::Error> {
        (races.len() <= Self::MAX).then(|| Self(races.into_values().collect())).ok_or("there may be 25 races at most")
    }
}
