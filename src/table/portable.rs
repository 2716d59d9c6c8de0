//! The kinds of record that last, for code that knows no game.

use super::{Claim, FieldError, Kind, Phrase, Record, Result, Stored, UserId, record::upgraded};
use crate::store::records::RecordRow;

/// A kind of record that exports carry, with its type erased.
#[derive(Clone, Copy)]
pub struct Portable {
    pub kind: Kind,
    pub version: u32,
    pub limit: Option<usize>,
    pub(super) owner: Owner,
    /// Upgrades, reads and validates the JSON of that owner and version.
    pub import: fn(Option<UserId>, u32, &str) -> std::result::Result<Imported, FieldError>,
    /// The row as the current version would store it.
    pub(super) upgrade: fn(RecordRow) -> Result<RecordRow>,
    pub(super) takes_a_gm: fn(RecordRow, Option<RecordRow>) -> Result<bool>,
    pub(super) claims: fn(RecordRow) -> Result<Vec<Claim>>,
    pub(super) imposed: fn(RecordRow) -> Option<Phrase>,
    pub(super) imposed_in_secret: fn(RecordRow) -> Option<Phrase>,
}

/// Whom play gives such a record to.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Player,
    Table,
    Either,
}

/// A record from a file that is valid on its own, at the current version.
#[derive(Debug)]
pub struct Imported {
    pub slot: Option<String>,
    pub state: String,
    pub(super) claims: Vec<Claim>,
}

impl Portable {
    pub fn of_player<T: Record>() -> Self {
        Self { owner: Owner::Player, ..Self::of::<T>() }
    }

    pub fn of_table<T: Record>() -> Self {
        Self { owner: Owner::Table, ..Self::of::<T>() }
    }

    /// For a kind that both the table and its players may own.
    pub fn of<T: Record>() -> Self {
        Self {
            kind: T::KIND,
            version: T::VERSION,
            limit: T::LIMIT,
            owner: Owner::Either,
            import: |owner, version, json| {
                let mut record: T = FieldError::read(&upgraded::<T>(version, json)?)?;
                record.validate()?;
                let state = serde_json::to_string(&record).expect("what was read from JSON can be written");
                Ok(Imported { slot: record.slot().key(), state, claims: record.claims(owner) })
            },
            upgrade: |row| {
                if row.version == T::VERSION {
                    return Ok(row);
                }
                let Stored { row, value } = Stored::<T>::read(row)?;
                Ok(RecordRow { version: T::VERSION, state: serde_json::to_string(&value)?, ..row })
            },
            takes_a_gm: |new, namesake| {
                Ok(Stored::<T>::read(new)?.takes_a_gm(namesake.map(Stored::read).transpose()?.as_deref()))
            },
            claims: |row| Stored::<T>::read(row).map(|record| record.claims(record.owner())),
            imposed: |row| Stored::<T>::read(row).ok()?.imposed(),
            imposed_in_secret: |row| Stored::<T>::read(row).ok()?.imposed_in_secret(),
        }
    }

    /// Whether this bot can read a record of that version.
    pub fn knows(&self, version: u32) -> bool {
        (1..=self.version).contains(&version)
    }

    /// The row's kind, if it is one of these.
    pub fn find<'a>(kinds: &'a [Self], row: &RecordRow) -> Option<&'a Self> {
        kinds.iter().find(|portable| row.is(portable.kind))
    }
}

/// What a file that holds this record would give.
#[cfg(test)]
pub fn import_sample<T: Record>(document: serde_json::Value) -> std::result::Result<T, FieldError> {
    FieldError::read(&(Portable::of::<T>().import)(None, T::VERSION, &document.to_string())?.state)
}
