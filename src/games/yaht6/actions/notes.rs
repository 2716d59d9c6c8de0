//! The notes that are on no sheet: the table's quests and clues, which anyone keeps, and the GMs' own.

use crate::{
    games::yaht6::records::{self, Notebook, TableNote},
    rules::yaht6::character::Note,
    table::{Audience, Entry, Phrase, Record, Result, Stored, Tx, Undo, phrase, refusal},
    text::find_named,
};

pub async fn write(tx: &Tx, book: Notebook, text: Note) -> Result<Phrase> {
    let note = TableNote { book, text };
    let news = journal(tx, &note, phrase!("notebook-written"))?;
    if tx.at::<TableNote>(None, note.slot()).await?.is_some() {
        return Err(refusal!("notebook-known"));
    }
    tx.insert(None, note).await?;
    Ok(if book == Notebook::Table { tx.openly(news) } else { news })
}

pub async fn find(tx: &Tx, book: Notebook, typed: &str) -> Result<Stored<TableNote>> {
    let notes = records::notes(tx, book).await?;
    let found = find_named(typed, notes.iter().map(|note| (&*note.text, note)))?;
    found.cloned().ok_or_else(|| refusal!("notebook-unknown", typed = typed))
}

pub async fn settle(tx: &Tx, note: Stored<TableNote>) -> Result<Phrase> {
    let news = journal(tx, &note, phrase!("notebook-settled"))?;
    tx.delete(note).await.map(|()| news)
}

fn journal(tx: &Tx, note: &TableNote, news: Phrase) -> Result<Phrase> {
    let audience = match note.book {
        Notebook::Table => Audience::Table,
        Notebook::Gms => tx.require_gm().map(|()| Audience::Gms)?,
    };
    let news = news.with("by", tx.me()).with("shared", note.book == Notebook::Table).with("note", &note.text);
    tx.note(Entry::new(audience, news.clone()).about(None).undo(Undo::Actor));
    Ok(news)
}
