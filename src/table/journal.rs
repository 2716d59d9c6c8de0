//! What an action leaves in the journal, for the log, the statistics and undo.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Phrase, RecordId, Result, Tx, UserId};
use crate::{
    dice::Thrown,
    store::{
        TableId,
        journal::{self, JournalRow},
        records::RecordRow,
    },
    text::{Word, words},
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
    /// Who may undo an action. A GM always may.
    pub enum Undo as "undo" {
        Actor = "actor",
        Gm = "gm",
    }
}

/// One line of the journal. It is about the actor unless it says otherwise.
#[derive(Debug)]
pub struct Entry {
    phrase: Phrase,
    audience: Audience,
    subject: Option<Option<UserId>>,
    dice: Vec<Thrown>,
    counts: IndexMap<&'static str, i64>,
    undo: Option<Undo>,
}

impl Entry {
    pub fn new(audience: Audience, phrase: Phrase) -> Self {
        Self { phrase, audience, subject: None, dice: Vec::new(), counts: IndexMap::new(), undo: None }
    }

    pub fn public(phrase: Phrase) -> Self {
        Self::new(Audience::Table, phrase)
    }

    /// About another player, or with `None` about no player.
    pub fn about(self, subject: impl Into<Option<UserId>>) -> Self {
        Self { subject: Some(subject.into()), ..self }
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

/// What an action did to one record. `None` is a record that did not exist.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub id: RecordId,
    pub before: Option<RecordRow>,
    pub after: Option<RecordRow>,
}

/// What an action has done so far.
#[derive(Debug, Default)]
pub(super) struct Draft {
    entries: Vec<Entry>,
    changes: Vec<Change>,
}

impl Tx {
    /// Adds an entry to the journal, when the action commits.
    pub fn note(&self, entry: Entry) {
        self.draft().entries.push(entry);
    }

    pub(super) fn track(&self, id: RecordId, before: Option<&RecordRow>, after: Option<&RecordRow>) {
        let changes: &mut Vec<Change> = &mut self.draft().changes;
        match changes.iter_mut().find(|change| change.id == id) {
            Some(change) => change.after = after.cloned(),
            None => changes.push(Change { id, before: before.cloned(), after: after.cloned() }),
        }
    }

    pub(super) async fn write_journal(&self, action: i64) -> Result {
        let Draft { entries, mut changes } = std::mem::take(&mut *self.draft());
        for entry in entries {
            let carried: Vec<Change> = if entry.undo.is_some() { std::mem::take(&mut changes) } else { Vec::new() };
            self.write_entry(self.table(), action, entry, &carried).await?;
        }
        Ok(())
    }

    pub(super) async fn write_entry(&self, table: TableId, action: i64, entry: Entry, changes: &[Change]) -> Result {
        let undo: Option<Undo> = entry.undo.filter(|_| !changes.is_empty());
        let row: JournalRow = JournalRow {
            action,
            at: self.now(),
            actor: self.me().id,
            subject: entry.subject.unwrap_or(Some(self.me().id)),
            audience: entry.audience.word().to_owned(),
            phrase: serde_json::to_string(&entry.phrase)?,
            dice: (!entry.dice.is_empty()).then(|| serde_json::to_string(&entry.dice)).transpose()?,
            counts: (!entry.counts.is_empty()).then(|| serde_json::to_string(&entry.counts)).transpose()?,
            undo: undo.map(|by| by.word().to_owned()),
            changes: undo.map(|_| serde_json::to_string(changes)).transpose()?,
            undone: false,
        };
        Ok(self.line().await.postpone(|later| journal::append(later, table, &row)).await?)
    }

    /// Where the journal stands, to ask later what has happened since.
    pub async fn journal_position(&self) -> Result<i64> {
        Ok(journal::position(&mut *self.db().await?, self.table()).await?)
    }

    /// The totals that the whole table saw since then: for whom, and each one's wording.
    pub async fn counted_since(&self, position: i64) -> Result<Vec<(Option<UserId>, Phrase)>> {
        let counts = journal::public_counts(&mut *self.db().await?, self.table(), position).await?;
        Ok(counts.into_iter().map(|(subject, key, sum)| (subject, Phrase::new(key).with("n", sum))).collect())
    }
}
