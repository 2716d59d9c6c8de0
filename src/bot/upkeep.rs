//! Housekeeping: pruning, and erasing the servers that removed the bot long enough ago.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use serenity::all::ShardId;
use tokio::{sync::Notify, time::timeout};

use super::{commands::Upload, router::Shared};
use crate::{
    store::{
        Database, GuildId, Transaction,
        upkeep::{self, DAY, servers},
    },
    table::{Record, Tables},
};

const EVERY: Duration = Duration::from_secs(3600);

/// The servers that the bot is in, as the gateway tells them. A shard lists all of its own when it
/// logs in, those in an outage included, which covers whatever happened while the bot was off.
#[derive(Default)]
pub struct Presence {
    by_shard: Mutex<HashMap<ShardId, HashSet<GuildId>>>,
    changed: Notify,
}

impl Presence {
    pub fn list(&self, shard: ShardId, guilds: HashSet<GuildId>) {
        self.by_shard.lock().unwrap_or_else(PoisonError::into_inner).insert(shard, guilds);
        self.changed.notify_one();
    }

    pub fn set(&self, shard: ShardId, guild: GuildId, is_present: bool) {
        let mut by_shard = self.by_shard.lock().unwrap_or_else(PoisonError::into_inner);
        if by_shard.get_mut(&shard).is_some_and(|own| if is_present { own.insert(guild) } else { own.remove(&guild) }) {
            self.changed.notify_one();
        }
    }

    /// None until every shard has listed its own.
    fn all(&self, shards: u32) -> Option<Vec<GuildId>> {
        let by_shard = self.by_shard.lock().unwrap_or_else(PoisonError::into_inner);
        (by_shard.len() == shards as usize).then(|| by_shard.values().flatten().copied().collect())
    }
}

/// Also makes a round whenever the bot logs in, joins a server or leaves one.
pub async fn run(shared: Arc<Shared>, retention_days: u32) {
    let Shared { host, status, presence, in_hand } = &*shared;
    loop {
        let _ = timeout(EVERY, presence.changed.notified()).await;
        // A bot that is cut off may have been invited back without knowing.
        if !status.is_connected().await {
            continue;
        }
        let Some(present) = presence.all(status.shards()) else { continue };
        status.servers.set(present.len().try_into().unwrap_or(i64::MAX));
        let _in_hand = in_hand.read().await;
        if let Err(error) = round(&host.tables.database, &present, retention_days).await {
            tracing::warn!(%error, "upkeep failed, and will be tried again in an hour");
        }
    }
}

async fn round(database: &Database, present: &[GuildId], retention_days: u32) -> sqlx::Result<()> {
    let now: i64 = Tables::now();
    let mut step: Transaction = database.write().await?;
    servers::roll_call(&mut step, present, now).await?;
    while let Some(guild) = servers::erase_one_left_by(&mut step, now - i64::from(retention_days) * DAY).await? {
        step.commit().await?;
        tracing::info!(guild = %guild.0, "erased the data of a server that removed the bot");
        step = database.write().await?;
    }
    // A file that nobody confirmed holds players' data that they cannot erase.
    upkeep::expire(&mut step, Upload::KIND, now - DAY).await?;
    step.commit().await?;
    let pruned: u64 = upkeep::prune(database, now).await?;
    tracing::debug!(pruned, "upkeep done");
    Ok(())
}
