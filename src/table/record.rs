//! What a game may keep at a table.

use std::{
    borrow::Cow,
    fmt,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{CHARACTER, Error, FieldError, Kind, Phrase, RecordId, Result, UserId, phrase, refusal};
use crate::{store::records::RecordRow, text::fold};

/// A document of a game: a character, a roll, a foe, its settings.
///
/// Ids do not survive an export, so a [`Portable`] record refers to others by name or by user.
pub trait Record: Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: Kind;
    /// Raised when older documents can no longer be read as they are, with a step in [`Self::upgrade`].
    const VERSION: u32 = 1;
    /// How many with a slot one owner may have.
    const LIMIT: Option<usize> = None;
    /// False for what an undo must leave alone, such as dice.
    const UNDOABLE: bool = true;
    /// True if it keeps apart what the table knows of it, with [`Self::follow`].
    const HAS_SECRETS: bool = false;

    /// What finds this record among its owner's of the same kind. No two share one.
    fn slot(&self) -> Slot<'_> {
        Slot::None
    }

    /// Turns a document of version `from` into one of the next. It may come from a file, so leave alone
    /// whatever is not as expected: reading it will name the field. A character keeps its `name`.
    fn upgrade(_from: u32, _document: &mut Value) {}

    /// Checks what the types cannot in a record that comes from a file, and drops what a file may
    /// not grant.
    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        Ok(())
    }

    /// Brings what the table knows of it up to date with a change, unless that was made in secret.
    fn follow(&mut self, _before: Self, _in_secret: bool) {}

    /// Whether closed sheets hide it, and so the news of any change to it.
    fn is_on_a_sheet(&self) -> bool {
        Self::KIND.name == CHARACTER
    }

    /// Whether the table does not know of it, so that an action that writes it is a secret too.
    fn is_secret(&self) -> bool {
        false
    }

    /// Whether telling of the change since `before` would name one of its secrets.
    fn touches_a_secret(&self, _before: &Self) -> bool {
        false
    }

    /// Whether importing this character, in place of that namesake, does what only a GM may.
    fn takes_a_gm(&self, _namesake: Option<&Self>) -> bool {
        false
    }

    /// What it holds that its player did not choose, as the whole table may hear it. The table is told
    /// when the player deletes it, since a fresh import would be free of all that.
    fn imposed(&self) -> Option<Phrase> {
        None
    }

    /// The same, for what only a GM may hear. A record that is kept apart from a character shares its slot.
    fn imposed_in_secret(&self) -> Option<Phrase> {
        None
    }

    /// What it keeps from every other record of its kind at the table, whoever owns them. A game's
    /// commands see to that in play; undo and imports ask here.
    fn claims(&self, _owner: Option<UserId>) -> Vec<Claim> {
        Vec::new()
    }
}

#[derive(Clone, Copy)]
pub enum Slot<'a> {
    /// It is only reached by its buttons, and is pruned once it is old.
    None,
    /// Its owner has no other, as for a game's settings.
    Only,
    /// Its name, or a role such as "open", whatever the case and accents.
    Named(&'a str),
    /// A group, such as a channel, and its name there. [`View::grouped`](super::View::grouped) reads these apart.
    Grouped(&'a str, &'a str),
    Numbered(u32),
}

impl<'a> Slot<'a> {
    /// Grouped slots sort before this, and names, which hold no control character, after it.
    pub(super) const UNGROUPED: &'static str = "\u{2}";

    /// For the `slot` column.
    pub(super) fn key(self) -> Option<String> {
        match self {
            Self::None => None,
            Self::Only => Some(String::new()),
            Self::Named(name) => Some(fold(name)),
            Self::Grouped(group, name) => Some(format!("\u{1}{group} {}", fold(name))),
            Self::Numbered(number) => Some(format!("{number:010}")),
        }
    }

    pub(super) fn name(self) -> Option<&'a str> {
        if let Self::Named(name) | Self::Grouped(_, name) = self { Some(name) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Player(UserId),
    /// Folded.
    Name(String),
}

/// The JSON of that version, as the current one. Every reader of a record comes through here.
pub(super) fn upgraded<T: Record>(version: u32, json: &str) -> std::result::Result<Cow<'_, str>, FieldError> {
    if version == T::VERSION {
        return Ok(json.into());
    }
    if version > T::VERSION {
        return Err(FieldError::at("", phrase!("field-version", found = version, known = T::VERSION)));
    }
    let mut document = FieldError::read(json)?;
    (version..T::VERSION).for_each(|from| T::upgrade(from, &mut document));
    Ok(document.to_string().into())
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
    /// As it was read or last saved, without the changes made since.
    pub fn as_saved(&self) -> Result<T> {
        Self::read(self.row.clone()).map(Self::into_value)
    }

    /// The row stays as it is stored until it is saved, so that an undo puts back the very same one.
    pub(super) fn read(row: RecordRow) -> Result<Self> {
        if row.version > T::VERSION {
            tracing::warn!(id = row.id.0, version = row.version, "a record was written by a newer version");
            return Err(refusal!("record-newer"));
        }
        let json = upgraded::<T>(row.version, &row.state).map_err(|error| Error::Fault(format!("{error:?}")))?;
        Ok(Self { value: serde_json::from_str(&json)?, row })
    }
}

impl<T> Stored<T> {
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
