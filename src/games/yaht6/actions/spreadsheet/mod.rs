//! A GM's preparation as a spreadsheet: `rows` finds them in a file, `plan` says what they would change, `export` writes them.

mod cells;
mod export;
mod plan;
mod rows;

pub use self::{
    export::export,
    plan::{Library, Outcome, Plan},
    rows::{FILE_BYTES, Found, read},
};
use super::npc::note_for_gms;
use crate::{
    games::yaht6::records::{PendingPrep, SheetRow},
    table::{Id, Phrase, Record, Result, Stored, Tx, View, off_thread, phrase, refusal},
};

/// What these rows would do to the table as it stands, or each cell that is at fault.
pub async fn preview(view: &View, rows: Vec<SheetRow>) -> Result<std::result::Result<Plan, Vec<Phrase>>> {
    let library = Library::of(view).await?;
    off_thread(move || Ok(Plan::new(library, rows))).await
}

/// Keeps the rows until they are confirmed. It is a new record, so that an earlier preview cannot confirm them.
pub async fn hold(tx: &Tx, rows: Vec<SheetRow>) -> Result<Id<PendingPrep>> {
    tx.require_gm()?;
    if let Some(earlier) = tx.only::<PendingPrep>(Some(tx.me().id)).await? {
        tx.delete(earlier).await?;
    }
    Ok(tx.insert(Some(tx.me().id), PendingPrep(rows)).await?.id())
}

/// The rows that were held, which then no longer are.
pub async fn release(tx: &Tx, id: Id<PendingPrep>) -> Result<Vec<SheetRow>> {
    tx.require_gm()?;
    let mut pending = tx.try_get(id).await?.ok_or_else(|| refusal!("prep-import-stale"))?;
    let rows = std::mem::take(&mut pending.0);
    tx.delete(pending).await.map(|()| rows)
}

/// Applies them all, against the table as it now stands.
pub async fn confirm(tx: &Tx, id: Id<PendingPrep>) -> Result<Phrase> {
    let plan = preview(tx, release(tx, id).await?).await?.map_err(|_| refusal!("prep-import-stale"))?;
    let count = |outcome| plan.names(outcome).len();
    let news = phrase!("prep-imported", new = count(Outcome::New), changed = count(Outcome::Changed));
    write(tx, plan.npcs).await?;
    write(tx, plan.wares).await?;
    write(tx, plan.encounters).await?;
    write(tx, plan.shops).await?;
    note_for_gms(tx, news.clone());
    Ok(news)
}

async fn write<T: Record>(tx: &Tx, steps: Vec<(Option<Stored<T>>, T)>) -> Result {
    let mut new = Vec::new();
    for (old, value) in steps {
        let Some(mut old) = old else {
            new.push(value);
            continue;
        };
        *old = value;
        tx.save(&mut old).await?;
    }
    tx.insert_all(new).await
}
