//! The table's quests and clues, which anyone keeps, and the GMs' own notes.

use crate::{
    campaign::records::{self, Note, NoteEdit, Notebook, TableNote},
    table::{Audience, Entry, Lens, Phrase, Record, Result, Stored, Tx, Undo, phrase, refusal},
    text::find_named,
};

pub async fn edit(tx: &Tx, book: Notebook, edit: NoteEdit) -> Result<Phrase> {
    match edit {
        NoteEdit::Add(text) => write(tx, TableNote { book, text }).await,
        NoteEdit::Remove(typed) => {
            let notes = records::notes(&tx.own_lens(), book).await?;
            let found = find_named(&typed, notes.iter().map(|note| (&*note.text, note.id())))?;
            settle(tx, tx.get(found.ok_or_else(|| refusal!("notebook-unknown", typed = &typed))?).await?).await
        }
    }
}

/// Newest first.
pub async fn texts(lens: &Lens, book: Notebook) -> Result<Vec<Note>> {
    Ok(records::notes(lens, book).await?.into_iter().map(|note| note.into_value().text).collect())
}

async fn write(tx: &Tx, note: TableNote) -> Result<Phrase> {
    let (news, is_shared) = (journal(tx, &note, phrase!("notebook-written"))?, note.book == Notebook::Table);
    if tx.at::<TableNote>(None, note.slot()).await?.is_some() {
        return Err(refusal!("notebook-known"));
    }
    tx.insert(None, note).await?;
    Ok(if is_shared { tx.openly(news) } else { news })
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
