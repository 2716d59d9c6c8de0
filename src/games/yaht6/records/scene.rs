//! Who is there to hurt, heal or reward. Each channel has a scene of its own.

use super::blow::Fighter;
use crate::{
    rules::yaht6::{character::Character, npc::Npc},
    table::{RecordId, Result, Slot, Spot, Stored, View, refusal},
    text::find_named,
};

pub fn is_at(npc: &Npc, spot: Spot) -> bool {
    npc.scene.as_deref() == Some(&spot.group())
}

/// In the order in which they came, the fallen included. Anyone there may know their names, but not their figures.
pub async fn foes_at(view: &View, spot: Spot) -> Result<Vec<Stored<Npc>>> {
    Ok(view.grouped::<Npc>().await?.into_iter().filter(|npc| is_at(npc, spot)).collect())
}

/// For a GM: those where the actor stands.
pub async fn foes(view: &View) -> Result<Vec<Stored<Npc>>> {
    view.require_gm()?;
    foes_at(view, view.actor().spot()).await
}

/// It changes whenever a foe comes in, so a control that carries it brings them in once.
pub fn scene_stamp(foes: &[Stored<Npc>]) -> Option<RecordId> {
    foes.last().map(|foe| foe.id().raw())
}

/// For a GM's menus: the scene's foes, or for a GM who sets no scene, the NPCs that were used last.
pub async fn opponents(view: &View) -> Result<Vec<Stored<Npc>>> {
    let foes = foes(view).await?;
    Ok(if foes.is_empty() { view.batch(0).await?.records } else { foes })
}

/// For a GM: the scene's foes, then every prepared NPC.
pub async fn npcs(view: &View) -> Result<Vec<Stored<Npc>>> {
    let mut npcs = foes(view).await?;
    npcs.extend(view.list::<Npc>(None).await?.into_iter().filter(|npc| npc.scene.is_none()));
    Ok(npcs)
}

/// For a GM. A foe of the scene goes before the prepared NPC of the same name.
pub async fn npc_exactly(view: &View, name: &str) -> Result<Option<Stored<Npc>>> {
    view.require_gm()?;
    match view.at(None, Slot::Grouped(&view.actor().spot().group(), name)).await? {
        None => view.find(None, name).await,
        foe => Ok(foe),
    }
}

/// The same, or the only one that it abbreviates: in the scene, or else among the prepared.
pub async fn npc_named(view: &View, typed: &str) -> Result<Stored<Npc>> {
    if let Some(npc) = npc_exactly(view, typed).await? {
        return Ok(npc);
    }
    for among in [foes(view).await?, npcs(view).await?] {
        if let Some(npc) = find_named(typed, among.iter().map(|npc| (&*npc.name, npc)))? {
            return Ok(npc.clone());
        }
    }
    Err(refusal!("npc-unknown", name = typed))
}

/// For a GM: each player's active character.
pub async fn party(view: &View) -> Result<Vec<Stored<Character>>> {
    view.require_gm()?;
    view.all_active().await
}

/// For a GM: the scene's foes, then the party.
pub async fn fighters(view: &View) -> Result<Vec<Fighter>> {
    let party = party(view).await?.into_iter().map(|sheet| Fighter::Character(sheet.into()));
    Ok(foes(view).await?.into_iter().map(|npc| Fighter::Npc(npc.into())).chain(party).collect())
}
