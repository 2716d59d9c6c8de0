//! The pages of a GM's story. Players never see one: they see a [`Handout`](super::Handout).

use serde::{Deserialize, Serialize};

use crate::{
    table::{FieldError, Id, Kind, PAGE, Phrase, PictureName, Record, Slot, UPLOAD, phrase, shown_whole},
    text::{
        Line, fold,
        markdown::{self, Prose},
    },
};

pub type Title = Line<100>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryPage {
    pub title: Title,
    /// The folded title of the page that it is inside. Blank at the top.
    #[serde(default)]
    pub parent: String,
    /// Its order there.
    #[serde(default)]
    pub rank: u32,
    /// Markdown, in which quoted lines are read aloud.
    #[serde(default)]
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<PictureName>,
}

impl StoryPage {
    pub const MOST: usize = 5000;
    /// In characters.
    pub const LONGEST: usize = 40_000;
    /// Of all of a table's pages: their export is one upload.
    pub const ALL_BYTES: usize = 7 << 20;
    /// As many as a message shows.
    pub const MOST_PICTURES: usize = 10;
    /// As many as Markdown has kinds of heading.
    pub const DEEPEST: usize = 6;

    pub fn new(title: Title, parent: String, rank: u32, text: String) -> Self {
        Self { title, parent, rank, text, pictures: Vec::new() }
    }

    /// What the pages inside it have for a `parent`.
    pub fn key(&self) -> String {
        fold(&self.title)
    }

    pub fn aloud(&self) -> ReadAloud {
        ReadAloud(markdown::passages(&self.text).into_iter().filter(|it| it.is_aloud).map(|it| it.text).collect())
    }
}

impl Record for StoryPage {
    const KIND: Kind = Kind { game: "story", name: PAGE };
    const LIMIT: Option<usize> = Some(Self::MOST);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.title)
    }

    fn validate(&mut self) -> Result<(), FieldError> {
        check_size(self.text.chars().count(), &self.pictures)?;
        (self.parent, self.text) = (fold(&self.parent), markdown::contained(&self.text));
        Ok(())
    }
}

pub(super) fn check_size(characters: usize, pictures: &[PictureName]) -> Result<(), FieldError> {
    if characters > StoryPage::LONGEST {
        return Err(FieldError::at("text", phrase!("text-too-long", limit = StoryPage::LONGEST)));
    }
    if pictures.len() > StoryPage::MOST_PICTURES {
        return Err(FieldError::at("pictures", phrase!("field-too-many", limit = StoryPage::MOST_PICTURES)));
    }
    FieldError::if_repeated("pictures", pictures.iter().map(|name| &**name))
}

/// A page's quoted passages. Their Markdown may name other pages, so it is read only as prose.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ReadAloud(Vec<String>);

impl ReadAloud {
    pub fn prose(&self) -> Prose {
        let passages = self.0.iter().map(|passage| Prose::aloud(passage).lines).filter(|lines| !lines.is_empty());
        let lines = passages.flat_map(|lines| [Vec::new()].into_iter().chain(lines)).skip(1).collect();
        Prose { lines, ..Prose::default() }
    }

    pub(super) fn length(&self) -> usize {
        self.0.iter().map(|passage| passage.chars().count()).sum()
    }
}

/// Where one GM is in the story.
#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// With the part of its text.
    pub page: Option<(Id<StoryPage>, u16)>,
    pub search: Option<Line<100>>,
}

impl Record for Bookmark {
    const KIND: Kind = Kind { game: "story", name: "bookmark" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// A Markdown file that waits for its GM's confirmation.
#[derive(Serialize, Deserialize)]
pub struct PendingStory {
    /// Those that are new or differ.
    pub pages: Vec<StoryPage>,
    pub summary: Phrase,
    /// What players would read of them, in parts.
    pub preview: Vec<String>,
}

impl Record for PendingStory {
    const KIND: Kind = Kind { game: "story", name: UPLOAD };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_gms: StoryPage, Bookmark, PendingStory);
