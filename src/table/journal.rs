//! Writing the journal.

use super::{
    Audience, Entry, EntryId, Phrase, Posted, RecordId, Result, Tx, Undo, UserId, View,
    entry::{Change, Draft},
};
use crate::{
    store::{
        TableId,
        journal::{self, JournalRow},
        records::RecordRow,
    },
    text::Word,
};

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
        let first = || Change { id, before: before.cloned(), after: None };
        self.draft().changes.entry(id).or_insert_with(first).after = after.cloned();
    }

    /// What has changed so far will stand, even if the rest of the action is undone.
    pub fn let_stand(&self) {
        self.draft().changes.clear();
    }

    /// Returns the entry that carries the action's changes, if it can be undone.
    pub(super) async fn write_journal(&self, action: i64) -> Result<Option<EntryId>> {
        let Draft { entries, changes, discretion } = std::mem::take(&mut *self.draft());
        let (mut changes, mut undoable) = (changes.into_values().collect(), None);
        for mut entry in entries {
            if discretion.is_hushed() && entry.audience == Audience::Table {
                entry.audience = Audience::Private;
            }
            let carried = if entry.undo.is_some() { std::mem::take(&mut changes) } else { Vec::new() };
            let id = self.write_entry(self.table(), action, entry, &carried).await?;
            undoable = undoable.or((!carried.is_empty()).then_some(id));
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
        let undo = entry.undo.filter(|_| !changes.is_empty());
        let row = JournalRow {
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
        };
        Ok(journal::append(&mut *self.db().await, table, &row).await?)
    }
}

impl View {
    /// Where the card of [that action](Tx::id) stands, if it can be undone and has one entry.
    pub async fn card_of(&self, action: i64) -> Result<Option<Posted>> {
        let card = journal::card_of(&mut *self.db().await, self.table(), action).await?;
        Ok(card.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Where the journal stands, to ask later what has happened since.
    pub async fn journal_position(&self) -> Result<i64> {
        Ok(journal::position(&mut *self.db().await, self.table()).await?)
    }
}
