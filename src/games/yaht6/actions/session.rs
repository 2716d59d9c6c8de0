//! One evening of play. Its start gives back the once-per-evening uses.

use super::roll;
use crate::{
    games::yaht6::records::{self, GameSession, RecentChecks},
    rules::yaht6::character::Character,
    table::{Phrase, Result, Tx, Undo, phrase, refusal},
};

/// Gives the news, and the game session that was never ended, if there is one.
pub async fn start(tx: &Tx) -> Result<(Phrase, Option<GameSession>)> {
    tx.require_gm()?;
    let forgotten = tx.single(None).await?;
    for mut sheet in tx.list_all::<Character>().await? {
        sheet.refresh_uses();
        tx.save(&mut sheet).await?;
    }
    roll::end_scene(tx).await?;
    let mut settings = records::settings(tx).await?;
    settings.game_sessions = settings.game_sessions.saturating_add(1);
    let number = tx.put(None, settings).await?.game_sessions;
    tx.put(None, GameSession { number, since: tx.journal_position().await? }).await?;
    Ok((tx.announce(None, Undo::Gm, phrase!("session-started", number = number)), forgotten))
}

pub async fn end(tx: &Tx) -> Result<GameSession> {
    tx.require_gm()?;
    let session = tx.only::<GameSession>(None).await?.ok_or_else(|| refusal!("session-none"))?;
    let ended = GameSession { ..*session };
    tx.announce(None, Undo::Gm, phrase!("session-ended", number = ended.number));
    tx.delete(session).await?;
    tx.put(None, RecentChecks::default()).await?;
    roll::end_scene(tx).await?;
    Ok(ended)
}
