//! Discord takes 50 calls a second made with a bot's token, and bans an address that keeps asking for more.

use std::{
    num::NonZeroU32,
    sync::{MutexGuard, PoisonError},
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

/// With the burst, 38 calls in any second at most.
const BETWEEN_CALLS: Duration = Duration::from_millis(30);
const BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// Longer, so that what can wait never uses the burst up.
const BETWEEN_LULLS: Duration = Duration::from_millis(35);

pub(super) struct Pace {
    /// Each limiter is locked by whoever is next, which makes a queue of the others.
    calls: Mutex<DefaultDirectRateLimiter>,
    lulls: Mutex<DefaultDirectRateLimiter>,
    held_until: std::sync::Mutex<Instant>,
}

impl Pace {
    pub fn new() -> Self {
        let every = |period| Quota::with_period(period).expect("a period is not zero");
        Self {
            calls: Mutex::new(RateLimiter::direct(every(BETWEEN_CALLS).allow_burst(BURST))),
            lulls: Mutex::new(RateLimiter::direct(every(BETWEEN_LULLS))),
            held_until: Instant::now().into(),
        }
    }

    /// Waits until one call may leave.
    pub async fn admit(&self) {
        let calls = self.calls.lock().await;
        self.wait_out_hold().await;
        calls.until_ready().await;
    }

    /// Waits until no call is waiting.
    pub async fn lull(&self) {
        let lulls = self.lulls.lock().await;
        lulls.until_ready().await;
        self.wait_out_hold().await;
        while self.calls.try_lock().is_err() {
            drop(self.calls.lock().await);
        }
    }

    /// Lets no call leave for that long.
    pub fn hold(&self, time: Duration) {
        let mut until = self.held_until();
        *until = (Instant::now() + time).max(*until);
    }

    async fn wait_out_hold(&self) {
        loop {
            let until = *self.held_until();
            if until <= Instant::now() {
                return;
            }
            sleep_until(until).await;
        }
    }

    fn held_until(&self) -> MutexGuard<'_, Instant> {
        self.held_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;

    #[tokio::test]
    async fn forty_calls_take_over_a_second_and_a_lull_comes_after_them_all() {
        let (pace, start) = (Pace::new(), Instant::now());
        let calls = join_all((0..40).map(|_| async {
            pace.admit().await;
            start.elapsed()
        }));
        let (calls, lull) = tokio::join!(biased; calls, async {
            pace.lull().await;
            start.elapsed()
        });
        let last = calls.into_iter().max().unwrap();
        assert!(last > Duration::from_secs(1) && lull >= last, "{last:?}, then {lull:?}");
    }

    #[tokio::test]
    async fn a_hold_stops_every_call() {
        let (pace, start, time) = (Pace::new(), Instant::now(), Duration::from_millis(100));
        pace.hold(time);
        pace.hold(Duration::ZERO);
        pace.admit().await;
        assert!(start.elapsed() >= time);
    }
}
