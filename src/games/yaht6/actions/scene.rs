//! Bringing foes into a channel's scene, and taking them out. A foe is a copy, so the prepared NPC is never hurt.

use super::{
    fight,
    npc::{self, NpcEdit, note_for_gms},
};
use crate::{
    campaign::{Figures, Scene, Stage},
    games::yaht6::records::{Clash, Encounter, MOST_FOES},
    rules::yaht6::npc::{Lot, Npc},
    table::{Id, Phrase, Result, Stored, Tx, phrase, refusal},
    text::{Key, Name},
};

pub async fn start(tx: &Tx, encounter: &Stored<Encounter>) -> Result<Id<Clash>> {
    tx.mark_used(encounter).await?;
    bring(tx, &encounter.foes).await
}

/// Copies of these prepared NPCs. The table learns their names, and not the encounter's.
pub async fn bring(tx: &Tx, lots: &[Lot]) -> Result<Id<Clash>> {
    tx.require_gm()?;
    let mut copies = Vec::new();
    for Lot { name, count } in lots {
        let model = tx.find::<Npc>(None, name).await?.ok_or_else(|| refusal!("npc-unknown", name = name))?;
        tx.mark_used(&model).await?;
        let copy = Npc { hearts: model.hearts.refilled(), ..model.into_value() };
        copies.push((copy, *count));
    }
    enter(tx, copies).await
}

/// A foe that the GM makes up on the spot. Its name must be free in the scene.
pub async fn improvise(tx: &Tx, name: Name, edit: NpcEdit) -> Result<Id<Clash>> {
    fight::make_way(tx).await?;
    let foe = npc::create(tx, name, edit, true).await?;
    fight::proclaim(tx, phrase!("scene-entered", foes = vec![&foe.name])).await
}

/// So many of each.
async fn enter(tx: &Tx, newcomers: Vec<(Npc, u32)>) -> Result<Id<Clash>> {
    let mut scene = Scene::<Npc>::here(tx).await?;
    let (present, coming) = (scene.foes.len(), newcomers.iter().map(|(_, count)| *count as usize).sum::<usize>());
    if coming == 0 {
        return Err(refusal!("scene-nobody"));
    }
    if present + coming > MOST_FOES as usize {
        return Err(refusal!("scene-full", limit = MOST_FOES));
    }
    fight::make_way(tx).await?;
    for (npc, count) in newcomers {
        scene.enter(tx, &npc, count).await?;
    }
    let names: Vec<_> = scene.foes[present..].iter().map(|foe| &foe.name).collect();
    fight::proclaim(tx, phrase!("scene-entered", foes = names)).await
}

/// Moves the foes of another place here, wounds and all: the party has regrouped, or the table has moved.
pub async fn fetch(tx: &Tx, place: Key) -> Result<Option<Id<Clash>>> {
    tx.require_gm()?;
    let mut moved = Vec::new();
    for foe in tx.grouped::<Npc>().await? {
        if matches!(foe.stage(), Stage::In(its) if place.is(&its)) && !foe.stage().is_at(tx.actor().spot()) {
            moved.push((Npc::clone(&foe), 1));
            tx.delete(foe).await?;
        }
    }
    if moved.is_empty() { Ok(None) } else { enter(tx, moved).await.map(Some) }
}

pub async fn dismiss(tx: &Tx, foe: Stored<Npc>) -> Result<Phrase> {
    tx.require_gm()?;
    let news = phrase!("scene-left", name = &foe.name);
    note_for_gms(tx, news.clone());
    tx.delete(foe).await.map(|()| news)
}

pub async fn clear(tx: &Tx) -> Result<Phrase> {
    tx.require_gm()?;
    let foes = Scene::<Npc>::here(tx).await?.foes;
    if !foes.is_empty() {
        note_for_gms(tx, phrase!("scene-cleared"));
    }
    for foe in foes {
        tx.delete(foe).await?;
    }
    Ok(phrase!("scene-cleared"))
}
