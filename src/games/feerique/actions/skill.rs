//! From what a player says to a skill, and to what it is up against.

use std::ops::RangeInclusive;

use crate::{
    games::feerique::records::{Rival, SCALES, SkillInput},
    rules::feerique::{Basis, Character, Level, Obstacle, Score, Source},
    table::{Phrase, Player, Result, Stored, View, phrase, refusal},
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
}

/// The figures of the table of difficulties, from the least to the most.
fn span(figure: impl Fn(Level, i32) -> i32) -> RangeInclusive<i32> {
    let figures: Vec<_> = SCALES.levels.rows().map(|(level, difficulty)| figure(level, difficulty)).collect();
    figures.iter().copied().min().unwrap_or(0)..=figures.iter().copied().max().unwrap_or(0)
}

/// The book leaves such a figure to the GM, so a player's stays within its table.
fn require_within(view: &View, name: Phrase, typed: Option<i32>, span: RangeInclusive<i32>) -> Result {
    if view.is_gm() || typed.is_none_or(|figure| span.contains(&figure)) {
        return Ok(());
    }
    Err(refusal!("feerique-gm-figure", name = name, least = *span.start(), most = *span.end()))
}

pub fn require_usual_difficulty(view: &View, obstacle: Option<&Obstacle>) -> Result {
    let typed = match obstacle {
        Some(Obstacle::Difficulty(score)) if matches!(score.parts(), [(Source::Typed, _)]) => Some(score.total()),
        _ => None,
    };
    require_within(view, phrase!("feerique-difficulty"), typed, span(|_, difficulty| difficulty))
}

impl SkillInput {
    /// Circumstances weigh on a skill no more than the book lets them weigh on an opposition.
    pub fn require_usual_modifier(&self, view: &View) -> Result {
        let span = span(|level, _| -SCALES.level_modifier(level));
        require_within(view, phrase!("feerique-modifier"), self.modifier.map(i32::from), span)
    }

    pub async fn skill(&self, view: &View, player: &Player, basis: Option<Basis>) -> Result<Skill> {
        let mut sheet = None;
        let mut score = match (self.skill, basis) {
            (Some(skill), _) => Score::of(Source::Typed, skill),
            (None, Some(basis)) => sheet.insert(view.sheet_of::<Character>(player).await?).score(basis),
            (None, None) => return Err(refusal!("feerique-no-skill")),
        };
        if let Some(names) = &self.affinities {
            let own = if let Some(own) = sheet.take() { own } else { view.sheet_of(player).await? };
            score = sheet.insert(own).add_gifts(score, names)?;
        }
        let score = score.plus(Source::Modifier, self.modifier.unwrap_or(0));
        Ok(Skill { score, sheet, is_typed: self.skill.is_some() })
    }
}

impl Rival {
    pub async fn score(self, view: &View, basis: Option<Basis>) -> Result<Option<Score>> {
        let Self { opposition, opponent, affinities } = self;
        let typed = opposition.map(i32::from);
        require_within(view, phrase!("feerique-opposition"), typed, span(|_, difficulty| difficulty))?;
        match opponent {
            Some(_) if opposition.is_none() && basis.is_none() => Err(refusal!("feerique-no-their-aspect")),
            Some(opponent) => {
                let input = SkillInput { skill: opposition, affinities, modifier: None };
                Ok(Some(input.skill(view, &opponent, basis).await?.score))
            }
            None if affinities.is_some() => Err(refusal!("feerique-no-opponent")),
            None => Ok(opposition.map(|opposition| Score::of(Source::Typed, opposition))),
        }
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
