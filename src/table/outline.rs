//! Records that nest and are searched, as a story's pages are. Each has a `parent`, a `rank` and a `text`.

use super::{Batch, Id, Lens, Record, Result, Seen, Shown, Stored, View, library::BATCH};
use crate::{
    store::{pages, records::RecordRow},
    text::fold,
};

/// The kind of those records, which the database indexes.
pub const PAGE: &str = "page";

fn read<T: Record>(rows: Vec<RecordRow>) -> Result<Vec<Stored<T>>> {
    rows.into_iter().map(Stored::read).collect()
}

impl View {
    /// In order. `parent` is a folded title, or blank for the top.
    pub async fn inside<T: Record>(&self, parent: &str) -> Result<Vec<Stored<T>>> {
        read(pages::inside(&mut *self.db().await, self.table(), parent, (0, u32::MAX)).await?)
    }

    /// The rank that comes after them all.
    pub async fn last_rank_inside(&self, parent: &str) -> Result<u32> {
        Ok(pages::count_inside(&mut *self.db().await, self.table(), parent).await?.1.saturating_add(1))
    }

    /// In bytes.
    pub async fn size_of_pages(&self) -> Result<usize> {
        Ok(pages::size(&mut *self.db().await, self.table()).await? as usize)
    }
}

/// For a GM, since how many there are is their secret.
impl Lens {
    /// That part of those inside a parent, or the last if the list has shrunk.
    pub async fn inside<T: Shown>(&self, parent: &str, part: usize) -> Result<Batch<Seen<T>>> {
        self.require_gm()?;
        let (count, _) = pages::count_inside(&mut *self.db().await, self.table(), parent).await?;
        let (number, pages, span) = locate(count, part);
        let rows = pages::inside(&mut *self.db().await, self.table(), parent, span).await?;
        Ok(Batch { records: self.see_all(read(rows)?).await?, number, pages })
    }

    /// The one after it, inside the same parent.
    pub async fn next_to<T: Shown>(&self, id: Id<T>) -> Result<Option<Id<T>>> {
        self.require_gm()?;
        let row = self.view.get(id).await?.row;
        Ok(pages::next(&mut *self.db().await, self.table(), &row).await?.map(|next| next.id.into()))
    }

    /// That part of those that hold every word typed, or the start of it; and how many do.
    pub async fn search<T: Shown>(&self, typed: &str, part: usize) -> Result<(Batch<Seen<T>>, u32)> {
        self.require_gm()?;
        let typed = fold(typed);
        let words: Vec<_> = typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let count = pages::count_found(&mut *self.db().await, self.table(), &words).await?;
        let (number, pages, span) = locate(count, part);
        let rows = pages::search(&mut *self.db().await, self.table(), &words, span).await?;
        Ok((Batch { records: self.see_all(read(rows)?).await?, number, pages }, count))
    }
}

/// The part to show, how many there are, and its rows.
fn locate(count: u32, wanted: usize) -> (usize, usize, pages::Span) {
    let parts = (count as usize).div_ceil(BATCH).max(1);
    let number = wanted.min(parts - 1);
    (number, parts, ((number * BATCH) as u32, BATCH as u32))
}
