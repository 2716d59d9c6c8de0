//! The table model. Every action is one [`Tx`]: applied once, checked, committed and journalled
//! in one place. Whatever only reads has a [`View`], and whatever draws has a [`Lens`].

mod actor;
mod archive;
mod audience;
mod census;
mod channels;
mod characters;
mod entry;
mod error;
mod fairness;
mod field_error;
mod history;
mod journal;
mod left_behind;
mod lens;
mod library;
mod live_card;
mod off_thread;
mod outline;
mod phrase;
mod pictures;
mod portable;
mod reader;
mod record;
mod records;
mod seat;
mod secrets;
mod set_up;
mod settings;
mod sheet;
mod story;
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
pub use entry::{Audience, Entry, Posted, Secrecy, Undo, Visibility};
pub use error::{Error, Result};
pub use fairness::{Fairness, Tally};
pub use field_error::FieldError;
pub use history::{Past, Statistics};
pub use left_behind::LeftBehind;
pub(crate) use lens::shown_whole;
pub use lens::{Lens, Seen, SeenSheet, Shown};
pub use library::Batch;
pub use live_card::CardRole;
pub use off_thread::{Memo, in_turn, off_thread};
pub use outline::PAGE;
pub use phrase::{Arg, Phrase};
pub(crate) use phrase::{phrase, phrase_for, refusal};
pub use pictures::{Picture, PictureName, Scaled};
#[cfg(test)]
pub use portable::import_sample;
pub use portable::{Imported, Portable};
pub use reader::Reader;
pub use record::{Claim, Id, Record, Slot, Stored};
pub use records::Drawn;
pub use seat::Seat;
pub use secrets::{imposed_apart, validate_public};
pub use settings::TableSettings;
pub use sheet::{Mortal, Sheet};
pub use story::{Story, StoryLine, Told, WholeStory};
pub use tap::{Answers, RefusedForm, Tap};
pub use transact::{Committed, Tables, Tx, View, Visit};
pub use undo::Undoable;

pub use crate::store::{
    ChannelId, EntryId, RecordId, UserId,
    records::{CHARACTER, Kind, UPLOAD},
    tables::Place,
};
