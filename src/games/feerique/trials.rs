//! The basic test, and the activities that someone may oppose.

use super::{
    SCALES,
    deed::Deed,
    skill::{Effort, Rival, obstacle, require_one_source, suggest_gifts},
};
use crate::{
    rules::feerique::{Approach, Aspect, Basis, Distance, Level, Obstacle, Score},
    table::{Arg, Player, Result, Visibility, phrase, refusal},
    text::Line,
    ui::{Choice, Command, Context},
};

pub fn commands() -> Vec<Command> {
    vec![test(), social(), perceive(), sneak()]
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn test(
    ctx: Context<'_>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    #[min = -999]
    #[max = 999]
    difficulty: Option<i16>,
    aspect: Option<Choice<Aspect>>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    level: Option<Choice<Level>>,
    #[min = -999]
    #[max = 999]
    opposition: Option<i16>,
    opponent: Option<Player>,
    their_aspect: Option<Choice<Aspect>>,
    #[max_length = 200] their_affinities: Option<String>,
    no_roll: Option<bool>,
    #[max_length = 100] action: Option<String>,
    player: Option<Player>,
    visibility: Option<Choice<Visibility>>,
    secret: Option<bool>,
) -> Result {
    require_one_source(skill, aspect)?;
    if their_aspect.is_some() && (opponent.is_none() || opposition.is_some()) {
        return Err(refusal!("feerique-unused-their-aspect"));
    }
    let what: Arg = match action {
        Some(action) => (&Line::<100>::new(&action)?).into(),
        None => phrase!("feerique-deed.test").into(),
    };
    let basis = |aspect: Option<Choice<Aspect>>| aspect.map(|Choice(aspect)| Basis::Plain(aspect));
    let deed = Deed {
        visibility: visibility.unwrap_or_default().0,
        no_roll: no_roll == Some(true),
        ..Deed::new(what, basis(aspect), Effort { skill, affinities, modifier }, player)
    };
    let rival = Rival { opposition, opponent, affinities: their_affinities };
    oppose(ctx, deed, rival, secret, basis(their_aspect.or(aspect)), |score| obstacle(difficulty, level, score)).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn social(
    ctx: Context<'_>,
    approach: Choice<Approach>,
    opponent: Option<Player>,
    #[min = -999]
    #[max = 999]
    opposition: Option<i16>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[max_length = 200] their_affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    let (speaker, listener) = approach.0.pair();
    let deed = Deed::new(approach.0, Some(speaker), Effort { skill, affinities, modifier }, player);
    let rival = Rival { opposition, opponent, affinities: their_affinities };
    oppose(ctx, deed, rival, secret, Some(listener), |score| obstacle(None, None, score)).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn perceive(
    ctx: Context<'_>,
    distance: Choice<Distance>,
    opponent: Option<Player>,
    #[min = -999]
    #[max = 999]
    opposition: Option<i16>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[max_length = 200] their_affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
    visibility: Option<Choice<Visibility>>,
    secret: Option<bool>,
) -> Result {
    let effort = Effort { skill, affinities, modifier };
    let deed = Deed {
        visibility: visibility.unwrap_or_default().0,
        ..Deed::new(phrase!("feerique-deed.perceive"), Some(Basis::PERCEIVE), effort, player)
    };
    let rival = Rival { opposition, opponent, affinities: their_affinities };
    oppose(ctx, deed, rival, secret, Some(Basis::HIDE), |hiding| Ok(Some(SCALES.perceive(distance.0, hiding)))).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn sneak(
    ctx: Context<'_>,
    opponent: Option<Player>,
    #[min = -999]
    #[max = 999]
    opposition: Option<i16>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[max_length = 200] their_affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    let effort = Effort { skill, affinities, modifier };
    let deed = Deed::new(phrase!("feerique-deed.sneak"), Some(Basis::SNEAK), effort, player);
    let rival = Rival { opposition, opponent, affinities: their_affinities };
    oppose(ctx, deed, rival, secret, Some(Basis::PERCEIVE), |score| obstacle(None, None, score)).await
}

/// `against` makes the obstacle from the rival's score, if there is a rival.
async fn oppose(
    ctx: Context<'_>,
    deed: Deed,
    rival: Rival,
    secret: Option<bool>,
    basis: Option<Basis>,
    against: impl FnOnce(Option<Score>) -> Result<Option<Obstacle>> + Send,
) -> Result {
    let deed = Deed { is_secret: secret == Some(true), ..deed };
    ctx.data()
        .act(deed.audience(), |tx, language| async move {
            let obstacle = against(rival.score(&tx, basis).await?)?;
            deed.attempt(tx, language, obstacle).await
        })
        .await
}
