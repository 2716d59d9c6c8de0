//! What a fallen foe leaves, on the card of the blow that felled it.

use super::{
    blow::{leave_loot, pressed, trace},
    inventory::{describe, holder, stow},
    loot, prep,
};
use crate::{
    games::yaht6::records::{Blow, Body, Harm, Party, Remains},
    rules::yaht6::character::Character,
    table::{Audience, Id, Lens, Player, Result, Story, Tx, Undo, phrase, refusal},
    text::Key,
};

/// Lays out what that foe leaves, as a blow would have. A player who searches it throws its loot at once.
pub async fn search(tx: &Tx, id: Id<Remains>) -> Result<Id<Blow>> {
    tx.table_lens().try_get(id).await?.ok_or_else(|| refusal!("remains-gone"))?;
    let remains = tx.get(id).await?;
    let (foe, news) = (tx.get(remains.foe).await?, phrase!("remains-searched", who = &remains.name));
    let target = Party { name: Some(foe.name.to_string()), body: Body::Npc(foe.id()) };
    let mut blow = Blow { told: vec![news.clone()], ..Blow::of(Harm::Flat { target, hp: 0 }) };
    leave_loot(tx, &mut blow, &foe, None).await?;
    tx.delete(remains).await?;
    tx.note_story(Story::opening(news), Undo::Gm);
    let blow = tx.insert(None, blow).await?.id();
    if tx.active::<Character>(tx.me().id).await?.is_some() {
        throw_loot(tx, &tx.table_lens(), blow).await?;
    }
    Ok(blow)
}

/// The loot is the victor's; with no victor, it goes to the actor.
pub async fn throw_loot(tx: &Tx, card: &Lens, id: Id<Blow>) -> Result {
    let mut blow = pressed(tx, card, id).await?;
    let Some((dice, victor)) = blow.bounty.take() else { return Ok(()) };
    tx.save(&mut blow).await?;
    let victor = match victor {
        Some(victor) => tx.try_get(victor).await?,
        None => None,
    };
    let sheet = match victor {
        Some(victor) => victor,
        None => tx.active(tx.me().id).await?.ok_or_else(|| refusal!("blow-loot-needs-sheet"))?,
    };
    tx.require_owner(sheet.owner()).await?;
    let looter = Player { id: sheet.owner().unwrap_or(tx.me().id), name: sheet.name.to_string() };

    let audience = if blow.is_unseen() { Audience::Private } else { Audience::Table };
    blow.spoils = Some(loot::throw(tx, &looter, Some(sheet.clone()), dice, audience).await?.id());
    trace(tx, &mut blow, &sheet).await?;
    tx.save(&mut blow).await
}

/// Of those that its loot left.
pub async fn take_hearts(tx: &Tx, card: &Lens, id: Id<Blow>) -> Result {
    let mut blow = pressed(tx, card, id).await?;
    let Some(spoils) = blow.spoils else { return Ok(()) };
    let sheet = tx.sheet_of::<Character>(tx.me()).await?;
    tx.quote(&blow, false);
    loot::take_hearts(tx, spoils).await?;
    trace(tx, &mut blow, &sheet).await?;
    tx.save(&mut blow).await
}

/// The actor takes that dropped item, unless someone was quicker. A GM with no character takes it for whoever dealt
/// the blow.
pub async fn pick_up(tx: &Tx, card: &Lens, id: Id<Blow>, item: Key) -> Result<bool> {
    let mut blow = pressed(tx, card, id).await?;
    let Some(place) = blow.dropped.iter().position(|dropped| item.is(&dropped.name)) else { return Ok(false) };
    let (dealer, target) = blow.harm.parties();
    let victor = dealer.and_then(Party::character).or(target.character()).filter(|_| tx.is_gm());
    let mut sheet = match (tx.active::<Character>(tx.me().id).await?, victor) {
        (None, Some(victor)) => tx.get(victor).await?,
        _ => tx.sheet_of::<Character>(tx.me()).await?,
    };

    let (item, holder) = (blow.dropped.remove(place), holder(&sheet.name));
    let news = phrase!("blow-picked-up", who = &sheet.name, item = describe(&item));
    blow.told.push(news.clone());
    tx.save(&mut blow).await?;
    prep::show_ware(tx, &item.name).await?;
    let before = sheet.clone();
    stow(&mut sheet.items, item, holder)?;
    tx.save(&mut sheet).await?;
    trace(tx, &mut blow, &before).await?;
    tx.save(&mut blow).await?;
    let mut story = Story::default();
    story.say(sheet.owner(), news);
    tx.note_story(story, Undo::Actor);
    Ok(true)
}
