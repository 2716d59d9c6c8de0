//! A foe's blows, and the defences against them. An attack on a foe is a roll at its task.

use super::harm::Alert;
use crate::{
    campaign::told_apart,
    games::feerique::records::{Activity, Deed, Endeavour, SkillInput, Task},
    rules::feerique::Character,
    table::{Id, Player, Result, Stored, Tx, Undo, UserId, View, phrase, refusal},
};

/// Whom that foe may strike now, under their characters' names.
pub async fn within_reach(view: &View, foe: &Task) -> Result<Vec<Player>> {
    let is_free = |user: &UserId| view.is_here(*user) && foe.targets.iter().all(|target| target.id != *user);
    let sheets = view.all_active::<Character>().await?;
    let standing = sheets.iter().filter(|sheet| !sheet.is_out());
    let players =
        standing.filter_map(|sheet| Some(Player { id: sheet.owner().filter(is_free)?, name: sheet.name.to_string() }));
    told_apart(view, players.collect()).await
}

/// Those players then owe a defence. The foe's card starts a new exchange.
pub async fn strike(tx: &Tx, id: Id<Task>, chosen: &[UserId]) -> Result {
    tx.require_gm()?;
    let mut foe = tx.get(id).await?;
    if !foe.is_open() || !foe.is_foe() {
        return Err(refusal!("feerique-task-over"));
    }
    let mut targets = within_reach(tx, &foe).await?;
    targets.retain(|target| chosen.contains(&target.id));
    if targets.is_empty() {
        return Err(refusal!("feerique-no-target"));
    }
    tx.announce(None, Undo::Gm, phrase!("feerique-strikes", foe = &foe.name, whom = Vec::from_iter(&targets)));
    foe.targets.extend(targets);
    foe.recent.clear();
    tx.save(&mut foe).await
}

/// The actor, if that foe has struck them. A GM defends for whoever has waited longest.
pub fn defender(view: &View, foe: &Task) -> Result<Player> {
    let own = foe.targets.iter().find(|target| target.id == view.me().id);
    let target = own.or(foe.targets.first().filter(|_| view.is_gm())).filter(|_| foe.is_open());
    target.cloned().ok_or_else(|| refusal!("feerique-not-struck"))
}

pub async fn defend(tx: &Tx, mut foe: Stored<Task>, input: SkillInput) -> Result<Option<Alert>> {
    let player = defender(tx, &foe)?;
    let defence = Activity::Asked(Endeavour::Defence, foe.attack.map(|attack| attack.get()));
    let deed = Deed { input, is_secret: foe.secret, ..Deed::default() };
    foe.targets.retain(|target| target.id != player.id);
    // First, since a wound may change the foes that still await this player.
    tx.save(&mut foe).await?;
    let (roll, story) = deed.resolve(tx, &player, &defence, foe.damage.get()).await?;
    foe.show(tx.note_story(story, Undo::Gm));
    tx.save(&mut foe).await.map(|()| roll.alert)
}
