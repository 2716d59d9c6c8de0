//! The table's notebook, or the GMs'.

use serde::{Deserialize, Serialize};

use super::Chronicle;
use crate::{
    campaign::{
        actions::notes,
        records::{self, Note, NoteEdit, Notebook, TableNote},
        screens::COLOUR,
    },
    table::{Id, Lens, Result, Seen, Tx, phrase, phrase_for},
    text::Language,
    ui::{Button, ButtonStyle, Card, Door, Field, Input, Next, Page, Pen, PushButton, Reply, form, plain, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct NotebookPage(pub Notebook);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Write,
    Settle(Id<TableNote>),
}

form! {
    struct Writing(book: Notebook) = book => {
        text: Note = Field::line(phrase!("notes.text")).paragraph(),
    }
}

impl NotebookPage {
    pub fn shortcut(language: Language) -> PushButton {
        Self(Notebook::Table).button(plain!(language, "notes.open")).icon("📓")
    }
}

impl Page for NotebookPage {
    const NAME: &'static str = "notes";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(book), language) = (self, pen.language);
        let notes = records::notes(&lens, book).await?;
        let line = |note: &Seen<TableNote>| say!(language, "sheet-note-line", note = &note.text);
        let (excerpt, turns) = pen.text(&notes.iter().map(line).collect::<Vec<_>>());
        let options = notes[excerpt.lines].iter().map(|note| pen.option(Step::Settle(note.id()), &note.text));
        let text = [excerpt.text, language.say(phrase_for!("notebook-purpose", book))].join("\n");
        let (other, way_out) =
            if book == Notebook::Gms { (Notebook::Table, Door::Gm) } else { (Notebook::Gms, Door::More) };
        let write = pen.act(Step::Write, phrase!("notes.write")).icon("📝").style(ButtonStyle::Primary);
        Ok(Reply::card(
            Card::new().title(format!("📓 {}", language.say(book))).description(text.trim_start()).colour(COLOUR),
        )
        .buttons(turns)
        .rows(pen.short_menu(phrase!("notes.settle"), options))
        .buttons([write].into_iter().chain(lens.is_gm().then(|| pen.go(Self(other), other))).collect())
        .buttons(vec![pen.go(Chronicle(None), phrase!("notes.chronicle")).icon("📖"), pen.back(way_out)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let Self(book) = self;
        if book == Notebook::Gms {
            tx.require_gm()?;
        }
        let news = match step {
            Step::Write => notes::edit(tx, book, NoteEdit::Add(input.ask(Writing::form(book))?.text)).await?,
            Step::Settle(id) => match tx.try_get(id).await?.filter(|note| note.book == book) {
                Some(note) => notes::settle(tx, note).await?,
                None => return Ok(Next::outdated()),
            },
        };
        Ok(Next::stay().tell((book == Notebook::Table).then_some(news)))
    }
}
