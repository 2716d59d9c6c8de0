//! The picture of a character, an NPC or an item, in any game. It is kept under that name, so it travels.

use serde::{Deserialize, Serialize};

use crate::{
    table::{Kind, Lens, Picture, PictureName, Record, Result, Slot, UserId, shown_whole},
    text::{Name, Word, words},
};

words! {
    pub enum Depicted as "depicted" {
        Character = "character",
        Npc = "npc",
        Item = "item",
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Illustration {
    pub of: Depicted,
    pub name: Name,
    pub pictures: [PictureName; 1],
}

impl Record for Illustration {
    const KIND: Kind = Kind { game: "story", name: "illustration" };
    const LIMIT: Option<usize> = Some(5000);

    fn slot(&self) -> Slot<'_> {
        Slot::Grouped(self.of.word(), &self.name)
    }
}

// It is only ever asked for by the name of something that the reader sees.
shown_whole!(to_all: Illustration);

/// "Stalfos", for "Stalfos 2".
pub fn unnumbered(name: &str) -> &str {
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(family, _)| family)
}

/// What a picture is of.
#[derive(Clone)]
pub struct Subject {
    pub of: Depicted,
    /// A character's player.
    pub owner: Option<UserId>,
    pub name: String,
}

impl Subject {
    pub fn character(owner: impl Into<Option<UserId>>, name: &str) -> Self {
        Self { of: Depicted::Character, owner: owner.into(), name: name.to_owned() }
    }

    pub fn npc(name: &str) -> Self {
        Self { of: Depicted::Npc, owner: None, name: name.to_owned() }
    }

    /// One of several copies, such as "Stalfos 2", has their picture unless it has its own.
    pub async fn foe(lens: &Lens, name: &str) -> Result<Self> {
        let own = Self::npc(name);
        Ok(if own.pictures(lens).await?.is_empty() { Self::npc(unnumbered(name)) } else { own })
    }

    pub fn item(name: &str) -> Self {
        Self { of: Depicted::Item, owner: None, name: name.to_owned() }
    }

    pub fn slot(&self) -> Slot<'_> {
        Slot::Grouped(self.of.word(), &self.name)
    }

    /// One, or none.
    pub async fn pictures(&self, lens: &Lens) -> Result<Vec<PictureName>> {
        Ok(lens.at::<Illustration>(self.owner, self.slot()).await?.iter().flat_map(|it| it.pictures.clone()).collect())
    }

    pub async fn thumbnail(&self, lens: &Lens) -> Result<Option<Picture>> {
        lens.thumbnail(&self.pictures(lens).await?).await
    }
}
