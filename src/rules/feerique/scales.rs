//! The book's tables of difficulties, whose figures are in `config/feerique.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::text::{Word, words};

words! {
    pub enum Level as "feerique-level" {
        Automatic = "automatic",
        Trivial = "trivial",
        Easy = "easy",
        Typical = "typical",
        Arduous = "arduous",
        VeryHard = "very-hard",
        Impressive = "impressive",
        Formidable = "formidable",
        NearlyImpossible = "nearly-impossible",
        Impossible = "impossible",
        TrulyImpossible = "truly-impossible",
    }
}

words! {
    pub enum Distance as "feerique-distance" {
        ArmsLength = "arms-length",
        FewSteps = "few-steps",
        Moderate = "moderate",
        Far = "far",
        VeryFar = "very-far",
        Horizon = "horizon",
    }
}

words! {
    /// A jump's length or height, in the jumper's own heights.
    pub enum Leap as "feerique-leap" {
        LongHalf = "long-half",
        LongOne = "long-one",
        LongTwo = "long-two",
        LongThree = "long-three",
        LongFour = "long-four",
        HighQuarter = "high-quarter",
        HighHalf = "high-half",
        HighOne = "high-one",
        HighOneAndHalf = "high-one-and-half",
        HighTwo = "high-two",
    }
}

impl Leap {
    pub fn is_high(self) -> bool {
        self >= Self::HighQuarter
    }
}

words! {
    /// How a jump is taken.
    #[derive(Default)]
    pub enum Start as "feerique-start" {
        #[default]
        Running = "running",
        Standing = "standing",
        Backward = "backward",
    }
}

words! {
    pub enum Surface as "feerique-surface" {
        RopeLadder = "rope-ladder",
        Rope = "rope",
        Tree = "tree",
        Cliff = "cliff",
        Wall = "wall",
    }
}

words! {
    /// In the lifter's own weights.
    pub enum Load as "feerique-load" {
        Half = "half",
        One = "one",
        Two = "two",
        Three = "three",
        Four = "four",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scales {
    pub levels: Scale<Level>,
    pub distances: Scale<Distance>,
    pub leaps: Scale<Leap>,
    pub jumps: Jumps,
    pub surfaces: Scale<Surface>,
    pub loads: Scale<Load>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jumps {
    pub standing: i8,
    pub backward: i8,
    pub downward: i8,
}

/// A difficulty for every one of the words.
#[derive(Debug, Deserialize)]
#[serde(try_from = "BTreeMap<W, u8>")]
pub struct Scale<W: Word + Ord>(BTreeMap<W, u8>);

impl<W: Word + Ord> TryFrom<BTreeMap<W, u8>> for Scale<W> {
    type Error = String;

    fn try_from(figures: BTreeMap<W, u8>) -> Result<Self, String> {
        match W::ALL.iter().find(|word| !figures.contains_key(word)) {
            Some(word) => Err(format!("missing field `{}`", word.word())),
            None => Ok(Self(figures)),
        }
    }
}

impl<W: Word + Ord> Scale<W> {
    pub fn of(&self, word: W) -> i32 {
        self.0[&word].into()
    }

    pub fn rows(&self) -> impl Iterator<Item = (W, i32)> {
        self.0.iter().map(|(word, figure)| (*word, (*figure).into()))
    }
}

impl Scales {
    /// What these conditions add to an opposition.
    pub fn level_modifier(&self, level: Level) -> i32 {
        self.levels.of(level) - self.levels.of(Level::Typical)
    }

    /// What this distance adds to the opposition of someone who hides.
    pub fn distance_modifier(&self, distance: Distance) -> i32 {
        self.distances.of(distance) - self.distances.of(Distance::FewSteps)
    }

    /// The named distance nearest to a figure.
    pub fn distance_near(&self, figure: i32) -> Distance {
        let nearest = self.distances.rows().min_by_key(|(_, each)| (each - figure).abs());
        nearest.map_or(Distance::ArmsLength, |(distance, _)| distance)
    }
}
