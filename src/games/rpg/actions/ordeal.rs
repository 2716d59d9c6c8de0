//! Following those in danger on one card, of which each place has one that is live.

use super::{
    cast,
    telling::{Account, Earlier, Telling},
};
use crate::{
    games::rpg::records::{CastMember, Need, Ordeal, Whom, phrases},
    rules::rpg::{character::Character, condition::State},
    table::{Id, Lens, Posted, RecordId, Result, Stored, Story, StoryLine, Tx, Undo, View},
};

/// Whether that sheet, once it is saved, is in a danger that calls for a card.
pub async fn is_called_for(tx: &Tx, sheet: &CastMember, with_secrets: bool) -> Result<bool> {
    let known: Character = if with_secrets { Character::clone(sheet) } else { tx.as_told(sheet.owner(), &**sheet) };
    let can_wait = |need: &Need| matches!(need, Need::Lift(State::Convalescent) | Need::NamePhobia);
    Ok(!sheet.needs(tx, &known, with_secrets).await?.iter().all(can_wait))
}

/// Tells the story on a card that follows these victims.
pub async fn open(tx: &Tx, story: Story, undo: Undo, victims: Vec<RecordId>) -> Result<Telling> {
    let is_private = !story.is_for_the_table();
    post(tx, Ordeal { lines: tx.note_story(story, undo), victims, is_private }).await
}

/// Where things stand for someone.
pub async fn follow(tx: &Tx, character: Option<&Whom>) -> Result<Telling> {
    let sheet = cast::acting(tx, character).await?;
    let is_private = sheet.is_in_reserve() || (tx.is_gm() && !phrases::secrets(&sheet).is_empty());
    post(tx, Ordeal { lines: Vec::new(), victims: vec![sheet.id()], is_private }).await
}

/// A public card takes over from the last one here, with whoever that one still followed.
async fn post(tx: &Tx, mut ordeal: Ordeal) -> Result<Telling> {
    let mut earlier = Vec::new();
    if let Some((id, card)) = live(&tx.table_lens()).await?.filter(|_| !ordeal.is_private) {
        let followed = tx.table_lens().get(id).await?.into_value().plights.into_iter();
        let others = followed.filter(|it| !it.needs.is_empty() && !ordeal.victims.contains(&it.victim));
        ordeal.victims.extend(others.map(|it| it.victim).collect::<Vec<_>>());
        earlier.push(Earlier { id, card, is_live: false });
    }
    let ordeal = tx.insert(None, ordeal).await?;
    Ok(Telling { earlier, ..telling(tx, ordeal).await? })
}

pub(super) async fn telling(view: &View, ordeal: Stored<Ordeal>) -> Result<Telling> {
    let read = |line: &StoryLine| line.seen_by(view.own_lens().reader());
    let own: Vec<_> = ordeal.lines.iter().filter_map(read).collect();
    let seen = if ordeal.is_private { view.own_lens() } else { view.table_lens() }.see(ordeal).await?;
    Ok(Telling { aside: if seen.lines == own { Vec::new() } else { own }, ..Account::Ordeal(Box::new(seen)).into() })
}

async fn live(table: &Lens) -> Result<Option<(Id<Ordeal>, Posted)>> {
    let last = table.last_card::<Ordeal>(None, &Ordeal::role_name(table.reader().spot())).await?;
    let Some((id, card)) = last else { return Ok(None) };
    Ok(table.try_get(id).await?.map(|_| (id, card)))
}

/// The cards to redraw, now that those sheets have changed elsewhere. With none, it may be any.
pub async fn outdated(tx: &Tx, sheets: Option<&[RecordId]>) -> Result<Vec<Earlier>> {
    let mut outdated = Vec::new();
    for table in tx.table_lenses() {
        let Some((id, card)) = live(&table).await? else { continue };
        let victims = tx.get(id).await?.into_value().victims;
        if sheets.is_none_or(|sheets| victims.iter().any(|victim| sheets.contains(victim))) {
            close_if_over(tx, &table, id).await?;
            outdated.push(Earlier { id, card, is_live: true });
        }
    }
    Ok(outdated)
}

pub(super) async fn close_if_over(tx: &Tx, table: &Lens, id: Id<Ordeal>) -> Result {
    let is_live = live(table).await?.is_some_and(|(live, _)| live == id);
    if is_live && table.get(id).await?.plights.iter().all(|it| it.needs.is_empty()) {
        tx.forget_card(None, &Ordeal::role_name(table.reader().spot())).await?;
    }
    Ok(())
}
