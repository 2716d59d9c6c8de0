//! The notes that are on no sheet.

use serde::{Deserialize, Serialize};

use crate::{
    table::{Kind, Lens, Reader, Record, Result, Seen, Shown, Slot, Stored, View},
    text::{Line, Word, words},
};

words! {
    pub enum Notebook as "notebook" {
        Table = "table",
        Gms = "gms",
    }
}

pub type Note = Line<500>;

/// A change to a notebook, or to the notes of a sheet.
pub enum NoteEdit {
    Add(Note),
    /// By its text, or the start of it.
    Remove(String),
}

/// A quest or a clue, which stays until it is settled. A GM's own note is from an earlier version, and becomes a page.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableNote {
    pub book: Notebook,
    pub text: Note,
}

impl Record for TableNote {
    /// Files name it so, whatever the table's game.
    const KIND: Kind = Kind { game: "yaht6", name: "note" };
    const LIMIT: Option<usize> = Some(1000);

    fn slot(&self) -> Slot<'_> {
        Slot::Grouped(self.book.word(), &self.text)
    }
}

impl Shown for TableNote {
    type Seen = Self;

    async fn seen_by(note: Stored<Self>, reader: Reader, _: &View) -> Result<Option<Self>> {
        Ok((note.book == Notebook::Table || reader.is_gm()).then(|| note.into_value()))
    }
}

/// Newest first.
pub async fn notes(lens: &Lens, book: Notebook) -> Result<Vec<Seen<TableNote>>> {
    if book == Notebook::Gms {
        lens.require_gm()?;
    }
    Ok(lens.grouped::<TableNote>().await?.into_iter().rev().filter(|note| note.book == book).collect())
}
