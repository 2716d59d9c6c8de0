//! A GM's preparation as a spreadsheet. `file` finds the rows of things, with `tables` and `rows`; `plan` says what they
//! would change, with `things` and `places`; `export` writes them.

mod cells;
mod export;
mod figures;
mod file;
mod headings;
mod places;
mod plan;
mod question;
mod rows;
mod tables;
mod things;

pub use self::{
    export::{Export, export},
    file::{FILE_BYTES, read},
    headings::{Thing, kind_of},
    plan::{Library, Outcome, Plan},
    question::Question,
};
use super::npc::note_for_gms;
use crate::{
    games::yaht6::records::PendingPrep,
    table::{Id, Phrase, Reader, Record, Result, Shown, Stored, Tx, View, off_thread, phrase, refusal},
};

/// Where a file stands.
pub enum Review {
    Unclear(Question),
    /// Each cell that is at fault.
    Faulty(Vec<Phrase>),
    Ready(Plan),
}

/// What this file would do to the table as it stands. The file is given back.
async fn review(view: &View, file: PendingPrep) -> Result<(Review, PendingPrep)> {
    let library = Library::of(view).await?;
    off_thread(move || {
        let plan = || Plan::new(library, &file.rows).map_or_else(Review::Faulty, Review::Ready);
        Ok((Question::next(&file).map_or_else(plan, Review::Unclear), file))
    })
    .await
}

/// A GM sees a waiting file beside what it would do.
impl Shown for PendingPrep {
    type Seen = (Review, Self);

    async fn seen_by(file: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Self::Seen>> {
        if reader.is_gm() { review(view, file.into_value()).await.map(Some) } else { Ok(None) }
    }
}

/// Keeps the file until it is confirmed. It is a new record, so that an earlier preview cannot confirm it.
pub async fn hold(tx: &Tx, file: PendingPrep) -> Result {
    tx.require_gm()?;
    if let Some(earlier) = tx.only::<PendingPrep>(Some(tx.me().id)).await? {
        tx.delete(earlier).await?;
    }
    tx.insert(Some(tx.me().id), file).await.map(drop)
}

async fn held(view: &View, id: Id<PendingPrep>) -> Result<Stored<PendingPrep>> {
    view.require_gm()?;
    view.try_get(id).await?.ok_or_else(|| refusal!("prep-import-stale"))
}

/// Says what the rows of that [question](Question::open) are, unless it was answered already.
pub async fn answer(tx: &Tx, id: Id<PendingPrep>, open: usize, thing: Option<Thing>) -> Result {
    let mut file = held(tx, id).await?;
    if let Some(question) = Question::next(&file).filter(|question| question.open == open) {
        question.answer(&mut file, thing);
        tx.save(&mut file).await?;
    }
    if file.rows.is_empty() { Err(refusal!("prep-nothing-left")) } else { Ok(()) }
}

/// The file that was held, which then no longer is.
pub async fn release(tx: &Tx, id: Id<PendingPrep>) -> Result<PendingPrep> {
    let mut pending = held(tx, id).await?;
    let file = std::mem::take(&mut *pending);
    tx.delete(pending).await.map(|()| file)
}

/// Applies it whole, against the table as it now stands.
pub async fn confirm(tx: &Tx, id: Id<PendingPrep>) -> Result<Phrase> {
    let (Review::Ready(plan), _) = review(tx, release(tx, id).await?).await? else {
        return Err(refusal!("prep-import-stale"));
    };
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
