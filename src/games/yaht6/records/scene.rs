//! Who is there to hurt, heal or reward. Each channel has a scene of its own.

use super::blow::Fighter;
use crate::{
    games::namesakes::Namesakes,
    rules::yaht6::{character::Character, npc::Npc},
    table::{RecordId, Result, Slot, Spot, Stored, View, refusal},
    text::{find_named, fold},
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

/// Whom a name means in play: one of the scene's foes if it fits any, and only then a prepared NPC.
pub async fn opponent_named(view: &View, typed: &str) -> Result<Stored<Npc>> {
    match find_named(typed, foes(view).await?.iter().map(|foe| (&*foe.name, foe)))?.cloned() {
        Some(foe) => Ok(foe),
        None => npc_named(view, typed).await,
    }
}

/// The scene's foes, then the prepared NPCs that have no copy there.
pub async fn npcs_in_reach(view: &View) -> Result<Vec<Stored<Npc>>> {
    let mut npcs = npcs(view).await?;
    let staged = npcs.iter().filter(|npc| npc.scene.is_some());
    let models: Vec<_> = staged.flat_map(|foe| [fold(&foe.name), fold(unnumbered(&foe.name))]).collect();
    npcs.retain(|npc| npc.scene.is_some() || !models.contains(&fold(&npc.name)));
    Ok(npcs)
}

/// `Lobo`, of `Lobo 2`.
fn unnumbered(name: &str) -> &str {
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(model, _)| model)
}

/// For a GM: whoever a blow may come from.
pub async fn sources(view: &View) -> Result<Vec<Fighter>> {
    with_party(view, npcs_in_reach(view).await?).await
}

/// By a whole name, since any other stands for a thing. A copy answers to it without its number.
pub async fn source_named(view: &View, typed: &str) -> Result<Option<Fighter>> {
    let (mut sources, wanted) = (sources(view).await?, fold(typed));
    let namesakes = Namesakes::among(view, &sources).await?;
    let is_meant = |source: &Fighter| source.name().is(typed) || fold(&namesakes.label(source)) == wanted;
    let is_copy = |source: &Fighter| matches!(source, Fighter::Npc(npc) if npc.scene.is_some() && fold(unnumbered(&npc.name)) == wanted);
    sources.retain(|source| is_meant(source) || is_copy(source));
    let body = namesakes.find(typed, &sources)?.map(Fighter::body);
    Ok(sources.into_iter().find(|source| Some(source.body()) == body))
}

/// For a GM: each player's active character.
pub async fn party(view: &View) -> Result<Vec<Stored<Character>>> {
    view.require_gm()?;
    view.all_active().await
}

/// For a GM: the scene's foes, then the party.
pub async fn fighters(view: &View) -> Result<Vec<Fighter>> {
    with_party(view, foes(view).await?).await
}

async fn with_party(view: &View, npcs: Vec<Stored<Npc>>) -> Result<Vec<Fighter>> {
    let party = party(view).await?.into_iter().map(|sheet| Fighter::Character(sheet.into()));
    Ok(npcs.into_iter().map(|npc| Fighter::Npc(npc.into())).chain(party).collect())
}
