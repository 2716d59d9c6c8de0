//! The daily copy of the database. It needs nothing of Discord, so it goes on through an outage.

use std::{path::PathBuf, sync::Arc, time::Duration};

use tokio::time::sleep;

use super::router::Router;
use crate::store::Copies;

/// How soon a new day is noticed, and a copy that failed is tried again.
const EVERY: Duration = Duration::from_secs(3600);

pub async fn run(router: Arc<Router>, database: PathBuf, copies: Copies) {
    loop {
        let in_hand = router.in_hand.read().await;
        match copies.make_daily(&database).await {
            // Only now, since the old copies may be all that is left of a damaged database.
            Ok(()) => copies.remove_old(&database).unwrap_or_else(|error| {
                tracing::warn!(%error, "an old copy of the database could not be removed; check its folder's permissions");
            }),
            Err(error) => tracing::warn!(
                %error,
                "today's copy of the database is skipped, and will be tried again in an hour; \
                 free some space beside it, or run `yaht6 check`"
            ),
        }
        drop(in_hand);
        sleep(EVERY).await;
    }
}
