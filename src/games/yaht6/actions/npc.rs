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

/// Creates the NPC, perhaps on another's model, or changes the one of exactly that name.
pub async fn set(tx: &Tx, name: Name, model: Option<&str>, edit: NpcEdit) -> Result<Stored<Npc>> {
    tx.require_gm()?;
    let mut npc = match model {
        Some(model) => {
            let model = records::npc_named(tx, model).await?.into_value();
            Npc { name, hearts: Bar::full(model.hearts.hearts()), ..model }
        }
        None => tx.find(None, &name).await?.map_or_else(|| Npc::average(name), Stored::into_value),
    };
    edit.stats.apply(&mut npc.attributes, &mut npc.vulnerabilities);
    if let Some(hearts) = edit.hearts {
        npc.hearts.resize(hearts);
        npc.hearts.restore(Hp::MAX);
    }
    npc.loot_dice = edit.loot_dice.unwrap_or(npc.loot_dice);
    npc.note = edit.note.as_deref().map(Line::new).transpose()?.or(npc.note);
    save(tx, npc).await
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
