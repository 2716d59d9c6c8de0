//! A whole table, to a file and back.

use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use crate::{
    bot::commands::files,
    games,
    table::{Archive, Entry, Id, Kind, Phrase, Record, Result, Slot, Stored, UPLOAD, View, in_turn, phrase, refusal},
    text::{Decoded, Language},
    ui::{Answer, Button, ButtonStyle, Call, Context, Press, PushButton, Reply, plain, say},
};

/// A checked file that waits for its GM's confirmation. Its text is kept, since Discord's link expires.
#[derive(Serialize, Deserialize)]
pub struct Upload(String);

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
    let (view, language) = (call.read().await?, call.actor().language);
    let archive = view.archive(&games::portable(), files::ENTRIES).await?;
    let (all, name) = (view.history_length(None).await?, files::name(view.table_name().unwrap_or("table")));
    drop(view);
    let (bytes, kept) = in_turn(|| files::write_table(archive)).await?;
    let text = say!(language, "table-exported", whole = kept == all as usize, kept = kept, all = all);
    call.send(Reply::text(text).file(&name, bytes)).await
}

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Attachment) -> Result {
    let call = ctx.data();
    call.read().await?.require_gm()?;
    let Decoded { text, guess } = files::download(call, &file, files::TABLE_BYTES).await?;
    let read = in_turn(|| Ok((summary(&files::read_table(&text, &games::portable())?), text))).await;
    let (contents, text) = read.map_err(|error| files::refused_with_guess(error, guess))?;
    call.act(Answer::Private, |tx, language| async move {
        tx.require_gm()?;
        // A new record, so that an earlier card cannot confirm this file.
        if let Some(earlier) = tx.only::<Upload>(Some(tx.me().id)).await? {
            tx.delete(earlier).await?;
        }
        let upload = tx.insert(Some(tx.me().id), Upload(text)).await?.id();
        let question = files::with_guess(phrase!("table-import-ask", contents = contents), guess);
        Ok(Reply::news(language, question).buttons(vec![
            TransferButton::Import(upload).button(plain!(language, "table-import-yes")).style(ButtonStyle::Danger),
            TransferButton::export(language),
            TransferButton::Discard(upload).button(plain!(language, "table-cancel")),
        ]))
    })
    .await
}

fn summary(archive: &Archive) -> Phrase {
    let characters = archive.documents.iter().filter(|document| document.is_character()).count();
    let others = archive.documents.len() - characters;
    phrase!("table-contents", characters = characters, others = others, entries = archive.journal.len())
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
            Self::Export => send_file(call).await,
            Self::Import(upload) => replace(call, upload).await,
            Self::Discard(upload) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.delete(waiting(&tx, upload).await?).await?;
                    Ok(Reply::text(say!(language, "table-cancelled")))
                })
                .await
            }
        }
    }
}

async fn waiting(view: &View, upload: Id<Upload>) -> Result<Stored<Upload>> {
    view.require_gm()?;
    view.try_get(upload).await?.ok_or_else(|| refusal!("table-import-stale"))
}

async fn replace(call: &Call, upload: Id<Upload>) -> Result {
    let Upload(text) = waiting(&call.read().await?, upload).await?.into_value();
    let (contents, archive) = in_turn(move || {
        let archive = files::read_table(&text, &games::portable())?;
        Ok((summary(&archive), archive.pack()?))
    })
    .await?;
    call.act(Answer::Redraw, |tx, language| async move {
        waiting(&tx, upload).await?;
        let news = phrase!("table-imported", by = tx.me(), contents = contents);
        let told = Reply::news(archive.language, news.clone());
        tx.replace_with(archive).await?;
        tx.note(Entry::public(news).about(None));
        Ok(Reply::text(say!(language, "table-done")).then_public(told))
    })
    .await
}
