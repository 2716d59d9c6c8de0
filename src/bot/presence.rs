use std::{
    collections::{HashMap, HashSet},
    sync::{Mutex, PoisonError},
};

use tokio::sync::Notify;

use crate::store::GuildId;

/// The servers that the bot is in, as the gateway tells them. A shard lists all of its own when it
/// logs in, those in an outage included, which covers whatever happened while the bot was off.
#[derive(Default)]
pub struct Presence {
    by_shard: Mutex<HashMap<u32, HashSet<GuildId>>>,
    changed: Notify,
}

impl Presence {
    pub fn list(&self, shard: u32, guilds: HashSet<GuildId>) {
        self.by_shard.lock().unwrap_or_else(PoisonError::into_inner).insert(shard, guilds);
        self.changed.notify_one();
    }

    pub fn set(&self, shard: u32, guild: GuildId, is_present: bool) {
        let mut by_shard = self.by_shard.lock().unwrap_or_else(PoisonError::into_inner);
        if by_shard.get_mut(&shard).is_some_and(|own| if is_present { own.insert(guild) } else { own.remove(&guild) }) {
            self.changed.notify_one();
        }
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    /// None until every shard has listed its own.
    pub fn all(&self, shards: u32) -> Option<Vec<GuildId>> {
        let by_shard = self.by_shard.lock().unwrap_or_else(PoisonError::into_inner);
        (by_shard.len() == shards as usize).then(|| by_shard.values().flatten().copied().collect())
    }
}
