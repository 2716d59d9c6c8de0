//! The table model. Every action is one [`Tx`]: applied once, checked, committed and journalled
//! in one place. Whatever only reads has a [`View`].

mod actor;
mod archive;
mod census;
mod channels;
mod characters;
mod discretion;
mod entry;
mod error;
mod fairness;
mod field_error;
mod history;
mod journal;
mod left_behind;
mod library;
mod off_thread;
mod phrase;
mod portable;
mod record;
mod records;
mod request;
mod seat;
mod secret;
mod settings;
mod sheet;
mod tap;
mod transact;
mod undo;
#[cfg(test)]
mod upgrade_tests;

pub use actor::{Actor, Player, Spot};
pub use archive::{Archive, Document};
pub use census::Census;
pub use channels::Overview;
pub use characters::{Arrival, Character, imposed_on};
pub use entry::{Audience, Entry, Posted, Undo, Visibility};
pub use error::{Error, Result};
pub use fairness::{Fairness, Tally};
pub use field_error::FieldError;
pub use history::{Past, Sight, Statistics};
pub use left_behind::LeftBehind;
pub use library::Batch;
pub use off_thread::{Memo, in_turn, off_thread};
pub use phrase::{Arg, Phrase};
pub(crate) use phrase::{phrase, phrase_for, refusal};
#[cfg(test)]
pub use portable::import_sample;
pub use portable::{Imported, Portable};
pub use record::{Claim, Id, Record, Slot, Stored};
pub use records::Drawn;
pub use request::{Request, Terms};
pub use seat::Seat;
pub use secret::Secret;
pub use settings::TableSettings;
pub use sheet::Sheet;
pub use tap::Tap;
pub use transact::{Tables, Tx, View};
pub use undo::{Undoable, Undone};

pub use crate::store::{
    ChannelId, EntryId, RecordId, UserId,
    records::{CHARACTER, Kind, UPLOAD},
    tables::Place,
};
