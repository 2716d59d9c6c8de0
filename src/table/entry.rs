//! What an action leaves in the journal, for the log, the statistics and undo.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Phrase, RecordId, UserId};
use crate::{
    dice::Thrown,
    store::{ChannelId, MessageId, records::RecordRow},
    text::words,
};

words! {
    /// Who may read an entry.
    pub enum Audience as "audience" {
        Table = "table",
        /// The player that it is about, and the GMs.
        Private = "private",
        Gms = "gms",
    }
}

words! {
    /// Who sees a roll. The GMs read private ones in the log.
    #[derive(Default)]
    pub enum Visibility as "visibility" {
        #[default]
        Public = "public",
        Private = "private",
    }
}

impl Visibility {
    pub fn audience(self) -> Audience {
        match self {
            Self::Public => Audience::Table,
            Self::Private => Audience::Private,
        }
    }
}

/// Where a public card of ours stands, so that it can be redrawn later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

words! {
    /// Who may undo an action. A GM always may.
    pub enum Undo as "undo" {
        Actor = "actor",
        Gm = "gm",
    }
}

/// One line of the journal. It is about the actor unless it says otherwise.
#[derive(Debug)]
pub struct Entry {
    pub(super) phrase: Phrase,
    pub(super) audience: Audience,
    pub(super) subject: Option<Option<UserId>>,
    /// Where the actor is, unless this says otherwise.
    pub(super) channel: Option<ChannelId>,
    pub(super) dice: Vec<Thrown>,
    pub(super) counts: IndexMap<&'static str, i64>,
    pub(super) undo: Option<Undo>,
}

impl Entry {
    pub fn new(audience: Audience, phrase: Phrase) -> Self {
        Self { phrase, audience, subject: None, channel: None, dice: Vec::new(), counts: IndexMap::new(), undo: None }
    }

    pub fn public(phrase: Phrase) -> Self {
        Self::new(Audience::Table, phrase)
    }

    /// About another player, or with `None` about no player.
    pub fn about(self, subject: impl Into<Option<UserId>>) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    /// For what began in another place than the actor's, and belongs there.
    pub fn made_in(self, channel: Option<ChannelId>) -> Self {
        Self { channel, ..self }
    }

    /// The dice that the subject threw, for the statistics.
    pub fn dice(self, thrown: &[Thrown]) -> Self {
        Self { dice: thrown.to_vec(), ..self }
    }

    /// Adds to one of the subject's totals. `key` is its wording in the catalogues, given `$n`.
    pub fn count(mut self, key: &'static str, amount: impl Into<i64>) -> Self {
        let amount: i64 = amount.into();
        if amount != 0 {
            *self.counts.entry(key).or_default() += amount;
        }
        self
    }

    /// Lets the whole action be undone. Its first such entry carries every change.
    pub fn undo(self, by: Undo) -> Self {
        Self { undo: Some(by), ..self }
    }
}

/// What an action did to one record. `None` is a record that did not exist. One with neither side goes when the
/// action is undone, whatever has become of it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub id: RecordId,
    pub before: Option<RecordRow>,
    pub after: Option<RecordRow>,
    /// The card that shows it, if the action was a press on that card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Posted>,
}

/// What an action has done so far.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) entries: Vec<Entry>,
    pub(super) changes: IndexMap<RecordId, Change>,
    /// How many of the first entries an undo leaves alone.
    pub(super) standing: usize,
    pub(super) cause: Option<RecordId>,
    /// The card that was pressed, and the record that it shows.
    pub(super) pressed: Option<(RecordId, Posted)>,
    pub(super) discretion: Discretion,
}

/// See `table::discretion`.
#[derive(Debug, Default)]
pub(super) struct Discretion {
    /// None leaves it to the place.
    pub is_secret: Option<bool>,
    pub is_on_closed_sheet: bool,
}

impl Discretion {
    pub fn is_hushed(&self) -> bool {
        self.is_secret == Some(true) || self.is_on_closed_sheet
    }
}
