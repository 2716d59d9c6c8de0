//! What a table remembers from one evening to the next. Files name these records after Yaht-6, whatever the table's game.

use serde::{Deserialize, Serialize};

use super::{notes::Note, party::Belongings};
use crate::{
    rules::yaht6::health::Bar,
    table::{FieldError, Kind, Reader, Record, RecordId, Result, Shown, Slot, Stored, View, phrase, shown_whole},
    text::{Line, Name},
};

/// The evening under way.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameSession {
    pub number: u32,
    /// Where the journal stood when it began.
    pub since: i64,
    /// What the table then knew each character to have.
    #[serde(default)]
    pub outset: Vec<(RecordId, Belongings)>,
}

impl Record for GameSession {
    const KIND: Kind = Kind { game: "yaht6", name: "game-session" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_all: GameSession);

/// Where the story stopped, in the GM's words.
pub type StoppingPoint = Line<1000>;

/// An evening that has ended. It holds only what the whole table knew.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evening {
    pub number: u32,
    /// Seconds since 1970.
    pub ended_at: u32,
    pub story: Option<StoppingPoint>,
    pub party: Vec<PastMember>,
    /// The latest of the table's notes.
    pub left_open: Vec<Note>,
}

/// A character at the end of an evening.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastMember {
    pub name: Name,
    pub is_alive: bool,
    /// Hearts and rupees, in a game that has them.
    pub figures: Option<(Bar, u32)>,
    /// What the board said of them, in any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Line<250>>,
}

impl Evening {
    pub const MOST_LISTED: usize = 25;
}

impl Record for Evening {
    const KIND: Kind = Kind { game: "yaht6", name: "evening" };
    const LIMIT: Option<usize> = Some(2000);

    fn slot(&self) -> Slot<'_> {
        Slot::Numbered(self.number)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        let lists = [("party", self.party.len()), ("left_open", self.left_open.len())];
        match lists.into_iter().find(|(_, length)| *length > Self::MOST_LISTED) {
            Some((field, _)) => Err(FieldError::at(field, phrase!("sheet-too-many", limit = Self::MOST_LISTED))),
            None => Ok(()),
        }
    }
}

impl Shown for Evening {
    type Seen = Self;

    /// It has no figure while sheets are closed, even for a GM, who may hand its file around.
    async fn seen_by(evening: Stored<Self>, _: Reader, view: &View) -> Result<Option<Self>> {
        let mut evening = evening.into_value();
        if view.has_closed_sheets() {
            evening.party.iter_mut().for_each(|member| (member.figures, member.state) = (None, None));
        }
        Ok(Some(evening))
    }
}
