//! Starting and ending an evening of play. `party` is always as the whole table sees it.

use super::{effects, notes};
use crate::{
    campaign::records::{Evening, GameSession, Member, Notebook, PastMember, StoppingPoint},
    table::{Phrase, Result, Slot, Stored, Tx, Undo, View, phrase, refusal},
    text::{Line, Name},
    ui::limits,
};

/// Gives its number, which follows the `played` that its game knows of, and the evening that was never ended, if any.
/// Its caller tells the table.
pub async fn start(tx: &Tx, party: &[Member], played: u32) -> Result<(u32, Option<GameSession>)> {
    tx.require_gm()?;
    let forgotten = tx.single(None).await?;
    if let Some(session) = &forgotten {
        remember(tx, session, party, None).await?;
    }
    let last = tx.list::<Evening>(None).await?.pop().map_or(0, |evening| evening.number);
    let number = last.max(played).saturating_add(1);
    let outset = party.iter().filter_map(|member| Some((member.sheet, member.belongings.clone()?))).collect();
    tx.put(None, GameSession { number, since: tx.journal_position().await?, outset }).await?;
    Ok((number, forgotten))
}

pub async fn end(tx: &Tx, party: &[Member], story: Option<StoppingPoint>) -> Result<GameSession> {
    tx.require_gm()?;
    let session = tx.only::<GameSession>(None).await?.ok_or_else(|| refusal!("session-none"))?;
    let ended = GameSession::clone(&session);
    tx.announce(None, Undo::Gm, phrase!("session-ended", number = ended.number));
    remember(tx, &ended, party, story).await?;
    tx.delete(session).await.map(|()| ended)
}

async fn remember(tx: &Tx, session: &GameSession, party: &[Member], story: Option<StoppingPoint>) -> Result {
    let past = |member: &Member| {
        let state = member.hearts_and_rupees.is_none().then(|| tx.language().plain(member.state.clone()));
        Some(PastMember {
            name: Name::new(&member.player.name).ok()?,
            is_alive: member.is_alive,
            figures: member.hearts_and_rupees,
            state: state.and_then(|state| Line::new(&limits::clip(&state, 250)).ok()),
        })
    };
    let evening = Evening {
        number: session.number,
        ended_at: tx.now().try_into().unwrap_or(u32::MAX),
        story,
        party: party.iter().filter_map(past).take(Evening::MOST_LISTED).collect(),
        left_open: notes::texts(&tx.table_lens(), Notebook::Table)
            .await?
            .into_iter()
            .take(Evening::MOST_LISTED)
            .collect(),
    };
    effects::end_with_the_evening(tx).await?;
    tx.put(None, evening).await.map(drop)
}

/// For a GM.
pub async fn past(view: &View, number: u32) -> Result<Stored<Evening>> {
    view.require_gm()?;
    view.at(None, Slot::Numbered(number)).await?.ok_or_else(|| refusal!("chronicle-unknown", number = number))
}

/// Says, or corrects, where the story stopped that evening. There is no news if it was already so.
pub async fn tell(tx: &Tx, mut evening: Stored<Evening>, story: StoppingPoint) -> Result<Option<Phrase>> {
    let news = phrase!("chronicle-told", number = evening.number, story = &story);
    if evening.story.replace(story.clone()) == Some(story) {
        return Ok(None);
    }
    tx.save(&mut evening).await?;
    Ok(Some(tx.announce(None, Undo::Gm, news)))
}
