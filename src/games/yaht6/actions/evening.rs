//! What Yaht-6 adds to the start and the end of an evening.

use super::roll;
use crate::{
    games::yaht6::records::{self, RecentChecks, Settings, Stall},
    rules::yaht6::character::Character,
    table::{Id, Phrase, Posted, Result, Tx, phrase},
};

/// Gives back the once-per-evening uses.
pub async fn start(tx: &Tx, number: u32) -> Result<Phrase> {
    for mut sheet in tx.list_all::<Character>().await? {
        sheet.refresh_uses();
        tx.save(&mut sheet).await?;
    }
    roll::end_scene(tx).await?;
    tx.put(None, Settings { game_sessions: number, ..records::settings(tx).await? }).await?;
    Ok(phrase!("session-started", number = number))
}

/// Gives the shops that it closes, and their cards. Its scenes stay, since a fight may go on next time.
pub async fn end(tx: &Tx) -> Result<Vec<(Id<Stall>, Option<Posted>)>> {
    let mut closed = Vec::new();
    for stall in tx.grouped::<Stall>().await? {
        closed.push((stall.id(), tx.card_of(stall.opened_by).await?));
        tx.delete(stall).await?;
    }
    tx.put(None, RecentChecks::default()).await?;
    roll::end_scene(tx).await.map(|()| closed)
}
