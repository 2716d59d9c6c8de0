//! One page of the story, from which a GM shows it and brings out what it links to.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    contents::{self, Contents, page_option},
    editing::Editing,
    showing::{Showing, present},
};
use crate::{
    campaign::{Handout, STORY_COLOUR, StoryPage, page_lines, parts, story},
    games::{self, Prepared},
    table::{Id, Lens, RecordId, Result, Seen, Tx, phrase},
    text::fold,
    ui::{ButtonStyle, Card, Door, Excerpt, Input, MenuOption, Next, Page, Pen, PushButton, Reply, limits, plain},
};

/// Of a page's links: how many are looked up, how many get a button, and how many unknown ones are named.
const MOST_LINKS: usize = 200;
const LINK_BUTTONS: usize = 3;
const UNKNOWN_LINKS: usize = 5;

/// That part of its text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reading(pub Id<StoryPage>, pub u16);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Turn(u16),
    Open(Id<StoryPage>),
    Up(Id<StoryPage>),
    Next(Id<StoryPage>),
    Show,
    BringOut(RecordId),
    Search,
}

/// Goes there, and remembers it.
pub async fn open(tx: &Tx, page: Id<StoryPage>, part: u16) -> Result<Next> {
    story::open_at(tx, page, part).await.map(|()| Next::to(Reading(page, part)))
}

#[derive(Default)]
struct Links {
    buttons: Vec<PushButton>,
    options: Vec<MenuOption>,
    unknown: Vec<String>,
}

impl Links {
    /// A name may be that of a page and of several prepared things at once.
    async fn of(mut names: Vec<String>, page: Id<StoryPage>, lens: &Lens, pen: &Pen<Reading>) -> Result<Self> {
        let (mut links, mut known) = (Self::default(), HashSet::new());
        names.retain(|name| !name.is_empty() && known.insert(fold(name)));
        for path in names.iter().take(MOST_LINKS) {
            let (name, target) = follow(lens, path).await?;
            let mut prepared = games::played(lens).prepared(lens, path).await?;
            if prepared.is_empty() && name != path {
                prepared = games::played(lens).prepared(lens, name).await?;
            }
            links.unknown.extend((target.is_none() && prepared.is_empty()).then(|| limits::clip(name, 40)));
            let other = target.filter(|target| target.id() != page);
            links.options.extend(other.map(|it| page_option(pen, Step::Open(it.id()), &it).icon("📄")));
            for thing in prepared {
                match thing {
                    Prepared::Page { icon, label, page } => links.options.push(pen.option_to(page, &label).icon(icon)),
                    Prepared::Ready { icon, label, id } if links.buttons.len() < LINK_BUTTONS => {
                        links.buttons.push(pen.act(Step::BringOut(id), label).icon(icon));
                    }
                    Prepared::Ready { icon, label, id } => {
                        links.options.push(pen.option(Step::BringOut(id), label).icon(icon))
                    }
                }
            }
        }
        Ok(links)
    }
}

/// The name that a link ends on, and its page. Obsidian may write `Folder/Note#Heading`.
async fn follow<'a>(lens: &Lens, path: &'a str) -> Result<(&'a str, Option<Seen<StoryPage>>)> {
    let last = |path: &'a str, separator: char| path.rsplit(separator).next().unwrap_or(path).trim();
    if let Some(page) = lens.find::<StoryPage>(None, path).await? {
        return Ok((path, Some(page)));
    }
    let Some((above, heading)) = path.rsplit_once('#') else {
        return Ok((last(path, '/'), lens.find(None, last(path, '/')).await?));
    };
    let (heading, above) = (heading.trim(), fold(last(last(above, '#'), '/')));
    // A heading that repeats was numbered, and only one of them is inside that note.
    for title in [heading.to_owned()].into_iter().chain((2..).map(|number| format!("{heading} ({number})"))) {
        let Some(page) = lens.find::<StoryPage>(None, &title).await? else { break };
        let mut parent = page.parent.clone();
        for _ in 1..StoryPage::DEEPEST {
            if parent == above {
                return Ok((heading, Some(page)));
            }
            let Some(higher) = lens.find::<StoryPage>(None, &parent).await? else { break };
            parent.clone_from(&higher.parent);
        }
    }
    Ok((heading, lens.find(None, heading).await?))
}

/// In reading order, once the pages inside it are read.
async fn following(lens: &Lens, page: Id<StoryPage>, above: &[Seen<StoryPage>]) -> Result<Option<Id<StoryPage>>> {
    for each in [page].into_iter().chain(Vec::from_iter(above.iter().map(Seen::id))) {
        if let Some(next) = lens.next_to(each).await? {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

impl Page for Reading {
    const NAME: &'static str = "page";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (page, language, list) = (lens.get(self.0).await?, pen.language, pen.list());
        let (above, inside) = (story::ancestors(&lens, &page).await?, lens.inside(&page.key(), list.wanted).await?);
        let (lines, names) = page_lines(&page);
        let Links { buttons, options, unknown } = Links::of(names, self.0, &lens, pen).await?;
        let mut parts = if lines.is_empty() { vec![contents::titles(&lens, &inside.records)] } else { parts(lines) };
        let (count, part) = (parts.len(), usize::from(self.1).min(parts.len() - 1));

        let mut remarks = Vec::from_iter(
            (page.pictures.len() > 1).then(|| plain!(language, "story-pictures", n = page.pictures.len())),
        );
        let unknown = Vec::from_iter(unknown.into_iter().take(UNKNOWN_LINKS));
        remarks.extend((!unknown.is_empty()).then(|| plain!(language, "story-unknown-links", names = unknown)));
        let card = Card::new()
            .author(above.iter().rev().map(|it| limits::clip(&it.title, 30)).collect::<Vec<_>>().join(" › "))
            .title(language.say(&page.title))
            .description(parts.swap_remove(part))
            .footer(remarks.join(" · "))
            .colour(STORY_COLOUR);

        let turns = Excerpt::neighbours(language, part, count).map(|(to, label)| pen.act(Step::Turn(to as u16), label));
        let show = [
            pen.act(Step::Show, phrase!("story.show")).icon("📜").style(ButtonStyle::Primary),
            pen.go(Showing(self.0), phrase!("story.show-to")),
        ];
        let children = inside.records.iter().map(|child| page_option(pen, Step::Open(child.id()), child));
        let next = match inside.records.first() {
            Some(first) => Some(first.id()),
            None => following(&lens, self.0, &above).await?,
        };
        let up = match above.first() {
            Some(parent) => pen.act(Step::Up(parent.id()), phrase!("story.up")),
            None => pen.go(Contents::Top, phrase!("story.contents")),
        };
        Ok(Reply::card(card)
            .thumbnail(lens.thumbnail(&page.pictures).await?)
            .buttons(turns.collect())
            .buttons(if Handout::of(&page).is_blank() { Vec::new() } else { show.into() })
            .buttons(buttons)
            .rows(pen.short_menu(phrase!("story.inside"), children))
            .buttons(list.turns(inside.number, inside.pages))
            .rows(pen.menu(phrase!("story.links"), options))
            .buttons(
                [up].into_iter().chain(next.map(|next| pen.act(Step::Next(next), phrase!("story.next")))).collect(),
            )
            .buttons(vec![
                pen.go(Editing(self.0), phrase!("story.edit")),
                pen.act(Step::Search, phrase!("story.search")),
                pen.door(Door::Gm),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        match step {
            Step::Turn(part) => open(tx, self.0, part).await,
            Step::Open(page) | Step::Up(page) | Step::Next(page) => open(tx, page, 0).await,
            Step::Show => Ok(Next::stay().post(present(tx, Handout::of(&*tx.get(self.0).await?), &[]).await?)),
            Step::BringOut(id) => games::played(tx).bring_out(tx, input, id).await,
            Step::Search => contents::search(tx, input).await,
        }
    }
}
