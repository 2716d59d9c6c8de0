//! The foes that a page of the story links to.

use super::{parts::told, sheet::SheetPage};
use crate::{
    campaign::unnumbered,
    games::{
        Prepared,
        rpg::{
            actions::fight,
            records::{Fight, Whom, seen},
        },
    },
    table::{Lens, RecordId, Result, Tx, phrase},
    ui::Next,
};

/// Each foe's sheet, and a way to fight them all if the name is their family's.
pub async fn named(lens: &Lens, name: &str) -> Result<Vec<Prepared>> {
    let mut foes = seen::foes(lens).await?;
    foes.retain(|foe| foe.is_of_family(name));
    let fight = foes.first().filter(|_| unnumbered(name) == name).map(|first| Prepared::Ready {
        icon: "⚔️",
        label: phrase!("story-link.start", name = unnumbered(&first.name)),
        id: first.id,
    });
    let sheets =
        foes.into_iter().map(|foe| Prepared::Page { icon: "👤", label: foe.name, page: SheetPage(foe.id).into() });
    Ok(fight.into_iter().chain(sheets).collect())
}

/// That foe's family starts a fight, or joins the one under way.
pub async fn bring_out(tx: &Tx, foe: RecordId) -> Result<Next> {
    let family = Whom::Named(unnumbered(&seen::by_id(&tx.own_lens(), foe).await?.name).to_owned());
    match tx.only::<Fight>(None).await? {
        Some(_) => told(tx, fight::join(tx, &[family]).await?),
        None => told(tx, fight::start(tx, &[family]).await?),
    }
}
