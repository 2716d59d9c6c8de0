//! Who is there to hurt, heal or reward.

use std::cmp::Reverse;

use super::{blow::Fighter, table::npcs};
use crate::{
    rules::yaht6::{character::Character, npc::Npc},
    table::{Result, Stored, View},
};

/// In alphabetical order, the fallen included. Anyone may know their names, but not their figures.
pub async fn foes_in_scene(view: &View) -> Result<Vec<Stored<Npc>>> {
    let mut npcs = view.list::<Npc>(None).await?;
    npcs.retain(|npc| npc.in_scene);
    Ok(npcs)
}

/// For a GM: those of the scene, then the latest used.
pub async fn npcs_by_use(view: &View) -> Result<Vec<Stored<Npc>>> {
    let mut npcs = npcs(view).await?;
    npcs.sort_by_key(|npc| Reverse((npc.in_scene, npc.touched_at())));
    Ok(npcs)
}

/// For a GM: each player's active character.
pub async fn party(view: &View) -> Result<Vec<Stored<Character>>> {
    view.require_gm()?;
    view.all_active().await
}

/// For a GM: the scene's foes, the party, then the other NPCs.
pub async fn fighters(view: &View) -> Result<Vec<Fighter>> {
    let (present, absent): (Vec<_>, Vec<_>) = npcs_by_use(view).await?.into_iter().partition(|npc| npc.in_scene);
    let party = party(view).await?.into_iter().map(|sheet| Fighter::Character(sheet.into()));
    let foe = |npc: Stored<Npc>| Fighter::Npc(npc.into());
    Ok(present.into_iter().map(foe).chain(party).chain(absent.into_iter().map(foe)).collect())
}
