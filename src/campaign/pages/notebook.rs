//! The table's notebook.

use serde::{Deserialize, Serialize};

use super::Chronicle;
use crate::{
    campaign::{
        actions::notes,
        records::{self, Note, NoteEdit, Notebook, TableNote},
        screens::COLOUR,
    },
    table::{Id, Lens, Result, Seen, Tx, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Card, Door, Field, Input, Next, Page, Pen, PushButton, Reply, form, plain, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct NotebookPage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Write,
    Settle(Id<TableNote>),
}

form! {
    struct Writing() = Notebook::Table => {
        text: Note = Field::line(phrase!("notes.text")).paragraph(),
    }
}

impl NotebookPage {
    pub fn shortcut(language: Language) -> PushButton {
        Self.button(plain!(language, "notes.open")).icon("📓")
    }
}

impl Page for NotebookPage {
    const NAME: &'static str = "notes";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (book, language) = (Notebook::Table, pen.language);
        let notes = records::notes(&lens, book).await?;
        let line = |note: &Seen<TableNote>| say!(language, "sheet-note-line", note = &note.text);
        let (excerpt, turns) = pen.text(&notes.iter().map(line).collect::<Vec<_>>());
        let options = notes[excerpt.lines].iter().map(|note| pen.option(Step::Settle(note.id()), &note.text));
        let text = [excerpt.text, say!(language, "notes.purpose")].join("\n");
        let write = pen.act(Step::Write, phrase!("notes.write")).icon("📝").style(ButtonStyle::Primary);
        Ok(Reply::card(
            Card::new().title(format!("📓 {}", language.say(book))).description(text.trim_start()).colour(COLOUR),
        )
        .buttons(turns)
        .rows(pen.short_menu(phrase!("notes.settle"), options))
        .buttons(vec![
            write,
            pen.go(Chronicle(None), phrase!("notes.chronicle")).icon("📖"),
            pen.back(Door::More),
        ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let book = Notebook::Table;
        let news = match step {
            Step::Write => notes::edit(tx, book, NoteEdit::Add(input.ask(Writing::form())?.text)).await?,
            Step::Settle(id) => match tx.try_get(id).await?.filter(|note| note.book == book) {
                Some(note) => notes::settle(tx, note).await?,
                None => return Ok(Next::outdated()),
            },
        };
        Ok(Next::stay().tell(news))
    }
}
