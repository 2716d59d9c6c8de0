//! The bot answers in a private thread, but its own token has no access there until someone mentions it.
//! A GM is told so once, or once more after a restart.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use reqwest::Method;

use super::rest::{Request, Rest, RestError};
use crate::store::ChannelId;

const NO_ACCESS: u32 = 50001;
const THREADS: usize = 4096;

pub(super) struct ShutThreads(Mutex<LruCache<ChannelId, Knowledge>>);

#[derive(PartialEq)]
enum Knowledge {
    Suspected,
    Told,
}

impl ShutThreads {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(THREADS)))
    }

    pub fn suspect(&self, thread: ChannelId) {
        let mut known = self.lock();
        if !known.contains_key(&thread) {
            known.insert(thread, Knowledge::Suspected);
        }
    }

    /// Learns from a call that failed there.
    pub fn note(&self, channel: ChannelId, error: &RestError) {
        if error.is(NO_ACCESS) {
            self.suspect(channel);
        }
    }

    pub fn is_suspected(&self, thread: ChannelId) -> bool {
        self.lock().get(&thread) == Some(&Knowledge::Suspected)
    }

    /// True once, if the thread is still shut: the caller then tells a GM.
    pub async fn confirm(&self, rest: &Rest, thread: ChannelId) -> bool {
        if self.lock().insert(thread, Knowledge::Told) == Some(Knowledge::Told) {
            return false;
        }
        let look = rest.send(Request::new(Method::GET, &format!("/channels/{}", thread.0))).await;
        let is_shut = look.is_err_and(|error| error.is(NO_ACCESS));
        if !is_shut {
            self.lock().remove(&thread);
        }
        is_shut
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<ChannelId, Knowledge>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
