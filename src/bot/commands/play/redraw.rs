//! Keeps the boards up to date, apart from the actions that change them: it never delays or fails one.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::sleep;

use super::board::{self, Board, Shown, shown};
use crate::{
    store::TableId,
    table::{Actor, Result},
    ui::Services,
};

/// The least time between two redraws of a table's boards.
const PACE: Duration = Duration::from_secs(3);
/// After a failure that may pass, if Discord does not say how long to wait.
const AFTER_FAILURE: Duration = Duration::from_secs(10);
/// Then the board waits for the next change.
const ATTEMPTS: u32 = 20;

/// The tables whose boards are being redrawn, each with whoever has changed it since that began.
#[derive(Default)]
pub struct Redraws(Mutex<HashMap<TableId, Option<Actor>>>);

impl Redraws {
    /// The actor's action has committed at that table.
    pub fn request(self: &Arc<Self>, services: &Arc<Services>, table: TableId, actor: &Actor) {
        if self.tables().insert(table, Some(actor.clone())).is_none() {
            tokio::spawn(Arc::clone(self).run(Arc::clone(services), table));
        }
    }

    async fn run(self: Arc<Self>, services: Arc<Services>, table: TableId) {
        while let Some(actor) = self.next(table) {
            for _ in 0..ATTEMPTS {
                let outcome = redraw(&services, &actor).await;
                let retry = outcome.inspect_err(|error| tracing::warn!(%error, "a board could not be drawn"));
                let retry = retry.unwrap_or_default();
                sleep(retry.unwrap_or_default().max(PACE)).await;
                if retry.is_none() {
                    break;
                }
            }
        }
    }

    fn next(&self, table: TableId) -> Option<Actor> {
        let mut tables = self.tables();
        let actor = tables.remove(&table).flatten()?;
        tables.insert(table, None);
        Some(actor)
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<TableId, Option<Actor>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Says how long to wait before trying again, if an edit was put off.
async fn redraw(services: &Services, actor: &Actor) -> Result<Option<Duration>> {
    let Some(view) = services.tables.existing_view(actor).await? else { return Ok(None) };
    let boards: Vec<_> = view.list::<Board>(None).await?.iter().map(|board| (board.card, board.spot)).collect();
    drop(view);
    let mut retry = None;
    for (card, spot) in boards {
        // In the card's turn, so that this cannot overwrite a later Refresh.
        let _turn = services.locks.lock(card.message).await;
        let (board, text) = board::draw(&services.tables.view(actor).await?, spot).await?;
        if shown().get(&card.message).is_some_and(|known| *known == text || *known == Shown::OutOfReach) {
            continue;
        }
        let now = match services.edit_once(card, board).await {
            Ok(()) => text,
            Err(error) if error.may_pass() => {
                retry = retry.max(Some(error.retry_after().unwrap_or(AFTER_FAILURE)));
                // The edit may have gone through.
                Shown::Text(String::new())
            }
            Err(error) => {
                tracing::info!(%error, "a board is out of reach, until Refresh or /play");
                Shown::OutOfReach
            }
        };
        shown().insert(card.message, now);
    }
    Ok(retry)
}
