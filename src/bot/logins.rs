//! Discord allows 1000 logins (Identify) a day, and resets the token of a bot that makes more. It
//! says how many are left, so a restart loop can be slowed with nothing kept on disk.

use std::time::Duration;

use reqwest::Method;
use serenity::all::{BotGateway, SessionStartLimit};
use tokio::time::sleep;

use super::status::Status;
use crate::{
    table::{Error, Phrase, phrase},
    ui::rest::{Request, Rest, RestError},
};

/// serenity logs in at most every 5 s, so at most 60 times between two looks.
const WATCH_EVERY: Duration = Duration::from_secs(300);
/// A running bot stops when fewer are left.
const LAST_LOGINS: u64 = 100;
/// A start leaves this many, for the day's ordinary reconnections.
const RESERVE: u64 = 150;

/// Where to connect, once it is safe to.
pub async fn gateway(rest: &Rest) -> Result<BotGateway, RestError> {
    let gateway: BotGateway = ask(rest).await?;
    let pause: Duration = pause(&gateway.session_start_limit, gateway.shards.into());
    if !pause.is_zero() {
        let (left, seconds) = (gateway.session_start_limit.remaining, pause.as_secs_f64().ceil());
        tracing::warn!("the bot keeps restarting, and has {left} logins left today; it waits {seconds} s to connect");
        sleep(pause).await;
    }
    Ok(gateway)
}

/// Returns when reconnecting has become a loop, which only a new start can pace or mend.
pub async fn watch(rest: &Rest, status: &Status) -> Error {
    loop {
        sleep(WATCH_EVERY).await;
        // With no network, no login is spent.
        let Ok(gateway) = ask(rest).await else { continue };
        if let Some(reason) = reason_to_stop(&gateway, status.shards(), status.is_connected().await) {
            return Error::Refused(reason);
        }
    }
}

fn reason_to_stop(gateway: &BotGateway, shards: u32, is_connected: bool) -> Option<Phrase> {
    if gateway.session_start_limit.remaining < LAST_LOGINS {
        return Some(phrase!("stop-logins"));
    }
    (gateway.shards > shards && !is_connected).then(|| phrase!("stop-shards"))
}

async fn ask(rest: &Rest) -> Result<BotGateway, RestError> {
    rest.fetch(Request::new(Method::GET, "/gateway/bot")).await
}

/// None until half of the day's logins are gone. The others are spread over the time left.
fn pause(limit: &SessionStartLimit, shards: u64) -> Duration {
    if limit.remaining > limit.total / 2 {
        return Duration::ZERO;
    }
    let starts_left: u64 = limit.remaining.saturating_sub(RESERVE) / shards.max(1);
    Duration::from_millis(limit.reset_after / (starts_left + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_running_bot_stops_near_the_last_login_or_when_it_is_refused_for_want_of_shards() {
        let reason = |remaining: u64, wanted: u32, is_connected| {
            let limit =
                serde_json::json!({"total": 1000, "remaining": remaining, "reset_after": 1, "max_concurrency": 1});
            let gateway = serde_json::json!({"url": "", "shards": wanted, "session_start_limit": limit});
            reason_to_stop(&serde_json::from_value(gateway).unwrap(), 2, is_connected).map(|phrase| phrase.key)
        };
        assert_eq!([reason(100, 2, false), reason(100, 3, true)], [None, None]);
        assert_eq!(reason(99, 2, true).unwrap(), "stop-logins");
        assert_eq!(reason(900, 3, false).unwrap(), "stop-shards");
    }

    #[test]
    fn a_day_of_instant_restarts_leaves_the_reserve() {
        for shards in [1, 2, 16] {
            let day =
                serde_json::json!({"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1});
            let mut limit: SessionStartLimit = serde_json::from_value(day).unwrap();
            let mut prompt_starts = 0;
            loop {
                let pause = pause(&limit, shards).as_millis() as u64;
                if pause >= limit.reset_after {
                    break;
                }
                prompt_starts += u64::from(pause == 0);
                limit.reset_after -= pause;
                limit.remaining -= shards;
            }
            assert!(limit.remaining >= RESERVE);
            assert_eq!(prompt_starts, 500_u64.div_ceil(shards));
        }
    }
}
