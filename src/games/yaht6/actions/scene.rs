//! Bringing foes into a channel's scene, and taking them out. A foe is a copy, so the prepared NPC is never hurt.

use super::npc::note_for_gms;
use crate::{
    games::yaht6::records::{self, Encounter, MOST_FOES},
    rules::yaht6::npc::{Lot, Npc},
    table::{Phrase, Result, Stored, Tx, Undo, phrase, refusal},
    text::Name,
    ui::limits,
};

/// Leaves a name room for its number.
const NUMBERED_NAME: usize = 60;

pub async fn start(tx: &Tx, encounter: &Stored<Encounter>) -> Result<Phrase> {
    tx.mark_used(encounter).await?;
    bring(tx, &encounter.foes).await
}

/// Copies of these prepared NPCs. The table learns their names, and not the encounter's.
pub async fn bring(tx: &Tx, lots: &[Lot]) -> Result<Phrase> {
    tx.require_gm()?;
    let mut copies = Vec::new();
    for Lot { name, count } in lots {
        let model = tx.find::<Npc>(None, name).await?.ok_or_else(|| refusal!("npc-unknown", name = name))?;
        tx.mark_used(&model).await?;
        let copy = Npc { hearts: model.hearts.refilled(), ..model.into_value() };
        copies.extend(std::iter::repeat_n((copy, *count > 1), *count as usize));
    }
    enter(tx, copies).await
}

/// Each is numbered if it says so, or if its name is taken.
async fn enter(tx: &Tx, newcomers: Vec<(Npc, bool)>) -> Result<Phrase> {
    let mut names: Vec<_> = records::foes(tx).await?.iter().map(|foe| foe.name.clone()).collect();
    let present = names.len();
    if newcomers.is_empty() {
        return Err(refusal!("scene-nobody"));
    }
    if present + newcomers.len() > MOST_FOES as usize {
        return Err(refusal!("scene-full", limit = MOST_FOES));
    }
    let scene = Some(Name::new(&tx.actor().spot().group())?);
    for (npc, is_numbered) in newcomers {
        let numbered = |number: u32| format!("{} {number}", limits::clip(&npc.name, NUMBERED_NAME));
        let is_free = |name: &str| names.iter().all(|taken| !taken.is(name));
        let name = if !is_numbered && is_free(&npc.name) && is_free(&numbered(1)) {
            npc.name.clone()
        } else {
            // One that came alone counts as the first.
            let first = if is_free(&npc.name) { 1 } else { 2 };
            Name::new(&(first..).map(numbered).find(|name| is_free(name)).unwrap_or_default())?
        };
        names.push(name.clone());
        tx.insert(None, Npc { name, scene: scene.clone(), ..npc }).await?;
    }
    Ok(tx.announce(None, Undo::Gm, phrase!("scene-entered", foes = names[present..].iter().collect::<Vec<_>>())))
}

/// Moves the foes of another place here, wounds and all: the party has regrouped, or the table has moved.
pub async fn fetch(tx: &Tx, place: &str) -> Result<Option<Phrase>> {
    tx.require_gm()?;
    let mut moved = Vec::new();
    for foe in tx.grouped::<Npc>().await? {
        if foe.scene.as_deref() == Some(place) && !records::is_at(&foe, tx.actor().spot()) {
            moved.push((Npc::clone(&foe), false));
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
    let foes = records::foes(tx).await?;
    if !foes.is_empty() {
        note_for_gms(tx, phrase!("scene-cleared"));
    }
    for foe in foes {
        tx.delete(foe).await?;
    }
    Ok(phrase!("scene-cleared"))
}
