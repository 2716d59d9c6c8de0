//! What a table remembers from one evening to the next.

use serde::{Deserialize, Serialize};

use super::{character::at_most, data::kind};
use crate::{
    rules::yaht6::{
        character::{Character, Note},
        health::Bar,
    },
    table::{FieldError, Kind, Record, Result, Slot, Stored, View},
    text::{Line, Name, Word, words},
};

words! {
    /// The two that are on no sheet.
    pub enum Notebook as "notebook" {
        Table = "table",
        Gms = "gms",
    }
}

/// A quest or a clue, which stays until it is settled; or a GM's own note.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableNote {
    pub book: Notebook,
    pub text: Note,
}

impl Record for TableNote {
    const KIND: Kind = kind("note");
    const LIMIT: Option<usize> = Some(1000);

    fn slot(&self) -> Slot<'_> {
        Slot::Grouped(self.book.word(), &self.text)
    }
}

/// Newest first.
pub async fn notes(view: &View, book: Notebook) -> Result<Vec<Stored<TableNote>>> {
    if book == Notebook::Gms {
        view.require_gm()?;
    }
    Ok(view.grouped::<TableNote>().await?.into_iter().rev().filter(|note| note.book == book).collect())
}

pub type Story = Line<1000>;

/// A game session that has ended. It holds only what the whole table knew.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evening {
    pub number: u32,
    /// Seconds since 1970.
    pub ended_at: u32,
    /// Where the story stopped.
    pub story: Option<Story>,
    pub party: Vec<Member>,
    /// The latest of the table's notes.
    pub left_open: Vec<Note>,
}

impl Evening {
    pub const MOST_LISTED: usize = 25;
}

impl Record for Evening {
    const KIND: Kind = kind("evening");
    const LIMIT: Option<usize> = Some(2000);

    fn slot(&self) -> Slot<'_> {
        Slot::Numbered(self.number)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        at_most("party", self.party.len(), Self::MOST_LISTED)?;
        at_most("left_open", self.left_open.len(), Self::MOST_LISTED)
    }
}

/// A character, as the table knows them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: Name,
    pub is_alive: bool,
    /// Hearts and rupees, unless sheets are closed.
    pub figures: Option<(Bar, u32)>,
}

impl Member {
    pub fn of(sheet: &Character, is_closed: bool) -> Self {
        let seen = sheet.public.as_deref().unwrap_or(sheet);
        Self {
            name: sheet.name.clone(),
            is_alive: sheet.is_alive(),
            figures: (!is_closed).then_some((seen.hearts, seen.rupees)),
        }
    }
}

pub async fn members(view: &View) -> Result<Vec<Member>> {
    let is_closed = view.has_closed_sheets().await?;
    Ok(view.all_active::<Character>().await?.iter().map(|sheet| Member::of(sheet, is_closed)).collect())
}

/// Oldest first, and without any figure while sheets are closed.
pub async fn evenings(view: &View) -> Result<Vec<Evening>> {
    let mut evenings: Vec<_> = view.list::<Evening>(None).await?.into_iter().map(Stored::into_value).collect();
    if view.has_closed_sheets().await? {
        evenings.iter_mut().flat_map(|evening| &mut evening.party).for_each(|member| member.figures = None);
    }
    Ok(evenings)
}
