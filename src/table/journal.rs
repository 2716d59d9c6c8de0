//! Writing the journal.

use super::{
    Audience, Entry, EntryId, Id, Phrase, Posted, RecordId, Result, Tx, Undo, UserId, View, Visit,
    entry::{Change, Draft},
};
use crate::{
    store::{
        TableId,
        journal::{self, JournalRow},
        records::RecordRow,
        undo,
    },
    text::Word,
};

/// How many of each person's latest actions can be undone.
const UNDOABLE_ACTIONS: u32 = 100;
/// The action of an entry that belongs to none.
const NO_ACTION: i64 = 0;

impl Tx {
    /// Adds an entry to the journal, when the action commits.
    pub fn note(&self, entry: Entry) {
        self.draft().entries.push(entry);
    }

    /// Journals a change for the whole table, to be undone `by` that person, and hands the news back.
    pub fn announce(&self, about: impl Into<Option<UserId>>, by: Undo, news: Phrase) -> Phrase {
        self.note(Entry::public(news.clone()).about(about).undo(by));
        news
    }

    pub(super) fn track(&self, id: RecordId, before: Option<&RecordRow>, after: Option<&RecordRow>) {
        let first = || Change { id, before: before.cloned(), after: None, card: None };
        self.draft().changes.entry(id).or_insert_with(first).after = after.cloned();
    }

    /// The undoable records that this action has changed so far.
    pub fn changed(&self) -> Vec<RecordId> {
        self.draft().changes.keys().copied().collect()
    }

    /// What has changed so far will stand, even if the rest of the action is undone.
    pub fn keep_on_undo(&self) {
        let mut draft = self.draft();
        draft.changes.clear();
        draft.standing = draft.entries.len();
    }

    /// Whatever made that record cannot be undone while this action stands.
    pub fn follows_from<T>(&self, cause: Id<T>) {
        self.draft().cause = Some(cause.raw());
    }

    /// Undoing this action deletes a record that it made and that is not undoable, whatever has become of it.
    pub fn entails<T>(&self, record: Id<T>) {
        self.track(record.raw(), None, None);
    }

    /// This action is a press on that record's card, which undoing it then redraws.
    pub fn pressed_on<T>(&self, record: Id<T>, card: Option<Posted>) {
        self.draft().pressed = card.map(|card| (record.raw(), card));
    }

    /// Returns the entry that carries the action's changes, if it can be undone.
    pub(super) async fn write_journal(&self, action: i64) -> Result<Option<EntryId>> {
        let is_hushed = self.is_hushed();
        let Draft { entries, mut changes, standing, cause, pressed, channel, .. } = std::mem::take(&mut *self.draft());
        if let Some((record, card)) = pressed {
            changes.entry(record).and_modify(|change| change.card = Some(card));
        }
        let (mut changes, mut undoable) = (changes.into_values().collect(), None);
        for (place, mut entry) in entries.into_iter().enumerate() {
            if is_hushed && entry.audience == Audience::Table {
                entry.audience = Audience::Private;
            }
            entry.channel = entry.channel.or(channel);
            let carried = if entry.undo.is_some() { std::mem::take(&mut changes) } else { Vec::new() };
            let action = if place < standing { NO_ACTION } else { action };
            let row = JournalRow { cause, ..self.journal_row(action, entry, &carried)? };
            let id = journal::append(&mut *self.db().await, self.table(), &row).await?;
            undoable = undoable.or((!carried.is_empty()).then_some(id));
        }
        if undoable.is_some() {
            undo::keep_latest(&mut *self.db().await, self.table(), self.me().id, UNDOABLE_ACTIONS).await?;
        }
        Ok(undoable)
    }

    pub(super) async fn write_entry(
        &self,
        table: TableId,
        action: i64,
        entry: Entry,
        changes: &[Change],
    ) -> Result<EntryId> {
        let row = self.journal_row(action, entry, changes)?;
        Ok(journal::append(&mut *self.db().await, table, &row).await?)
    }

    fn journal_row(&self, action: i64, entry: Entry, changes: &[Change]) -> Result<JournalRow> {
        let undo = entry.undo.filter(|_| !changes.is_empty());
        Ok(JournalRow {
            action,
            at: self.now(),
            actor: self.me().id,
            subject: entry.subject.unwrap_or(Some(self.me().id)),
            audience: entry.audience.word(),
            channel: entry.channel.or(self.actor().spot().channel()),
            phrase: serde_json::to_string(&entry.phrase)?,
            dice: (!entry.dice.is_empty()).then(|| serde_json::to_string(&entry.dice)).transpose()?,
            counts: (!entry.counts.is_empty()).then(|| serde_json::to_string(&entry.counts)).transpose()?,
            undo: undo.map(Word::word),
            changes: undo.map(|_| serde_json::to_string(changes)).transpose()?,
            cause: None,
        })
    }
}

impl View {
    /// Where the card of [that action](Tx::id) stands, if it can be undone and has one entry.
    pub async fn card_of(&self, action: i64) -> Result<Option<Posted>> {
        let card = journal::card_of(&mut *self.db().await, self.table(), action).await?;
        Ok(card.as_deref().map(serde_json::from_str).transpose()?)
    }
}

impl Visit {
    /// Where the journal stands, to ask later what has happened since.
    pub async fn journal_position(&self) -> Result<i64> {
        Ok(journal::position(&mut *self.db().await, self.table()).await?)
    }
}
