//! Moving, which takes no test.

use super::wording;
use crate::{
    games::feerique::records::{Moving, SkillInput},
    rules::feerique::{Basis, Gait, Pace},
    table::{Player, Result, Story, Told, Tx, UserId, phrase},
};

/// As the table may know it.
pub struct Stride {
    pub who: String,
    pub gait: Gait,
    pub pace: Pace,
    /// Its penalty waits for the next test.
    pub is_kept: bool,
    /// Deftness + Size, unless they come from a closed sheet.
    pub skill: Option<i32>,
    pub told: Told,
}

pub async fn stride(tx: &Tx, gait: Gait, pace: Pace, skill: Option<i16>, player: Option<Player>) -> Result<Stride> {
    let player = tx.acting_for(player).await?;
    let skill = SkillInput { skill, ..SkillInput::default() }.skill(tx, &player, Some(Basis::MOVE)).await?;
    let (who, total, mut story) = (skill.name(&player).to_owned(), skill.score.total(), Story::default());
    let (speed, penalty) = (pace.speed(gait, total)?, wording::signed(pace.penalty()));
    let line =
        story.say(player.id, phrase!("feerique-log-move", who = &who, pace = pace, speed = speed, penalty = &penalty));
    if !skill.is_typed {
        line.on_sheet(phrase!("feerique-log-move-veiled", who = &who, pace = pace, penalty = penalty));
    }
    if !skill.is_typed {
        take_pace(tx, player.id).await?;
    }
    let is_kept = !skill.is_typed && pace != Pace::Stroll;
    if is_kept {
        tx.insert(Some(player.id), Moving(pace)).await?;
    }
    let is_known = skill.is_typed || tx.table_lens().reader().may_read_sheet(Some(player.id));
    Ok(Stride { who, gait, pace, is_kept, skill: is_known.then_some(total), told: tx.tell(story, None).await? })
}

/// The pace of that player's last move, for the test that it hinders. They then stand still.
pub async fn take_pace(tx: &Tx, player: UserId) -> Result<Pace> {
    let Some(moving) = tx.only::<Moving>(Some(player)).await? else { return Ok(Pace::Stroll) };
    let pace = moving.0;
    tx.delete(moving).await.map(|()| pace)
}
