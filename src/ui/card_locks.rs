//! One queue for each card that is being pressed. A click acts, draws and sends in its turn, so the
//! last drawing to reach Discord is the latest.

use std::{
    collections::HashMap,
    sync::{Arc, PoisonError, Weak},
};

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::store::MessageId;

#[derive(Default)]
pub struct CardLocks(std::sync::Mutex<HashMap<MessageId, Weak<Mutex<()>>>>);

impl CardLocks {
    pub async fn lock(&self, card: MessageId) -> OwnedMutexGuard<()> {
        let queue = {
            let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            // Rather than grow, drop the queues in which nobody waits.
            if queues.len() == queues.capacity() {
                queues.retain(|_, queue| queue.strong_count() > 0);
            }
            let queue = queues.get(&card).and_then(Weak::upgrade).unwrap_or_default();
            queues.insert(card, Arc::downgrade(&queue));
            queue
        };
        queue.lock_owned().await
    }
}
