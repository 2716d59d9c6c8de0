//! One queue for each card that is being pressed. A click acts, draws and sends in its turn, so the
//! last drawing to reach Discord is the latest. A drawing that has to wait does so out of turn, and is
//! dropped if a later one is made.

use std::{
    collections::HashMap,
    sync::{
        Arc, PoisonError, Weak,
        atomic::{AtomicU64, Ordering},
    },
};

use tokio::sync::{Mutex, MutexGuard, OwnedMutexGuard};

use crate::store::MessageId;

#[derive(Default)]
pub(super) struct CardLocks(std::sync::Mutex<HashMap<MessageId, Weak<Queue>>>);

#[derive(Default)]
struct Queue {
    turn: Arc<Mutex<()>>,
    drafts: AtomicU64,
}

pub(super) struct Turn {
    _held: OwnedMutexGuard<()>,
    _queue: Arc<Queue>,
}

/// One drawing's rank among those of its card.
pub(super) struct Draft {
    queue: Arc<Queue>,
    number: u64,
}

impl CardLocks {
    pub async fn lock(&self, card: MessageId) -> Turn {
        let queue = self.queue(card);
        Turn { _held: Arc::clone(&queue.turn).lock_owned().await, _queue: queue }
    }

    /// Notes that the card has been drawn anew, in the caller's turn.
    pub fn draft(&self, card: MessageId) -> Draft {
        let queue = self.queue(card);
        Draft { number: queue.drafts.fetch_add(1, Ordering::Relaxed) + 1, queue }
    }

    fn queue(&self, card: MessageId) -> Arc<Queue> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Rather than grow, drop the queues in which nobody waits.
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        let queue = queues.get(&card).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(card, Arc::downgrade(&queue));
        queue
    }
}

impl Draft {
    pub fn is_latest(&self) -> bool {
        self.queue.drafts.load(Ordering::Relaxed) == self.number
    }

    /// The card's turn if it is free. If not, None once it has come round.
    pub async fn turn_at_once(&self) -> Option<MutexGuard<'_, ()>> {
        let turn = self.queue.turn.try_lock().ok();
        if turn.is_none() {
            drop(self.queue.turn.lock().await);
        }
        turn
    }
}
