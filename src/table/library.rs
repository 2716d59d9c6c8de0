//! Records that a table may own by the thousand, read and written without going through them all.

use super::{Record, Result, Slot, Stored, Tx, View};
use crate::store::records;

/// As many as a menu holds.
pub(super) const BATCH: usize = 25;

/// One page of the table's own named records, the latest used first.
pub struct Batch<T> {
    pub records: Vec<T>,
    /// From 0.
    pub number: usize,
    pub pages: usize,
}

impl View {
    /// Of the table's own records that are in no [group](Slot::Grouped).
    pub async fn count<T: Record>(&self) -> Result<usize> {
        Ok(records::count(&mut *self.db().await, self.table(), T::KIND, None, Slot::UNGROUPED).await? as usize)
    }

    /// That page of them, or the last if the list has shrunk.
    pub async fn batch<T: Record>(&self, page: usize) -> Result<Batch<Stored<T>>> {
        let pages = self.count::<T>().await?.div_ceil(BATCH).max(1);
        let number = page.min(pages - 1);
        let span = ((number * BATCH) as u32, BATCH as u32);
        let rows = records::latest(&mut *self.db().await, self.table(), T::KIND, Slot::UNGROUPED, span).await?;
        Ok(Batch { records: rows.into_iter().map(Stored::read).collect::<Result<_>>()?, number, pages })
    }

    /// The table's own records that are in any group, oldest first.
    pub async fn grouped<T: Record>(&self) -> Result<Vec<Stored<T>>> {
        let rows = records::before(&mut *self.db().await, self.table(), T::KIND, Slot::UNGROUPED).await?;
        rows.into_iter().map(Stored::read).collect()
    }
}

impl Tx {
    /// Gives them all to the table.
    pub async fn insert_all<T: Record>(&self, values: Vec<T>) -> Result {
        self.require_room(T::KIND, None, T::LIMIT, values.len()).await?;
        for value in values {
            self.insert_unchecked(None, value).await?;
        }
        Ok(())
    }

    /// Brings it to the top of its [`Batch`]es, and changes nothing else.
    pub async fn mark_used<T: Record>(&self, record: &Stored<T>) -> Result {
        Ok(records::touch(&mut *self.db().await, self.table(), record.id().raw(), self.now()).await?)
    }
}
