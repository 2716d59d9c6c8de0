//! Long work, kept off the one thread that serves everyone's clicks.

use std::{
    collections::BTreeMap,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use hashlink::LruCache;
use tokio::sync::{Mutex as Queue, OwnedMutexGuard, Semaphore};

use super::{Actor, Error, Place, Result};

pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Error::Fault(error.to_string()))?
}

/// Reads or writes a file off the async thread, a few at a time, since each is held whole in memory.
pub async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    static TURNS: Semaphore = Semaphore::const_new(2);
    let _turn = TURNS.acquire().await;
    off_thread(work).await
}

impl Actor {
    /// Held around [`in_turn`], it keeps a server's files to one turn, so that they never hold up another server's.
    pub async fn server_turn(&self) -> OwnedMutexGuard<()> {
        let server = match self.place {
            Place::Server { guild, .. } => guild.0,
            Place::Direct => self.player.id.0,
        };
        queue_of(server).lock_owned().await
    }
}

fn queue_of(server: i64) -> Arc<Queue<()>> {
    static QUEUES: Mutex<BTreeMap<i64, Weak<Queue<()>>>> = Mutex::new(BTreeMap::new());
    let mut queues = QUEUES.lock().unwrap_or_else(PoisonError::into_inner);
    queues.retain(|_, queue| queue.strong_count() > 0);
    let queue = queues.get(&server).and_then(Weak::upgrade).unwrap_or_default();
    queues.insert(server, Arc::downgrade(&queue));
    queue
}

/// Work that waits for its turn in a queue, unless it was done lately.
pub struct Memo<Q, A> {
    queue: &'static Semaphore,
    answers: Mutex<LruCache<Q, Arc<A>>>,
}

impl<Q: Hash + Eq + Send + 'static, A: Send + Sync + 'static> Memo<Q, A> {
    pub fn new(queue: &'static Semaphore, capacity: usize) -> Self {
        Self { queue, answers: Mutex::new(LruCache::new(capacity)) }
    }

    pub async fn get(&self, question: Q, work: fn(&Q) -> A) -> Result<Arc<A>> {
        if let Some(answer) = self.answers().get(&question) {
            return Ok(Arc::clone(answer));
        }
        let _turn = self.queue.acquire().await;
        // Someone ahead in the queue may have asked the same.
        if let Some(answer) = self.answers().get(&question) {
            return Ok(Arc::clone(answer));
        }
        let (answer, question) = off_thread(move || Ok((Arc::new(work(&question)), question))).await?;
        self.answers().insert(question, Arc::clone(&answer));
        Ok(answer)
    }

    fn answers(&self) -> MutexGuard<'_, LruCache<Q, Arc<A>>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[tokio::test]
    async fn a_servers_slow_files_leave_a_turn_for_the_others() {
        let gate = Arc::new(Mutex::new(()));
        let file = async |server, gate: Arc<Mutex<()>>| {
            let _turn = queue_of(server).lock_owned().await;
            in_turn(move || Ok(gate.lock().is_ok())).await.unwrap()
        };
        let (open, opened) = std::sync::mpsc::channel();
        let (held, is_held) = std::sync::mpsc::channel();
        let keeper = Arc::clone(&gate);
        std::thread::spawn(move || keeper.lock().map(|_closed| (held.send(()), opened.recv())).is_ok());
        is_held.recv().unwrap();

        let slow = futures::future::join_all([1; 5].map(|server| file(server, Arc::clone(&gate))));
        let other = async { file(2, Arc::default()).await && open.send(()).is_ok() };
        assert_eq!(futures::future::join(slow, other).await, (vec![true; 5], true));
    }

    #[tokio::test]
    async fn a_question_is_worked_out_once_until_it_is_the_oldest_of_too_many() {
        static QUEUE: Semaphore = Semaphore::const_new(1);
        static JOBS: AtomicUsize = AtomicUsize::new(0);
        let memo = Memo::new(&QUEUE, 2);
        let ask = async |question| *memo.get(question, |_| JOBS.fetch_add(1, Ordering::Relaxed)).await.unwrap();

        assert_eq!(futures::future::join_all(['a'; 20].map(ask)).await, [0; 20]);
        let mut jobs = Vec::new();
        for question in "bacab".chars() {
            jobs.push(ask(question).await);
        }
        assert_eq!(jobs, [1, 0, 2, 0, 3]);
    }
}
