//! Each person keeps one panel in a channel: the one that a press opens takes the last one away.
//!
//! Only an interaction's token reaches a private message, for 15 minutes, so nothing here is worth storing. A panel
//! that is older, or was opened before a restart or by a command, stays and still works.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use tokio::time::Instant;

use super::rest::Request;
use crate::{
    store::{ChannelId, MessageId},
    table::UserId,
};

const PEOPLE: usize = 4096;

type Seat = (ChannelId, UserId);

pub(super) struct Panels(Mutex<LruCache<Seat, Panel>>);

/// A private message, as it was last drawn.
pub(super) struct Panel {
    pub message: MessageId,
    /// None while it must stay, as an open roll must.
    pub removal: Option<Removal>,
}

/// The request that deletes a private message, and until when Discord takes it.
pub(super) struct Removal {
    pub request: Request,
    pub until: Instant,
}

impl Panels {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(PEOPLE)))
    }

    /// A press on that message has opened or redrawn `panel`. Gives the request that deletes the one that it replaces.
    pub fn shown(&self, seat: Seat, pressed: MessageId, panel: Panel) -> Option<Request> {
        let mut panels = self.lock();
        let is_on_the_last = panels.get(&seat).is_some_and(|last| last.message == pressed);
        let is_redrawn = panel.message == pressed;
        // What a panel opens beside itself leaves it there, and redrawing any other message changes nothing.
        if is_redrawn != is_on_the_last {
            return None;
        }
        let removal = panels.insert(seat, panel).filter(|_| !is_redrawn)?.removal?;
        (Instant::now() < removal.until).then_some(removal.request)
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<Seat, Panel>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
