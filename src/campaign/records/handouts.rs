//! What players were shown. It is a copy, so nothing that a GM writes afterwards reaches them.

use std::{cmp::Reverse, collections::HashSet};

use serde::{Deserialize, Serialize};

use super::story::{ReadAloud, StoryPage, Title, check_size};
use crate::{
    table::{
        ChannelId, Error, FieldError, Id, Kind, Lens, PictureName, Reader, Record, Result, Seen, Shown, Slot, Stored,
        View, refusal,
    },
    text::fold,
};

/// A player's own if it was shown to them alone, and otherwise the table's.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handout {
    /// None for a picture of nothing in particular.
    pub title: Option<Title>,
    /// A page takes the place of its earlier copy. An NPC's picture of the same name does not.
    #[serde(default)]
    pub is_page: bool,
    #[serde(default)]
    pub text: ReadAloud,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<PictureName>,
    /// Where the table saw it, as a `Spot::group`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub place: String,
    /// Where the journal stood. None once it has moved to another table.
    #[serde(default)]
    pub position: Option<i64>,
}

impl Handout {
    pub fn of(page: &StoryPage) -> Self {
        Self { is_page: true, text: page.aloud(), ..Self::of_pictures(Some(page.title.clone()), page.pictures.clone()) }
    }

    pub fn of_pictures(title: Option<Title>, pictures: Vec<PictureName>) -> Self {
        Self { title, is_page: false, text: ReadAloud::default(), pictures, place: String::new(), position: None }
    }

    pub fn is_blank(&self) -> bool {
        self.pictures.is_empty() && self.text.prose().lines.is_empty()
    }

    fn name(&self) -> &str {
        let picture = self.pictures.first().map(|name| &**name);
        self.title.as_deref().filter(|_| self.is_page).or(picture).unwrap_or_default()
    }
}

impl Record for Handout {
    const KIND: Kind = Kind { game: "story", name: "handout" };
    const LIMIT: Option<usize> = Some(StoryPage::MOST);

    fn slot(&self) -> Slot<'_> {
        Slot::Grouped(&self.place, self.name())
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        self.position = None;
        check_size(self.text.length(), &self.pictures)
    }
}

impl Shown for Handout {
    type Seen = Self;

    /// The table's is for those who stand where it was shown, or who have played there.
    async fn seen_by(handout: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Self>> {
        let channel = handout.place.parse::<u64>().ok().filter(|id| *id != 0).map(|id| ChannelId(id.cast_signed()));
        let may_see = match (handout.owner(), channel) {
            (owner, _) if reader.acts_for(owner) => true,
            (Some(_), _) => false,
            (None, Some(channel)) if !reader.sees(Some(channel)) => {
                reader.user().is_some() && view.has_played_in(channel).await?
            }
            (None, _) => true,
        };
        Ok(may_see.then(|| handout.into_value()))
    }

    fn refusal() -> Error {
        refusal!("handout-not-yours")
    }
}

/// All that the reader was shown, the latest first. One that was shown twice stands once.
pub async fn handouts(lens: &Lens) -> Result<Vec<Seen<Handout>>> {
    let mut all = lens.list_all::<Handout>().await?;
    all.sort_by_key(|handout| Reverse((handout.position, handout.id().raw().0)));
    let mut names = HashSet::new();
    all.retain(|handout| names.insert(fold(handout.name())));
    Ok(all)
}

/// The copies behind a sealed card.
#[derive(Serialize, Deserialize)]
pub struct SealedHandout(pub Vec<Id<Handout>>);

impl Record for SealedHandout {
    const KIND: Kind = Kind { game: "story", name: "sealed-handout" };
}

impl Shown for SealedHandout {
    /// The reader's own.
    type Seen = Id<Handout>;

    async fn seen_by(sealed: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Id<Handout>>> {
        for copy in &sealed.0 {
            if view.try_get(*copy).await?.is_some_and(|copy| reader.acts_for(copy.owner())) {
                return Ok(Some(*copy));
            }
        }
        Ok(None)
    }

    fn refusal() -> Error {
        Handout::refusal()
    }
}
