//! `/addons roll`, and the card that follows a roll to its consequences.

mod buttons;
mod card;
mod order;
mod scene;
mod turn;

pub use buttons::TurnButton;
pub use order::{Order, Source};
pub use turn::{Aim, Turn};

use self::scene::Scene;
use super::{gauge, records::Settings, suggest};
use crate::{
    rules::addons::TraitName,
    table::{Player, Result, Tx, refusal},
    text::Line,
    ui::{Answer, Context, Reply},
};

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn roll(
    ctx: Context<'_>,
    #[min = -9]
    #[max = 36]
    score: Option<i8>,
    #[min = 1]
    #[max = 20]
    threshold: Option<u8>,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: Option<String>,
    #[autocomplete = "suggest::items"]
    #[max_length = 400]
    items: Option<String>,
    #[autocomplete = "suggest::combinable"]
    #[max_length = 40]
    combine: Option<String>,
    #[autocomplete = "suggest::combinable"]
    #[max_length = 40]
    with: Option<String>,
    #[max_length = 100] action: Option<String>,
    #[autocomplete = "suggest::gauge"]
    #[max_length = 64]
    gauge: Option<String>,
    #[autocomplete = "suggest::any_trait"]
    #[max_length = 40]
    improve: Option<String>,
    #[max_length = 40] calamity: Option<String>,
    player: Option<Player>,
    #[rename = "for"]
    #[autocomplete = "suggest::character"]
    #[max_length = 64]
    ally: Option<String>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let player = tx.acting_for(player).await?;
            if ally.is_some() && improve.is_none() {
                return Err(refusal!("addons-roll-for-what"));
            }
            let is_bare =
                threshold.is_none() && [&items, &action, &gauge, &improve, &calamity].iter().all(|it| it.is_none());
            let source = match (score, skill, combine, with) {
                (None, None, None, None) if is_bare => return show_last(&tx, &player).await,
                (Some(score), None, None, None) => Source::Typed(score),
                (None, Some(skill), None, None) => Source::Skill(Settings::of(&tx).await?.find_skill(&skill)?),
                (None, None, Some(first), Some(second)) => Source::Combination([first, second]),
                _ => return Err(refusal!("addons-roll-what")),
            };
            let aim = match (gauge, improve, calamity, threshold) {
                (None, None, None, _) => Aim::Action,
                (Some(name), None, None, None) => Aim::Gauge(gauge::named(&tx, &name).await?.id()),
                (None, Some(name), None, None) => Aim::Improve(TraitName::new(&name)?),
                (None, None, Some(name), _) => Aim::Resist(TraitName::new(&name)?),
                _ => return Err(refusal!("addons-roll-one-aim")),
            };
            let action = action.as_deref().map(Line::new).transpose()?;
            Order { source, items: items.unwrap_or_default(), threshold, action, aim, ally }.throw(&tx, &player).await
        })
        .await
}

/// A lost reply must not be a reason to roll again.
async fn show_last(tx: &Tx, player: &Player) -> Result<Reply> {
    let turn = Turn::last(tx, player.id).await?.ok_or_else(|| refusal!("addons-roll-what"))?;
    Ok(card::draw(&Scene::load(tx, turn).await?, tx.language()))
}
