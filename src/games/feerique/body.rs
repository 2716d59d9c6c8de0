//! Jumping, climbing, swimming, lifting and moving.

use serenity::all::{CreateEmbed, CreateEmbedAuthor};

use super::{
    COLOUR, SCALES,
    deed::{Deed, Risk},
    skill::{Effort, obstacle, require_one_source, suggest_gifts},
    wording,
};
use crate::{
    rules::feerique::{Basis, Distance, Gait, Leap, Load, Pace, Start, Surface, Swim, Travel},
    table::{Entry, Player, Result, phrase},
    ui::{Answer, Choice, Command, Context, Reply, say},
};

pub fn commands() -> Vec<Command> {
    vec![jump(), climb(), swim(), lift(), travel()]
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn jump(
    ctx: Context<'_>,
    leap: Choice<Leap>,
    start: Option<Choice<Start>>,
    downward: Option<bool>,
    #[min = 0.25]
    #[max = 1000.0]
    height: Option<f64>,
    #[min = -99]
    #[max = 99]
    size: Option<i16>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
) -> Result {
    let effort = Effort { skill, affinities, modifier };
    let deed = Deed::new(phrase!("feerique-deed.jump"), Some(Basis::JUMP), effort, player);
    let obstacle = SCALES.jump(leap.0, start.unwrap_or_default().0, downward == Some(true))?;
    Deed { risk: Risk::of_falling(height, size)?, ..deed }.answer(ctx, Some(obstacle)).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn climb(
    ctx: Context<'_>,
    surface: Choice<Surface>,
    pace: Option<Choice<Pace>>,
    #[min = 0.25]
    #[max = 1000.0]
    height: Option<f64>,
    #[min = -99]
    #[max = 99]
    size: Option<i16>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
) -> Result {
    let deed = Deed {
        movement: Some((Gait::Climbing, pace.unwrap_or_default().0)),
        risk: Risk::of_falling(height, size)?,
        ..Deed::new(Gait::Climbing, Some(Basis::CLIMB), Effort { skill, affinities, modifier }, player)
    };
    deed.answer(ctx, Some(SCALES.climb(surface.0))).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn swim(
    ctx: Context<'_>,
    #[min = -999]
    #[max = 999]
    difficulty: Option<i16>,
    kind: Option<Choice<Swim>>,
    pace: Option<Choice<Pace>>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
) -> Result {
    require_one_source(skill, kind)?;
    let basis = kind.unwrap_or_default().0.basis();
    let deed = Deed {
        movement: Some((Gait::Swimming, pace.unwrap_or_default().0)),
        ..Deed::new(Gait::Swimming, Some(basis), Effort { skill, affinities, modifier }, player)
    };
    deed.answer(ctx, obstacle(difficulty, None, None)?).await
}

#[poise::command(slash_command)]
async fn lift(
    ctx: Context<'_>,
    load: Choice<Load>,
    no_roll: Option<bool>,
    #[autocomplete = "suggest_gifts"]
    #[max_length = 200]
    affinities: Option<String>,
    #[min = -99]
    #[max = 99]
    modifier: Option<i16>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
) -> Result {
    let effort = Effort { skill, affinities, modifier };
    let deed = Deed::new(phrase!("feerique-deed.lift"), Some(Basis::LIFT), effort, player);
    Deed { no_roll: no_roll == Some(true), ..deed }.answer(ctx, Some(SCALES.lift(load.0))).await
}

#[poise::command(slash_command, rename = "move")]
async fn travel(
    ctx: Context<'_>,
    pace: Choice<Pace>,
    distance: Option<Choice<Distance>>,
    gait: Option<Choice<Gait>>,
    #[min = -999]
    #[max = 999]
    skill: Option<i16>,
    player: Option<Player>,
) -> Result {
    let (Choice(pace), Choice(gait)) = (pace, gait.unwrap_or_default());
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let stride = Effort { skill, ..Effort::default() }.skill(&tx, &player, Some(Basis::MOVE)).await?;
            let (who, total) = (stride.name(&player), stride.score.total());
            let speed = pace.speed(gait, total)?;
            let mut lines = vec![
                format!("{} = {total} / {}", say!(language, "feerique-speed", speed = speed), pace.divisor(gait)?),
                say!(language, "feerique-pace-penalty", penalty = pace.penalty()),
            ];
            if let Some(Choice(from)) = distance {
                let Travel { after_one_action: left, actions } = SCALES.travel(from, speed);
                let (start, near) = (SCALES.distances.of(from), SCALES.distance_near(left));
                let is_exact = SCALES.distances.of(near) == left;
                lines.push(say!(
                    language,
                    "feerique-travel",
                    from = from,
                    start = start,
                    to = near,
                    left = left,
                    exact = is_exact
                ));
                lines.push(match actions {
                    Some(actions) => say!(language, "feerique-arrival", n = actions),
                    None => say!(language, "feerique-too-slow"),
                });
            }
            let line = phrase!(
                "feerique-log-move",
                who = who,
                pace = pace,
                speed = speed,
                penalty = wording::signed(pace.penalty())
            );
            tx.note(Entry::public(line).about(player.id));
            let card = CreateEmbed::new()
                .author(CreateEmbedAuthor::new(format!("{who} · {}", language.plain(gait))))
                .title(format!("👣 {}", language.plain(pace)));
            Ok(Reply::card(card.description(lines.join("\n")).colour(COLOUR)))
        })
        .await
}
