//! Writing, moving and deleting a story's pages.

use crate::{
    campaign::records::{Bookmark, StoryPage, Title},
    table::{Audience, Entry, Id, Lens, Phrase, PictureName, Result, Scaled, Seen, Stored, Tx, Undo, phrase, refusal},
    text::{Line, find_named},
};

/// What a form says of a page.
pub struct Writing {
    pub title: Title,
    /// None to keep it.
    pub text: Option<String>,
    /// The page that it is inside, by its title or the start of it.
    pub inside: Option<Title>,
}

/// The page of that title, or the only one whose title it abbreviates.
pub async fn named(lens: &Lens, typed: &str) -> Result<Seen<StoryPage>> {
    lens.require_gm()?;
    if let Some(page) = lens.find(None, typed).await? {
        return Ok(page);
    }
    let close = lens.search::<StoryPage>(typed, 0).await?.0.records;
    let found = find_named(typed, close.iter().map(|page| (&*page.title, page.id())))?;
    lens.get(found.ok_or_else(|| refusal!("story-unknown", typed = typed))?).await
}

/// The pages that this one is inside, the nearest first.
pub async fn ancestors(lens: &Lens, page: &StoryPage) -> Result<Vec<Seen<StoryPage>>> {
    let (mut chain, mut parent) = (Vec::new(), page.parent.clone());
    // An edited export may hold a circle.
    while !parent.is_empty()
        && chain.len() < StoryPage::DEEPEST * 2
        && let Some(next) = lens.find::<StoryPage>(None, &parent).await?
    {
        parent.clone_from(&next.parent);
        chain.push(next);
    }
    Ok(chain)
}

/// A new page, or that one as it now reads.
pub async fn write(tx: &Tx, id: Option<Id<StoryPage>>, writing: Writing) -> Result<Id<StoryPage>> {
    tx.require_gm()?;
    let Writing { title, text, inside } = writing;
    let parent = match inside {
        Some(typed) => place_inside(tx, &typed, id).await?,
        None => String::new(),
    };
    let rank = tx.last_rank_inside(&parent).await?;
    journal(tx, phrase!("story-written", by = tx.me(), title = &title));
    let Some(id) = id else {
        let page = tx.insert(None, StoryPage::new(title, parent, rank, text.unwrap_or_default())).await?;
        return require_room(tx).await.map(|()| page.id());
    };
    let mut page = tx.get(id).await?;
    let old_key = page.key();
    if page.parent != parent {
        (page.parent, page.rank) = (parent, rank);
    }
    (page.title, page.text) = (title, text.unwrap_or_else(|| page.text.clone()));
    tx.save(&mut page).await?;
    for mut child in tx.inside::<StoryPage>(&old_key).await?.into_iter().filter(|child| child.id() != id) {
        child.parent = page.key();
        tx.save(&mut child).await?;
    }
    require_room(tx).await.map(|()| id)
}

/// The `parent` of a page that goes inside that one.
async fn place_inside(tx: &Tx, typed: &str, page: Option<Id<StoryPage>>) -> Result<String> {
    let parent = named(&tx.own_lens(), typed).await?;
    let above = ancestors(&tx.own_lens(), &parent).await?;
    if above.iter().chain([&parent]).any(|each| Some(each.id()) == page) {
        return Err(refusal!("story-circle"));
    }
    if above.len() + 1 >= StoryPage::DEEPEST {
        return Err(refusal!("story-too-deep", limit = StoryPage::DEEPEST));
    }
    tx.follows_from(parent.id());
    Ok(parent.key())
}

pub(super) async fn require_room(tx: &Tx) -> Result {
    match tx.size_of_pages().await? {
        ..=StoryPage::ALL_BYTES => Ok(()),
        _ => Err(refusal!("story-full", limit = StoryPage::ALL_BYTES >> 20)),
    }
}

/// With all the pages inside it. What players were shown stays theirs.
pub async fn delete(tx: &Tx, page: Stored<StoryPage>) -> Result<Phrase> {
    tx.require_gm()?;
    let title = page.title.clone();
    let count = delete_tree(tx, page).await?;
    Ok(journal(tx, phrase!("story-deleted", by = tx.me(), title = &title, inside = count - 1)))
}

pub(super) async fn delete_tree(tx: &Tx, page: Stored<StoryPage>) -> Result<usize> {
    let (mut doomed, mut count) = (vec![page], 0);
    while let Some(page) = doomed.pop() {
        let key = page.key();
        tx.delete(page).await?;
        doomed.extend(tx.inside(&key).await?);
        count += 1;
    }
    Ok(count)
}

pub async fn add_picture(tx: &Tx, id: Id<StoryPage>, picture: &Scaled) -> Result {
    tx.require_gm()?;
    let mut page = tx.get(id).await?;
    if !page.pictures.contains(&picture.name) {
        page.pictures.push(picture.name.clone());
    }
    if page.pictures.len() > StoryPage::MOST_PICTURES {
        return Err(refusal!("story-pictures-full", limit = StoryPage::MOST_PICTURES));
    }
    tx.save(&mut page).await?;
    journal(tx, phrase!("picture-added", by = tx.me(), name = &page.title));
    tx.keep_picture(picture).await
}

pub async fn remove_picture(tx: &Tx, id: Id<StoryPage>, picture: &PictureName) -> Result {
    tx.require_gm()?;
    let mut page = tx.get(id).await?;
    page.pictures.retain(|each| each != picture);
    journal(tx, phrase!("picture-removed", by = tx.me(), name = &page.title));
    tx.save(&mut page).await
}

/// Remembers that the actor is reading that part of that page.
pub async fn open_at(tx: &Tx, page: Id<StoryPage>, part: u16) -> Result {
    tx.require_gm()?;
    tx.get(page).await?;
    tx.put(Some(tx.me().id), Bookmark { page: Some((page, part)), ..tx.remembered().await? }).await.map(drop)
}

/// Remembers the words that the actor looks for, which are too long for an address.
pub async fn look_for(tx: &Tx, words: Line<100>) -> Result {
    tx.require_gm()?;
    tx.put(Some(tx.me().id), Bookmark { search: Some(words), ..tx.remembered().await? }).await.map(drop)
}

pub(super) fn journal(tx: &Tx, news: Phrase) -> Phrase {
    tx.note(Entry::new(Audience::Gms, news.clone()).about(None).undo(Undo::Actor));
    news
}
