//! The private threads that the bot has opened.

use serde::{Deserialize, Serialize};

use crate::table::{ChannelId, Kind, Record, Slot, UserId, shown_whole};

/// One for each group of players in each channel, kept once they are back so that it is used again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aside {
    pub number: u32,
    pub channel: ChannelId,
    pub thread: ChannelId,
    pub players: Vec<UserId>,
    pub is_open: bool,
}

impl Record for Aside {
    const KIND: Kind = Kind { game: "table", name: "aside" };
    const LIMIT: Option<usize> = Some(500);
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Numbered(self.number)
    }
}

shown_whole!(to_gms: Aside);
