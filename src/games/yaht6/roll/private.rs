//! What is kept of private rolls: how many a player made in a row, and which were shown to the GMs.

use serde::{Deserialize, Serialize};

use super::{LAPSE_SECONDS, PlayedRoll};
use crate::{
    games::yaht6::kind,
    table::{Id, Kind, Phrase, Record, Result, Slot, Stored, Tx, UserId, View, Visibility, phrase},
    ui::limits,
};

/// A player's private rolls between two public ones. Revealing one tells how many there were, so
/// that nobody passes off the best of ten as a first try.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct PrivateRun {
    rolls: u32,
    /// A public roll has followed.
    is_over: bool,
}

impl Record for PrivateRun {
    const KIND: Kind = kind("private-run");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        if self.is_over { Slot::None } else { Slot::Only }
    }
}

/// Counts a roll that starts now, and gives its run if it is private.
pub(super) async fn count(tx: &Tx, user: UserId, visibility: Visibility) -> Result<Option<Id<PrivateRun>>> {
    let is_private = visibility == Visibility::Private;
    let mut run = match tx.only::<PrivateRun>(Some(user)).await? {
        Some(run) => run,
        None if is_private => tx.insert(Some(user), PrivateRun::default()).await?,
        None => return Ok(None),
    };
    run.rolls += u32::from(is_private);
    run.is_over = !is_private;
    tx.save(&mut run).await?;
    Ok(is_private.then(|| run.id()))
}

/// How many private rolls this one was among.
pub async fn tally(view: &View, played: &PlayedRoll) -> Result<Option<Phrase>> {
    let Some(id) = played.run else { return Ok(None) };
    Ok(view.try_get(id).await?.map(|run| phrase!("roll-private-run", n = run.rolls, over = run.is_over)))
}

/// The latest private rolls that players showed to the GMs, newest first.
#[derive(Default, Serialize, Deserialize)]
struct Confided(Vec<Id<PlayedRoll>>);

impl Record for Confided {
    const KIND: Kind = kind("confided");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// Puts a roll on the GM's screen. A message would tell the whole channel that there is one.
pub(super) async fn confide(tx: &Tx, roll: Id<PlayedRoll>) -> Result {
    let Confided(mut rolls) = tx.single(None).await?.unwrap_or_default();
    rolls.insert(0, roll);
    rolls.truncate(2 * limits::ROW_BUTTONS);
    tx.put(None, Confided(rolls)).await.map(drop)
}

/// Those that are recent, and still private.
pub async fn confided(view: &View) -> Result<Vec<Stored<PlayedRoll>>> {
    let mut rolls = Vec::new();
    for id in view.single::<Confided>(None).await?.unwrap_or_default().0 {
        let played = view.try_get(id).await?;
        rolls.extend(played.filter(|played| !played.is_public() && view.now() - played.touched_at() < LAPSE_SECONDS));
    }
    Ok(rolls)
}
