//! The table's quests and clues, which anyone keeps, and the GMs' quick notes, which are pages.

use std::collections::HashSet;

use super::{story, story_file};
use crate::{
    campaign::records::{self, Note, NoteEdit, Notebook, StoryPage, TableNote, Title},
    table::{Audience, Entry, Id, Lens, Phrase, Record, Result, Stored, Tx, Undo, phrase, refusal},
    text::{
        find_named, fold,
        markdown::{self, Prose},
    },
    ui::limits,
};

/// The page that the GMs' notes are inside. It is the same word in both languages.
const FOLDER: &str = "Notes";

pub async fn edit(tx: &Tx, book: Notebook, edit: NoteEdit) -> Result<Phrase> {
    let unknown = |typed: &str| refusal!("notebook-unknown", typed = typed);
    if book == Notebook::Gms {
        adopt(tx).await?;
    }
    match (book, edit) {
        (Notebook::Table, NoteEdit::Add(text)) => write(tx, TableNote { book, text }).await,
        (Notebook::Table, NoteEdit::Remove(typed)) => {
            let notes = records::notes(&tx.own_lens(), book).await?;
            let found = find_named(&typed, notes.iter().map(|note| (&*note.text, note.id())))?;
            settle(tx, tx.get(found.ok_or_else(|| unknown(&typed))?).await?).await
        }
        (Notebook::Gms, NoteEdit::Add(text)) => {
            if texts(&tx.own_lens(), book).await?.iter().any(|known| known.is(&text)) {
                return Err(refusal!("notebook-known"));
            }
            file(tx, vec![text.clone()]).await?;
            story::require_room(tx).await?;
            Ok(journal(tx, book, &text, phrase!("notebook-written")))
        }
        (Notebook::Gms, NoteEdit::Remove(typed)) => {
            let pages = tx.inside::<StoryPage>(&fold(FOLDER)).await?;
            let notes: Vec<_> = pages.into_iter().filter_map(|page| Some((as_note(&page)?, page))).collect();
            let found = find_named(&typed, notes.iter().map(|note| (&*note.0, note)))?;
            let (text, page) = found.ok_or_else(|| unknown(&typed))?;
            story::delete_tree(tx, page.clone()).await?;
            Ok(journal(tx, book, text, phrase!("notebook-settled")))
        }
    }
}

/// Newest first.
pub async fn texts(lens: &Lens, book: Notebook) -> Result<Vec<Note>> {
    let mut texts = Vec::new();
    for part in (0..).take_while(|_| book == Notebook::Gms) {
        let batch = lens.inside::<StoryPage>(&fold(FOLDER), part).await?;
        texts.extend(batch.records.iter().filter_map(|page| as_note(page)));
        if part + 1 >= batch.pages {
            break;
        }
    }
    texts.reverse();
    texts.extend(records::notes(lens, book).await?.into_iter().map(|note| note.into_value().text));
    Ok(texts)
}

/// Makes pages of the GMs' notes that an earlier version stored or exported. Gives the page that notes are inside.
pub async fn adopt(tx: &Tx) -> Result<Option<Id<StoryPage>>> {
    tx.require_gm()?;
    let mut texts = Vec::new();
    for note in tx.grouped::<TableNote>().await?.into_iter().filter(|note| note.book == Notebook::Gms) {
        texts.push(note.text.clone());
        tx.delete(note).await?;
    }
    if !texts.is_empty() {
        file(tx, texts).await?;
        tx.keep_on_undo();
    }
    Ok(tx.find::<StoryPage>(None, FOLDER).await?.map(|folder| folder.id()))
}

/// Each is titled by its first words, and has a text only if there is more to it.
async fn file(tx: &Tx, notes: Vec<Note>) -> Result {
    let mut taken: HashSet<_> = tx.list::<StoryPage>(None).await?.iter().map(|page| page.key()).collect();
    let mut pages = Vec::new();
    if taken.insert(fold(FOLDER)) {
        pages.push(StoryPage::new(Title::new(FOLDER)?, String::new(), tx.last_rank_inside("").await?, String::new()));
    }
    for (note, rank) in notes.iter().zip(tx.last_rank_inside(&fold(FOLDER)).await?..) {
        let title = Title::new(&limits::clip(&markdown::title(note), 100)).ok().filter(|it| !taken.contains(&fold(it)));
        let title = title
            .map_or_else(|| story_file::numbered(&markdown::title(note), &mut 2, |key| taken.contains(key)), Ok)?;
        let text = if *title == **note { String::new() } else { markdown::compose("", &markdown::literal(note)) };
        taken.insert(fold(&title));
        pages.push(StoryPage::new(title, fold(FOLDER), rank, text));
    }
    tx.insert_all(pages).await
}

fn as_note(page: &StoryPage) -> Option<Note> {
    Note::new(&limits::clip(&Prose::for_gms(&page.text).plain(), 500)).or(Note::new(&page.title)).ok()
}

async fn write(tx: &Tx, note: TableNote) -> Result<Phrase> {
    let news = journal(tx, note.book, &note.text, phrase!("notebook-written"));
    if tx.at::<TableNote>(None, note.slot()).await?.is_some() {
        return Err(refusal!("notebook-known"));
    }
    tx.insert(None, note).await.map(|_| tx.openly(news))
}

/// One of the table's.
pub async fn settle(tx: &Tx, note: Stored<TableNote>) -> Result<Phrase> {
    let news = journal(tx, Notebook::Table, &note.text, phrase!("notebook-settled"));
    tx.delete(note).await.map(|()| news)
}

fn journal(tx: &Tx, book: Notebook, note: &Note, news: Phrase) -> Phrase {
    let audience = if book == Notebook::Table { Audience::Table } else { Audience::Gms };
    let news = news.with("by", tx.me()).with("shared", book == Notebook::Table).with("note", note);
    tx.note(Entry::new(audience, news.clone()).about(None).undo(Undo::Actor));
    news
}
