//! A character's sheet, and its buttons.

mod card;
mod lettering;
mod picture;

use serde::{Deserialize, Serialize};

use self::card::{SheetPage, Tab};
use super::{
    character::{change, inventory, traits},
    state,
};
use crate::{
    rules::yaht6::character::{Character, Item},
    table::{Id, Phrase, Result, Stored, View},
    text::{Language, Name},
    ui::{Answer, Button, Call, Press, Reply},
};

pub const COLOUR: u32 = 0x6d_4f_c2;

pub async fn show(view: &View, language: Language, id: Id<Character>) -> Result<Reply> {
    draw(view, language, &view.get(id).await?, Tab::Front, 0).await
}

async fn draw(view: &View, language: Language, sheet: &Stored<Character>, tab: Tab, page: usize) -> Result<Reply> {
    let standing = state::standing(view, sheet.owner().unwrap_or(view.me().id)).await?;
    Ok(SheetPage { language, sheet, standing: &standing, catalogue: &traits::catalogue(view).await? }.draw(tab, page))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SheetButton {
    Open(Id<Character>, Tab),
    Turn(Id<Character>, Tab, usize),
    /// This game session's use of the perk or flaw with that [`fingerprint`].
    Spend(Id<Character>, u32),
    /// The menu of that page of items. Each value is a [`handle`].
    Handle(Id<Character>, usize),
}

/// Stands for a name that a button's id has no room for (FNV-1a).
fn fingerprint(name: &Name) -> u32 {
    name.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Names the item as it was drawn, so that picking it twice acts once.
fn handle(item: &Item) -> String {
    format!("{} {} {}", item.quantity, item.equipped, item.name)
}

impl Button for SheetButton {
    const SCOPE: &'static str = "sheet";
}

impl Press for SheetButton {
    async fn press(self, call: &Call) -> Result {
        let (id, tab, page) = match self {
            Self::Open(id, tab) => (id, tab, 0),
            Self::Turn(id, tab, page) => (id, tab, page),
            Self::Spend(id, _) => (id, Tab::Front, 0),
            Self::Handle(id, page) => (id, Tab::Items, page),
        };
        if matches!(self, Self::Open(..) | Self::Turn(..)) {
            return call
                .show(Answer::Redraw, |view, language| async move {
                    draw(&view, language, &view.get(id).await?, tab, page).await
                })
                .await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            let mut sheet = tx.get(id).await?;
            tx.require_owner(sheet.owner()).await?;
            let news = match self {
                Self::Spend(_, mark) => spend(&tx, &mut sheet, mark).await?,
                _ => use_item(&mut sheet, call.values())?,
            };
            let Some(news) = news else { return draw(&tx, language, &sheet, tab, page).await };
            let told = change::publish(&tx, &mut sheet, news).await?;
            Ok(draw(&tx, language, &sheet, tab, page).await?.then_public(told))
        })
        .await
    }
}

async fn spend(view: &View, sheet: &mut Character, mark: u32) -> Result<Option<Phrase>> {
    let unused = sheet.all_traits().find(|(_, held)| fingerprint(&held.id) == mark && !held.used);
    let Some(id) = unused.map(|(_, held)| held.id.clone()) else { return Ok(None) };
    traits::spend(view, &traits::catalogue(view).await?, sheet, &id).map(Some)
}

fn use_item(sheet: &mut Character, picked: &[String]) -> Result<Option<Phrase>> {
    let Some(item) = sheet.items.iter().find(|item| picked.contains(&handle(item))).cloned() else { return Ok(None) };
    Ok(Some(match item.kind.remedy() {
        Some(_) => inventory::consume(sheet, &item)?,
        None => inventory::equip_item(sheet, &item, !item.equipped)?,
    }))
}
