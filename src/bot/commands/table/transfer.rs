//! A whole table, to a file and back.

use futures::FutureExt;
use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use crate::{
    bot::{
        commands::files::{
            self, TableWriter,
            zipped::{self, Unzipped},
        },
        pages::Cancelled,
    },
    games,
    store::TableId,
    table::{
        Id, Kind, Lens, Phrase, PictureName, Record, Result, Slot, Tx, UPLOAD, off_thread, phrase, refusal, shown_whole,
    },
    text::{Decoded, Language, decode},
    ui::{Answer, ButtonStyle, Call, Context, Input, Link, Next, Page, Pen, Reply, photo, say},
};

/// A checked file that waits for its GM's confirmation, already written as a table that nobody reaches.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    draft: TableId,
    language: Language,
    contents: Phrase,
    /// With what was guessed of the file.
    question: Phrase,
}

impl Record for Upload {
    const KIND: Kind = Kind { game: "table", name: UPLOAD };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_gms: Upload);

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>) -> Result {
    send_file(ctx.data()).await
}

pub async fn send_file(call: &Call) -> Result {
    let turn = files::whole_table_turn().await;
    let (view, language) = (call.read().await?, call.actor().language);
    let archive = view.archive(&games::portable()).await?;
    let (all, name) = (view.own_lens().history_length(None).await?, files::name(view.table_name().unwrap_or("table")));
    let file = off_thread(|| TableWriter::new(archive)).await?;
    let file = view.own_lens().pour_history(None, (0, files::ENTRIES), file, TableWriter::add).await?;
    let pictures: Vec<_> =
        view.pictures_in_use().await?.into_iter().filter_map(|(name, size)| Some((name, size?))).collect();
    drop(view);
    let (kept, stem, has_pictures) = (file.entries(), name.replace(".yaht6.json", ""), !pictures.is_empty());
    let finish =
        move || file.finish(name).and_then(|file| if has_pictures { zipped::archived(file) } else { Ok(file) });
    let (name, bytes) = off_thread(finish).await?;
    drop(turn);
    let text = say!(language, "table-exported", whole = kept == all as usize, kept = kept, all = all);
    if !has_pictures {
        return call.send(Reply::text(text).file(&name, bytes).to(Answer::Private)).await;
    }
    // One archive at a time is in memory.
    let (_turn, archives) = (call.actor().server_turn().await, zipped::share_out(pictures, bytes.len()));
    let (mut first, count) = (Some((text, name, bytes)), archives.len());
    for (names, number) in archives.into_iter().zip(1_usize..) {
        let part = (count > 1).then(|| say!(language, "table-exported-part", n = number, count = count));
        let (text, name, archive) = match first.take() {
            Some((text, name, archive)) => (Some(text), name, Some(archive)),
            None => (None, format!("{stem}-{number}.yaht6.zip"), None),
        };
        let pictures = call.read().await?.own_lens().pictures(&names).await?;
        let bytes = off_thread(|| zipped::with_pictures(archive, pictures)).await?;
        let text = text.into_iter().chain(part).collect::<Vec<_>>().join("\n");
        call.send(Reply::text(text).file(&name, bytes).to(Answer::Private)).await?;
    }
    Ok(())
}

async fn restore(call: &Call, table: TableId, pictures: Vec<(PictureName, Vec<u8>)>) -> Result {
    for (name, bytes) in pictures {
        let picture = photo::exported(bytes).await.ok().filter(|picture| picture.name == name);
        call.services().tables.restore_picture(table, &picture.ok_or_else(|| refusal!("file-bad-zip"))?).await?;
    }
    Ok(())
}

/// One of a table's further archives. Only the pictures that its records wait for are kept.
async fn complete(call: &Call, mut pictures: Vec<(PictureName, Vec<u8>)>) -> Result {
    let view = call.read().await?;
    let (table, used) = (view.table(), view.pictures_in_use().await?);
    drop(view);
    pictures.retain(|(name, _)| used.iter().any(|(used, _)| used == name));
    let count = pictures.len();
    if count == 0 {
        return Err(refusal!("table-pictures-unused"));
    }
    restore(call, table, pictures).await?;
    let missing = missing_pictures(call).await?;
    call.send(Reply::news(call.actor().language, phrase!("table-pictures-imported", n = count, missing = missing)))
        .await
}

async fn missing_pictures(call: &Call) -> Result<usize> {
    Ok(call.read().await?.pictures_in_use().await?.iter().filter(|(_, size)| size.is_none()).count())
}

/// Deletes what was replaced, and asks for the archives that are still to come.
async fn tidy_up(call: &Call, is_replaced: bool) -> Result {
    let missing = if is_replaced { missing_pictures(call).await? } else { 0 };
    if missing > 0 {
        let more = phrase!("table-pictures-missing", missing = missing);
        call.send(Reply::news(call.actor().language, more).to(Answer::Private)).await?;
    }
    call.services().tables.sweep().await;
    Ok(())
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
    let Unzipped { json, pictures } = off_thread(|| zipped::read(bytes)).await?;
    let Some(json) = json else { return complete(call, pictures).await };
    let Decoded { text, guess } = off_thread(move || Ok(decode(&json))).await?;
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
    restore(call, draft.table, pictures).await?;
    drop(turn);
    call.act(Answer::Private, |tx, lens| async move {
        tx.require_gm()?;
        // A new record, so that an earlier card cannot confirm this file.
        if let Some(earlier) = tx.only::<Upload>(Some(tx.me().id)).await? {
            tx.delete(earlier).await?;
        }
        let question = files::with_guess(phrase!("table-import-ask", contents = contents.clone()), guess);
        let upload = Upload { draft: draft.table, language: its_language, contents, question };
        let upload = tx.insert(Some(tx.me().id), upload).await?.id();
        drop(draft);
        Link::from(Replacing(upload)).draw(lens).await
    })
    .await
}

/// Asks before a file replaces the table.
#[derive(Clone, Serialize, Deserialize)]
pub struct Replacing(Id<Upload>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Replace,
    Export,
    Discard,
}

impl Page for Replacing {
    const NAME: &'static str = "transfer";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(Reply::news(pen.language, lens.get(self.0).await?.into_value().question).buttons(vec![
            pen.act(Step::Replace, phrase!("table-import-yes")).style(ButtonStyle::Danger),
            pen.act(Step::Export, phrase!("table-export-first")),
            pen.act(Step::Discard, phrase!("table-cancel")),
        ]))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        tx.require_gm()?;
        let upload = tx.try_get(self.0).await?.ok_or_else(|| refusal!("table-import-stale"))?;
        let news = phrase!("table-imported", by = tx.me(), contents = upload.contents.clone());
        let (draft, told) = (upload.draft, Reply::news(upload.language, news.clone()));
        let is_replaced = matches!(step, Step::Replace);
        let next = match step {
            Step::Export => return Ok(Next::hand_over(|call| send_file(call).boxed())),
            Step::Discard => tx.delete(upload).await.map(|()| Next::to(Cancelled))?,
            Step::Replace => {
                tx.delete(upload).await?;
                tx.replace_with(draft, news).await?;
                Next::done(tx.actor().language).post(told)
            }
        };
        Ok(next.then_run(move |call| tidy_up(call, is_replaced).boxed()))
    }
}
