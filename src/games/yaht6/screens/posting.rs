//! Where blows and a fight's cards go, and which other cards are redrawn with them. Only the lowest says where the
//! fight stands, so no two contradict each other.

use super::{blow, fight};
use crate::{
    campaign,
    games::yaht6::records::{Blow, Clash, Phase, Roster},
    rules::yaht6::npc::Npc,
    table::{Id, Lens, RecordId, Result, Seen},
    ui::{Answer, Emojis, Reply, say},
};

/// A new card of the fight. It notifies whoever it waits for, and the one above it hands over.
pub async fn posted(lens: &Lens, emojis: &Emojis, id: Id<Clash>) -> Result<Reply> {
    let table = lens.for_table();
    let clash = table.get(id).await?;

    let targets = clash.sides.iter().filter(|side| side.phase == Phase::Awaited).map(|side| side.player.id);
    let awaited: Vec<_> = targets.chain(clash.blow.iter().flat_map(|blow| blow.awaited.clone())).collect();
    let card = fight::card(lens, emojis, id).await?.live(Clash::role(&table.reader().spot().group(), id));
    let mut card = card.notifying(awaited).to(Answer::Public);
    for above in Roster::seen(&table).await?.into_iter().flat_map(|roster| roster.recent).skip(1) {
        if table.try_get(above).await?.is_some() {
            card = refreshing(card, &table, emojis, above).await?;
            break;
        }
    }
    Ok(card)
}

/// The pressed card of the fight, and then the lowest.
pub async fn redrawn(lens: &Lens, emojis: &Emojis, id: Id<Clash>) -> Result<Reply> {
    with_lowest(fight::card(lens, emojis, id).await?.to(Answer::Redraw), lens, emojis, Some(id)).await
}

/// Has the lowest card redrawn after the reply, and that one if any.
pub async fn mending(mut reply: Reply, lens: &Lens, emojis: &Emojis, id: Option<Id<Clash>>) -> Result<Reply> {
    if let Some(id) = id {
        reply = refreshing(reply, lens, emojis, id).await?;
    }
    with_lowest(reply, lens, emojis, id).await
}

/// The lowest card says where the fight stands, so it follows what changed those records elsewhere.
pub async fn after_change(lens: &Lens, emojis: &Emojis, changed: &[RecordId]) -> Result<Reply> {
    let foes = campaign::foes::<Npc>(lens).await?;
    if foes.iter().all(|foe| foe.is_down && !changed.contains(&foe.id().raw())) {
        return Ok(Reply::silence());
    }
    with_lowest(Reply::silence(), lens, emojis, None).await
}

async fn with_lowest(reply: Reply, lens: &Lens, emojis: &Emojis, drawn: Option<Id<Clash>>) -> Result<Reply> {
    match Roster::seen(lens).await?.and_then(|roster| roster.lowest).filter(|lowest| Some(*lowest) != drawn) {
        Some(lowest) => refreshing(reply, lens, emojis, lowest).await,
        None => Ok(reply),
    }
}

async fn refreshing(reply: Reply, lens: &Lens, emojis: &Emojis, id: Id<Clash>) -> Result<Reply> {
    let Some(place) = lens.try_get(id).await?.and_then(|clash| clash.card) else { return Ok(reply) };
    let emojis = emojis.clone();
    Ok(reply.then_refresh(place, move |lens| async move { fight::card(&lens, &emojis, id).await }))
}

/// What the GM who dealt it reads, then what the table may.
pub async fn dealt(own: &Lens, emojis: &Emojis, id: Id<Blow>) -> Result<Reply> {
    Ok(blow::for_gm(&own.get(id).await?, own.language(), emojis).then_public(announced(own, emojis, id).await?))
}

/// What the table may read of it, if anything, as a new message that notifies whoever it waits for.
pub async fn announced(lens: &Lens, emojis: &Emojis, id: Id<Blow>) -> Result<Reply> {
    let table = lens.for_table();
    let Some(seen) = table.try_get(id).await? else { return Ok(Reply::silence()) };
    match seen.clash {
        Some(clash) => posted(lens, emojis, clash.into()).await,
        None => Ok(blow::card(&seen, table.language(), emojis).notifying(seen.awaited.clone())),
    }
}

/// The card that shows this blow, after a press on it.
pub async fn pressed(lens: &Lens, emojis: &Emojis, id: Id<Blow>) -> Result<Reply> {
    let seen = lens.get(id).await?;
    match seen.clash {
        Some(clash) => redrawn(lens, emojis, clash.into()).await,
        None => Ok(blow::card(&seen, lens.language(), emojis)),
    }
}

/// The same after a choice. An edit notifies nobody, so outside a fight whoever comes next is called in a new message.
pub async fn chosen(lens: &Lens, emojis: &Emojis, id: Id<Blow>) -> Result<Reply> {
    let (seen, language, reply) = (lens.get(id).await?, lens.for_table().language(), pressed(lens, emojis, id).await?);
    if seen.is_private {
        return Ok(reply.then_public(announced(lens, emojis, id).await?));
    }
    let call = Reply::text(say!(language, "blow-your-turn", gm = seen.chooser.is_none())).with_menu(language);
    let is_quiet = seen.awaited.is_empty() || seen.clash.is_some();
    Ok(if is_quiet { reply } else { reply.then_public(call.notifying(seen.awaited.clone())) })
}

/// The fight's cards lose the blows that are gone. What was picked up lies on the ground again, so its card comes back.
pub async fn after_undo(own: &Lens, emojis: &Emojis, restored: &[RecordId], mut reply: Reply) -> Result<Reply> {
    let roster = Roster::seen(own).await?;
    let (mut stale, lowest) = (Vec::new(), roster.as_ref().and_then(|roster| roster.lowest));
    for id in roster.into_iter().flat_map(|roster| roster.recent) {
        let is_bereft = |clash: &Seen<Clash>| clash.sides.iter().any(|side| side.is_undone);
        stale.extend(own.try_get(id).await?.filter(is_bereft).map(|_| id));
    }
    for id in restored {
        let Some(seen) = own.try_get::<Blow>((*id).into()).await? else { continue };
        if let Some(clash) = seen.clash {
            stale.push(clash.into());
        } else if !seen.dropped.is_empty() {
            let private = || blow::card(&seen, own.language(), emojis).to(Answer::Private);
            reply =
                reply.then_post(if seen.is_private { private() } else { announced(own, emojis, seen.id()).await? });
        }
    }
    stale.retain(|id| Some(*id) != lowest);
    for id in stale.into_iter().chain(lowest) {
        reply = refreshing(reply, own, emojis, id).await?;
    }
    Ok(reply)
}
