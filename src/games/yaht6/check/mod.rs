//! A GM's request for a roll: against a difficulty, or between two players.

mod buttons;
mod card;
mod command;
mod correction;

use serde::{Deserialize, Serialize};

pub use self::card::{draw, note_verdict, verdict};
use super::{
    kind,
    roll::{LAPSE_SECONDS, PlayedRoll},
};
use crate::{
    rules::yaht6::{attribute::Attributes, character::Character, difficulty::Difficulty, npc::Npc},
    table::{Id, Kind, Player, Posted, Record, Result, Stored, UserId, View, refusal},
    text::Line,
    ui::{Command, Route},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    pub attributes: Attributes,
    pub action: Option<Line<200>>,
    pub criticals: bool,
    pub demand: Demand,
    /// The opponent that moved the difficulty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub npc: Option<Id<Npc>>,
    /// One attempt for each seat.
    pub answers: Vec<(UserId, Id<PlayedRoll>)>,
    /// Known from the first time that it is pressed.
    pub card: Option<Posted>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    /// Of one player, or else of the whole table.
    Difficulty { difficulty: Difficulty, hidden: bool, player: Option<Player> },
    /// The edge is the defender's, and may be negative.
    Opposition { challenger: Player, defender: Player, edge: i32 },
}

impl Record for Check {
    const KIND: Kind = kind("check");
}

impl Check {
    /// So many lines still fit on its card.
    const MAX_ANSWERS: usize = 25;

    /// Empty when anyone may answer.
    pub fn called(&self) -> Vec<&Player> {
        match &self.demand {
            Demand::Difficulty { player, .. } => player.iter().collect(),
            Demand::Opposition { challenger, defender, .. } => vec![challenger, defender],
        }
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self.demand, Demand::Difficulty { hidden: true, .. })
    }

    pub fn answer_of(&self, user: UserId) -> Option<Id<PlayedRoll>> {
        self.answers.iter().find(|(each, _)| *each == user).map(|(_, roll)| *roll)
    }
}

/// The check that a button names, unless it has lapsed.
async fn current(view: &View, id: Id<Check>) -> Result<Stored<Check>> {
    let check = view.get(id).await?;
    if view.now() - check.touched_at() >= LAPSE_SECONDS { Err(refusal!("check-lapsed")) } else { Ok(check) }
}

/// Whether the actor may read hidden difficulties: a GM, or a confirmed It's over 9000.
pub async fn sees_difficulties(view: &View) -> Result<bool> {
    Ok(view.is_gm() || view.active::<Character>(view.me().id).await?.is_some_and(|sheet| sheet.sees_difficulties()))
}

pub fn commands() -> Vec<Command> {
    vec![command::group()]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<buttons::CheckButton>()]
}
