//! The story's top pages, or those that a search found.

use futures::FutureExt;
use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use super::{
    editing,
    files::{export_pages, import_pages},
    reading::{self, Reading},
};
use crate::{
    campaign::{Bookmark, STORY_COLOUR, StoryPage, notes, story},
    table::{Id, Lens, Result, Seen, Tx, phrase},
    text::{Line, markdown::Prose},
    ui::{ButtonStyle, Card, Door, Field, Input, Link, MenuOption, Next, Page, Pen, Reply, form, limits, say},
};

/// Titles on a card. Its menu has more.
const LISTED: usize = 10;
/// In characters: enough of a page's text to describe it.
const OPENING: usize = 300;

#[derive(Clone, Serialize, Deserialize)]
pub enum Contents {
    Top,
    /// By the actor's last search.
    Found,
}

#[derive(Serialize, Deserialize)]
pub enum ContentsStep {
    Open(Id<StoryPage>),
    Notes,
    Write,
    Search,
    Import,
    Export,
}

form! {
    struct Searching(last: Option<Line<100>>) = phrase!("story.search") => {
        words: Line<100> = Field::line(phrase!("story.words")).hint(phrase!("story.words-hint")).value_if(last),
    }
}

form! {
    struct Upload() = phrase!("story.import") => {
        file: Attachment = Field::file(phrase!("story.file")).hint(phrase!("story.file-hint")),
    }
}

/// Where the reader left off.
pub async fn resume(lens: &Lens) -> Result<Link> {
    lens.require_gm()?;
    Ok(match lens.remembered::<Bookmark>().await?.page {
        Some((page, part)) if lens.try_get(page).await?.is_some() => Reading(page, part).into(),
        _ => Contents::Top.into(),
    })
}

/// With its first words.
pub fn page_option<P: Page>(pen: &Pen<P>, open: P::Step, page: &StoryPage) -> MenuOption {
    let (option, opening) = (pen.option(open, &page.title), Prose::for_gms(&limits::clip(&page.text, OPENING)).plain());
    if opening.is_empty() { option } else { option.description(opening) }
}

pub fn titles(lens: &Lens, pages: &[Seen<StoryPage>]) -> String {
    let mut lines: Vec<_> = pages.iter().take(LISTED).map(|page| phrase!("story-line", title = &page.title)).collect();
    lines.extend((pages.len() > LISTED).then(|| phrase!("story.and-more")));
    lens.language().lines(lines)
}

pub async fn search(tx: &Tx, input: &Input) -> Result<Next> {
    let Searching { words } = input.ask(Searching::form(tx.remembered::<Bookmark>().await?.search))?;
    story::look_for(tx, words.clone()).await?;
    match &tx.own_lens().search::<StoryPage>(&words, 0).await?.0.records[..] {
        [only] => reading::open(tx, only.id(), 0).await,
        _ => Ok(Next::to(Contents::Found)),
    }
}

impl Page for Contents {
    const NAME: &'static str = "story";
    type Step = ContentsStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (language, list) = (pen.language, pen.list());
        let words = lens.remembered::<Bookmark>().await?.search.filter(|_| matches!(self, Self::Found));
        let (batch, title, if_empty) = match &words {
            Some(words) => {
                let (batch, count) = lens.search::<StoryPage>(words, list.wanted).await?;
                (batch, say!(language, "story-found", n = count, words = words), phrase!("story.not-found"))
            }
            None => (lens.inside("", list.wanted).await?, say!(language, "story.title"), phrase!("story.empty")),
        };
        let text = if batch.records.is_empty() { language.say(if_empty) } else { titles(&lens, &batch.records) };
        let options = batch.records.iter().map(|page| page_option(pen, ContentsStep::Open(page.id()), page));
        let search = pen.act(ContentsStep::Search, phrase!("story.search")).icon("🔎");
        let top = Reply::card(Card::new().title(title).description(text).colour(STORY_COLOUR))
            .rows(pen.short_menu(phrase!("story.pick"), options))
            .buttons(list.turns(batch.number, batch.pages));
        if words.is_some() {
            return Ok(top.buttons(vec![search, pen.go(Self::Top, phrase!("story.contents"))]));
        }
        let has_pages = !batch.records.is_empty() || lens.count::<StoryPage>().await? > 0;
        let write = pen.act(ContentsStep::Write, phrase!("story.write")).icon("📝").style(ButtonStyle::Primary);
        let export =
            pen.act(ContentsStep::Export, if has_pages { phrase!("story.export") } else { phrase!("story.example") });
        Ok(top.buttons([write].into_iter().chain(has_pages.then_some(search)).collect()).buttons(vec![
            pen.act(ContentsStep::Import, phrase!("story.import")),
            export,
            pen.back(Door::Gm),
        ]))
    }

    async fn act(self, step: ContentsStep, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        match step {
            ContentsStep::Open(page) => reading::open(tx, page, 0).await,
            ContentsStep::Notes => match notes::adopt(tx).await? {
                Some(folder) => reading::open(tx, folder, 0).await,
                None => Ok(Next::stay()),
            },
            ContentsStep::Write => editing::write(tx, input, None, None).await,
            ContentsStep::Search => search(tx, input).await,
            ContentsStep::Import => {
                let Upload { file } = input.ask(Upload::form())?;
                Ok(Next::hand_over(|call| import_pages(call, file).boxed()))
            }
            ContentsStep::Export => Ok(Next::hand_over(|call| export_pages(call).boxed())),
        }
    }
}
