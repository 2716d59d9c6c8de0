//! The two handles on a table's state: a [`View`] reads it, and a [`Tx`] also changes it.
//!
//! Both are shared handles, so that a handler's future can own one, free of lifetimes.

use std::{
    ops::Deref,
    sync::{Arc, OnceLock, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use sqlx::SqliteConnection;
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard, OnceCell};

use super::{Actor, EntryId, Error, Phrase, Place, Posted, Result, Secrecy, TableSettings, UserId, entry::Draft};
use crate::{
    dice::Dice,
    store::{
        ChannelId, Database, TableId, Transaction, interactions, journal, seats,
        tables::{self, TableRow},
    },
    text::{Language, Word},
};

/// Every table that this process serves.
pub struct Tables {
    pub database: Database,
    pub dice: Dice,
}

/// One table, as one person finds it at one moment. It has no way to write.
#[derive(Clone)]
pub struct View(Arc<Visit>);

/// What a [`View`] and a `Lens` both know: who is asking, from where, and who sits at the table.
pub struct Visit {
    table: TableRow,
    actor: Actor,
    now: i64,
    /// In a private thread, those who have played in it.
    company: Option<Vec<UserId>>,
    settings: OnceLock<TableSettings>,
    /// Where the actor has played, once that is asked.
    places: OnceCell<Vec<ChannelId>>,
    /// None once an action has committed.
    transaction: Mutex<Option<Transaction>>,
}

/// One action at one table. It reads as a [`View`], and nothing that it writes lasts unless
/// [`Tx::commit`] is reached.
#[derive(Clone)]
pub struct Tx {
    view: View,
    action: Arc<Action>,
}

struct Action {
    interaction: i64,
    dice: Dice,
    draft: std::sync::Mutex<Draft>,
}

pub struct Committed {
    /// The entry that an undo would take back.
    pub undoable: Option<EntryId>,
    /// Its public messages must go to its actor alone.
    pub is_hushed: bool,
    /// What the table is told in their place, if anything.
    pub sign: Option<Phrase>,
    /// The player whom a GM's secret action is about, and whom nothing has told of it.
    pub kept_from: Option<UserId>,
}

impl Tables {
    /// Seconds since 1970.
    pub fn now() -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
    }

    /// A snapshot of the actor's table, which no writer delays once that table exists, and knows them to be here.
    pub async fn view(&self, actor: &Actor) -> Result<View> {
        let is_known = |view: &View| view.is_here(actor.player.id) || view.0.table.seat_name.is_none();
        if let Some(view) = self.existing_view(actor).await?.filter(is_known) {
            return Ok(view);
        }
        let mut transaction = self.database.write().await?;
        let table = table_of(&mut transaction, actor).await?;
        join_thread(&mut transaction, table.id, actor).await?;
        transaction.commit().await?;
        View::new(self.database.read().await?, table, actor).await
    }

    /// The same, without opening a table where there is none.
    pub async fn existing_view(&self, actor: &Actor) -> Result<Option<View>> {
        let mut snapshot = self.database.read().await?;
        let Some(table) = tables::at(&mut snapshot, actor.place, actor.player.id).await? else { return Ok(None) };
        View::new(snapshot, table, actor).await.map(Some)
    }

    /// Starts the action for this interaction, unless it has already been applied, and seats the actor.
    pub async fn begin(&self, actor: &Actor, interaction: i64, secrecy: Secrecy) -> Result<Tx> {
        let mut transaction = self.database.write().await?;
        if !interactions::claim(&mut transaction, interaction).await? {
            return Err(Error::Duplicate);
        }
        self.act_in(transaction, actor, interaction, secrecy).await
    }

    /// A further action of an interaction whose first has committed.
    pub async fn resume(&self, actor: &Actor, interaction: i64, secrecy: Secrecy) -> Result<Tx> {
        self.act_in(self.database.write().await?, actor, interaction, secrecy).await
    }

    async fn act_in(
        &self,
        mut transaction: Transaction,
        actor: &Actor,
        interaction: i64,
        secrecy: Secrecy,
    ) -> Result<Tx> {
        let table = table_of(&mut transaction, actor).await?;
        if table.seat_name.as_ref() != Some(&actor.player.name) {
            seats::sit(&mut transaction, table.id, actor.player.id, &actor.player.name).await?;
        }
        join_thread(&mut transaction, table.id, actor).await?;
        let draft = Draft { secrecy, ..Draft::default() }.into();
        let action = Action { interaction, dice: self.dice.share(), draft };
        Ok(Tx { view: View::new(transaction, table, actor).await?, action: Arc::new(action) })
    }

    /// Notes where an undoable action's card was posted, which is known only after its commit.
    pub async fn remember_card(&self, entry: EntryId, card: Posted) -> Result {
        let mut transaction = self.database.write().await?;
        journal::set_card(&mut transaction, entry, &serde_json::to_string(&card)?).await?;
        Ok(transaction.commit().await?)
    }
}

/// A table's first user opens it, in their language.
async fn table_of(db: &mut SqliteConnection, actor: &Actor) -> Result<TableRow> {
    Ok(match tables::at(db, actor.place, actor.player.id).await? {
        Some(table) => table,
        None => tables::open_default(db, actor.place, actor.player.id, actor.language.word()).await?,
    })
}

async fn join_thread(db: &mut SqliteConnection, table: TableId, actor: &Actor) -> Result {
    let Some(thread) = actor.private_thread else { return Ok(()) };
    Ok(journal::join_thread(db, table, thread, actor.player.id).await?)
}

impl View {
    async fn new(mut transaction: Transaction, table: TableRow, actor: &Actor) -> Result<Self> {
        let company = match actor.private_thread {
            Some(thread) => Some(journal::thread_players(&mut transaction, table.id, thread).await?),
            None => None,
        };
        let (transaction, settings) = (Mutex::new(Some(transaction)), OnceLock::new());
        let (actor, now, places) = (actor.clone(), Tables::now(), OnceCell::new());
        let view = Self(Arc::new(Visit { table, actor, now, company, settings, places, transaction }));
        let settings = view.settings().await?;
        view.0.settings.get_or_init(|| settings);
        Ok(view)
    }

    /// In a DM, the table is the actor's own.
    pub fn is_gm(&self) -> bool {
        self.0.table.is_gm || self.0.actor.place == Place::Direct
    }
}

impl Deref for View {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.0
    }
}

impl Visit {
    /// The id of the game that a GM chose, when this visit began.
    pub fn chosen_game(&self) -> Option<&str> {
        self.settings.get()?.game.as_deref()
    }

    /// For the switch that says so. Whatever else depends on it asks a `Reader`.
    pub fn has_closed_sheets(&self) -> bool {
        self.settings.get().is_some_and(|settings| settings.closed_sheets)
    }

    /// In a private thread, those who have played in it.
    pub fn company(&self) -> Option<&[UserId]> {
        self.company.as_deref()
    }

    /// Whether "everyone" takes that user in. A mention would bring anyone else into a private thread.
    pub fn is_here(&self, user: UserId) -> bool {
        self.company().is_none_or(|company| company.contains(&user))
    }

    /// Those of these users who [are here](Self::is_here).
    pub fn present(&self, users: impl IntoIterator<Item = UserId>) -> Vec<UserId> {
        users.into_iter().filter(|user| self.is_here(*user)).collect()
    }

    /// Whether the actor has played in that channel or private thread, and so can read it.
    pub async fn has_played_in(&self, channel: ChannelId) -> Result<bool> {
        let places = async || journal::places_of(&mut *self.db().await, self.table(), self.me().id).await;
        Ok(self.places.get_or_try_init(places).await?.contains(&channel))
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    /// None for a server's default table, and in a DM.
    pub fn table_name(&self) -> Option<&str> {
        self.table.name.as_deref()
    }

    /// The language of the table's public messages.
    pub fn language(&self) -> Language {
        Language::from_word(&self.table.language).unwrap_or(Language::English)
    }

    /// Seconds since 1970, fixed for the whole interaction.
    pub fn now(&self) -> i64 {
        self.now
    }

    pub fn table(&self) -> TableId {
        self.table.id
    }

    pub(super) async fn db(&self) -> MappedMutexGuard<'_, SqliteConnection> {
        let transaction = self.transaction.lock().await;
        MutexGuard::map(transaction, |open| open.as_deref_mut().expect("an action ends with its commit"))
    }
}

impl Tx {
    /// Writes the journal and commits.
    pub async fn commit(self) -> Result<Committed> {
        let (is_hushed, sign, kept_from) = (self.is_hushed(), self.sign_of_closed_change(), self.kept_from());
        let undoable = self.write_journal(self.action.interaction).await?;
        let transaction = self.view.0.transaction.lock().await.take().expect("an action commits once");
        transaction.commit().await?;
        Ok(Committed { undoable, is_hushed, sign, kept_from })
    }

    pub async fn set_language(&self, language: Language) -> Result {
        Ok(tables::set_language(&mut *self.db().await, self.table(), language.word()).await?)
    }

    /// Names the action in the journal.
    pub fn id(&self) -> i64 {
        self.action.interaction
    }

    /// Dice that have thrown nothing yet.
    pub fn dice(&self) -> Dice {
        self.action.dice.share()
    }

    pub(super) fn draft(&self) -> std::sync::MutexGuard<'_, Draft> {
        self.action.draft.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Deref for Tx {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}
