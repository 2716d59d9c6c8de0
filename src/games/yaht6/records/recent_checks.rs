//! The way to the latest checks, which only their cards lead to otherwise.

use serde::{Deserialize, Serialize};

use super::{
    data::kind,
    roll::{Check, LAPSE_SECONDS},
};
use crate::table::{Id, Kind, Record, Result, Slot, Stored, View};

/// Those that someone may still have to answer, newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct RecentChecks(pub Vec<Id<Check>>);

impl RecentChecks {
    /// The board reads each of them after every action.
    pub const MOST: usize = 5;
}

impl Record for RecentChecks {
    const KIND: Kind = kind("recent-checks");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// Without those that were undone, have lapsed, or call a player who was unseated.
pub async fn recent_checks(view: &View) -> Result<Vec<Stored<Check>>> {
    let mut checks = Vec::new();
    for id in view.single::<RecentChecks>(None).await?.unwrap_or_default().0 {
        let mut check = view.try_get(id).await?.filter(|check| view.now() - check.touched_at() < LAPSE_SECONDS);
        for user in check.iter().flat_map(|check| check.called()).map(|player| player.id).collect::<Vec<_>>() {
            if view.is_away(user).await? {
                check = None;
            }
        }
        checks.extend(check);
    }
    Ok(checks)
}
