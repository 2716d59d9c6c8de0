//! The story as Markdown: its import, with a preview, and its export.

use std::io::{Cursor, Read};

use serde::{Deserialize, Serialize};
use serenity::all::Attachment;
use zip::ZipArchive;

use super::contents::Contents;
use crate::{
    bot::commands::with_guess,
    campaign::{PendingStory, STORY_COLOUR, StoryPage, preview, story_file},
    store::config,
    table::{Id, Lens, Result, Seen, Tx, in_turn, phrase, refusal},
    text::{Decoded, decode},
    ui::{Answer, ButtonStyle, Call, Card, Input, Link, Next, Page, Pen, Reply, plain, say},
};

/// Google Docs writes its pictures into the file, and Notion zips them with it.
const FILE_BYTES: usize = 25 << 20;
/// Of the id that Notion adds to a file's name.
const NOTION_ID: usize = 32;

/// Shows what the file would change. Nothing does until that is confirmed.
pub async fn import_pages(call: &Call, file: Attachment) -> Result {
    call.read().await?.require_gm()?;
    if file.size as usize > FILE_BYTES {
        return Err(refusal!("story-file-too-large", limit = FILE_BYTES >> 20));
    }
    let (language, _turn) = (call.actor().language, call.actor().server_turn().await);
    let (bytes, library) = (call.download(&file, FILE_BYTES).await?, library(call).await?);
    let read = in_turn(move || {
        let (notes, mut sections, mut guess) = (unpack(&file.filename, bytes)?, Vec::new(), None);
        for (name, bytes) in &notes {
            let Decoded { text, guess: encoding } = decode(bytes);
            sections.extend(story_file::read(name, &text, notes.len() > 1)?);
            guess = guess.or(encoding);
        }
        let count = sections.len();
        Ok((preview(language, story_file::plan(sections, &library)?, count), guess))
    });
    let (pending, guess) = read.await?;
    if pending.pages.is_empty() {
        return call.open_saying(Contents::Top.into(), vec![phrase!("story-file-same")]).await;
    }
    call.act(call.on_panel(), |tx, lens| async move {
        let ask = with_guess(phrase!("story-import-ask"), guess);
        Ok(Link::from(Importing(story_file::hold(&tx, pending).await?)).draw(lens).await?.saying(language.say(ask)))
    })
    .await
}

/// Each Markdown file of an archive, or else this one, under the title that its name gives.
fn unpack(name: &str, bytes: Vec<u8>) -> Result<Vec<(String, Vec<u8>)>> {
    let title = |path: &str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        // Discord writes a file's spaces as underscores.
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).replace('_', " ");
        let is_id = |id: &str| id.len() == NOTION_ID && id.bytes().all(|digit| digit.is_ascii_hexdigit());
        let stem = stem.rsplit_once(' ').filter(|(_, id)| is_id(id)).map_or(&*stem, |(title, _)| title).trim();
        if stem.is_empty() { "Notes" } else { stem }.to_owned()
    };
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(vec![(title(name), bytes)]);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| refusal!("story-file-foreign"))?;
    let (mut notes, mut room) = (Vec::new(), FILE_BYTES);
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(|_| refusal!("story-file-foreign"))?;
        let path = String::from_utf8_lossy(file.name_raw()).into_owned();
        // Obsidian's settings and bin, and what macOS adds.
        if path.ends_with(".md") && !path.split('/').any(|part| part.starts_with('.')) {
            let mut bytes = Vec::new();
            file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| refusal!("story-file-foreign"))?;
            room = room
                .checked_sub(bytes.len())
                .ok_or_else(|| refusal!("story-file-too-large", limit = FILE_BYTES >> 20))?;
            notes.push((path, bytes));
        }
    }
    notes.sort();
    let notes: Vec<_> = notes.into_iter().map(|(path, bytes)| (title(&path), bytes)).collect();
    if notes.is_empty() { Err(refusal!("story-file-foreign")) } else { Ok(notes) }
}

/// Oldest first.
async fn library(call: &Call) -> Result<Vec<StoryPage>> {
    let lens = call.read().await?.own_lens();
    lens.require_gm()?;
    let mut pages = lens.list::<StoryPage>(None).await?;
    pages.sort_by_key(|page| page.id().raw().0);
    Ok(pages.into_iter().map(Seen::into_value).collect())
}

/// With no page, the file is an example to start from.
pub async fn export_pages(call: &Call) -> Result {
    let (pages, language) = (library(call).await?, call.actor().language);
    let text = say!(language, "story-exported", n = pages.len());
    let file = match pages.is_empty() {
        true => config::template(language, "md").to_vec(),
        false => in_turn(move || Ok(story_file::export(&pages).into_bytes())).await?,
    };
    let name = format!("{}.md", plain!(language, "story.open").to_lowercase());
    call.send(Reply::text(text).file(&name, file).to(Answer::Private)).await
}

/// A file's preview.
#[derive(Clone, Serialize, Deserialize)]
pub struct Importing(Id<PendingStory>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Confirm,
    Cancel,
}

impl Page for Importing {
    const NAME: &'static str = "story-import";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let file = lens.try_get(self.0).await?.ok_or_else(|| refusal!("story-import-stale"))?;
        let (list, count) = (pen.list(), file.preview.len());
        let part = list.wanted.min(count.saturating_sub(1));
        let card = Card::new().title(format!("📖 {}", pen.language.say(file.summary.clone())));
        Ok(Reply::card(card.description(file.preview.get(part).cloned().unwrap_or_default()).colour(STORY_COLOUR))
            .buttons(list.turns(part, count))
            .buttons(vec![
                pen.act(Step::Confirm, phrase!("story.confirm")).style(ButtonStyle::Success),
                pen.act(Step::Cancel, phrase!("story.cancel")),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        tx.require_gm()?;
        let file = tx.try_get(self.0).await?.ok_or_else(|| refusal!("story-import-stale"))?;
        let news = match step {
            Step::Confirm => story_file::confirm(tx, file).await?,
            Step::Cancel => tx.delete(file).await.map(|()| phrase!("table-cancelled"))?,
        };
        Ok(Next::to(Contents::Top).saying([news]))
    }
}
