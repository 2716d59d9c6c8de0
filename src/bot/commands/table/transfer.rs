//! A whole table, to a file and back.

use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use crate::{
    bot::commands::files::{self, TableWriter},
    games,
    store::TableId,
    table::{Id, Kind, Phrase, Record, Result, Slot, Stored, UPLOAD, View, off_thread, phrase, refusal},
    text::{Decoded, Language},
    ui::{Answer, Button, ButtonStyle, Call, Context, Press, PushButton, Reply, plain, say},
};

/// A checked file that waits for its GM's confirmation, already written as a table that nobody reaches.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    draft: TableId,
    language: Language,
    contents: Phrase,
}

impl Record for Upload {
    const KIND: Kind = Kind { game: "table", name: UPLOAD };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>) -> Result {
    send_file(ctx.data()).await
}

async fn send_file(call: &Call) -> Result {
    let turn = files::whole_table_turn().await;
    let (view, language) = (call.read().await?, call.actor().language);
    let archive = view.archive(&games::portable()).await?;
    let (all, name) = (view.history_length(None).await?, files::name(view.table_name().unwrap_or("table")));
    let file = off_thread(|| TableWriter::new(archive)).await?;
    let file = view.pour_history(None, (0, files::ENTRIES), file, TableWriter::add).await?;
    drop(view);
    let kept = file.entries();
    let (name, bytes) = off_thread(|| file.finish(name)).await?;
    drop(turn);
    let text = say!(language, "table-exported", whole = kept == all as usize, kept = kept, all = all);
    call.send(Reply::text(text).file(&name, bytes)).await
}

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Attachment) -> Result {
    let call = ctx.data();
    call.read().await?.require_gm()?;
    let outcome = propose(call, &file).await;
    call.services().tables.sweep().await;
    outcome
}

async fn propose(call: &Call, file: &Attachment) -> Result {
    let bytes = call.download(file, files::TABLE_BYTES).await?;
    let turn = files::whole_table_turn().await;
    let Decoded { text, guess } = files::table_text(bytes).await?;
    let read = off_thread(move || {
        let (archive, journal) = files::read_table(&text, &games::portable())?;
        drop(text);
        let characters = archive.documents.iter().filter(|document| document.is_character()).count();
        let others = archive.documents.len() - characters;
        let contents = phrase!("table-contents", characters = characters, others = others, entries = journal.len());
        Ok((contents, archive.pack(journal)?))
    });
    let (contents, packed) = read.await.map_err(|error| files::refused_with_guess(error, guess))?;
    let its_language = packed.language;
    let draft = call.services().tables.draft(packed).await?;
    drop(turn);
    call.act(Answer::Private, |tx, language| async move {
        tx.require_gm()?;
        // A new record, so that an earlier card cannot confirm this file.
        if let Some(earlier) = tx.only::<Upload>(Some(tx.me().id)).await? {
            tx.delete(earlier).await?;
        }
        let question = files::with_guess(phrase!("table-import-ask", contents = contents.clone()), guess);
        let upload = Upload { draft: draft.table, language: its_language, contents };
        let upload = tx.insert(Some(tx.me().id), upload).await?.id();
        drop(draft);
        Ok(Reply::news(language, question).buttons(vec![
            TransferButton::Import(upload).button(plain!(language, "table-import-yes")).style(ButtonStyle::Danger),
            TransferButton::export(language),
            TransferButton::Discard(upload).button(plain!(language, "table-cancel")),
        ]))
    })
    .await
}

#[derive(Serialize, Deserialize)]
pub enum TransferButton {
    Export,
    Import(Id<Upload>),
    Discard(Id<Upload>),
}

impl TransferButton {
    /// To offer before anything is lost.
    pub fn export(language: Language) -> PushButton {
        Self::Export.button(plain!(language, "table-export-first"))
    }
}

impl Button for TransferButton {
    const SCOPE: &'static str = "transfer";
}

impl Press for TransferButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Export => return send_file(call).await,
            Self::Import(upload) => replace(call, upload).await?,
            Self::Discard(upload) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.delete(waiting(&tx, upload).await?).await?;
                    Ok(Reply::text(say!(language, "table-cancelled")))
                })
                .await?;
            }
        }
        call.services().tables.sweep().await;
        Ok(())
    }
}

async fn waiting(view: &View, upload: Id<Upload>) -> Result<Stored<Upload>> {
    view.require_gm()?;
    view.try_get(upload).await?.ok_or_else(|| refusal!("table-import-stale"))
}

async fn replace(call: &Call, upload: Id<Upload>) -> Result {
    call.act(Answer::Redraw, |tx, language| async move {
        let upload = waiting(&tx, upload).await?;
        let news = phrase!("table-imported", by = tx.me(), contents = upload.contents.clone());
        let (draft, told) = (upload.draft, Reply::news(upload.language, news.clone()));
        tx.delete(upload).await?;
        tx.replace_with(draft, news).await?;
        Ok(Reply::text(say!(language, "table-done")).then_public(told))
    })
    .await
}
