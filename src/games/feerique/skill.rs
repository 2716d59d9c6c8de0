//! From a command's options to a skill, and to what it is up against.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serenity::all::CreateAutocompleteResponse;

use super::{SCALES, sheet};
use crate::{
    rules::feerique::{Basis, Character, Gift, Level, Obstacle, Score, Source},
    table::{Phrase, Player, Result, Stored, View, phrase, refusal},
    text::matches,
    ui::{self, Choice, Context, limits},
};

/// What a player puts into an activity.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Effort {
    /// In place of what the sheet would give.
    pub skill: Option<i16>,
    pub affinities: Option<String>,
    pub modifier: Option<i16>,
}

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
    let figures: Vec<i32> = SCALES.levels.rows().map(|(level, difficulty)| figure(level, difficulty)).collect();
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

impl Effort {
    /// Circumstances weigh on a skill no more than the book lets them weigh on an opposition.
    pub fn require_usual_modifier(&self, view: &View) -> Result {
        let span = span(|level, _| -SCALES.level_modifier(level));
        require_within(view, phrase!("feerique-modifier"), self.modifier.map(i32::from), span)
    }

    pub async fn skill(&self, view: &View, player: &Player, basis: Option<Basis>) -> Result<Skill> {
        let mut sheet = None;
        let mut score = match (self.skill, basis) {
            (Some(skill), _) => Score::of(Source::Typed, skill),
            (None, Some(basis)) => sheet.insert(sheet::require(view, player).await?).score(basis),
            (None, None) => return Err(refusal!("feerique-no-skill")),
        };
        if let Some(names) = &self.affinities {
            if sheet.is_none() {
                sheet = Some(sheet::require(view, player).await?);
            }
            score = sheet.iter().try_fold(score, |score, sheet| sheet.add_gifts(score, names))?;
        }
        Ok(Skill {
            score: score.plus(Source::Modifier, self.modifier.unwrap_or(0)),
            sheet,
            is_typed: self.skill.is_some(),
        })
    }
}

/// Whoever resists: a number, or another player's sheet.
pub struct Rival {
    pub opposition: Option<i16>,
    pub opponent: Option<Player>,
    pub affinities: Option<String>,
}

impl Rival {
    pub async fn score(self, view: &View, basis: Option<Basis>) -> Result<Option<Score>> {
        let Self { opposition, opponent, affinities } = self;
        match opponent {
            Some(_) if opposition.is_none() && basis.is_none() => Err(refusal!("feerique-no-their-aspect")),
            Some(opponent) => {
                let effort = Effort { skill: opposition, affinities, modifier: None };
                Ok(Some(effort.skill(view, &opponent, basis).await?.score))
            }
            None if affinities.is_some() => Err(refusal!("feerique-no-opponent")),
            None => Ok(opposition.map(|opposition| Score::of(Source::Typed, opposition))),
        }
    }
}

/// A typed skill replaces the Aspect, so choosing one as well would do nothing.
pub fn require_one_source<T>(skill: Option<i16>, aspect: Option<T>) -> Result {
    if skill.is_some() && aspect.is_some() { Err(refusal!("feerique-two-skills")) } else { Ok(()) }
}

/// A level names the difficulty, or modifies an opposition.
pub fn obstacle(
    difficulty: Option<i16>,
    level: Option<Choice<Level>>,
    rival: Option<Score>,
) -> Result<Option<Obstacle>> {
    match (difficulty, level.map(|Choice(level)| level), rival) {
        (None, level, Some(opposition)) => Ok(Some(SCALES.opposed(opposition, level))),
        (None, level, None) => Ok(level.map(|level| SCALES.named(level))),
        (Some(difficulty), None, None) => Ok(Some(Obstacle::Difficulty(Score::of(Source::Typed, difficulty)))),
        (Some(_), ..) => Err(refusal!("feerique-two-obstacles")),
    }
}

/// Completes the last name of a list, and offers one more after a whole name.
pub async fn suggest_gifts(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let sheet = async {
        let view = ctx.data().read().await?;
        sheet::require(&view, view.me()).await
    }
    .await;
    ui::suggest("", sheet.map(|sheet| completions(&sheet, typed)).unwrap_or_default())
}

fn completions(sheet: &Character, typed: &str) -> Vec<String> {
    let mut names: Vec<&str> = Gift::names(typed).collect();
    let mut last = names.pop().unwrap_or_default();
    let mut lists = Vec::new();
    if sheet.gifts().any(|gift| gift.name.is(last)) {
        names.push(std::mem::take(&mut last));
        lists.push(names.join(", "));
    }
    let is_new = |gift: &&Gift| !names.iter().any(|name| sheet.gift(name) == Ok(gift));
    let fitting = sheet.gifts().filter(is_new).filter(|gift| matches(&gift.name, last));
    lists.extend(fitting.map(|gift| [&names[..], &[&gift.name]].concat().join(", ")));
    lists.retain(|list| list.chars().count() <= limits::CHOICE_TEXT);
    lists
}
