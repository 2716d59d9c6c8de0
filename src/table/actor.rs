//! Who is acting, and from where.

use serde::{Deserialize, Serialize};

use super::{Arg, Place, UserId};
use crate::{store::ChannelId, text::Language};

/// A user, under the name that the server shows for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    pub name: String,
}

impl From<&Player> for Arg {
    fn from(player: &Player) -> Self {
        Self::Text(player.name.clone())
    }
}

/// Whoever typed the command or pressed the button.
#[derive(Clone, Debug)]
pub struct Actor {
    pub player: Player,
    pub language: Language,
    pub place: Place,
    /// It plays at its channel's table, but the rest of that channel does not see what is said in it.
    pub private_thread: Option<ChannelId>,
    /// The place is then a server of one channel, whose friends are equals.
    pub is_in_group_dm: bool,
    pub manages_server: bool,
    pub manages_channels: bool,
}

impl Actor {
    /// The places whose public messages are in sight from here, the narrowest first.
    pub(super) fn places(&self) -> [Option<ChannelId>; 2] {
        match self.place {
            Place::Server { channel, .. } => [self.private_thread.or(Some(channel)), Some(channel)],
            Place::Direct => [None; 2],
        }
    }
}

#[cfg(test)]
impl Actor {
    /// User 1, in a DM.
    pub(super) fn sample() -> Self {
        Self {
            player: Player { id: UserId(1), name: "Ana".to_owned() },
            language: Language::English,
            place: Place::Direct,
            private_thread: None,
            is_in_group_dm: false,
            manages_server: false,
            manages_channels: false,
        }
    }
}
