//! The GM's word on a blow of a fight. What the blow did is given back, then it lands as ruled.

use serde::{Deserialize, Serialize};

use super::{blow, fight, tools};
use crate::{
    games::yaht6::records::{self, Blow, Clash, Course, Fighter, Harm, Role, Trace},
    rules::yaht6::{
        character::{Gear, Item},
        health::Hp,
    },
    table::{Id, Result, Stored, Tx, phrase, refusal},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Ruling {
    /// With the damage of its sum.
    Lands,
    /// On that part of the foe, or on its body.
    On(Option<usize>),
    Deals(Hp),
    /// A blow that glanced off hurts whatever dealt it.
    Rebounds,
    Misses,
    /// Its dealer has their turn again.
    Undone,
}

/// False if the blow is no longer at that revision.
pub async fn rule(tx: &Tx, id: Id<Blow>, revision: u32, ruling: Ruling) -> Result<bool> {
    tx.require_gm()?;
    let blow = tx.get(id).await?;
    if blow.revision() != revision || !blow.is_in_fight {
        return Ok(false);
    }
    apply(tx, blow, ruling).await?;
    fight::turn_round(tx).await.map(|()| true)
}

/// The last first, as they were dealt on top of each other.
pub async fn undo_all(tx: &Tx, blows: &[Id<Blow>]) -> Result {
    tx.require_gm()?;
    for id in blows.iter().rev() {
        if let Some(blow) = tx.try_get(*id).await?.filter(|blow| !blow.is_undone()) {
            apply(tx, blow, Ruling::Undone).await?;
        }
    }
    Ok(())
}

async fn apply(tx: &Tx, mut blow: Stored<Blow>, ruling: Ruling) -> Result {
    let is_a_correction = !matches!(blow.course, Course::Held { .. }) && !matches!(ruling, Ruling::Rebounds);
    blow.waiting.clear();
    blow.told.truncate(1);
    blow.told.extend((is_a_correction && !matches!(ruling, Ruling::Undone)).then(|| phrase!("blow-corrected")));
    // Before any sheet, so that all which follows from a secret blow is secret.
    tx.quote(&blow, false);
    (blow.course, blow.decreed) = match ruling {
        Ruling::Lands | Ruling::On(_) => (Course::Lands, None),
        Ruling::Deals(hp) => (Course::Lands, Some(hp)),
        Ruling::Rebounds => (Course::Rebounds, None),
        Ruling::Misses => (Course::Missed, None),
        Ruling::Undone => (Course::Undone, None),
    };
    give_back(tx, &mut blow).await?;
    if let (Ruling::On(part), Harm::Physical { target, .. }) = (ruling, &mut blow.harm) {
        let foe = records::fighter(tx, target.party.body).await?.ok_or_else(|| refusal!("record-gone"))?;
        let Fighter::Npc(npc) = &foe else { return Err(refusal!("damage-part-of-player")) };
        *target = part.and_then(|place| npc.parts.get(place)).map_or_else(|| foe.bare(), |part| foe.at_part(part));
    }
    blow::resolve(tx, &mut blow).await?;
    blow.clash.into_iter().for_each(|clash| tx.follows_from(Id::<Clash>::from(clash)));
    tx.save(&mut blow).await
}

/// A heart that was given stays so, while the blow still lands.
async fn give_back(tx: &Tx, blow: &mut Blow) -> Result {
    let lands = matches!(blow.course, Course::Lands | Course::Rebounds);
    let is_kept = |trace: &Trace| lands && matches!(trace, Trace::Sheet(_, toll) if toll.is_a_heart_given());
    let traces: Vec<_> = blow.traces.extract_if(.., |trace| !is_kept(trace)).collect();
    for trace in traces.into_iter().rev() {
        match trace {
            Trace::Sheet(id, toll) => {
                let Some(mut sheet) = tx.try_get(id).await? else { continue };
                toll.give_back(&mut sheet);
                tx.save(&mut sheet).await?;
            }
            Trace::Foe(id, hp) => {
                let Some(mut foe) = tx.try_get(id).await? else { continue };
                foe.hearts.restore(hp);
                tx.save(&mut foe).await?;
            }
            Trace::Shield { bearer, was, broke: true, .. } => {
                let Some(mut sheet) = tx.try_get(bearer).await? else { continue };
                // One of a stack gives way to the next, which is whole.
                let quantity = 1 + sheet.items.named(&was.name).map_or(0, |left| left.quantity);
                sheet.items.take(&was.name, quantity - 1).ok();
                sheet.items.add(Item { quantity, ..was }).ok();
                tx.save(&mut sheet).await?;
            }
            Trace::Shield { bearer, was, lost, .. } => {
                let Some((mut keeper, name)) = tools::shield(tx, bearer, &was.name).await? else { continue };
                let Some(mut shield) = keeper.items().named(&name).cloned() else { continue };
                if let Gear::Shield { hearts, .. } = &mut shield.kind {
                    hearts.restore(lost);
                }
                keeper.items().replace(&name, shield).ok();
                keeper.save(tx).await?;
            }
        }
    }
    for role in [Role::Striker, Role::Target].into_iter().filter(|_| !lands) {
        blow.harm.side_mut(role).into_iter().for_each(|side| side.might.doubled = false);
    }
    (blow.felt, blow.secrets, blow.dropped) = Default::default();
    (blow.bounty, blow.dead, blow.spoils, blow.dealt, blow.glances) = (None, None, None, 0, false);
    Ok(())
}
