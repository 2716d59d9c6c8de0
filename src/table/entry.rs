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
    pub(super) is_of_story: bool,
}

impl Entry {
    pub fn new(audience: Audience, phrase: Phrase) -> Self {
        let (dice, counts) = Default::default();
        Self { phrase, audience, subject: None, channel: None, dice, counts, undo: None, is_of_story: false }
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
    /// Where its entries belong, if not where its actor is.
    pub(super) channel: Option<ChannelId>,
    /// These four say who hears of it: see `table::audience`.
    pub(super) secrecy: Secrecy,
    pub(super) touches_a_secret: bool,
    pub(super) changes_a_closed_sheet: bool,
    pub(super) is_worded_for_its_actor: bool,
}

/// What an action's author asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Secrecy {
    /// Left to the place, and to what the action touches.
    #[default]
    Usual,
    Secret,
    Open,
}

/// From a panel's switch.
impl From<bool> for Secrecy {
    fn from(is_secret: bool) -> Self {
        if is_secret { Self::Secret } else { Self::Usual }
    }
}

/// From a command's `secret` option.
impl From<Option<bool>> for Secrecy {
    fn from(is_secret: Option<bool>) -> Self {
        is_secret.map_or(Self::Usual, |is_secret| if is_secret { Self::Secret } else { Self::Open })
    }
}
