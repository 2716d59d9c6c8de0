//! `/note` and `/chronicle`, and the controls of their panels.

use crate::{
    games::yaht6::{
        actions::{character, notes, session},
        records::{self, Notebook, Story},
        screens::memory::{self, ChronicleButton, NotesButton},
    },
    rules::yaht6::character::{Character, Note},
    table::{Phrase, Player, Result, Tx, View, refusal},
    ui::{
        Answer, Button, Call, Choice, Command, Context, Given, Press, Reply, Suggestions, Text, Within, group, plain,
        read_or_default, suggest, typed_choice, typed_player, typed_sheet,
    },
};

pub fn all() -> [Command; 2] {
    [group("note", vec![add(), remove(), show()]), chronicle()]
}

/// None for a character's sheet. A GM who has no character, and names nobody, means their own notes.
async fn book_meant(view: &View, book: Option<Notebook>, names_a_player: bool) -> Result<Option<Notebook>> {
    if book.is_some() && names_a_player {
        return Err(refusal!("notebook-or-player"));
    }
    let is_only_gm = view.is_gm() && !names_a_player && view.active::<Character>(view.me().id).await?.is_none();
    Ok(book.or(is_only_gm.then_some(Notebook::Gms)))
}

/// The whole of a command that changes a notebook or a sheet's notes.
async fn change<F: Future<Output = Result<Phrase>>>(
    call: &Call,
    book: Option<Notebook>,
    player: Option<Player>,
    secret: Option<bool>,
    on_sheet: impl FnOnce(&mut Character) -> Result<Phrase>,
    in_book: impl FnOnce(Tx, Notebook) -> F,
) -> Result {
    let book = book_meant(&call.read().await?, book, player.is_some()).await?;
    match book {
        None => call.announce_or_hush(secret, |tx| async move { tx.edit_sheet(player, on_sheet).await }).await,
        Some(Notebook::Table) if secret == Some(true) => Err(refusal!("notebook-not-secret")),
        Some(book) => {
            let answer = Answer::unless_secret(Some(book == Notebook::Gms));
            call.act(answer, |tx, language| async move {
                Ok(Reply::news(language, in_book(tx, book).await?).with_menu(language))
            })
            .await
        }
    }
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    text: Note,
    player: Option<Player>,
    secret: Option<bool>,
    notebook: Option<Choice<Notebook>>,
) -> Result {
    let text = &text;
    let in_book = |tx, book| async move { notes::write(&tx, book, text.clone()).await };
    change(ctx.data(), notebook.given(), player, secret, |sheet| character::add_note(sheet, text), in_book).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest_notes"] note: Text<500>,
    player: Option<Player>,
    notebook: Option<Choice<Notebook>>,
) -> Result {
    let note = &*note;
    let in_book = |tx, book| async move { notes::settle(&tx, notes::find(&tx, book, note).await?).await };
    change(ctx.data(), notebook.given(), player, None, |sheet| character::remove_note(sheet, note), in_book).await
}

async fn suggest_notes(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (book, player) = (typed_choice(ctx, "notebook"), typed_player(ctx));
    let in_book = read_or_default(ctx, |view| async move {
        let Some(book) = book_meant(&view, book, player != view.me().id).await? else { return Ok(None) };
        Ok(Some(records::notes(&view, book).await?.iter().map(|note| note.text.clone()).collect()))
    });
    let notes = match in_book.await {
        Some(notes) => notes,
        None => typed_sheet::<Character>(ctx).await.map(|sheet| sheet.notes).unwrap_or_default(),
    };
    suggest(typed, notes.iter().map(Note::to_string))
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, notebook: Option<Choice<Notebook>>) -> Result {
    NotesButton::Page(notebook.given().unwrap_or(Notebook::Table), 0).press(ctx.data()).await
}

impl Press for NotesButton {
    async fn press(self, call: &Call) -> Result {
        let (book, page) = match self {
            Self::Page(book, page) => {
                return call
                    .panel(|view, language| async move { memory::notebook(&view, language, book, page).await })
                    .await;
            }
            Self::Ask(book) => return call.ask(memory::note_form(call.actor().language, book)).await,
            Self::Write(book) => (book, 0),
            Self::Settle(book, page) => (book, page),
        };
        call.act(call.in_private(), |tx, language| async move {
            let news = if let Self::Write(_) = self {
                Some(notes::write(&tx, book, Note::new(call.input().first())?).await?)
            } else {
                match records::notes(&tx, book).await?.into_iter().find(|note| Some(note.id()) == call.input().record())
                {
                    Some(note) => Some(notes::settle(&tx, note).await?),
                    None => None,
                }
            };
            let page = memory::notebook(&tx, language, book, page).await?;
            Ok(match news {
                Some(news) if book == Notebook::Table => page.then_tell(tx.language(), news),
                Some(_) => page,
                None => page.outdated(language),
            })
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn chronicle(
    ctx: Context<'_>,
    evening: Option<Within<u32, 1, 999_999>>,
    download: Option<bool>,
    story: Option<Story>,
) -> Result {
    let (call, number) = (ctx.data(), evening.given());
    if let Some(story) = story {
        let tell = |tx: Tx| async move {
            let last = records::evenings(&tx).await?.pop().ok_or_else(|| refusal!("chronicle.none"))?;
            session::tell(&tx, number.unwrap_or(last.number), story).await?.ok_or_else(|| refusal!("notebook-known"))
        };
        return call.announce(tell).await;
    }
    call.show(Answer::Private, |view, language| async move {
        let evenings = records::evenings(&view).await?;
        match number.filter(|number| evenings.iter().all(|evening| evening.number != *number)) {
            Some(number) => Err(refusal!("chronicle-unknown", number = number)),
            None if download == Some(true) => memory::download(&view, language).await,
            None => memory::chronicle(&view, language, number, 0).await,
        }
    })
    .await
}

impl Press for ChronicleButton {
    async fn press(self, call: &Call) -> Result {
        let read = |number, page| {
            call.panel(move |view, language| async move { memory::chronicle(&view, language, number, page).await })
        };
        match self {
            Self::Page(page) => read(None, page).await,
            Self::Pick => read(Some(call.pick()?), 0).await,
            Self::Download => {
                call.show(Answer::Private, |view, language| async move { memory::download(&view, language).await })
                    .await
            }
            Self::Ask(number) => {
                let (evening, language) = (session::past(&call.read().await?, number).await?, call.actor().language);
                let field = memory::story_field(language, evening.story.as_ref());
                call.ask(Self::Tell(number).form(plain!(language, "notes.chronicle"), vec![field])).await
            }
            Self::Tell(number) => {
                call.act(call.in_private(), |tx, language| async move {
                    let news = session::tell(&tx, number, Story::new(call.input().first())?).await?;
                    let page = memory::chronicle(&tx, language, Some(number), 0).await?;
                    Ok(page.then_tell(tx.language(), news))
                })
                .await
            }
        }
    }
}
