//! What a handler does elsewhere than in its own channel, with the bot's token: private threads, and posts in them.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::ChannelType;

use super::Call;
use crate::{
    table::{ChannelId, Posted, UserId},
    ui::{
        Reply, limits,
        rest::{Request, RestError},
    },
};

type Outcome<T = ()> = Result<T, RestError>;

const NAME: usize = 100;
/// Of silence, before Discord takes a thread off the list of channels.
const ARCHIVE_MINUTES: u32 = 1440;

#[derive(Deserialize)]
struct Thread {
    id: ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<ChannelId>,
    #[serde(default)]
    thread_metadata: Metadata,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    locked: bool,
}

impl Call {
    /// Nobody but the bot and the server's moderators can bring anyone into it.
    pub async fn open_thread(&self, parent: ChannelId, name: &str) -> Outcome<ChannelId> {
        let body = json!({
            "name": limits::clip(name, NAME), "type": ChannelType::PrivateThread,
            "invitable": false, "auto_archive_duration": ARCHIVE_MINUTES,
        });
        let request = Request::new(Method::POST, &format!("/channels/{}/threads", parent.0)).json(body).at_most_once();
        self.services.rest.fetch::<Thread>(request).await.map(|thread| thread.id)
    }

    /// Whether that is still a private thread of that channel in which the bot may post. A post wakes an archived one.
    pub async fn can_use_thread(&self, parent: ChannelId, thread: ChannelId) -> Outcome<bool> {
        match self.services.rest.fetch::<Thread>(Request::new(Method::GET, &format!("/channels/{}", thread.0))).await {
            Ok(it) => {
                Ok(it.kind == ChannelType::PrivateThread && it.parent_id == Some(parent) && !it.thread_metadata.locked)
            }
            Err(error) if error.is_not_found() || error.is_forbidden() => Ok(false),
            Err(error) => Err(error),
        }
    }

    pub async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Outcome {
        let path = format!("/channels/{}/thread-members/{}", thread.0, user.0.cast_unsigned());
        self.services.rest.send(Request::new(Method::PUT, &path)).await.map(drop)
    }

    /// A public message. It comes after the interaction's answer.
    pub async fn post_in(&self, channel: ChannelId, reply: Reply) -> Outcome<Posted> {
        self.services.runs.end(channel);
        let (reply, summons) = reply.with_summons();
        let posted = self.courier.post_elsewhere(channel, &reply.into_message().await).await?;
        if let Some(summons) = summons {
            self.courier.post_elsewhere(channel, &summons.into_message().await).await?;
        }
        Ok(posted)
    }
}
