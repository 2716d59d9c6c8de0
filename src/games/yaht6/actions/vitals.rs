//! What an effect's ticks do to a bar of hearts. No armour or vulnerability changes them.

use futures::{FutureExt, future::BoxFuture};

use super::{
    bag,
    health::{as_told, hearts_as_told},
    wording,
};
use crate::{
    campaign::{Bearer, Felt, Figures, Stage, Tick, Vitals},
    games::yaht6::records::Remains,
    rules::yaht6::{character::Character, health::Fate, npc::Npc},
    table::{Result, Slot, Stored, Tx, UserId, phrase},
};

pub struct Hearts;

impl Vitals for Hearts {
    fn tick<'a>(&self, tx: &'a Tx, bearer: &'a Bearer, tick: Tick, times: u32) -> BoxFuture<'a, Result<Option<Felt>>> {
        async move {
            match bearer {
                Bearer::Character { player, name } => {
                    let sheet = tx.find::<Character>(Some(*player), name).await?;
                    let Some(sheet) = sheet.filter(|sheet| sheet.is_alive()) else { return Ok(None) };
                    on_character(tx, *player, sheet, tick, times).await.map(Some)
                }
                Bearer::Foe { scene, name } => {
                    let foe = tx.at::<Npc>(None, Slot::Grouped(scene, name)).await?;
                    let Some(foe) = foe.filter(|foe| !foe.hearts.is_empty()) else { return Ok(None) };
                    on_foe(tx, foe, tick, times).await.map(Some)
                }
                Bearer::Table => Ok(None),
            }
        }
        .boxed()
    }
}

async fn on_character(tx: &Tx, player: UserId, mut sheet: Stored<Character>, tick: Tick, times: u32) -> Result<Felt> {
    let mut felt = Felt::default();
    // An outcast is never healed, and so nothing is told.
    if tick.heals && sheet.heal(tick.total(times)).is_ok() {
        felt.times = times;
    }
    // The bar empties at most once a turn, and the poison goes on after a fairy has filled it.
    while !tick.heals && felt.times < times && sheet.is_alive() {
        let ticks = tick.to_empty(sheet.hearts.hp(), times - felt.times).max(1);
        felt.times += ticks;
        if sheet.needs_fairy(tick.total(ticks)) {
            bag::lend_fairy(tx, player, &mut sheet).await?;
        }
        match sheet.hurt(tick.total(ticks)) {
            Fate::Stands => {}
            Fate::SavedByFairy => felt.events.push(phrase!("blow-fairy")),
            Fate::SpentLife => felt.events.push(phrase!("blow-life-spent-unsaid")),
            Fate::Died => felt.fall = Some(phrase!("blow-death", who = &sheet.name)),
        }
    }
    tx.save(&mut sheet).await?;
    if as_told(tx, &sheet).await?.is_some() {
        felt.health = Some(hearts_as_told(tx, &sheet).await?);
    }
    Ok(felt)
}

async fn on_foe(tx: &Tx, mut foe: Stored<Npc>, tick: Tick, times: u32) -> Result<Felt> {
    let times = tick.to_empty(foe.hearts.hp(), times);
    if tick.heals {
        foe.hearts.restore(tick.total(times));
    } else {
        foe.hearts.lose(tick.total(times));
    }
    tx.save(&mut foe).await?;
    if let Stage::In(place) = foe.stage()
        && foe.hearts.is_empty()
        && (foe.loot_dice > 0 || !foe.drops.is_empty())
    {
        tx.put(None, Remains { foe: foe.id(), name: foe.name.clone(), place }).await?;
    }
    let fall = foe.hearts.is_empty().then(|| phrase!("blow-npc-falls", who = &foe.name));
    Ok(Felt { times, health: Some(wording::hearts(foe.hearts)), events: Vec::new(), fall })
}
