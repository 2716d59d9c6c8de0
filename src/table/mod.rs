//! The table model. Every action is one [`Tx`]: applied once, checked, committed and journalled
//! in one place.

mod ahead;
mod archive;
mod census;
mod channels;
mod characters;
mod error;
mod fairness;
mod field_error;
mod history;
mod journal;
mod line;
mod phrase;
mod portable;
mod record;
mod records;
mod seat;
mod transact;
mod undo;
#[cfg(test)]
mod upgrade_tests;
mod work;

pub use ahead::Ahead;
pub use archive::{Archive, Document, Packed};
pub use census::Census;
pub use channels::Overview;
pub use characters::{Arrival, Character, imposed_on};
pub use error::{Error, Result};
pub use fairness::{Fairness, Tally};
pub use field_error::FieldError;
pub use history::{Past, Sight, Statistics};
pub use journal::{Audience, Entry, Undo};
pub use phrase::{Arg, Phrase};
pub(crate) use phrase::{phrase, refusal};
#[cfg(test)]
pub use portable::import_sample;
pub use portable::{Imported, Portable};
pub use record::{Claim, Id, Record, Stored};
pub use seat::{Actor, Player, Seat};
pub use transact::{Access, Tables, Tx};
pub use undo::Undoable;
pub use work::off_thread;

pub use crate::store::{
    RecordId, UserId,
    records::{CHARACTER, Kind},
    tables::Place,
};
