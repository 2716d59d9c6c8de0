//! A story's pages, from Markdown and back.

use std::collections::{HashMap, HashSet, VecDeque};

use super::story::{journal, require_room};
use crate::{
    campaign::records::{PendingStory, StoryPage, Title},
    table::{Id, Phrase, Result, Stored, Tx, phrase, refusal},
    text::{
        fold,
        markdown::{self, Section, Unclosed},
    },
    ui::limits,
};

/// Leaves a title room for its number.
const NUMBERED_TITLE: usize = 92;

/// What a file does to one page.
#[derive(PartialEq)]
pub enum Change {
    New,
    Rewritten,
    /// From inside the page of that title, which may have had another in mind.
    Moved(Title),
    Reordered,
}

/// A file's sections. `name` titles what stands above the first heading.
pub fn read(name: &str, text: &str, is_one_of_several: bool) -> Result<Vec<Section>> {
    if text.contains('\0') {
        return Err(refusal!("story-file-foreign"));
    }
    let unclosed =
        |Unclosed(title)| refusal!("story-file-unclosed", title = if title.is_empty() { name } else { &title });
    let mut sections = markdown::sections(text).map_err(unclosed)?;
    sections[0].title = markdown::title(name);
    // In a folder of notes, a file is a page even if it has only smaller headings.
    let is_titled = sections.get(1).is_some_and(|first| first.level == 1);
    if sections[0].text.is_empty() && (is_titled || !is_one_of_several) {
        sections.remove(0);
    }
    match sections.iter().find(|section| section.text.chars().count() > StoryPage::LONGEST) {
        Some(long) => {
            Err(refusal!("story-file-long-page", title = limits::clip(&long.title, 100), limit = StoryPage::LONGEST))
        }
        None => Ok(sections),
    }
}

/// The pages that these sections add or change, in their order.
pub fn plan(sections: Vec<Section>, library: &[StoryPage]) -> Result<Vec<(StoryPage, Change)>> {
    match sections.len() {
        0 => return Err(refusal!("story-file-empty")),
        count if count > StoryPage::MOST => return Err(refusal!("story-too-many", limit = StoryPage::MOST)),
        _ => {}
    }
    if sections.iter().map(|section| section.text.len()).sum::<usize>() > StoryPage::ALL_BYTES {
        return Err(refusal!("story-full", limit = StoryPage::ALL_BYTES >> 20));
    }
    let titles = sections.iter().map(|section| Ok(Title::new(&limits::clip(&section.title, 100))?));
    let titles = titles.collect::<Result<Vec<_>>>()?;
    let mut shelf = Shelf::new(library, &titles);
    // Each page that is open, with its level and the rank of its next child.
    let mut open = vec![(0, String::new(), shelf.first_rank())];
    let mut planned = Vec::new();
    for (Section { level, text, .. }, title) in sections.into_iter().zip(titles) {
        open.retain(|(above, ..)| *above < level);
        let Some((_, parent, rank)) = open.last_mut() else { continue };
        let (title, old) = shelf.take(title, parent)?;
        let page = StoryPage::new(title, parent.clone(), *rank, text);
        *rank = rank.saturating_add(1);
        open.push((level, page.key(), 1));
        let change = match old.map(|old| (old, shelf.pages.get(&old.parent))) {
            None => Change::New,
            Some((old, Some(home))) if old.parent != page.parent => Change::Moved(home.title.clone()),
            Some((old, _)) if (&old.title, &old.parent, &old.text) != (&page.title, &page.parent, &page.text) => {
                Change::Rewritten
            }
            Some((old, _)) if old.rank != page.rank => Change::Reordered,
            Some(_) => continue,
        };
        planned.push((page, change));
    }
    if library.len() + planned.iter().filter(|(_, change)| *change == Change::New).count() > StoryPage::MOST {
        return Err(refusal!("story-too-many", limit = StoryPage::MOST));
    }
    Ok(planned)
}

/// Finds the page that each of a file's headings means. Keys are folded titles.
struct Shelf<'a> {
    pages: HashMap<String, &'a StoryPage>,
    /// Those such as "Treasure (2)", by "treasure" and their parent.
    numbered: HashMap<(String, String), VecDeque<&'a StoryPage>>,
    times_in_file: HashMap<String, usize>,
    taken: HashSet<String>,
    next_number: HashMap<String, u32>,
}

impl<'a> Shelf<'a> {
    fn new(library: &'a [StoryPage], titles: &[Title]) -> Self {
        let (numbered, times_in_file, taken, next_number) = Default::default();
        let pages = library.iter().map(|page| (page.key(), page)).collect();
        let mut shelf = Self { pages, numbered, times_in_file, taken, next_number };
        titles.iter().for_each(|title| *shelf.times_in_file.entry(fold(title)).or_default() += 1);
        for page in in_order(library) {
            let stem = page
                .title
                .strip_suffix(')')
                .and_then(|it| it.rsplit_once(" ("))
                .filter(|(_, n)| n.parse::<u32>().is_ok());
            if let Some((stem, _)) = stem.filter(|_| !shelf.times_in_file.contains_key(&page.key())) {
                shelf.numbered.entry((fold(stem), page.parent.clone())).or_default().push_back(page);
            }
        }
        shelf
    }

    /// A file keeps its place among the others, and a new one comes last.
    fn first_rank(&self) -> u32 {
        let top = || self.pages.iter().filter(|(_, page)| page.parent.is_empty());
        let own = top().filter(|(key, _)| self.times_in_file.contains_key(*key)).map(|(_, page)| page.rank).min();
        own.unwrap_or_else(|| top().map(|(_, page)| page.rank).max().unwrap_or(0).saturating_add(1))
    }

    /// Its title, and the page that it updates. Headings that repeat are numbered, and told apart by their parents.
    fn take(&mut self, title: Title, parent: &str) -> Result<(Title, Option<&'a StoryPage>)> {
        let key = fold(&title);
        let (namesake, is_free) = (self.pages.get(&key).copied(), !self.taken.contains(&key));
        let place = (fold(&limits::clip(&title, NUMBERED_TITLE)), parent.to_owned());
        let (title, old) = if is_free && namesake.is_none_or(|page| page.parent == parent) {
            (title, namesake)
        } else if let Some(page) = self.numbered.get_mut(&place).and_then(VecDeque::pop_front) {
            (page.title.clone(), Some(page))
        } else if self.times_in_file[&key] == 1 {
            (title, namesake)
        } else {
            let number = self.next_number.entry(key).or_insert(2);
            let is_taken = |key: &str| {
                self.pages.contains_key(key) || self.times_in_file.contains_key(key) || self.taken.contains(key)
            };
            (numbered(&title, number, is_taken)?, None)
        };
        self.taken.insert(fold(&title));
        Ok((title, old))
    }
}

/// With the first number from this one on that makes it free.
pub(super) fn numbered(title: &str, number: &mut u32, is_taken: impl Fn(&str) -> bool) -> Result<Title> {
    loop {
        let candidate = format!("{} ({number})", limits::clip(title, NUMBERED_TITLE));
        *number += 1;
        if !is_taken(&fold(&candidate)) {
            return Ok(Title::new(&candidate)?);
        }
    }
}

fn in_order(library: &[StoryPage]) -> Vec<&StoryPage> {
    let mut pages = Vec::from_iter(library);
    pages.sort_by_key(|page| page.rank);
    pages
}

/// Keeps the file until its GM confirms it, in place of any earlier one.
pub async fn hold(tx: &Tx, file: PendingStory) -> Result<Id<PendingStory>> {
    tx.require_gm()?;
    // A new record, so that an earlier preview cannot confirm this file.
    if let Some(earlier) = tx.only::<PendingStory>(Some(tx.me().id)).await? {
        tx.delete(earlier).await?;
    }
    Ok(tx.insert(Some(tx.me().id), file).await?.id())
}

/// A page that is updated keeps its pictures, and one that the file lacks stays.
pub async fn confirm(tx: &Tx, mut file: Stored<PendingStory>) -> Result<Phrase> {
    tx.require_gm()?;
    let (pages, mut new) = (std::mem::take(&mut file.pages), Vec::new());
    let news = phrase!("story-imported", by = tx.me(), summary = file.summary.clone());
    tx.delete(file).await?;
    for page in pages {
        match tx.find::<StoryPage>(None, &page.title).await? {
            Some(mut old) => {
                *old = StoryPage { pictures: old.pictures.clone(), ..page };
                tx.save(&mut old).await?;
            }
            None => new.push(page),
        }
    }
    tx.insert_all(new).await?;
    require_room(tx).await.map(|()| journal(tx, news))
}

/// Every page, as one file.
pub fn export(library: &[StoryPage]) -> String {
    let (pages, mut inside) = (in_order(library), HashMap::<&str, Vec<&StoryPage>>::new());
    pages.iter().for_each(|page| inside.entry(&page.parent).or_default().push(page));
    let (mut blocks, mut written) = (Vec::new(), HashSet::new());
    // Whatever has lost its parent follows, at the top.
    for first in pages.iter().filter(|page| page.parent.is_empty()).chain(&pages) {
        let mut next = vec![(*first, 1)];
        while let Some((page, level)) = next.pop() {
            if written.insert(&*page.title) {
                blocks.push(markdown::heading(level.min(StoryPage::DEEPEST), &page.title));
                blocks.extend((!page.text.is_empty()).then(|| page.text.clone()));
                next.extend(inside.get(&*page.key()).into_iter().flatten().rev().map(|child| (*child, level + 1)));
            }
        }
    }
    blocks.join("\n\n") + "\n"
}
