//! Taking players aside, and bringing them back.

use crate::{
    campaign::records::Aside,
    table::{Audience, ChannelId, Entry, Player, Result, Stored, Tx, UserId, View, phrase},
};

async fn of(view: &View, channel: ChannelId, players: &[Player]) -> Result<Option<Stored<Aside>>> {
    let is_theirs = |aside: &Stored<Aside>| {
        aside.players.len() == players.len() && players.iter().all(|player| aside.players.contains(&player.id))
    };
    Ok(view.list::<Aside>(None).await?.into_iter().filter(|aside| aside.channel == channel).find(is_theirs))
}

/// The thread that exactly these players had in that channel, unless someone else has played there since.
pub async fn earlier_thread(view: &View, channel: ChannelId, players: &[Player]) -> Result<Option<ChannelId>> {
    view.require_gm()?;
    let Some(aside) = of(view, channel, players).await? else { return Ok(None) };
    let gms = view.gms().await?;
    let belongs = |user: &UserId| aside.players.contains(user) || gms.contains(user);
    Ok(view.company_in(aside.thread).await?.iter().all(belongs).then_some(aside.thread))
}

pub async fn open(tx: &Tx, channel: ChannelId, thread: ChannelId, players: &[Player]) -> Result<Stored<Aside>> {
    tx.require_gm()?;
    let next = tx.list::<Aside>(None).await?.pop().map_or(1, |last| last.number.saturating_add(1));
    let number = of(tx, channel, players).await?.map_or(next, |earlier| earlier.number);
    tx.bring_into(thread, tx.me().id).await?;
    for player in players {
        tx.bring_into(thread, player.id).await?;
        tx.note(Entry::new(Audience::Private, phrase!("aside-taken", who = player)).about(player.id));
    }
    let players = players.iter().map(|player| player.id).collect();
    tx.put(None, Aside { number, channel, thread, players, is_open: true }).await
}

/// What the rest of the action journals belongs to the aside's channel, wherever the GM stands.
pub async fn close(tx: &Tx, aside: &mut Stored<Aside>) -> Result {
    tx.require_gm()?;
    tx.speak_in(aside.channel);
    aside.is_open = false;
    tx.save(aside).await
}

/// Before the actor's data is erased.
pub async fn forget_actor(tx: &Tx) -> Result {
    for aside in tx.list::<Aside>(None).await?.into_iter().filter(|aside| aside.players.contains(&tx.me().id)) {
        tx.delete(aside).await?;
    }
    Ok(())
}
