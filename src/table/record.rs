//! What a game may keep at a table.

use std::{
    fmt,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Error, FieldError, Kind, RecordId, Result, UserId};
use crate::store::records::RecordRow;

/// A document of a game: a character, a roll, a foe, its settings.
///
/// Ids do not survive an export, so a [`Portable`] record refers to others by name or by user.
pub trait Record: Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: Kind;
    /// Raised when older documents can no longer be read as they are.
    const VERSION: u32 = 1;
    /// How many with a slot one owner may have.
    const LIMIT: Option<usize> = None;
    /// False for what an undo must leave alone, such as dice.
    const UNDOABLE: bool = true;

    /// What finds this record among its owner's: its name, or a role such as "open". It is
    /// compared folded, and no two share one. A record that is alone of its kind has `Some("")`,
    /// and one that is only reached by its buttons has none.
    fn slot(&self) -> Option<&str> {
        None
    }

    /// Checks what the types cannot in a record that comes from a file, and drops what a file may
    /// not grant.
    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        Ok(())
    }

    /// Whether importing this character, in place of that namesake, does what only a GM may.
    fn takes_a_gm(&self, _namesake: Option<&Self>) -> bool {
        false
    }

    /// The player who shares this record with its owner. Nobody shares two of a kind.
    fn partner(&self) -> Option<UserId> {
        None
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T> {
    raw: RecordId,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub fn raw(self) -> RecordId {
        self.raw
    }
}

impl<T> From<RecordId> for Id<T> {
    fn from(raw: RecordId) -> Self {
        Self { raw, of: PhantomData }
    }
}

// Deriving these would ask them of `T` too.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Copy for Id<T> {}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}
impl<T> Eq for Id<T> {}
impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(formatter)
    }
}

/// A record as it was read. Change it in place, then [`save`](super::Tx::save) it.
#[derive(Clone, Debug)]
pub struct Stored<T> {
    pub(super) row: RecordRow,
    pub(super) value: T,
}

impl<T: Record> Stored<T> {
    pub(super) fn read(row: RecordRow) -> Result<Self> {
        if row.version != T::VERSION {
            return Err(Error::Fault(format!("{:?} has the unknown version {}", row.id, row.version)));
        }
        Ok(Self { value: serde_json::from_str(&row.state)?, row })
    }

    pub fn id(&self) -> Id<T> {
        self.row.id.into()
    }

    /// None for the table's own.
    pub fn owner(&self) -> Option<UserId> {
        self.row.owner()
    }

    /// Rises with every change, undo included. A button that must act once carries it.
    pub fn revision(&self) -> u32 {
        self.row.revision
    }

    /// When it last changed, in seconds since 1970.
    pub fn touched_at(&self) -> i64 {
        self.row.touched_at
    }

    pub fn into_value(self) -> T {
        self.value
    }

    /// A record for a view to draw without a database, with the longest id and revision.
    #[cfg(test)]
    pub fn sample(value: T) -> Self {
        let mut row = RecordRow::new(T::KIND, Some(UserId(i64::MAX)), None, T::VERSION, String::new(), 0);
        (row.id, row.revision) = (RecordId(999_999_999_999), u32::MAX);
        Self { row, value }
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Stored<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

/// A kind of record that exports carry, with its type erased.
#[derive(Clone, Copy)]
pub struct Portable {
    pub kind: Kind,
    pub version: u32,
    pub limit: Option<usize>,
    /// Reads and checks one from a file.
    pub validate: fn(&str) -> Validated,
    pub(super) takes_a_gm: fn(&RecordRow, Option<&RecordRow>) -> Result<bool>,
    /// The owner and the [partner](Record::partner), if there is one.
    pub(super) sharers: fn(&RecordRow) -> Result<Vec<UserId>>,
}

/// The slot and the document to store.
type Validated = std::result::Result<(Option<String>, String), FieldError>;

impl Portable {
    pub fn of<T: Record>() -> Self {
        Self {
            kind: T::KIND,
            version: T::VERSION,
            limit: T::LIMIT,
            validate: validate::<T>,
            takes_a_gm: takes_a_gm::<T>,
            sharers: sharers::<T>,
        }
    }
}

fn validate<T: Record>(json: &str) -> Validated {
    let mut record: T = FieldError::read(json)?;
    record.validate()?;
    let state: String = serde_json::to_string(&record).expect("what was read from JSON can be written");
    Ok((record.slot().map(crate::text::fold), state))
}

fn takes_a_gm<T: Record>(new: &RecordRow, namesake: Option<&RecordRow>) -> Result<bool> {
    let read = |row: &RecordRow| serde_json::from_str::<T>(&row.state);
    Ok(read(new)?.takes_a_gm(namesake.map(read).transpose()?.as_ref()))
}

fn sharers<T: Record>(row: &RecordRow) -> Result<Vec<UserId>> {
    let partner: Option<UserId> = serde_json::from_str::<T>(&row.state)?.partner();
    Ok(row.owner().zip(partner).map(<[UserId; 2]>::from).into_iter().flatten().collect())
}
