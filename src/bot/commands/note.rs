//! `/note`: on a sheet where the table's game has room for notes there, or else in a notebook.

use crate::{
    bot::pages::story::{Contents, ContentsStep},
    campaign::{Note, NoteEdit, Notebook, NotebookPage, notes},
    games,
    table::{Lens, Player, Result, Tx, refusal},
    ui::{
        self, Answer, Call, Choice, Command, Context, Given, Reply, Suggestions, Text, suggest_from, typed_choice,
        typed_player,
    },
};

pub fn group() -> Command {
    ui::group("note", vec![add(), remove(), show()])
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    text: Note,
    player: Option<Player>,
    secret: Option<bool>,
    notebook: Option<Choice<Notebook>>,
) -> Result {
    change(ctx.data(), notebook.given(), player, secret, NoteEdit::Add(text)).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest_notes"] note: Text<500>,
    player: Option<Player>,
    notebook: Option<Choice<Notebook>>,
) -> Result {
    change(ctx.data(), notebook.given(), player, None, NoteEdit::Remove(note.0)).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, notebook: Option<Choice<Notebook>>) -> Result {
    match notebook.given() {
        Some(Notebook::Gms) => ctx.data().take(Contents::Top, ContentsStep::Notes).await,
        _ => ctx.data().open(NotebookPage).await,
    }
}

/// None for a character's sheet. A GM who has no character, and names nobody, means their own notes.
async fn book_meant(lens: &Lens, book: Option<Notebook>, names_a_player: bool) -> Result<Option<Notebook>> {
    let game = games::played(lens);
    if names_a_player {
        return match book {
            Some(_) => Err(refusal!("notebook-or-player")),
            None if !game.has_notes_on_sheets() => Err(refusal!("notebook-no-sheet", game = game.title())),
            None => Ok(None),
        };
    }
    let is_only_gm = lens.is_gm() && game.notes(lens, lens.me().id).await?.is_none();
    Ok(book.or(is_only_gm.then_some(Notebook::Gms)).or((!game.has_notes_on_sheets()).then_some(Notebook::Table)))
}

async fn change(
    call: &Call,
    book: Option<Notebook>,
    player: Option<Player>,
    secret: Option<bool>,
    edit: NoteEdit,
) -> Result {
    let book = book_meant(&call.read().await?.own_lens(), book, player.is_some()).await?;
    match book {
        None => {
            let on_sheet = |tx: Tx| async move { games::played(&tx).edit_notes(&tx, player, edit).await };
            call.with_secrecy(secret).announce(on_sheet).await
        }
        Some(Notebook::Table) if secret == Some(true) => Err(refusal!("notebook-not-secret")),
        Some(book) => {
            let answer = if book == Notebook::Gms { Answer::Private } else { Answer::Public };
            call.act(answer, |tx, lens| async move {
                Ok(Reply::news(lens.language(), notes::edit(&tx, book, edit).await?).with_menu(lens.language()))
            })
            .await
        }
    }
}

async fn suggest_notes(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (book, player) = (typed_choice(ctx, "notebook"), typed_player(ctx));
    suggest_from(ctx, typed, |lens| async move {
        lens.require_owner(Some(player)).await?;
        let notes = match book_meant(&lens, book, player != lens.me().id).await? {
            Some(book) => notes::texts(&lens, book).await?,
            None => games::played(&lens).notes(&lens, player).await?.unwrap_or_default(),
        };
        Ok(notes.iter().map(Note::to_string).collect())
    })
    .await
}
