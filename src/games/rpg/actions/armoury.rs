//! The table's own weapons and armour.

use super::{cast, sheet::require_in_range};
use crate::{
    games::rpg::records::{phrases, seen},
    rules::rpg::house::HouseGear,
    table::{Error, Phrase, Record, Result, Story, Tx, Undo, phrase, refusal},
};

/// Adds it, or changes the one of that name, and every sheet that carries it.
pub async fn define(tx: &Tx, mut piece: HouseGear) -> Result<Phrase> {
    tx.require_gm()?;
    piece.validate().map_err(|error| Error::Refused(error.why))?;
    let mut carriers = seen::known(&tx.own_lens()).await?;
    carriers.retain(|each| each.figures.as_ref().is_some_and(|sheet| sheet.house_piece(&piece.name).is_some()));
    for mut sheet in cast::load_all(tx, carriers).await? {
        sheet.carry_house(piece.clone());
        require_in_range(&sheet)?;
        sheet.save(tx).await?;
    }
    let news = phrase!("rpg-gear-defined", what = phrases::piece(&piece.gear(), std::slice::from_ref(&piece)));
    tx.put(None, piece).await?;
    // As a story, since it says nothing of the sheets that it changes, which may be closed.
    tx.note_story(Story::opening(news.clone()), Undo::Gm);
    Ok(news)
}

/// Whoever carries it keeps it.
pub async fn remove(tx: &Tx, name: &str) -> Result<Phrase> {
    tx.require_gm()?;
    let piece = tx.find::<HouseGear>(None, name).await?.ok_or_else(|| refusal!("rpg-unknown-gear", typed = name))?;
    let news = tx.announce(None, Undo::Gm, phrase!("rpg-gear-removed", name = &piece.name));
    tx.delete(piece).await.map(|()| news)
}
