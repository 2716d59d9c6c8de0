//! Discord allows 1000 logins (Identify) a day, and resets the token of a bot that makes more. It
//! says how many are left, so a loop of restarts or of dropped sessions is slowed with nothing kept on disk.

use std::{sync::Arc, time::Duration};

use reqwest::Method;
use serenity::all::{BotGateway, SessionStartLimit};
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::{Instant, sleep, sleep_until},
};

use crate::ui::rest::{Request, Rest, RestError};

/// Discord's least time between two logins. It doubles after each that led nowhere, up to about five minutes.
const GAP: Duration = Duration::from_secs(5);
const DOUBLINGS: u32 = 6;
/// Never spent, in case another program shares the token.
const RESERVE: u64 = 150;

pub struct Logins {
    rest: Rest,
    gateway: BotGateway,
    latest: Arc<Mutex<Option<Instant>>>,
}

/// The right to log in now. Other shards wait while it is held.
pub struct Login(OwnedMutexGuard<Option<Instant>>);

impl Login {
    pub fn spend(mut self) {
        *self.0 = Some(Instant::now());
    }
}

impl Logins {
    pub async fn new(rest: Rest) -> Result<Self, RestError> {
        Ok(Self { gateway: ask(&rest).await?, rest, latest: Arc::default() })
    }

    pub fn gateway_url(&self) -> &str {
        &self.gateway.url
    }

    /// How many Discord asks for.
    pub fn shards(&self) -> u32 {
        self.gateway.shards
    }

    /// `wasted` counts the shard's logins since it was last connected.
    pub async fn wait(&self, wasted: u32) -> Result<Login, RestError> {
        let latest = Arc::clone(&self.latest).lock_owned().await;
        let limit = match *latest {
            Some(at) => {
                sleep_until(at + GAP * 2_u32.pow(wasted.saturating_sub(1).min(DOUBLINGS))).await;
                ask(&self.rest).await?.session_start_limit
            }
            None => self.gateway.session_start_limit.clone(),
        };
        let pause = pause(&limit);
        if !pause.is_zero() {
            let (left, seconds) = (limit.remaining, pause.as_secs_f64().ceil());
            tracing::warn!(
                "the bot keeps reconnecting, and has {left} logins left today; it waits {seconds} s to connect"
            );
            sleep(pause).await;
        }
        Ok(Login(latest))
    }
}

pub async fn ask(rest: &Rest) -> Result<BotGateway, RestError> {
    rest.fetch(Request::new(Method::GET, "/gateway/bot").urgent()).await
}

/// Whether half of the day's logins are gone.
pub fn are_scarce(limit: &SessionStartLimit) -> bool {
    limit.remaining <= limit.total / 2
}

/// None until logins are scarce. The others are spread over the time left.
fn pause(limit: &SessionStartLimit) -> Duration {
    if !are_scarce(limit) {
        return Duration::ZERO;
    }
    Duration::from_millis(limit.reset_after / (limit.remaining.saturating_sub(RESERVE) + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_instant_logins_leaves_the_reserve() {
        let day =
            serde_json::json!({"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1});
        let mut limit: SessionStartLimit = serde_json::from_value(day).unwrap();
        let mut prompt = 0;
        loop {
            let pause = pause(&limit).as_millis() as u64;
            if pause >= limit.reset_after {
                break;
            }
            prompt += u64::from(pause == 0);
            limit.reset_after -= pause;
            limit.remaining -= 1;
        }
        assert_eq!((limit.remaining, prompt), (RESERVE, 500));
    }
}
