//! The way to the latest checks, which only their cards lead to otherwise.

use serde::{Deserialize, Serialize};

use super::{
    data::kind,
    roll::{Check, PlayedRoll, has_lapsed},
};
use crate::table::{Id, Kind, Player, Reader, Record, Result, Shown, Slot, Stored, View};

/// Those that someone may still have to answer, newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct RecentChecks(pub Vec<Id<Check>>);

impl RecentChecks {
    /// The board reads each of them after every action.
    pub const MOST: usize = 5;

    /// Without those that were undone, have lapsed, or call a player who was unseated.
    pub async fn current(&self, view: &View) -> Result<Vec<Stored<Check>>> {
        let mut checks = Vec::new();
        for id in &self.0 {
            let mut check = view.try_get(*id).await?.filter(|check| !has_lapsed(view, check.touched_at()));
            for user in check.iter().flat_map(|check| check.called()).map(|player| player.id).collect::<Vec<_>>() {
                if view.is_away(user).await? {
                    check = None;
                }
            }
            checks.extend(check);
        }
        Ok(checks)
    }
}

impl Record for RecentChecks {
    const KIND: Kind = kind("recent-checks");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Shown for RecentChecks {
    /// Those who have yet to start or to finish their answer to a check that was asked in the reader's sight.
    type Seen = Vec<Player>;

    async fn seen_by(recent: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Vec<Player>>> {
        let mut checks = recent.current(view).await?;
        checks.retain(|check| reader.sees(check.channel));
        if checks.is_empty() {
            return Ok(None);
        }
        let has_answers = checks.iter().any(|check| !check.answers.is_empty());
        let rolls = if has_answers { view.list_all::<PlayedRoll>().await? } else { Vec::new() };
        let is_open = |id| rolls.iter().any(|played| played.id() == id && played.roll.is_open());
        let (sheets, mut owing) = (view.all_active().await?, Vec::new());
        for check in &checks {
            for player in check.expected_among(&sheets) {
                if check.answer_of(player.id).is_none_or(is_open) && !owing.contains(&player) {
                    owing.push(player);
                }
            }
        }
        Ok(Some(owing))
    }
}
