//! The book's uses of the Aspects: what each starts from, what it is up against, and the fall that may end it.

use super::{
    Aspect, Basis, Distance, Leap, Level, Load, Obstacle, Refusal, Scales, Score, Source, Start, Surface, Throw,
};
use crate::{dice::Roller, text::words};

impl Basis {
    pub const PERCEIVE: Self = Self::Plain(Aspect::Vigilance);
    pub const HIDE: Self = Self::LessSize(Aspect::Deftness);
    pub const SNEAK: Self = Self::LessSize(Aspect::Vigilance);
    pub const JUMP: Self = Self::PlusSize(Aspect::Might);
    pub const LIFT: Self = Self::PlusSize(Aspect::Might);
    pub const CLIMB: Self = Self::Plain(Aspect::Deftness);
    /// The chapter on combat is missing, so this is our choice.
    pub const DEFEND: Self = Self::Plain(Aspect::Deftness);
    pub const MOVE: Self = Self::PlusSize(Aspect::Deftness);
}

words! {
    /// A way to sway someone.
    pub enum Approach as "feerique-approach" {
        Command = "command",
        FastTalk = "fast-talk",
        Convince = "convince",
        Seduce = "seduce",
        Frighten = "frighten",
    }
}

impl Approach {
    /// What the speaker uses, and what the other resists with.
    pub fn pair(self) -> (Basis, Basis) {
        let (speaker, listener) = match self {
            Self::Command => (Basis::Plain(Aspect::Might), Aspect::Resistance),
            Self::FastTalk => (Basis::PlusCharm(Aspect::Deftness), Aspect::Vigilance),
            Self::Convince => (Basis::Plain(Aspect::Deftness), Aspect::Deftness),
            Self::Seduce => (Basis::PlusCharm(Aspect::Vigilance), Aspect::Vigilance),
            Self::Frighten => (Basis::LessCharm(Aspect::Might), Aspect::Might),
        };
        (speaker, Basis::Plain(listener))
    }
}

words! {
    /// What makes a swim hard.
    #[derive(Default)]
    pub enum Swim as "feerique-swim" {
        #[default]
        Ordinary = "ordinary",
        Current = "current",
        Long = "long",
    }
}

impl Swim {
    pub fn basis(self) -> Basis {
        Basis::Plain(match self {
            Self::Ordinary => Aspect::Deftness,
            Self::Current => Aspect::Might,
            Self::Long => Aspect::Resistance,
        })
    }
}

impl Scales {
    pub fn named(&self, level: Level) -> Obstacle {
        Obstacle::Difficulty(Score::of(Source::Level(level), self.levels.of(level)))
    }

    /// An opposition, made easier or harder by the conditions.
    pub fn opposed(&self, opposition: Score, conditions: Option<Level>) -> Obstacle {
        let level = conditions.unwrap_or(Level::Typical);
        Obstacle::Opposition(opposition.plus(Source::Level(level), self.level_modifier(level)))
    }

    /// To notice a thing, or else someone who hides with that score.
    pub fn perceive(&self, distance: Distance, hiding: Option<Score>) -> Obstacle {
        let source = Source::Distance(distance);
        match hiding {
            Some(score) => Obstacle::Opposition(score.plus(source, self.distance_modifier(distance))),
            None => Obstacle::Difficulty(Score::of(source, self.distances.of(distance))),
        }
    }

    pub fn jump(&self, leap: Leap, start: Start, is_downward: bool) -> Result<Obstacle, Refusal> {
        let is_high = leap.is_high();
        if is_downward && !is_high {
            return Err(Refusal::DownwardLongJump);
        }
        let handicap = match start {
            Start::Running => 0,
            Start::Standing => self.jumps.standing,
            Start::Backward if is_high => return Err(Refusal::BackwardHighJump),
            Start::Backward => self.jumps.backward,
        };
        let score = Score::of(Source::Leap(leap), self.leaps.of(leap)).plus(Source::Start(start), handicap);
        Ok(Obstacle::Difficulty(score.plus(Source::Downward, if is_downward { self.jumps.downward } else { 0 })))
    }

    pub fn climb(&self, surface: Surface) -> Obstacle {
        Obstacle::Difficulty(Score::of(Source::Surface(surface), self.surfaces.of(surface)))
    }

    pub fn lift(&self, load: Load) -> Obstacle {
        Obstacle::Difficulty(Score::of(Source::Load(load), self.loads.of(load)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    /// 4 for each of the character's own heights.
    pub drop: i32,
    pub size: i32,
    pub throw: Option<Throw>,
}

impl Fall {
    pub fn from_height(own_heights: f64, size: i32, roller: &mut impl Roller) -> Self {
        Self { drop: (4.0 * own_heights).round() as i32, size, throw: Some(Throw::new(roller)) }
    }

    /// A fall from an extended climb, one height for each roll that the climber made. The book's example throws no dice for it.
    pub fn after_rolls(rolls: u16, size: i32) -> Self {
        Self { drop: 4 * i32::from(rolls), size, throw: None }
    }

    pub fn damage(&self) -> i32 {
        (self.drop + self.size + self.throw.as_ref().map_or(0, Throw::value)).max(0)
    }
}
