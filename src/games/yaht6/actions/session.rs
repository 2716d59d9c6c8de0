//! One evening of play. Its start gives back the once-per-evening uses.

use super::roll;
use crate::{
    games::yaht6::records::{self, Evening, GameSession, Notebook, RecentChecks, Stall, Story},
    rules::yaht6::character::Character,
    table::{Phrase, Result, Slot, Stored, Tx, Undo, View, phrase, refusal},
};

/// Gives the news, and the game session that was never ended, if there is one.
pub async fn start(tx: &Tx) -> Result<(Phrase, Option<GameSession>)> {
    tx.require_gm()?;
    tx.set_secret(Some(false));
    let forgotten = tx.single(None).await?;
    if let Some(session) = &forgotten {
        remember(tx, session, None).await?;
    }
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

/// Its shops close. Its scenes stay, since a fight may go on next time.
pub async fn end(tx: &Tx, story: Option<Story>) -> Result<GameSession> {
    tx.require_gm()?;
    let session = tx.only::<GameSession>(None).await?.ok_or_else(|| refusal!("session-none"))?;
    let ended = GameSession { ..*session };
    tx.announce(None, Undo::Gm, phrase!("session-ended", number = ended.number));
    remember(tx, &ended, story).await?;
    tx.delete(session).await?;
    for stall in tx.grouped::<Stall>().await? {
        tx.delete(stall).await?;
    }
    tx.put(None, RecentChecks::default()).await?;
    roll::end_scene(tx).await?;
    Ok(ended)
}

async fn remember(tx: &Tx, session: &GameSession, story: Option<Story>) -> Result {
    let notes = records::notes(tx, Notebook::Table).await?;
    let evening = Evening {
        number: session.number,
        ended_at: tx.now().try_into().unwrap_or(u32::MAX),
        story,
        party: records::members(tx).await?.into_iter().take(Evening::MOST_LISTED).collect(),
        left_open: notes.iter().take(Evening::MOST_LISTED).map(|note| note.text.clone()).collect(),
    };
    tx.put(None, evening).await.map(drop)
}

/// For a GM.
pub async fn past(view: &View, number: u32) -> Result<Stored<Evening>> {
    view.require_gm()?;
    view.at(None, Slot::Numbered(number)).await?.ok_or_else(|| refusal!("chronicle-unknown", number = number))
}

/// Says, or corrects, where the story stopped that evening. There is no news if it was already so.
pub async fn tell(tx: &Tx, number: u32, story: Story) -> Result<Option<Phrase>> {
    let mut evening = past(tx, number).await?;
    let news = phrase!("chronicle-told", number = number, story = &story);
    if evening.story.replace(story.clone()) == Some(story) {
        return Ok(None);
    }
    tx.save(&mut evening).await?;
    Ok(Some(tx.announce(None, Undo::Gm, news)))
}
