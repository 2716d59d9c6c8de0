//! The GM's foes and bosses. Everything here is private to the GMs.

use super::typed::Stats;
use crate::{
    games::yaht6::records,
    rules::yaht6::{
        attribute::Base,
        health::{Bar, Hp},
        npc::{Npc, Part},
    },
    table::{Audience, Entry, Phrase, Result, Stored, Tx, Undo, phrase, refusal},
    text::{Line, Name},
};

/// Whatever is left out stays as it is.
pub struct NpcEdit {
    pub stats: Stats,
    pub hearts: Option<u32>,
    pub loot_dice: Option<u32>,
    pub note: Option<String>,
}

impl NpcEdit {
    fn apply(self, npc: &mut Npc) -> Result {
        self.stats.apply(&mut npc.attributes, &mut npc.vulnerabilities);
        if let Some(hearts) = self.hearts {
            npc.hearts.resize(hearts);
            npc.hearts.restore(Hp::MAX);
        }
        npc.loot_dice = self.loot_dice.unwrap_or(npc.loot_dice);
        npc.note = self.note.as_deref().map(Line::new).transpose()?.or(npc.note.take());
        Ok(())
    }
}

/// Creates the NPC, perhaps on another's model, or changes the one of exactly that name.
pub async fn set(tx: &Tx, name: Name, model: Option<&str>, edit: NpcEdit) -> Result<Stored<Npc>> {
    tx.require_gm()?;
    let known = tx.find::<Npc>(None, &name).await?;
    let mut npc = match model {
        Some(model) => {
            let model = records::npc_named(tx, model).await?.into_value();
            let in_scene = known.is_some_and(|known| known.in_scene);
            Npc { name, hearts: Bar::full(model.hearts.hearts()), in_scene, ..model }
        }
        None => known.map_or_else(|| Npc::average(name), Stored::into_value),
    };
    edit.apply(&mut npc)?;
    save(tx, npc).await
}

/// Creates an NPC that is in the scene at once. Its name must be free.
pub async fn add_to_scene(tx: &Tx, name: Name, edit: NpcEdit) -> Result {
    tx.require_gm()?;
    let mut npc = Npc { in_scene: true, ..Npc::average(name) };
    edit.apply(&mut npc)?;
    note_for_gms(tx, phrase!("log-npc-saved", name = &npc.name, new = true));
    tx.insert(None, npc).await.map(drop)
}

/// Like [`set`], for an NPC that is already found, and may have been given another name.
pub async fn revise(tx: &Tx, npc: &mut Stored<Npc>, edit: NpcEdit) -> Result {
    tx.require_gm()?;
    edit.apply(npc)?;
    note_for_gms(tx, phrase!("log-npc-saved", name = &npc.name, new = false));
    tx.save(npc).await
}

pub async fn set_in_scene(tx: &Tx, npc: &mut Stored<Npc>, is_in: bool) -> Result {
    tx.require_gm()?;
    npc.in_scene = is_in;
    note_for_gms(tx, phrase!("log-npc-scene", name = &npc.name, enters = is_in));
    tx.save(npc).await
}

pub async fn clear_scene(tx: &Tx) -> Result {
    tx.require_gm()?;
    for mut npc in records::foes_in_scene(tx).await? {
        set_in_scene(tx, &mut npc, false).await?;
    }
    Ok(())
}

/// Gives a part its Power, or with none removes it.
pub async fn set_part(tx: &Tx, npc: &str, name: Name, power: Option<Base>) -> Result<Stored<Npc>> {
    let mut npc = records::npc_named(tx, npc).await?.into_value();
    match (npc.parts.iter().position(|part| part.name.is(&name)), power) {
        (Some(place), Some(power)) => npc.parts[place].power = power,
        (Some(place), None) => drop(npc.parts.remove(place)),
        (None, Some(power)) if npc.parts.len() < Npc::MAX_PARTS => npc.parts.push(Part { name, power }),
        (None, Some(_)) => return Err(refusal!("npc-too-many-parts", limit = Npc::MAX_PARTS)),
        (None, None) => return Err(refusal!("npc-part-needs-power", part = &name)),
    }
    save(tx, npc).await
}

async fn save(tx: &Tx, npc: Npc) -> Result<Stored<Npc>> {
    let is_new = tx.find::<Npc>(None, &npc.name).await?.is_none();
    note_for_gms(tx, phrase!("log-npc-saved", name = &npc.name, new = is_new));
    tx.put(None, npc).await
}

/// Nothing is asked first, so it takes the exact name.
pub async fn delete(tx: &Tx, typed: &str) -> Result<Phrase> {
    tx.require_gm()?;
    let npc = tx.find::<Npc>(None, typed).await?.ok_or_else(|| refusal!("npc-unknown", name = typed))?;
    note_for_gms(tx, phrase!("log-npc-deleted", name = &npc.name));
    let news = phrase!("npc-deleted", name = &npc.name);
    tx.delete(npc).await?;
    Ok(news)
}

pub fn note_for_gms(tx: &Tx, news: Phrase) {
    tx.note(Entry::new(Audience::Gms, news).about(None).undo(Undo::Gm));
}
