//! An effect's ticks count as harm to an NPC. A character has no hit points, so theirs are only told.

use futures::{FutureExt, future::BoxFuture};

use crate::{
    campaign::{Bearer, Felt, Figures, Tick, Vitals},
    games::addons::records::Npc,
    table::{Result, Tx, phrase},
};

pub struct Harm;

impl Vitals for Harm {
    fn tick<'a>(&self, tx: &'a Tx, bearer: &'a Bearer, tick: Tick, times: u32) -> BoxFuture<'a, Result<Option<Felt>>> {
        async move {
            let Bearer::Foe { name, .. } = bearer else { return Ok(Some(Felt { times, ..Felt::default() })) };
            let Some(mut npc) = tx.find::<Npc>(None, name).await?.filter(|npc| !npc.is_down()) else { return Ok(None) };
            let times = npc.endurance.map_or(times, |most| tick.to_empty((most - npc.harm).into(), times));
            let total = tick.total(times).try_into().unwrap_or(u16::MAX);
            npc.harm = if tick.heals { npc.harm.saturating_sub(total) } else { npc.harm.saturating_add(total) };
            let fall = npc.is_down().then(|| phrase!("effect-fells", who = name));
            tx.save(&mut npc).await.map(|()| Some(Felt { times, fall, ..Felt::default() }))
        }
        .boxed()
    }
}
