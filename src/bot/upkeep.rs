//! Housekeeping: pruning, and erasing the servers that removed the bot long enough ago.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::router::Router;
use crate::{
    store::{
        Database, GuildId, offstage,
        upkeep::{self, DAY, servers},
    },
    table::{Tables, UPLOAD},
};

const EVERY: Duration = Duration::from_secs(3600);

/// Also makes a round whenever the bot logs in, joins a server or leaves one.
pub async fn run(router: Arc<Router>, retention_days: u32) {
    let (status, Router { services, presence, in_hand, .. }) = (router.status(), &*router);
    loop {
        let _ = timeout(EVERY, presence.changed()).await;
        // A bot that is cut off may have been invited back without knowing.
        if !status.is_connected() {
            continue;
        }
        let Some(present) = presence.all(status.shards()) else { continue };
        status.servers.set(present.len().try_into().unwrap_or(i64::MAX));
        let _in_hand = in_hand.read().await;
        if let Err(error) = round(&services.tables.database, &present, retention_days).await {
            tracing::warn!(%error, "upkeep failed, and will be tried again in an hour");
        }
    }
}

async fn round(database: &Database, present: &[GuildId], retention_days: u32) -> sqlx::Result<()> {
    let now = Tables::now();
    let mut step = database.write().await?;
    servers::roll_call(&mut step, present, now).await?;
    while let Some(guild) = servers::erase_one_left_by(&mut step, now - i64::from(retention_days) * DAY).await? {
        step.commit().await?;
        offstage::sweep(database).await?;
        tracing::info!(guild = %guild.0, "erased the data of a server that removed the bot");
        step = database.write().await?;
    }
    // A file that nobody confirmed holds players' data that they cannot erase.
    upkeep::expire(&mut step, UPLOAD, now - DAY).await?;
    step.commit().await?;
    offstage::sweep(database).await?;
    let pruned = upkeep::prune(database, now).await?;
    tracing::debug!(pruned, "upkeep done");
    Ok(())
}
