//! What a page of the story reaches of the preparation.

use super::PreparedWare;
use crate::{
    games::{
        Prepared,
        yaht6::{
            actions::{scene, shop},
            pages::foe::FoePage,
            records::{Encounter, Shop, Ware},
            screens,
        },
    },
    rules::yaht6::npc::Npc,
    table::{Lens, RecordId, Result, Tx, phrase},
    ui::{Input, Next},
};

pub async fn named(lens: &Lens, name: &str) -> Result<Vec<Prepared>> {
    let encounter = lens.find::<Encounter>(None, name).await?.map(|it| Prepared::Ready {
        icon: "⚔️",
        label: phrase!("story-link.start", name = &it.name),
        id: it.id().raw(),
    });
    let shop = lens.find::<Shop>(None, name).await?.map(|it| Prepared::Ready {
        icon: "🛒",
        label: phrase!("story-link.open", name = &it.name),
        id: it.id().raw(),
    });
    let npc = lens.find::<Npc>(None, name).await?;
    let npc = npc.map(|it| Prepared::Page { icon: "👤", label: it.name.clone(), page: FoePage(it.id()).into() });
    let ware = lens.find::<Ware>(None, name).await?;
    let ware =
        ware.map(|it| Prepared::Page { icon: "🎒", label: it.item.name.clone(), page: PreparedWare(it.id()).into() });
    Ok([encounter, shop, npc, ware].into_iter().flatten().collect())
}

pub async fn bring_out(tx: &Tx, input: &Input, thing: RecordId) -> Result<Next> {
    if let Some(encounter) = tx.try_get::<Encounter>(thing.into()).await? {
        let entrance = scene::start(tx, &encounter).await?;
        return Ok(Next::stay().post(screens::posting::posted(&tx.own_lens(), input.emojis(), entrance).await?));
    }
    let stall = shop::open(tx, &tx.get(thing.into()).await?).await?;
    Ok(Next::stay().post(screens::shop::card(&tx.table_lens(), stall.id(), 0).await?))
}
