//! A GM's preparation, one thing at a time: the catalogue, encounters, the shelves of shops, and handing items out.

use std::collections::HashSet;

use super::{
    inventory::{describe, holder, stow},
    lots,
    npc::{note_for_gms, rename},
};
use crate::{
    campaign::{Subject, handouts},
    games::yaht6::records::{self, Encounter, Figures, MOST_FOES, Shelf, Shop, Ware},
    rules::yaht6::{
        character::{Character, GearKind, Inventory, Note, Purpose},
        npc::{Lot, Npc},
    },
    table::{Error, Phrase, Record, Result, Slot, Stored, Tx, View, phrase, refusal},
    text::{Name, find_named, fold},
};

/// As many as a menu lets one pick.
const MOST_HANDED: usize = 25;

/// Whatever is left out stays as it is.
#[derive(Default)]
pub struct WareEdit {
    pub kind: Option<GearKind>,
    pub figures: Figures,
    pub price: Option<u32>,
    pub effect: Purpose,
    pub note: Option<Note>,
    pub known: Option<bool>,
}

impl WareEdit {
    fn apply(self, ware: &mut Ware, kind: GearKind) -> Result {
        ware.effect = self.effect.or(std::mem::take(&mut ware.effect));
        records::course(&ware.name, &ware.effect)?;
        let old = Figures::of(&ware.kind);
        let figures = self.figures.or(old.kept_by(kind));
        // Figures count whole hearts, and a shield from a spreadsheet may have a part of one.
        if figures != old || kind != ware.kind.kind() {
            ware.kind = figures.to_gear_for(kind, &ware.effect)?;
        }
        (ware.price, ware.note) = (self.price.or(ware.price), self.note.or(ware.note.take()));
        ware.known = self.known.unwrap_or(ware.known);
        Ok(())
    }
}

fn note_saved(tx: &Tx, name: &Name, is_new: bool) {
    note_for_gms(tx, phrase!("prep-saved", name = name, new = is_new));
}

/// Creates the item, or changes the one of exactly that name. `guess` gives a new one's kind if the edit does not.
pub async fn define(tx: &Tx, name: Name, edit: WareEdit, guess: Option<GearKind>) -> Result<Stored<Ware>> {
    tx.require_gm()?;
    let known = records::ware(tx, &name).await?;
    let kind = edit.kind.or(known.as_ref().map(|ware| ware.kind.kind())).or(guess);
    let kind = kind.ok_or_else(|| refusal!("prep-kind-needed", name = &name))?;
    note_saved(tx, &name, known.is_none());
    let mut ware = known.unwrap_or_else(|| Ware::plain(name));
    edit.apply(&mut ware, kind)?;
    tx.put(None, ware).await
}

/// The same for one that is already found. Shops and foes follow its new name.
pub async fn revise(tx: &Tx, ware: &mut Stored<Ware>, name: Name, edit: WareEdit) -> Result {
    tx.require_gm()?;
    follow_ware(tx, &ware.name, Some(&name)).await?;
    let kind = ware.kind.kind();
    ware.name = name;
    edit.apply(ware, kind)?;
    note_saved(tx, &ware.name, false);
    tx.save(ware).await
}

/// With no new name it leaves the shops, and foes drop it as a plain item.
async fn follow_ware(tx: &Tx, old: &Name, new: Option<&Name>) -> Result {
    if new == Some(old) {
        return Ok(());
    }
    handouts::follow(tx, &Subject::item(old), new).await?;
    for mut shop in tx.list::<Shop>(None).await? {
        rename(&mut shop.shelves, |shelf| &mut shelf.item, old, new);
        tx.save(&mut shop).await?;
    }
    for mut npc in tx.list::<Npc>(None).await?.into_iter().filter(|npc| new.is_some() && !npc.drops.is_empty()) {
        rename(&mut npc.drops, |lot| &mut lot.name, old, new);
        tx.save(&mut npc).await?;
    }
    Ok(())
}

pub async fn delete<T: Record>(tx: &Tx, record: Stored<T>) -> Result<Phrase> {
    tx.require_gm()?;
    let Slot::Named(name) = record.slot() else { return Err(refusal!("record-gone")) };
    let name = &Name::new(name)?;
    if T::KIND == Ware::KIND {
        follow_ware(tx, name, None).await?;
    }
    tx.delete(record).await?;
    let news = phrase!("prep-deleted", name = name);
    note_for_gms(tx, news.clone());
    Ok(news)
}

/// A typed list, with each name as it stands `among` these.
fn among(typed: &str, most: u32, names: &[&Name], unknown: Phrase) -> Result<Vec<Lot>> {
    let known: HashSet<_> = names.iter().map(|name| fold(name)).collect();
    let mut found: Vec<Lot> = Vec::new();
    for Lot { name, count } in lots::read(typed, most, &|name| known.contains(&fold(name)))? {
        let find = |typed: &str| find_named(typed, names.iter().map(|name| (&***name, *name)));
        let singular = name.strip_suffix('s').filter(|_| count > 1).unwrap_or(&name);
        let known = if let Some(known) = find(&name)? { Some(known) } else { find(singular)? };
        let name = known.ok_or_else(|| Error::Refused(unknown.clone().with("name", &name)))?.clone();
        match found.iter_mut().find(|lot| lot.name == name) {
            Some(lot) => lot.count = (lot.count + count).min(most),
            None => found.push(Lot { name, count }),
        }
    }
    if found.is_empty() { Err(refusal!("text-blank")) } else { Ok(found) }
}

/// Prepared NPCs, from a typed list.
pub async fn typed_foes(view: &View, typed: &str) -> Result<Vec<Lot>> {
    view.require_gm()?;
    let npcs = view.list::<Npc>(None).await?;
    let names: Vec<_> = npcs.iter().filter(|npc| npc.scene.is_none()).map(|npc| &npc.name).collect();
    let foes = among(typed, MOST_FOES, &names, phrase!("npc-unknown"))?;
    let is_too_many = foes.iter().map(|lot| lot.count).sum::<u32>() > MOST_FOES;
    if is_too_many { Err(refusal!("scene-full", limit = MOST_FOES)) } else { Ok(foes) }
}

/// Items of the catalogue, from a typed list.
pub async fn typed_wares(view: &View, typed: &str) -> Result<Vec<Lot>> {
    view.require_gm()?;
    let names = records::ware_names(&view.own_lens()).await?;
    among(typed, Inventory::MAX_QUANTITY, &names.iter().collect::<Vec<_>>(), phrase!("ware-unknown"))
}

/// Creates it, or replaces `old`, or else the one of that name.
pub async fn set_encounter(
    tx: &Tx,
    old: Option<Stored<Encounter>>,
    name: Name,
    foes: &str,
) -> Result<Stored<Encounter>> {
    let encounter = Encounter { foes: typed_foes(tx, foes).await?, name };
    note_saved(tx, &encounter.name, old.is_none() && tx.find::<Encounter>(None, &encounter.name).await?.is_none());
    let Some(mut old) = old else { return tx.put(None, encounter).await };
    *old = encounter;
    tx.save(&mut old).await.map(|()| old)
}

/// The shop of exactly that name, which is created if there is none.
pub async fn shop(tx: &Tx, name: Name) -> Result<Stored<Shop>> {
    tx.require_gm()?;
    if let Some(shop) = tx.find(None, &name).await? {
        return Ok(shop);
    }
    note_saved(tx, &name, true);
    tx.insert(None, Shop::empty(name)).await
}

/// Puts these on its shelves, in place of those of the same items.
pub async fn stock(tx: &Tx, shop: &mut Stored<Shop>, shelves: Vec<Shelf>) -> Result {
    tx.require_gm()?;
    for shelf in shelves {
        // A starter becomes the table's own, so that the shop outlasts a change of language or of host.
        let ware = records::ware(tx, &shelf.item).await?.ok_or_else(|| refusal!("ware-unknown", name = &shelf.item))?;
        let shelf = Shelf { item: ware.name.clone(), ..shelf };
        tx.put(None, ware).await?;
        match shop.shelves.iter_mut().find(|old| old.item.is(&shelf.item)) {
            Some(old) => *old = shelf,
            None => shop.shelves.push(shelf),
        }
    }
    if shop.shelves.len() > Shop::MOST_SHELVES {
        return Err(refusal!("record-limit", limit = Shop::MOST_SHELVES));
    }
    note_saved(tx, &shop.name, false);
    tx.save(shop).await
}

/// In percent of an item's price.
pub async fn set_buyback(tx: &Tx, shop: &mut Stored<Shop>, rate: u32) -> Result {
    tx.require_gm()?;
    shop.buyback = Some(rate.min(Shop::MOST_BUYBACK));
    note_saved(tx, &shop.name, false);
    tx.save(shop).await
}

pub async fn unstock(tx: &Tx, shop: &mut Stored<Shop>, item: &str) -> Result {
    tx.require_gm()?;
    shop.shelves.retain(|shelf| !shelf.item.is(item));
    note_saved(tx, &shop.name, false);
    tx.save(shop).await
}

/// The table's own item of that name has just been used, and perhaps seen by every player.
pub async fn show_ware(tx: &Tx, name: &str) -> Result {
    let Some(mut ware) = tx.find::<Ware>(None, name).await? else { return Ok(()) };
    ware.known |= !tx.hearers().is_private();
    tx.save(&mut ware).await?;
    tx.mark_used(&ware).await
}

/// Gives a character these items of the catalogue, in one piece of news.
pub async fn hand_out(tx: &Tx, sheet: &mut Stored<Character>, lots: &[Lot]) -> Result<Phrase> {
    tx.require_gm()?;
    if lots.len() > MOST_HANDED {
        return Err(refusal!("prep-too-many-handed", limit = MOST_HANDED));
    }
    let (mut given, holder) = (Vec::new(), holder(&sheet.name));
    for Lot { name, count } in lots {
        let item = records::ware(tx, name).await?.ok_or_else(|| refusal!("ware-unknown", name = name))?.item(*count);
        given.push(describe(&item));
        stow(&mut sheet.items, item, holder.clone())?;
    }
    let news = phrase!("prep-handed", who = &sheet.name, items = given);
    let news = tx.publish(sheet, news).await?;
    for lot in lots {
        show_ware(tx, &lot.name).await?;
    }
    Ok(news)
}
