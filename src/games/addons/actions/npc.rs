//! A GM's changes to NPCs. The table hears of no figure.

use crate::{
    campaign::{Request, Scene, requests},
    games::addons::records::{Attack, Npc, Settings},
    table::{Audience, Entry, Id, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::Key,
};

/// With no `id`, it enters the scene.
pub async fn write(tx: &Tx, id: Option<Id<Npc>>, npc: Npc) -> Result {
    tx.require_gm()?;
    tx.note(Entry::new(Audience::Gms, phrase!("addons-npc.written", name = &npc.name)).about(None).undo(Undo::Gm));
    let Some(id) = id else { return Scene::here(tx).await?.enter(tx, &npc, 1).await.map(drop) };
    let mut stored = tx.get(id).await?;
    *stored = Npc { calamities: stored.calamities.clone(), ..npc };
    tx.save(&mut stored).await
}

/// An NPC never rolls: its targets do.
pub async fn attack(tx: &Tx, attack: Attack, targets: Vec<Player>) -> Result<Stored<Request>> {
    let (what, how_hard) = attack.words(&Settings::of(tx).await?);
    requests::ask(tx, attack.terms(), what, how_hard, targets).await
}

pub async fn remove(tx: &Tx, id: Id<Npc>) -> Result<Phrase> {
    tx.require_gm()?;
    let npc = tx.get(id).await?;
    let news = tx.announce(None, Undo::Gm, phrase!("addons-npc.removed", name = &npc.name));
    tx.delete(npc).await.map(|()| news)
}

/// The `helpers` pay in turn, as far as their Pouvoir goes. With None, it has simply run its course.
pub async fn lift(tx: &Tx, id: Id<Npc>, name: Key, helpers: Option<Vec<Id<Npc>>>) -> Result<Phrase> {
    tx.require_gm()?;
    let mut npc = tx.get(id).await?;
    let place = npc.calamities.iter().position(|it| name.is(&it.name)).ok_or_else(|| refusal!("pick-unknown"))?;
    let calamity = npc.calamities.remove(place);
    if let Some(helpers) = helpers {
        let mut owed = npc.price_to_lift(&calamity).ok_or_else(|| refusal!("addons-npc.for-ever"))?;
        for helper in helpers.into_iter().filter(|helper| *helper != id) {
            let mut helper = tx.get(helper).await?;
            let paid = helper.pouvoir.min(owed.try_into().unwrap_or(u16::MAX));
            (helper.pouvoir, owed) = (helper.pouvoir - paid, owed - u32::from(paid));
            tx.save(&mut helper).await?;
        }
        if owed > 0 {
            return Err(refusal!("addons-npc.short", n = owed));
        }
    }
    tx.save(&mut npc).await?;
    Ok(tx.announce(None, Undo::Gm, phrase!("addons-npc.lifted", name = &npc.name, what = &calamity.name)))
}
