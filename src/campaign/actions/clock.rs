//! Advancing and setting the clock. All of it is a GM's, and gives a `Story` for its caller to tell.

use super::passing::{self, Vitals};
use crate::{
    campaign::records::{Clock, Deadline, Reminder, Reminders, Span},
    table::{Phrase, Result, Secrecy, Story, Tx, View, phrase, refusal},
    text::Key,
};

/// As it stands, or as it would start.
pub async fn read(view: &View) -> Result<Clock> {
    view.require_gm()?;
    Ok(view.single(None).await?.unwrap_or_default())
}

/// Applies all that falls due on the way.
pub async fn advance(tx: &Tx, vitals: Option<&dyn Vitals>, span: Span) -> Result<Story> {
    let mut clock = read(tx).await?;
    let (from, to, mut story) = (clock.now, clock.now.after(span)?, Story::default());
    clock.now = to;
    story
        .say(None, phrase!("clock-advanced", span = span, now = clock.now.face()))
        .masked(clock.is_hidden, None)
        .made_in(tx.actor().spot().outside().channel());
    if let Some(deadline) = clock.deadline.as_ref().filter(|deadline| from < deadline.at) {
        story.say(None, deadline.seen_from(to)).masked(clock.is_hidden || deadline.is_hidden, None);
    }
    let reminders = tx.single::<Reminders>(None).await?.unwrap_or_default().all;
    for reminder in reminders.iter().filter(|reminder| from < reminder.at && reminder.at <= to) {
        story.say(None, reminder.line()).masked(true, None);
    }
    story.append(passing::time(tx, vitals, span).await?);
    if let Some(vitals) = vitals {
        story.append(tx.apart(Secrecy::Open, vitals.time_passes(tx, span)).await?);
    }
    tx.put(None, clock).await.map(|_| story)
}

/// Nothing falls due. The table hears of a new hour, or that the clock is now in its sight.
pub async fn set(tx: &Tx, clock: Clock) -> Result<Story> {
    tx.require_gm()?;
    let (before, mut story) = (tx.single::<Clock>(None).await?, Story::default());
    if before.as_ref() != Some(&clock) {
        let is_news = !clock.is_hidden && before.is_none_or(|before| before.is_hidden || before.now != clock.now);
        story.say(None, phrase!("clock-set", now = clock.now.face())).masked(!is_news, None);
    }
    tx.put(None, clock).await.map(|_| story)
}

/// Back to its start. Sheets, effects, the deadline and reminders stay as they are.
pub async fn wind_back(tx: &Tx) -> Result<Story> {
    let (mut clock, mut story) = (read(tx).await?, Story::default());
    if clock.now == clock.start {
        return Err(refusal!("clock-at-start"));
    }
    clock.now = clock.start;
    story.say(None, phrase!("clock-wound-back", now = clock.now.face())).masked(clock.is_hidden, None);
    tx.put(None, clock).await.map(|_| story)
}

pub async fn set_deadline(tx: &Tx, deadline: Option<Deadline>) -> Result<Story> {
    let (mut clock, mut story) = (read(tx).await?, Story::default());
    let before = std::mem::replace(&mut clock.deadline, deadline);
    let news = match (&before, &clock.deadline) {
        (before, Some(new)) if before.as_ref() != Some(new) => (new.seen_from(clock.now), new.is_hidden),
        (Some(old), None) => (phrase!("deadline-lifted", name = old.title()), old.is_hidden),
        _ => return Ok(story),
    };
    story.say(None, news.0).masked(clock.is_hidden || news.1, None);
    tx.put(None, clock).await.map(|_| story)
}

pub async fn remind(tx: &Tx, reminder: Reminder) -> Result<Story> {
    tx.require_gm()?;
    let mut reminders = tx.single::<Reminders>(None).await?.unwrap_or_default();
    if reminders.all.len() >= Reminders::MOST {
        return Err(refusal!("reminder-limit", limit = Reminders::MOST));
    } else if reminders.all.iter().any(|known| known.key() == reminder.key()) {
        return Err(refusal!("notebook-known"));
    }
    let story = for_gms(phrase!("reminder-set", at = reminder.at, text = &reminder.text));
    reminders.all.insert(reminders.all.partition_point(|earlier| earlier.at <= reminder.at), reminder);
    tx.put(None, reminders).await.map(|_| story)
}

pub async fn drop_reminder(tx: &Tx, key: Key) -> Result<Story> {
    tx.require_gm()?;
    let mut reminders = tx.single::<Reminders>(None).await?.unwrap_or_default();
    let place = reminders.all.iter().position(|reminder| reminder.key() == key);
    let dropped = reminders.all.remove(place.ok_or_else(|| refusal!("record-gone"))?);
    tx.put(None, reminders).await.map(|_| for_gms(phrase!("reminder-dropped", text = &dropped.text)))
}

fn for_gms(news: Phrase) -> Story {
    let mut story = Story::default();
    story.say(None, news).masked(true, None);
    story
}
