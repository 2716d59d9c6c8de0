//! Keeps the boards up to date, apart from the actions that change them: it never delays or fails one.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::{Instant, sleep};

use super::board::{self, Board, Showing, shown};
use crate::{
    store::{MessageId, TableId, boards, upkeep::DAY},
    table::{Actor, Player, Posted, Record, Result, Spot, refusal},
    text::Language,
    ui::{Services, rest::RestError},
};

/// The least time between two redraws of a table's boards.
const PACE: Duration = Duration::from_secs(3);
/// The pause after a failure doubles up to this, unless Discord says how long to wait.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Then the board waits for the next change.
const ATTEMPTS: u32 = 20;

/// The tables whose boards are being redrawn, each with whoever has changed it since the last round.
#[derive(Default)]
pub struct Redraws(Mutex<HashMap<TableId, Option<Actor>>>);

/// A table's boards that Discord has not let through.
type Setbacks = HashMap<MessageId, Setback>;

struct Setback {
    failures: u32,
    until: Instant,
}

impl Redraws {
    /// The actor's action has committed at that table.
    pub fn request(self: &Arc<Self>, services: &Arc<Services>, table: TableId, actor: &Actor) {
        let mut tables = self.tables();
        if let Some(change) = tables.get_mut(&table) {
            *change = Some(actor.clone());
        } else {
            tables.insert(table, None);
            tokio::spawn(Arc::clone(self).run(Arc::clone(services), table, actor.clone()));
        }
    }

    /// Redraws the boards of the last day of play, since some may have been waiting when the bot stopped.
    pub async fn catch_up(self: Arc<Self>, services: Arc<Services>) {
        let played =
            async { boards::last_played(&mut *services.tables.database.read().await?, Board::KIND, DAY).await };
        let played = played.await.inspect_err(|error| tracing::warn!(%error, "the boards could not be listed"));
        for boards::Address { table, place, user } in played.unwrap_or_default() {
            // One at a time, so that tables in play do not queue behind them all.
            services.rest.lull().await;
            let onlooker = Actor {
                player: Player { id: user, name: String::new() },
                language: Language::English,
                place,
                private_thread: None,
                is_in_group_dm: false,
                manages_server: false,
                manages_channels: false,
            };
            self.request(&services, table, &onlooker);
        }
    }

    async fn run(self: Arc<Self>, services: Arc<Services>, table: TableId, mut actor: Actor) {
        let (mut setbacks, mut has_changed) = (Setbacks::new(), true);
        loop {
            if (has_changed || setbacks.values().any(Setback::is_over))
                && let Err(error) = round(&services, &actor, &mut setbacks).await
            {
                tracing::warn!(%error, "a board could not be drawn");
                setbacks.clear();
            }
            sleep(PACE).await;
            let mut tables = self.tables();
            let change = tables.insert(table, None).flatten();
            has_changed = change.is_some();
            if !has_changed && setbacks.is_empty() {
                tables.remove(&table);
                return;
            }
            actor = change.unwrap_or(actor);
        }
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<TableId, Option<Actor>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Setback {
    fn is_over(&self) -> bool {
        self.until <= Instant::now()
    }
}

async fn round(services: &Services, actor: &Actor, setbacks: &mut Setbacks) -> Result {
    let mut earlier = std::mem::take(setbacks);
    let Some(view) = services.tables.existing_view(actor).await? else { return Ok(()) };
    let boards: Vec<_> = view.list::<Board>(None).await?.iter().map(|board| (board.card, board.spot)).collect();
    drop(view);
    for (card, spot) in boards {
        let failures = match earlier.remove(&card.message) {
            Some(setback) if !setback.is_over() => {
                setbacks.insert(card.message, setback);
                continue;
            }
            setback => setback.map_or(0, |setback| setback.failures),
        };
        let Some(error) = redraw(services, actor, card, spot).await? else { continue };
        if failures == 0 {
            tracing::info!(%error, "a board is out of reach");
        }
        if !error.is_not_found() && failures < ATTEMPTS {
            let pause = error.retry_after().unwrap_or(LONGEST_PAUSE.min(PACE * 2_u32.pow(failures)));
            setbacks.insert(card.message, Setback { failures: failures + 1, until: Instant::now() + pause });
        }
    }
    Ok(())
}

/// Returns why the edit did not go through, if so.
async fn redraw(services: &Services, actor: &Actor, card: Posted, spot: Spot) -> Result<Option<RestError>> {
    let draw = || async {
        let view = services.tables.existing_view(actor).await?.ok_or_else(|| refusal!("record-gone"))?;
        // While this waited, `/play` may have retired the board.
        let stands = view.list::<Board>(None).await?.iter().any(|board| board.card.message == card.message);
        let lens = view.table_lens_at(spot);
        if stands { board::draw(&lens).await } else { Ok((board::retired(&lens), Showing::Gone)) }
    };
    let (_, text) = draw().await?;
    if shown().get(&card.message).is_some_and(|known| *known == text || *known == Showing::Gone) {
        return Ok(None);
    }
    // Play goes first, and whatever it changes meanwhile joins this edit.
    services.rest.lull().await;
    let (edit, text) = services.draw(card, draw()).await?;
    match services.edit_once(&edit).await {
        Ok(true) => drop(shown().insert(card.message, text)),
        Ok(false) => {}
        Err(error) => {
            // The edit may have gone through, so no text is known to be there.
            shown()
                .insert(card.message, if error.is_not_found() { Showing::Gone } else { Showing::Text(String::new()) });
            return Ok(Some(error));
        }
    }
    Ok(None)
}
