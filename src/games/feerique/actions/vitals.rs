//! An effect's ticks count in Essence, and nothing soaks them.

use futures::{FutureExt, future::BoxFuture};

use super::harm::drop_out;
use crate::{
    campaign::{Bearer, Felt, Tick, Vitals},
    games::feerique::records::Task,
    rules::feerique::{Character, MAX_ESSENCE, Status},
    table::{Result, Tx, phrase},
};

pub struct Essence;

impl Vitals for Essence {
    fn tick<'a>(&self, tx: &'a Tx, bearer: &'a Bearer, tick: Tick, times: u32) -> BoxFuture<'a, Result<Option<Felt>>> {
        let apply = move |essence: &mut u16, most: u16| {
            let times = tick.to_empty((*essence).into(), times);
            let total = tick.total(times).try_into().unwrap_or(u16::MAX);
            let healed = essence.saturating_add(total).min(most.max(*essence));
            *essence = if tick.heals { healed } else { essence.saturating_sub(total) };
            Felt { times, health: Some(phrase!("feerique-panel.essence", n = *essence)), ..Felt::default() }
        };
        async move {
            match bearer {
                Bearer::Character { player, name } => {
                    let Some(mut sheet) = tx.find::<Character>(Some(*player), name).await? else { return Ok(None) };
                    let (before, mut felt) = (sheet.essence, apply(&mut sheet.essence, MAX_ESSENCE));
                    tx.save(&mut sheet).await?;
                    felt.events.extend(drop_out(tx, &sheet, before).await?.map(|alert| alert.news));
                    felt.health =
                        Some(phrase!("feerique-panel.essence", n = tx.as_told(sheet.owner(), &*sheet).essence));
                    Ok(Some(felt))
                }
                Bearer::Foe { name, .. } => {
                    let Some(mut foe) = tx.find::<Task>(None, name).await? else { return Ok(None) };
                    let most = foe.initial_obstruction;
                    let mut felt = apply(&mut foe.progress.obstruction, most);
                    if foe.progress.obstruction == 0 {
                        (foe.progress.status, felt.fall) = (Status::Done, Some(phrase!("effect-fells", who = name)));
                    }
                    tx.save(&mut foe).await.map(|()| Some(felt))
                }
                Bearer::Table => Ok(None),
            }
        }
        .boxed()
    }
}
