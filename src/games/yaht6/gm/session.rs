//! One evening of play: its start gives back the once-per-evening uses, and its end is a recap.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{
        kind, roll,
        state::{self},
        wording,
    },
    rules::yaht6::character::Character,
    table::{Arg, Entry, Kind, Phrase, Record, Result, Slot, Stored, Undo, UserId, View, phrase, refusal},
    text::Language,
    ui::{Answer, Command, Context, Reply, plain, say},
};

/// The game session under way.
#[derive(Serialize, Deserialize)]
struct GameSession {
    number: u32,
    /// Where the journal stood when it began.
    since: i64,
}

impl Record for GameSession {
    const KIND: Kind = kind("game-session");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

pub fn commands() -> Vec<Command> {
    vec![start(), end()]
}

/// One that was never ended gets its recap first, so forgetting costs nothing.
#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            tx.require_gm()?;
            let forgotten = match tx.single::<GameSession>(None).await? {
                Some(previous) => Some(recap(&tx, language, &previous).await?),
                None => None,
            };
            for mut sheet in tx.list_all::<Character>().await? {
                sheet.refresh_uses();
                tx.save(&mut sheet).await?;
            }
            roll::end_scene(&tx).await?;
            let mut settings = state::settings(&tx).await?;
            settings.game_sessions = settings.game_sessions.saturating_add(1);
            let number = tx.put(None, settings).await?.game_sessions;
            tx.put(None, GameSession { number, since: tx.journal_position().await? }).await?;
            let news = phrase!("session-started", number = number);
            tx.note(Entry::public(news.clone()).about(None).undo(Undo::Gm));
            let opening = Reply::text(language.say(news));
            Ok(match forgotten {
                Some(recap) => recap.then_public(opening),
                None => opening,
            })
        })
        .await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            tx.require_gm()?;
            let session: Stored<GameSession> = tx.only(None).await?.ok_or_else(|| refusal!("session-none"))?;
            let recap = recap(&tx, language, &session).await?;
            tx.note(Entry::public(phrase!("session-ended", number = session.number)).about(None).undo(Undo::Gm));
            tx.delete(session).await?;
            roll::end_scene(&tx).await?;
            Ok(recap)
        })
        .await
}

/// It counts only what the whole table saw, and was not undone.
async fn recap(view: &View, language: Language, session: &GameSession) -> Result<Reply> {
    let counted = view.counted_since(session.since).await?;
    let counts_of = |user: Option<UserId>| -> Vec<Phrase> {
        counted.iter().filter(|(subject, _)| *subject == user).map(|(_, count)| count.clone()).collect()
    };
    let sheets: Vec<Stored<Character>> = view.all_active().await?;
    let mut lines = Vec::new();
    for seat in view.seats().await? {
        let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(seat.player.id));
        let counts = counts_of(Some(seat.player.id));
        if let Some(sheet) = sheet {
            lines.push(say!(
                language,
                "session-character",
                name = &sheet.name,
                alive = sheet.is_alive(),
                hearts = wording::hearts(sheet.hearts),
                rupees = sheet.rupees
            ));
        } else if !counts.is_empty() {
            lines.push(say!(language, "session-player", player = &seat.player));
        }
        lines.extend((!counts.is_empty()).then(|| language.say(Arg::from(counts))));
    }
    let shared = counts_of(None);
    lines.extend((!shared.is_empty()).then(|| say!(language, "session-table", counts = shared)));
    if lines.is_empty() {
        lines.push(say!(language, "session-quiet"));
    }
    Ok(super::in_full(plain!(language, "session-recap", number = session.number), &lines))
}
