//! A page's WebSocket: its requests come up, and the news goes down.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use futures::{StreamExt, stream::FuturesUnordered};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    deeds::{self, Deed, Outcome, PageId},
    feed::Feed,
    venue::Venue,
};
use crate::text::Language;

/// A page's next requests wait while this many are unanswered.
const IN_HAND: usize = 32;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Request {
    Open { language: Language },
    Reset { language: Language },
    Translate { language: Language },
    Act { user: PageId, deed: Deed },
    Dismiss { user: PageId, message: PageId },
}

pub async fn serve(venue: Arc<Venue>, mut socket: WebSocket) {
    let (mut changes, mut sittings) = (venue.discord.changes.subscribe(), venue.sitting.subscribe());
    let (mut feed, mut in_hand, mut reply) = (Feed::default(), FuturesUnordered::new(), None);
    loop {
        let sitting = *sittings.borrow_and_update();
        let news = feed.news(&venue.discord.lock(), sitting);
        // The news comes first, so that a reply names a message that the page already has.
        for frame in [news, reply.take()].into_iter().flatten() {
            if socket.send(Message::text(frame.to_string())).await.is_err() {
                return;
            }
        }
        tokio::select! {
            _ = changes.changed() => {}
            _ = sittings.changed() => {}
            Some(done) = in_hand.next() => reply = Result::ok(done),
            received = socket.recv(), if in_hand.len() < IN_HAND => match received {
                Some(Ok(Message::Text(text))) => {
                    // In a task, so that a reload does not leave a table half set.
                    let frame = serde_json::from_str(&text).unwrap_or_default();
                    in_hand.push(tokio::spawn(reply_to(Arc::clone(&venue), frame)));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

/// The reply carries the request's `ticket`.
async fn reply_to(venue: Arc<Venue>, frame: Value) -> Value {
    let done = |()| Outcome::Done;
    let outcome = match Request::deserialize(&frame) {
        Ok(Request::Open { language }) => venue.open(language).await.map(done),
        Ok(Request::Reset { language }) => venue.reset(language).await.map(done),
        Ok(Request::Translate { language }) => venue.translate(language).await.map(done),
        Ok(Request::Act { user, deed }) => venue.perform(user.0, deed).await,
        Ok(Request::Dismiss { user, message }) => {
            venue.discord.update(|world| deeds::dismiss(world, user.0, message.0));
            Ok(Outcome::Done)
        }
        Err(error) => Err(error.to_string()),
    };
    json!({"ticket": frame["ticket"], "outcome": outcome.unwrap_or_else(|cause| Outcome::Failed { cause })})
}
