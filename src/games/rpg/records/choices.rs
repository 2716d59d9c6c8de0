//! Tests as they are asked for, and what a panel remembers.

use serde::{Deserialize, Serialize};

use super::cast::kind;
use crate::{
    table::{Kind, Record, RecordId, Slot},
    text::words,
};

words! {
    #[derive(Default)]
    pub enum Secrecy as "rpg-secrecy" {
        #[default]
        Public = "public",
        Private = "private",
        /// Behind the GM's screen: even the player does not see it.
        Secret = "secret",
    }
}

/// One side of a test, as it was typed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TypedTest {
    pub skill: Option<i32>,
    pub ability: Option<String>,
    pub fd: Option<i32>,
    pub is_undoubled: bool,
}

/// What a card's Again rolls. Each side is whoever is named, and what they test.
#[derive(Clone, Serialize, Deserialize)]
pub enum Retry {
    Test(Option<String>, TypedTest, Secrecy),
    Oppose([(Option<String>, TypedTest); 2], bool),
}

impl Record for Retry {
    const KIND: Kind = kind("retry");
    const UNDOABLE: bool = false;
}

/// What someone has chosen in the roll composer, and a GM on the page of hazards.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub ability: Option<String>,
    pub fd: i32,
    pub rival: Option<RecordId>,
    pub secrecy: Secrecy,
    /// None of them means the whole party.
    pub victims: Vec<RecordId>,
}

impl Record for Draft {
    const KIND: Kind = kind("draft");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}
