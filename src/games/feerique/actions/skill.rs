//! From what a player says to a skill, and to what it is up against.

use std::ops::RangeInclusive;

use crate::{
    games::feerique::records::{Activity, Endeavour, FreeTest, Rival, SCALES, SkillInput},
    rules::feerique::{Basis, Character, Gait, Level, Obstacle, Score, Source},
    table::{Arg, Error, Phrase, Player, Result, Sheet, Stored, View, phrase, refusal},
    text::Line,
};

/// A skill, and the sheet that it drew on.
pub struct Skill {
    pub score: Score,
    pub sheet: Option<Stored<Character>>,
    /// The sheet then gave Affinities at most.
    pub is_typed: bool,
}

impl Skill {
    /// Numbers alone may be anyone's, so they go under the player's name.
    pub fn name<'a>(&'a self, player: &'a Player) -> &'a str {
        self.sheet.as_ref().map_or(&player.name, |sheet| &sheet.name)
    }

    /// The sheet, unless the skill was typed and so may be anyone's.
    pub fn character(&self) -> Option<&Character> {
        self.sheet.as_deref().filter(|_| !self.is_typed)
    }
}

impl SkillInput {
    pub fn reads_a_sheet(&self, basis: Option<Basis>) -> bool {
        if self.skill.is_some() { self.affinities.is_some() } else { basis.is_some() }
    }

    pub fn score(&self, sheet: Option<&Character>, basis: Option<Basis>) -> Result<Score> {
        let mut score = match (self.skill, sheet.zip(basis)) {
            (Some(skill), _) => Score::of(Source::Typed, skill),
            (None, Some((sheet, basis))) => sheet.score(basis),
            (None, None) => return Err(refusal!("feerique-no-skill")),
        };
        if let Some((sheet, names)) = sheet.zip(self.affinities.as_ref()) {
            score = sheet.add_gifts(score, names)?;
        }
        Ok(score.plus(Source::Modifier, self.modifier.unwrap_or(0)))
    }

    /// Circumstances weigh on a skill no more than the book lets them weigh on an opposition.
    pub async fn skill(&self, view: &View, player: &Player, basis: Option<Basis>) -> Result<Skill> {
        let span = span(|level, _| -SCALES.level_modifier(level));
        require_within(view, phrase!("feerique-modifier"), self.modifier, span)?;
        let sheet = if self.reads_a_sheet(basis) { Some(view.sheet_of::<Character>(player).await?) } else { None };
        Ok(Skill { score: self.score(sheet.as_deref(), basis)?, sheet, is_typed: self.skill.is_some() })
    }
}

/// What an activity takes from a sheet, and what it is up against.
pub struct Challenge {
    pub name: Arg,
    pub basis: Option<Basis>,
    pub obstacle: Option<Obstacle>,
}

impl Activity {
    /// `theirs` is the sheet of its [opponent](Self::opponent).
    pub fn challenge(&self, typed_skill: Option<i16>, theirs: Option<&Character>) -> Result<Challenge> {
        let (name, basis, obstacle) = match *self {
            Self::Test(ref test) => return test.challenge(typed_skill, theirs),
            Self::Social(approach, ref rival) => {
                let (speaker, listener) = approach.pair();
                (approach.into(), speaker, obstacle(None, None, rival.score(theirs, Some(listener))?)?)
            }
            Self::Perceive(distance, ref rival) => {
                let hiding = rival.score(theirs, Some(Basis::HIDE))?;
                (phrase!("feerique-deed.perceive"), Basis::PERCEIVE, Some(SCALES.perceive(distance, hiding)))
            }
            Self::Sneak(ref rival) => {
                let watching = rival.score(theirs, Some(Basis::PERCEIVE))?;
                (phrase!("feerique-deed.sneak"), Basis::SNEAK, obstacle(None, None, watching)?)
            }
            Self::Jump { leap, start, downward } => {
                (phrase!("feerique-deed.jump"), Basis::JUMP, Some(SCALES.jump(leap, start, downward)?))
            }
            Self::Climb(surface, _) => (Gait::Climbing.into(), Basis::CLIMB, Some(SCALES.climb(surface))),
            Self::Swim { kind, difficulty, .. } => {
                require_one_source(typed_skill, kind)?;
                (Gait::Swimming.into(), kind.unwrap_or_default().basis(), obstacle(difficulty, None, None)?)
            }
            Self::Lift(load) => (phrase!("feerique-deed.lift"), Basis::LIFT, Some(SCALES.lift(load))),
            Self::Asked(endeavour, figure) => {
                let obstacle = figure.map(|figure| asked(endeavour, figure));
                return Ok(Challenge { name: endeavour.into(), basis: endeavour.basis(), obstacle });
            }
        };
        Ok(Challenge { name: name.into(), basis: Some(basis), obstacle })
    }

    /// Refuses a typed difficulty or opposition that only a GM may set.
    pub fn require_usual_figures(&self, view: &View) -> Result {
        let difficulty = match self {
            Self::Test(FreeTest { difficulty, .. }) | Self::Swim { difficulty, .. } => *difficulty,
            _ => None,
        };
        let span = span(|_, difficulty| difficulty);
        require_within(view, phrase!("feerique-opposition"), self.rival().and_then(|it| it.opposition), span.clone())?;
        require_within(view, phrase!("feerique-difficulty"), difficulty, span)
    }
}

impl FreeTest {
    fn challenge(&self, typed_skill: Option<i16>, theirs: Option<&Character>) -> Result<Challenge> {
        let Self { action, aspect, difficulty, level, rival, their_aspect } = self;
        require_one_source(typed_skill, *aspect)?;
        if their_aspect.is_some() && (rival.opponent.is_none() || rival.opposition.is_some()) {
            return Err(refusal!("feerique-unused-their-aspect"));
        }
        let name = match action {
            Some(action) => (&Line::<100>::new(action)?).into(),
            None => phrase!("feerique-deed.test").into(),
        };
        let opposition = rival.score(theirs, their_aspect.or(*aspect).map(Basis::Plain))?;
        Ok(Challenge { name, basis: aspect.map(Basis::Plain), obstacle: obstacle(*difficulty, *level, opposition)? })
    }
}

impl Rival {
    fn score(&self, sheet: Option<&Character>, basis: Option<Basis>) -> Result<Option<Score>> {
        let input = SkillInput { skill: self.opposition, affinities: self.affinities.clone(), modifier: None };
        match &self.opponent {
            Some(_) if input.skill.is_none() && basis.is_none() => Err(refusal!("feerique-no-their-aspect")),
            Some(opponent) if input.reads_a_sheet(basis) && sheet.is_none() => {
                Err(Error::Refused(Character::missing(opponent, false)))
            }
            Some(_) => input.score(sheet, basis).map(Some),
            None if input.affinities.is_some() => Err(refusal!("feerique-no-opponent")),
            None => Ok(input.skill.map(|opposition| Score::of(Source::Typed, opposition))),
        }
    }
}

/// What a GM's figure stands for in a request.
fn asked(endeavour: Endeavour, figure: i32) -> Obstacle {
    match SCALES.levels.rows().find(|(_, named)| *named == figure) {
        _ if endeavour == Endeavour::Defence => Obstacle::Opposition(Score::of(Source::Typed, figure)),
        Some((level, _)) => SCALES.named(level),
        None => Obstacle::Difficulty(Score::of(Source::Typed, figure)),
    }
}

/// A typed skill replaces the Aspect, so choosing one as well would do nothing.
pub fn require_one_source<S, A>(skill: Option<S>, aspect: Option<A>) -> Result {
    if skill.is_some() && aspect.is_some() { Err(refusal!("feerique-two-skills")) } else { Ok(()) }
}

/// A level names the difficulty, or modifies an opposition.
pub fn obstacle(difficulty: Option<i16>, level: Option<Level>, rival: Option<Score>) -> Result<Option<Obstacle>> {
    match (difficulty, level, rival) {
        (None, level, Some(opposition)) => Ok(Some(SCALES.opposed(opposition, level))),
        (None, level, None) => Ok(level.map(|level| SCALES.named(level))),
        (Some(difficulty), None, None) => Ok(Some(Obstacle::Difficulty(Score::of(Source::Typed, difficulty)))),
        (Some(_), ..) => Err(refusal!("feerique-two-obstacles")),
    }
}

/// The figures of the table of difficulties, from the least to the most.
fn span(figure: impl Fn(Level, i32) -> i32) -> RangeInclusive<i32> {
    let figures: Vec<_> = SCALES.levels.rows().map(|(level, difficulty)| figure(level, difficulty)).collect();
    figures.iter().copied().min().unwrap_or(0)..=figures.iter().copied().max().unwrap_or(0)
}

/// The book leaves such a figure to the GM, so a player's stays within its table.
fn require_within(view: &View, name: Phrase, typed: Option<i16>, span: RangeInclusive<i32>) -> Result {
    if view.is_gm() || typed.is_none_or(|figure| span.contains(&figure.into())) {
        return Ok(());
    }
    Err(refusal!("feerique-gm-figure", name = name, least = *span.start(), most = *span.end()))
}
