//! Slowing a user who floods the bot, and nobody else.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use crate::table::UserId;

/// A whole burst is earned back in this time.
const WINDOW: Duration = Duration::from_secs(8);
/// Short enough to answer with no deferral.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);

pub struct Throttle {
    /// What one action costs; nothing when there is no limit.
    cost: Duration,
    /// When each user's past actions will have been paid for.
    debts: Mutex<HashMap<UserId, Instant>>,
}

impl Throttle {
    pub fn new(burst: u32) -> Self {
        Self { cost: WINDOW.checked_div(burst).unwrap_or_default(), debts: Mutex::default() }
    }

    /// How long this action must wait; or None if too many already do, and it is refused.
    pub fn delay(&self, user: UserId, now: Instant) -> Option<Duration> {
        let mut debts = self.debts.lock().unwrap_or_else(PoisonError::into_inner);
        if debts.len() == debts.capacity() {
            debts.retain(|_, paid| *paid > now);
        }
        let paid = debts.entry(user).or_insert(now);
        let later = now.max(*paid) + self.cost;
        let wait = later.saturating_duration_since(now + WINDOW);
        (wait <= LONGEST_WAIT).then(|| {
            *paid = later;
            wait
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_then_actions_wait_then_they_are_refused_until_it_is_earned_back() {
        let (throttle, now) = (Throttle::new(40), Instant::now());
        let waits = |now| -> Vec<_> { (0..60).map_while(|_| throttle.delay(UserId(1), now)).collect() };
        let expected: Vec<_> = [0; 40].into_iter().chain(1..=7).map(|n| Duration::from_millis(200 * n)).collect();
        assert_eq!(waits(now), expected);
        assert_eq!(throttle.delay(UserId(2), now), Some(Duration::ZERO));
        assert_eq!(waits(now + WINDOW + LONGEST_WAIT), expected);
    }

    #[test]
    fn users_who_have_paid_are_forgotten() {
        let (throttle, now) = (Throttle::new(40), Instant::now());
        for user in 0..10_000 {
            throttle.delay(UserId(user.into()), now + Duration::from_secs(1) * user);
        }
        assert!(throttle.debts.lock().unwrap().capacity() < 10);
    }
}
