//! Tests as they are asked for, and what a panel remembers.

use serde::{Deserialize, Serialize};

use super::{abilities::TypedTest, book::kind, seen::Whom};
use crate::{
    table::{Kind, Record, RecordId, Slot, shown_whole},
    text::words,
};

words! {
    #[derive(Default)]
    pub enum TestVisibility as "rpg-secrecy" {
        #[default]
        Public = "public",
        Private = "private",
        /// Behind the GM's screen: even the player does not see it.
        Secret = "secret",
    }
}

/// What a card's Again rolls. Each side is whoever is named, and what they test.
#[derive(Clone, Serialize, Deserialize)]
pub enum Retry {
    Test(Option<Whom>, TypedTest, TestVisibility),
    Oppose([(Option<Whom>, TypedTest); 2], bool),
}

impl Record for Retry {
    const KIND: Kind = kind("retry");
    const UNDOABLE: bool = false;
}

/// What someone has chosen in the roll composer, and a GM on the pages of hazards and of experience.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub ability: Option<String>,
    pub fd: i32,
    pub rival: Option<RecordId>,
    pub rivals_test: TypedTest,
    pub secrecy: TestVisibility,
    /// None of them means the whole party.
    pub victims: Vec<RecordId>,
    /// The mark for the adventure's objectives, which the party shares.
    pub mission: Option<i32>,
    pub merits: Vec<Merit>,
}

/// The two marks that are one character's own.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Merit {
    pub hero: RecordId,
    pub play: i32,
    pub acting: i32,
}

impl Record for Draft {
    const KIND: Kind = kind("draft");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_owner: Draft);
