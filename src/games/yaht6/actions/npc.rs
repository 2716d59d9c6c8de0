//! The GM's foes and bosses. Everything here is private to the GMs.

use std::collections::HashSet;

use super::{lots, typed::Stats};
use crate::{
    campaign::{Subject, handouts},
    games::yaht6::records::{self, Encounter, MOST_FOES},
    rules::yaht6::{
        attribute::Base,
        character::Inventory,
        health::Hp,
        npc::{Lot, Npc, Part},
    },
    table::{Audience, Entry, Phrase, Record, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::{Line, Name, fold},
};

/// Whatever is left out stays as it is.
#[derive(Default)]
pub struct NpcEdit {
    pub stats: Stats,
    pub hearts: Option<u32>,
    pub loot_dice: Option<u32>,
    pub note: Option<String>,
    /// A typed list. A dash, or nothing, empties it.
    pub drops: Option<String>,
}

impl NpcEdit {
    async fn apply(self, view: &View, npc: &mut Npc) -> Result {
        self.stats.apply(&mut npc.attributes, &mut npc.vulnerabilities);
        if let Some(hearts) = self.hearts {
            npc.hearts.resize(hearts);
            npc.hearts.restore(Hp::MAX);
        }
        npc.loot_dice = self.loot_dice.unwrap_or(npc.loot_dice);
        npc.note = self.note.as_deref().map(Line::new).transpose()?.or(npc.note.take());
        if let Some(typed) = self.drops {
            let wares: HashSet<_> =
                records::ware_names(&view.own_lens()).await?.iter().map(|name| fold(name)).collect();
            npc.drops = typed_drops(&typed, &npc.drops, &|name| wares.contains(&fold(name)))?;
        }
        Ok(())
    }
}

/// What the catalogue lacks is dropped as a plain item. A list that was written from `old` stays as it is.
pub fn typed_drops(typed: &str, old: &[Lot], is_ware: &impl Fn(&str) -> bool) -> Result<Vec<Lot>> {
    if typed == lots::write(old) {
        return Ok(old.to_vec());
    }
    let drops = lots::read(typed.trim().trim_start_matches('-'), Inventory::MAX_QUANTITY, is_ware)?;
    if drops.len() > Npc::MAX_DROPS { Err(refusal!("npc-too-many-drops", limit = Npc::MAX_DROPS)) } else { Ok(drops) }
}

/// Creates the NPC, perhaps on another's model, or changes the one of exactly that name.
pub async fn set(tx: &Tx, name: Name, model: Option<&str>, edit: NpcEdit) -> Result<Stored<Npc>> {
    let known = records::npc_exactly(tx, &name).await?.map(Stored::into_value);
    let mut npc = match model {
        Some(model) => {
            let model = records::npc_named(tx, model).await?.into_value();
            Npc { name, hearts: model.hearts.refilled(), scene: known.and_then(|known| known.scene), ..model }
        }
        None => known.unwrap_or_else(|| Npc::average(name)),
    };
    edit.apply(tx, &mut npc).await?;
    save(tx, npc).await
}

/// Creates an NPC, in the scene or else among the prepared. Its name must be free there.
pub async fn create(tx: &Tx, name: Name, edit: NpcEdit, in_scene: bool) -> Result<Stored<Npc>> {
    if records::foes(&tx.own_lens()).await?.len() >= MOST_FOES as usize && in_scene {
        return Err(refusal!("scene-full", limit = MOST_FOES));
    }
    let scene = in_scene.then(|| Name::new(&tx.actor().spot().group())).transpose()?;
    let mut npc = Npc { scene, ..Npc::average(name) };
    edit.apply(tx, &mut npc).await?;
    note_for_gms(tx, phrase!("log-npc-saved", name = &npc.name, new = true));
    tx.insert(None, npc).await
}

/// Like [`set`], for an NPC that is already found. Encounters follow its new name.
pub async fn revise(tx: &Tx, npc: &mut Stored<Npc>, name: Option<Name>, edit: NpcEdit) -> Result {
    tx.require_gm()?;
    if let Some(name) = name.filter(|name| *name != npc.name) {
        follow(tx, npc, Some(&name)).await?;
        npc.name = name;
    }
    edit.apply(tx, npc).await?;
    note_for_gms(tx, phrase!("log-npc-saved", name = &npc.name, new = false));
    tx.save(npc).await
}

/// Keeps a foe of the scene for later, unharmed. Its name must be free among the prepared.
pub async fn keep(tx: &Tx, foe: &Npc) -> Result<Phrase> {
    tx.require_gm()?;
    tx.insert(None, Npc { scene: None, hearts: foe.hearts.refilled(), ..foe.clone() }).await?;
    let news = phrase!("prep-saved", name = &foe.name, new = true);
    note_for_gms(tx, news.clone());
    Ok(news)
}

/// With no new name, a prepared NPC leaves its encounters.
async fn follow(tx: &Tx, npc: &Npc, new: Option<&Name>) -> Result {
    if npc.scene.is_some() {
        return Ok(());
    }
    handouts::follow(tx, &Subject::npc(&npc.name), new).await?;
    for mut encounter in tx.list::<Encounter>(None).await? {
        rename(&mut encounter.foes, |lot| &mut lot.name, &npc.name, new);
        tx.save(&mut encounter).await?;
    }
    Ok(())
}

/// Gives an entry its new name. It goes if there is none, or if the list already has that one.
pub fn rename<T>(list: &mut Vec<T>, name: fn(&mut T) -> &mut Name, old: &Name, new: Option<&Name>) {
    let new = new.filter(|new| new.is(old) || list.iter_mut().all(|entry| !name(entry).is(new)));
    list.retain_mut(|entry| !name(entry).is(old) || new.map(|new| *name(entry) = new.clone()).is_some());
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
    let is_new = tx.at::<Npc>(None, npc.slot()).await?.is_none();
    note_for_gms(tx, phrase!("log-npc-saved", name = &npc.name, new = is_new));
    tx.put(None, npc).await
}

pub async fn delete(tx: &Tx, npc: Stored<Npc>) -> Result<Phrase> {
    tx.require_gm()?;
    follow(tx, &npc, None).await?;
    note_for_gms(tx, phrase!("log-npc-deleted", name = &npc.name));
    let news = phrase!("npc-deleted", name = &npc.name);
    tx.delete(npc).await?;
    Ok(news)
}

pub fn note_for_gms(tx: &Tx, news: Phrase) {
    tx.note(Entry::new(Audience::Gms, news).about(None).undo(Undo::Gm));
}
