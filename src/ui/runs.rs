//! A run of small changes by one person gets one public message, edited, while it is the bot's latest there.
//! A restart only starts a new message.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use hashlink::LruCache;

use crate::{
    store::ChannelId,
    table::{Posted, UserId},
};

/// By then the table's talk has pushed the message out of sight.
const LONGEST_GAP: Duration = Duration::from_secs(120);
/// In characters: what a phone shows at once.
const LONGEST_TEXT: usize = 1000;
const CHANNELS: usize = 1024;

pub(super) struct Runs(Mutex<LruCache<ChannelId, Run>>);

struct Run {
    user: UserId,
    card: Posted,
    text: String,
    at: Instant,
}

impl Runs {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(CHANNELS)))
    }

    pub fn start(&self, user: UserId, card: Posted, text: String) {
        self.lock().insert(card.channel, Run { user, card, text, at: Instant::now() });
    }

    /// The message to edit and its whole new text, if this line belongs to the channel's run.
    pub fn extend(&self, channel: ChannelId, user: UserId, line: &str) -> Option<(Posted, String)> {
        let mut runs = self.lock();
        let run = runs.get_mut(&channel).filter(|run| run.user == user && run.at.elapsed() < LONGEST_GAP)?;
        let text = Some(format!("{}\n{line}", run.text)).filter(|text| text.chars().count() <= LONGEST_TEXT)?;
        (run.text, run.at) = (text.clone(), Instant::now());
        Some((run.card, text))
    }

    pub fn end(&self, channel: ChannelId) {
        self.lock().remove(&channel);
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<ChannelId, Run>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
