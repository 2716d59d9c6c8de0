//! A skill, a difficulty or an opposition, which remembers how it adds up.

use super::{Distance, Leap, Level, Load, Pace, Start, Surface};
use crate::text::{Name, words};

words! {
    pub enum Aspect as "feerique-aspect" {
        Might = "might",
        Resistance = "resistance",
        Deftness = "deftness",
        Vigilance = "vigilance",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score(Vec<(Source, i32)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A bare number, such as a magic or Influence potential.
    Typed,
    Modifier,
    Aspect(Aspect),
    Charm,
    Size,
    Gift(Name),
    Pace(Pace),
    Level(Level),
    Distance(Distance),
    Leap(Leap),
    Start(Start),
    Downward,
    Surface(Surface),
    Load(Load),
}

impl Score {
    pub fn of(source: Source, value: impl Into<i32>) -> Self {
        Self(vec![(source, value.into())])
    }

    /// A part worth nothing is left out.
    pub fn plus(mut self, source: Source, value: impl Into<i32>) -> Self {
        self.0.extend(Some((source, value.into())).filter(|(_, value)| *value != 0));
        self
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|(_, value)| value).sum()
    }

    pub fn parts(&self) -> &[(Source, i32)] {
        &self.0
    }
}
